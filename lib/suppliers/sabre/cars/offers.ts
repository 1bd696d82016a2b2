import { z } from "zod";
import { type Money, moneySchema, subtract, zero } from "@/lib/travel/money";
import type { CarClass, CarOffer, Price } from "@/lib/travel/offer";
import { airportTimeZone } from "@/lib/travel/places/airports";
import { amountSchema, instantOf, inTitleCase, moneyOf } from "../../parsing";
import type { CarQuery } from "../../ports";
import { priceFrom } from "../../prices";

export const handleSchema = z.object({
  rateKey: z.string(),
  /** A price check states its difference from this. */
  searchedTotal: moneySchema,
  taxes: moneySchema,
  /** Only a price check gives one. */
  bookingKey: z.string().nullable(),
});
type Handle = z.infer<typeof handleSchema>;

// The four letters of an ACRISS code are size, body, transmission and fuel.
// biome-ignore format: a table
const SIZES = new Map<string, CarClass>(Object.entries({
  M: "mini", N: "mini", E: "economy", H: "economy", C: "compact", D: "compact", I: "midsize",
  J: "midsize", S: "standard", R: "standard", F: "fullsize", G: "fullsize", P: "premium",
  U: "premium", L: "luxury", W: "luxury",
} as const));
// biome-ignore format: a table
const BODIES = new Map<string, CarClass>(Object.entries({
  F: "suv", G: "suv", J: "suv", V: "minivan", M: "minivan",
} as const));

const text = z.string().optional();

const rateSchema = z.object({
  RateKey: z.string().min(1),
  RateCode: text,
  AvailabilityStatus: text,
  SellGuaranteeReq: text,
  PrepayDeposit: text,
  GuaranteePrepaid: z.object({ Ind: text }).optional(),
  Vehicle: z.object({
    VehType: z.string(),
    VehMakeAndModel: text,
    SeatBeltsAndBagsInfo: z
      .object({ SeatBelts: z.object({ Quantity: z.int() }).optional() })
      .optional(),
  }),
  VehicleCharges: z.object({
    VehicleCharge: z.array(
      z.object({
        ChargeType: z.string(),
        Amount: amountSchema,
        CurrencyCode: text,
        MileageAllowance: text,
      }),
    ),
  }),
});
type Rate = z.infer<typeof rateSchema>;

const locationSchema = z.object({ LocationCode: z.string().length(3) });

const counterSchema = z.object({
  Vendor: z.object({ Code: z.string(), Name: text }),
  PickUpLocation: locationSchema,
  ReturnLocation: locationSchema.optional(),
  VehRentalRate: z.array(z.unknown()).default([]),
  ConvertedVehRentalRate: z.array(z.unknown()).default([]),
});
type Counter = z.infer<typeof counterSchema>;

/** A vendor's rates that can be booked without a card, null where one cannot be read. */
export function offersAt(entry: unknown, query: CarQuery): (CarOffer | null)[] {
  const counter = counterSchema.safeParse(entry).data;
  if (!counter) return [null];
  const { ConvertedVehRentalRate: converted, VehRentalRate: own } = counter;
  return (converted.length > 0 ? converted : own).flatMap((raw) => {
    const rate = rateSchema.safeParse(raw).data;
    if (!rate) return [null];
    return needsCard(rate) || !isOnSale(rate) ? [] : [offerOf(counter, rate, query)];
  });
}

/** All of it is paid at the counter. */
export function priceAt(total: Money, taxes: Money): Price {
  return priceFrom({ base: subtract(total, taxes), taxes }, zero(total.currency));
}

/** A search also lists cars that are closed (C), and those that the vendor may yet refuse (R). */
function isOnSale({ AvailabilityStatus = "S" }: Rate): boolean {
  return !/^[CR]$|closed|request/i.test(AvailabilityStatus);
}

/** `GuaranteeInd` is left unread: it says that the vendor guarantees the rate. */
function needsCard({ SellGuaranteeReq, PrepayDeposit, GuaranteePrepaid }: Rate): boolean {
  const flags = [SellGuaranteeReq, PrepayDeposit, GuaranteePrepaid?.Ind];
  return flags.some((flag) => flag && !/^(N|No|false)$/i.test(flag));
}

function offerOf(counter: Counter, rate: Rate, query: CarQuery): CarOffer | null {
  const charges = rate.VehicleCharges.VehicleCharge;
  const currency = charges.find(({ CurrencyCode }) => CurrencyCode)?.CurrencyCode ?? "";
  const charge = (type: string): Money | null =>
    moneyOf(charges.find(({ ChargeType }) => ChargeType === type)?.Amount, currency);
  const total = charge("ApproximateTotalPrice");
  const taxes = charge("MandatoryChargesTotal") ?? zero(currency);
  const pickUp = stopAt(counter.PickUpLocation.LocationCode, query.pickUp);
  const dropOff = stopAt(
    (counter.ReturnLocation ?? counter.PickUpLocation).LocationCode,
    query.dropOff,
  );
  if (!/^[A-Z]{3}$/.test(currency) || !total || taxes.minor >= total.minor) return null;
  if (!pickUp || !dropOff) return null;
  const { VehType, VehMakeAndModel, SeatBeltsAndBagsInfo } = rate.Vehicle;
  const [size = "", body = "", transmission = ""] = VehType;
  const mileage = charges.find(({ MileageAllowance }) => MileageAllowance)?.MileageAllowance;
  const stops = [pickUp, dropOff].flatMap(({ airport, at }) => [airport, at]);
  const handle: Handle = { rateKey: rate.RateKey, searchedTotal: total, taxes, bookingKey: null };
  return {
    kind: "car",
    supplier: "sabre",
    key: ["sabre", counter.Vendor.Code, VehType, rate.RateCode, ...stops].join("|"),
    handle,
    price: priceAt(total, taxes),
    // The vendor holds no card, so it has nothing to charge a penalty to.
    terms: { payment: "guarantee", cancellation: { kind: "free", until: pickUp.at } },
    vendorName: inTitleCase(counter.Vendor.Name ?? counter.Vendor.Code),
    pickUp,
    dropOff,
    carClass: BODIES.get(body) ?? SIZES.get(size) ?? null,
    model: VehMakeAndModel ? inTitleCase(VehMakeAndModel.replace(/ or similar$/i, "")) : null,
    seats: SeatBeltsAndBagsInfo?.SeatBelts?.Quantity ?? null,
    automatic: /[ABDMNC]/.test(transmission) ? /[ABD]/.test(transmission) : null,
    unlimitedMileage: mileage ? /^UNL/i.test(mileage) : null,
  };
}

function stopAt(airport: string, { date, time }: CarQuery["pickUp"]): CarOffer["pickUp"] | null {
  const at = instantOf(`${date}T${time}`, airportTimeZone(airport));
  return at ? { airport, at } : null;
}
