import { z } from "zod";
import { add, parseMoney } from "@/lib/travel/money";
import type { CarOffer } from "@/lib/travel/offer";
import { driverOf } from "@/lib/travel/party";
import { localDayOf } from "@/lib/travel/time";
import { refusalOf } from "../../flyers";
import { ticketedName } from "../../names";
import type { Checked, OrderWrite, Read } from "../../outcomes";
import { amountSchema, offerList, ok, UNREADABLE } from "../../parsing";
import type { CarQuery, CarSupplier, Purchase } from "../../ports";
import type { Sabre } from "../connection";
import { createBooking, sabreOrders } from "../orders/order-port";
import { ask, failureIn, resultsSchema, saysNothingOnSale, vouchesForNone } from "../results";
import { handleSchema, offersAt, priceAt } from "./offers";

const availSchema = z.object({
  GetVehAvailRS: z.object({
    ApplicationResults: resultsSchema,
    VehAvailInfos: z.object({ VehAvailInfo: z.array(z.unknown()).optional() }).optional(),
  }),
});

const priceCheckSchema = z.object({
  VehPriceCheckRS: z.object({
    ApplicationResults: resultsSchema,
    PriceCheckInfo: z
      .object({
        BookingKey: z.string().min(1),
        PriceChange: z.boolean(),
        PriceDifference: amountSchema.optional(),
        CurrencyCode: z.string().optional(),
      })
      .optional(),
  }),
});

export function sabreCars(sabre: Sabre): CarSupplier {
  return {
    ...sabreOrders(sabre),
    can: { hold: false, void: false, cancel: true, readBack: true, findByReference: true },
    search: (query) => search(sabre, query),
    price: (offer) => price(sabre, offer),
    book: (purchase) => book(sabre, purchase),
  };
}

async function search(sabre: Sabre, query: CarQuery): Promise<Read<CarOffer[]>> {
  const { pickUp, dropOff, currency } = query;
  const GetVehAvailRQ = {
    POS: { Source: { PseudoCityCode: sabre.credentials.pcc } },
    SearchCriteria: {
      PickUpDate: pickUp.date,
      PickUpTime: pickUp.time,
      ReturnDate: dropOff.date,
      ReturnTime: dropOff.time,
      SortBy: "Price",
      SortOrder: "ASC",
      AirportRef: {
        PickUpLocation: { LocationCode: pickUp.place },
        ReturnLocation: { LocationCode: dropOff.place },
      },
      LocPolicyRef: { Include: true },
      RatePrefs: { CurrencyCode: currency, ConvertedRateInfoOnly: false },
    },
  };
  const reply = await ask(sabre, "/v2.0.0/get/vehavail", { GetVehAvailRQ }, availSchema);
  if (reply.kind === "failed") return reply;
  if (!reply.value) return ok([]);
  const { ApplicationResults: results, VehAvailInfos } = reply.value.GetVehAvailRS;
  const entries = (VehAvailInfos?.VehAvailInfo ?? []).flatMap((entry) => offersAt(entry, query));
  return entries.length > 0 || vouchesForNone(results) ? offerList(entries) : failureIn(results);
}

async function price(sabre: Sabre, offer: CarOffer): Promise<Checked<CarOffer>> {
  const handle = handleSchema.parse(offer.handle);
  const body = { VehPriceCheckRQ: { VehRateInfoRef: { RateKey: handle.rateKey } } };
  const reply = await ask(sabre, "/v1.0.0/veh/pricecheck", body, priceCheckSchema);
  if (reply.kind === "failed") return reply;
  if (!reply.value) return { kind: "gone" };
  const { ApplicationResults: results, PriceCheckInfo: info } = reply.value.VehPriceCheckRS;
  if (!info) return saysNothingOnSale(results) ? { kind: "gone" } : failureIn(results);
  if (results.status !== "Complete") return failureIn(results);
  const { currency } = handle.searchedTotal;
  const difference = parseMoney(info.PriceChange ? (info.PriceDifference ?? "") : 0, currency);
  const isOtherCurrency = info.PriceChange && (info.CurrencyCode ?? currency) !== currency;
  if (!difference || isOtherCurrency) return UNREADABLE;
  const total = add(handle.searchedTotal, difference);
  if (total.minor <= handle.taxes.minor) return UNREADABLE;
  const checked = { ...handle, bookingKey: info.BookingKey };
  return {
    kind: "available",
    offer: { ...offer, price: priceAt(total, handle.taxes), handle: checked },
  };
}

async function book(sabre: Sabre, purchase: Purchase<CarOffer>): Promise<OrderWrite> {
  const { offer, manifest } = purchase;
  const { bookingKey } = handleSchema.parse(offer.handle);
  if (!bookingKey) throw new Error("Sabre books a car only after a price check");
  const driver = driverOf(manifest.travelers, localDayOf(offer.pickUp.at));
  if (!driver) return { kind: "rejected", reason: "traveler_data", detail: "No adult can drive" };
  const { givenName, familyName: surname } = ticketedName(driver);
  return (
    refusalOf([driver], 1) ??
    createBooking(sabre, purchase, {
      travelers: [{ givenName, surname, passengerCode: "ADT" }],
      car: { bookingKey, travelerIndex: 1 },
    })
  );
}
