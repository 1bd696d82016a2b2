import { z } from "zod";
import { type Hire, handoverAtMs, type Rental, rentalKey, rentalTotal } from "../cars/rentals";
import {
  checkRental,
  noteServedRental,
  readRentalKey,
  rentalKeyOf,
  searchRentals,
} from "../cars/shop";
import { type Airport, airport, airportsOf } from "../geography/airports";
import { first } from "../support/lists";
import { decimal, sellingCurrency } from "../support/money";
import { pricingStep } from "../world/market";
import { issueVoucher } from "../world/vouchers";
import type { World } from "../world/world";
import { lodgingService } from "./lodging";
import { sabreEndpoint } from "./protocol";

const avail = lodgingService("GetVehAvailRS", "TimeStamp");
const priceCheck = lodgingService("VehPriceCheckRS", "TimeStamp");

/** Sabre's specification has lists where its own sample request has objects. */
const oneOrList = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.union([schema, z.array(schema).min(1).transform(first)]);

const counter = z.object({ LocationCode: z.string().regex(/^[A-Z]{3}$/) });
const counters = z.object({
  PickUpLocation: oneOrList(counter),
  ReturnLocation: counter.optional(),
});
const time = z.iso.time({ precision: -1 });

const criteriaSchema = z.object({
  PickUpDate: z.iso.date(),
  PickUpTime: time,
  ReturnDate: z.iso.date(),
  ReturnTime: time,
  AirportRef: counters.optional(),
  RentalLocRef: oneOrList(counters).optional(),
  RatePrefs: z.object({ CurrencyCode: z.string().optional() }).optional(),
});

/** A city code means its main airport, unless an airport of the city has that code, as SHA does. */
function counterAirport(code: string): Airport | undefined {
  const airports = airportsOf(code);
  return airports.find((each) => each.code === code) ?? airports[0];
}

function hireOf(criteria: z.infer<typeof criteriaSchema>): Hire | undefined {
  const { PickUpLocation, ReturnLocation = PickUpLocation } =
    criteria.AirportRef ?? criteria.RentalLocRef ?? {};
  const from = counterAirport(PickUpLocation?.LocationCode ?? "");
  const to = counterAirport(ReturnLocation?.LocationCode ?? "");
  if (!from || !to) return undefined;
  return {
    pickUp: { airport: from.code, date: criteria.PickUpDate, time: criteria.PickUpTime },
    dropOff: { airport: to.code, date: criteria.ReturnDate, time: criteria.ReturnTime },
    currency: sellingCurrency(criteria.RatePrefs?.CurrencyCode),
  };
}

/** Closed and on request. Any other car is for sale. */
const UNSOLD: Readonly<Record<string, string>> = { E: "C", C: "R" };

function rateOf(world: World, rental: Rental): object {
  const { car, currency, days, dailyMinor, oneWayMinor, chargesMinor } = rental;
  const charge = (ChargeType: string, minor: number): object => ({
    Amount: decimal(minor, currency),
    CurrencyCode: currency,
    ChargeType,
  });
  const VehicleCharge = [
    { ...charge("BaseRateTotal", dailyMinor), MileageAllowance: "UNL" },
    charge("DailyChargesTotal", days * dailyMinor),
    ...(oneWayMinor > 0 ? [charge("DropOffCharge", oneWayMinor)] : []),
    charge("SubtotalExcludingMandatoryCharges", days * dailyMinor + oneWayMinor),
    charge("MandatoryChargesTotal", chargesMinor),
    charge("ApproximateTotalPrice", rentalTotal(rental).minor),
  ];
  return {
    AvailabilityStatus: (world.has("closed_cars") && UNSOLD[car.type.charAt(0)]) || "S",
    RateCode: "BEST",
    RateKey: rentalKeyOf(rental),
    RatePlanReturned: "D",
    Vehicle: {
      VehType: car.type,
      VehMakeAndModel: car.model,
      VehNumOfDoors: "4",
      Images: {},
      SeatBeltsAndBagsInfo: {
        SeatBelts: { Quantity: car.seats },
        BagsInfo: { Bags: [{ Quantity: car.bags, Size: "Large" }] },
      },
    },
    VehicleCharges: { VehicleCharge },
  };
}

function counterOf(code: string): object {
  const { latitude, longitude } = airport(code);
  return { LocationCode: code, Latitude: String(latitude), Longitude: String(longitude) };
}

const entryOf = (world: World, rental: Rental): object => ({
  VehRentalRate: [rateOf(world, rental)],
  Vendor: { Code: rental.vendor.code, Name: rental.vendor.name },
  PickUpLocation: counterOf(rental.pickUp.airport),
  ReturnLocation: counterOf(rental.dropOff.airport),
});

export const searchCars = sabreEndpoint(avail, {
  purpose: "car.search",
  input: z.object({ GetVehAvailRQ: z.object({ SearchCriteria: criteriaSchema }) }),
  answer({ world, fault }, { GetVehAvailRQ: { SearchCriteria: criteria } }) {
    const hire = hireOf(criteria);
    if (!hire) return avail.reply(world, {}, "bad_location");
    const isInOrder = handoverAtMs(hire.pickUp) < handoverAtMs(hire.dropOff);
    const rentals = isInOrder && fault?.do !== "sold_out" ? searchRentals(world, hire) : [];
    if (rentals.length === 0) return avail.reply(world, {}, "no_car");
    const { PickUpDate, PickUpTime, ReturnDate, ReturnTime } = criteria;
    const period = { PickUpDate, PickUpTime, ReturnDate, ReturnTime };
    const RentalDays = String(first(rentals).days);
    return avail.reply(world, {
      VehAvailInfos: {
        ...period,
        RentalDays,
        VehAvailInfo: rentals.map((rental) => entryOf(world, rental)),
      },
    });
  },
});

export const checkCarPrice = sabreEndpoint(priceCheck, {
  purpose(world, input) {
    const keyed = readRentalKey(world, input?.VehPriceCheckRQ.VehRateInfoRef.RateKey ?? "");
    return { op: `car.${pricingStep(world, keyed && rentalKey(keyed.choice))}` };
  },
  input: z.object({
    VehPriceCheckRQ: z.object({ VehRateInfoRef: z.object({ RateKey: z.string() }) }),
  }),
  answer({ world, fault }, { VehPriceCheckRQ: { VehRateInfoRef } }) {
    const keyed = readRentalKey(world, VehRateInfoRef.RateKey);
    if (!keyed) return priceCheck.reply(world, {}, "bad_rate_key");
    world.verifiedOffers.set(rentalKey(keyed.choice), true);
    const check = checkRental(world, keyed.choice, fault?.do);
    if (check.kind === "expired") return priceCheck.reply(world, {}, "expired_rate");
    if (check.kind === "sold_out") return priceCheck.reply(world, {}, "no_rate");

    const { rental } = check;
    noteServedRental(world, rental);
    const riseMinor = rentalTotal(rental).minor - keyed.shownMinor;
    return priceCheck.reply(world, {
      PriceCheckInfo: {
        BookingKey: issueVoucher(world, rentalKeyOf(rental), rentalKey(rental)),
        PriceChange: riseMinor !== 0,
        PriceDifference: decimal(riseMinor, rental.currency),
        CurrencyCode: rental.currency,
        VehRateInfo: entryOf(world, rental),
      },
    });
  },
});
