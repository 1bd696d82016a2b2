import { z } from "zod";
import { distanceKm } from "@/lib/travel/geo";
import type { HotelOffer, Property } from "@/lib/travel/offer";
import { describeRooms } from "../../guests";
import { nearestFirst } from "../../hotel-offer";
import type { Reader } from "../../http/gateway";
import type { Checked, Read } from "../../outcomes";
import { offerList, ok, UNREADABLE } from "../../parsing";
import type { HotelQuery } from "../../ports";
import { underCode } from "../../rate-terms";
import {
  type Duffel,
  dataIn,
  failureIn,
  pathTo,
  post,
  saysGone,
  searchReader,
} from "../connection";
import { hotelOf } from "./property";
import { amountsSchema, commissionOf, isBookable, priceOf, rateSchema, termsOf } from "./rate";

const MAX_RADIUS_KM = 100;
const MAX_HOTELS = 60;
/** A result that comes without its rates costs a call, and calls are paced. */
const MAX_RATE_FETCHES = 30;

export const handleSchema = z.object({
  resultId: z.string(),
  rateId: z.string(),
  /** Only a price check gives one. */
  quoteId: z.string().nullable(),
});
type Handle = z.infer<typeof handleSchema>;

const roomsSchema = z.object({
  rooms: z.array(z.object({ name: z.string(), rates: z.array(z.unknown()) })).default([]),
});
const resultSchema = z.object({
  id: z.string(),
  cheapest_rate_total_amount: z.string().nullish(),
  accommodation: roomsSchema.loose(),
});
const resultsSchema = z.object({ results: z.array(z.unknown()) });
const quoteSchema = amountsSchema.extend({ id: z.string().min(1), accommodation: roomsSchema });

type Result = z.infer<typeof resultSchema>;
type Hotel = { result: Result; property: Property };
type Stay = Pick<HotelOffer, "checkIn" | "checkOut" | "rooms" | "property">;

export async function search(duffel: Duffel, query: HotelQuery): Promise<Read<HotelOffer[]>> {
  const reader = searchReader(duffel);
  const reply = await reader.read(post("/stays/search", searchRequest(query)));
  // Duffel enables Stays only on request, and until then has no hotel to sell.
  if (reply.kind === "failed") return reply.isForbidden ? ok([]) : reply;
  const entries = resultsSchema.safeParse(dataIn(reply.value)).data?.results;
  if (!entries) return failureIn(reply.value);
  const away = ({ location }: Property): number => distanceKm(query.center, location);
  const hotels = entries
    .flatMap((entry) => hotelIn(entry) ?? [])
    .sort((a, b) => away(a.property) - away(b.property));
  if (hotels.length === 0) return entries.length === 0 ? ok([]) : UNREADABLE;
  const bare = hotels.filter(({ result }) =>
    result.accommodation.rooms.every(({ rates }) => rates.length === 0),
  );
  const lists = await Promise.all([
    ...hotels
      .slice(0, MAX_HOTELS)
      .map(({ result, property }) => offersIn(result, { ...query, property }, duffel)),
    ...worthFetching(bare).map(({ result, property }) =>
      fetchRates(duffel, result.id, { ...query, property }, reader),
    ),
  ]);
  const offers = lists.flatMap((list) => (list.kind === "ok" ? list.value : []));
  const failure = lists.find((list) => list.kind === "failed");
  return offers.length === 0 && failure ? failure : nearestFirst(ok(offers), query.center);
}

/** The nearest, the cheapest, and the cheapest of each star rating, taken in turns. */
function worthFetching(nearest: Hotel[]): Hotel[] {
  const amountOf = ({ result }: Hotel): number =>
    Number(result.cheapest_rate_total_amount ?? Number.MAX_VALUE);
  const cheapest = nearest.toSorted((a, b) => amountOf(a) - amountOf(b));
  const ratings = [...new Set(cheapest.map(({ property }) => property.stars))];
  const byRating = ratings.map((stars) =>
    cheapest.filter(({ property }) => property.stars === stars),
  );
  const rankings = [nearest, cheapest, ...byRating];
  const inTurns = nearest.flatMap((_, rank) => rankings.flatMap((ranking) => ranking[rank] ?? []));
  return [...new Set(inTurns)].slice(0, MAX_RATE_FETCHES);
}

export async function fetchRates(
  duffel: Duffel,
  resultId: string,
  stay: Stay,
  reader: Reader = duffel.gateway,
): Promise<Read<HotelOffer[]>> {
  const path = pathTo("/stays/search_results", resultId, "fetch_all_rates");
  const reply = await reader.read(post(path));
  if (reply.kind === "failed") return reply;
  if (saysGone(reply.value)) return ok([]);
  const result = resultSchema.safeParse(dataIn(reply.value)).data;
  return result ? offersIn(result, stay, duffel) : failureIn(reply.value);
}

/** A quote reserves nothing, so asking for one is a read. */
export async function price(duffel: Duffel, offer: HotelOffer): Promise<Checked<HotelOffer>> {
  const handle = handleSchema.parse(offer.handle);
  const reply = await duffel.gateway.read(post("/stays/quotes", { rate_id: handle.rateId }));
  if (reply.kind === "failed") return reply;
  if (saysGone(reply.value)) return { kind: "gone" };
  const quote = quoteSchema.safeParse(dataIn(reply.value)).data;
  if (!quote) return failureIn(reply.value);
  const rates = quote.accommodation.rooms
    .flatMap((room) => room.rates)
    .flatMap((rate) => rateSchema.safeParse(rate).data ?? []);
  const rate = rates.length === 1 ? rates[0] : rates.find(({ id }) => id === handle.rateId);
  const terms = rate ? termsOf(rate, duffel) : offer.terms;
  const quoted = priceOf(quote, terms.payment, duffel);
  if (!quoted) return UNREADABLE;
  const checked: Handle = { ...handle, quoteId: quote.id };
  const commission = rate && commissionOf(rate, quoted);
  const conditions = rate ? rate.conditions : offer.conditions;
  const sale = { price: quoted, terms, conditions, commission, handle: checked };
  return { kind: "available", offer: { ...offer, ...sale } };
}

function searchRequest(query: HotelQuery): object {
  const { center, radiusKm, checkIn, checkOut, rooms, rateCodes = [] } = query;
  const { latitude, longitude } = center;
  return {
    check_in_date: checkIn,
    check_out_date: checkOut,
    rooms: rooms.length,
    guests: rooms.flatMap(({ adults, childAges }) => [
      ...Array<object>(adults).fill({ type: "adult" }),
      ...childAges.map((age) => ({ type: "child", age })),
    ]),
    ...(rateCodes.length > 0 && { negotiated_rate_ids: rateCodes }),
    location: {
      radius: Math.min(Math.ceil(radiusKm), MAX_RADIUS_KM),
      geographic_coordinates: { latitude, longitude },
    },
  };
}

function hotelIn(entry: unknown): Hotel | null {
  const result = resultSchema.safeParse(entry).data;
  const hotel = hotelOf(result?.accommodation);
  if (!result || !hotel) return null;
  const { supplierCode, cityName, ...property } = hotel;
  return { result, property };
}

function offersIn(result: Result, stay: Stay, duffel: Duffel): Read<HotelOffer[]> {
  const { property, checkIn, checkOut, rooms } = stay;
  const sought = ["duffel", property.id, checkIn, checkOut, describeRooms(rooms)];
  const entries = result.accommodation.rooms.flatMap(({ name: roomName, rates }) =>
    rates.flatMap((raw): (HotelOffer | null)[] => {
      const rate = rateSchema.safeParse(raw).data;
      if (!rate) return [null];
      if (!isBookable(rate)) return [];
      const terms = termsOf(rate, duffel);
      const quoted = priceOf(rate, terms.payment, duffel);
      if (!quoted) return [null];
      const hasRefunds = rate.cancellation_timeline.length > 0;
      const product = [roomName, rate.name, rate.board_type, rate.payment_type, hasRefunds];
      const handle: Handle = { resultId: result.id, rateId: rate.id, quoteId: null };
      const breakfastIncluded = rate.board_type ? rate.board_type !== "room_only" : null;
      const code = rate.negotiated_rate_id;
      const key = [...sought, ...product, ...(code ? [code] : [])].join("|");
      const trade = { commission: commissionOf(rate, quoted), ...underCode(code) };
      const sale = { key, handle, price: quoted, terms, conditions: rate.conditions, ...trade };
      const room = { property, checkIn, checkOut, rooms, roomName, breakfastIncluded };
      return [{ kind: "hotel", supplier: "duffel", ...sale, ...room }];
    }),
  );
  return offerList(entries);
}
