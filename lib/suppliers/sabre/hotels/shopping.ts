import { z } from "zod";
import type { HotelOffer } from "@/lib/travel/offer";
import type { Room } from "@/lib/travel/party";
import { nearestFirst } from "../../hotel-offer";
import type { Checked, Found, Read } from "../../outcomes";
import { offerList, ok, UNREADABLE } from "../../parsing";
import type { HotelQuery } from "../../ports";
import type { Sabre } from "../connection";
import {
  ask,
  failureIn,
  notesIn,
  type Results,
  resultsSchema,
  saysNothingOnSale,
  vouchesForNone,
} from "../results";
import { forSales, type Handle, handleSchema, offersIn, type Shopping } from "./offers";
import { hotelInfoSchema, propertyOf } from "./property";
import { rateInfoSchema } from "./replies";
import { availRequest, detailsRequest, priceCheckRequest } from "./requests";

export const NO_SUCH_HOTEL = /ERR\.0392/;

export const availSchema = z.object({
  GetHotelAvailRS: z.object({
    ApplicationResults: resultsSchema,
    HotelAvailInfos: z.object({ HotelAvailInfo: z.array(z.unknown()).optional() }).optional(),
  }),
});

const hotelSchema = z.object({
  HotelInfo: hotelInfoSchema,
  HotelRateInfo: rateInfoSchema.optional(),
});

const detailsSchema = z.object({
  GetHotelDetailsRS: z.object({
    ApplicationResults: resultsSchema,
    HotelDetailsInfo: z.object({ HotelRateInfo: rateInfoSchema.optional() }).optional(),
  }),
});

const priceCheckSchema = z.object({
  HotelPriceCheckRS: z.object({
    ApplicationResults: resultsSchema,
    PriceCheckInfo: z
      .object({
        BookingKey: z.string().min(1),
        HotelInfo: z.object({ HotelCode: z.string(), CodeContext: z.string().optional() }),
        HotelRateInfo: rateInfoSchema,
      })
      .optional(),
  }),
});

export async function search(sabre: Sabre, query: HotelQuery): Promise<Read<HotelOffer[]>> {
  const body = availRequest(query, sabre.credentials.pcc);
  const reply = await ask(sabre, "/v5/get/hotelavail", body, availSchema);
  if (reply.kind === "failed") return reply;
  if (!reply.value) return ok([]);
  const { ApplicationResults, HotelAvailInfos } = reply.value.GetHotelAvailRS;
  const entries = (HotelAvailInfos?.HotelAvailInfo ?? []).flatMap((entry) => {
    const hotel = hotelSchema.safeParse(entry).data;
    if (!hotel) return [null];
    const at = { hotelCode: hotel.HotelInfo.HotelCode, property: propertyOf(hotel.HotelInfo) };
    return offersIn(hotel.HotelRateInfo, { ...query, ...at, now: sabre.now() });
  });
  return nearestFirst(listOf(entries, ApplicationResults), query.center);
}

export async function ratesAt(
  sabre: Sabre,
  offer: HotelOffer,
  rateCodes?: string[],
): Promise<Found<HotelOffer[]>> {
  const shopping = shoppingFor(sabre, offer, offer.rooms);
  const body = detailsRequest(
    { ...shopping, rateCodes },
    shopping.hotelCode,
    sabre.credentials.pcc,
  );
  const reply = await ask(sabre, "/v5/get/hoteldetails", body, detailsSchema);
  if (reply.kind === "failed") return reply;
  if (!reply.value) return ok([]);
  const { ApplicationResults, HotelDetailsInfo } = reply.value.GetHotelDetailsRS;
  if (NO_SUCH_HOTEL.test(notesIn(ApplicationResults))) return { kind: "unknown_property" };
  return listOf(offersIn(HotelDetailsInfo?.HotelRateInfo, shopping), ApplicationResults);
}

/** A search prices every room as the fullest. Here each is priced for those who sleep in it. */
export async function price(sabre: Sabre, offer: HotelOffer): Promise<Checked<HotelOffer>> {
  const checks = await Promise.all(offer.rooms.map((room) => priceRoom(sabre, offer, room)));
  const setback =
    checks.find(({ kind }) => kind === "gone") ?? checks.find(({ kind }) => kind === "failed");
  if (setback) return setback;
  const handle = handleSchema.parse(offer.handle);
  const fresh = checks.flatMap((check) =>
    check.kind === "available" ? [handleSchema.parse(check.offer.handle)] : [],
  );
  const sales = handle.sales.flatMap(({ position }, index) =>
    (fresh[index]?.sales ?? []).map((sale) => ({ ...sale, position })),
  );
  if (new Set(sales.map((sale) => sale.price.total.currency)).size !== 1) return UNREADABLE;
  const { paymentPolicy, guarantee } = fresh[0] ?? handle;
  return {
    kind: "available",
    offer: forSales(offer, { ...handle, paymentPolicy, guarantee }, sales),
  };
}

async function priceRoom(
  sabre: Sabre,
  offer: HotelOffer,
  room: Room,
): Promise<Checked<HotelOffer>> {
  const { rateKey, hotelCode } = handleSchema.parse(offer.handle);
  const body = priceCheckRequest(rateKey, room, offer, sabre.credentials.pcc);
  const reply = await ask(sabre, "/v5/hotel/pricecheck", body, priceCheckSchema);
  if (reply.kind === "failed") return reply;
  if (!reply.value) return { kind: "gone" };
  const { ApplicationResults, PriceCheckInfo: info } = reply.value.HotelPriceCheckRS;
  if (!info) {
    const isGone =
      saysNothingOnSale(ApplicationResults) || NO_SUCH_HOTEL.test(notesIn(ApplicationResults));
    return isGone ? { kind: "gone" } : failureIn(ApplicationResults);
  }
  if (ApplicationResults.status !== "Complete") return failureIn(ApplicationResults);
  const { HotelCode, CodeContext } = info.HotelInfo;
  if (CodeContext !== "SABRE" && HotelCode !== hotelCode) return UNREADABLE;
  const [checked] = offersIn(info.HotelRateInfo, shoppingFor(sabre, offer, [room]));
  if (checked === null || !info.HotelRateInfo.Rooms) return UNREADABLE;
  if (!checked) return { kind: "gone" };
  const handle: Handle = handleSchema.parse(checked.handle);
  const sales = handle.sales.map((sale) => ({ ...sale, bookingKey: info.BookingKey }));
  return { kind: "available", offer: forSales(checked, handle, sales) };
}

function listOf(entries: (HotelOffer | null)[], results: Results): Read<HotelOffer[]> {
  return entries.length > 0 || vouchesForNone(results) ? offerList(entries) : failureIn(results);
}

function shoppingFor(sabre: Sabre, offer: HotelOffer, rooms: Room[]): Shopping {
  const { hotelCode, timeZone } = handleSchema.parse(offer.handle);
  const { property, checkIn, checkOut } = offer;
  const { currency } = offer.price.total;
  return { hotelCode, property, checkIn, checkOut, timeZone, rooms, currency, now: sabre.now() };
}
