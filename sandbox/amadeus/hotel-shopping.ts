import { z } from "zod";
import { distanceKm } from "../geography/distance";
import { findHotel, type Hotel } from "../hotels/properties";
import { readRateKey } from "../hotels/rate-keys";
import { LONGEST_STAY_NIGHTS, type Rate, rateTotal, type Stay } from "../hotels/rates";
import { checkRate, noteServedRate, ratesOnSale, ratesUnderFault } from "../hotels/shop";
import { first } from "../support/lists";
import { sellingCurrency } from "../support/money";
import { addDays, daysBetween, isoInstant, MINUTE_MS } from "../support/time";
import type { Purpose } from "../world/gate";
import type { World } from "../world/world";
import { hotelWithId } from "./hotel-directory";
import { hotelOf, hotelOfferOf } from "./hotel-format";
import { amadeusEndpoint, failure, reply } from "./protocol";

const SALES_OPEN_DAYS = 359;
const SAME_AREA_KM = 60;

const count = z.coerce.number().int().min(1).max(9).default(1);

const querySchema = z.object({
  hotelIds: z
    .string()
    .transform((ids) => ids.split(","))
    .pipe(z.array(z.string().length(8)).max(20)),
  checkInDate: z.iso.date(),
  checkOutDate: z.iso.date().optional(),
  adults: count,
  roomQuantity: count,
  currency: z.string().optional(),
  bestRateOnly: z.stringbool().default(true),
});
type Query = z.infer<typeof querySchema>;

const stayOf = (query: Query): Stay => ({
  supplier: "amadeus",
  checkIn: query.checkInDate,
  checkOut: query.checkOutDate ?? addDays(query.checkInDate, 1),
  rooms: query.roomQuantity,
  guests: query.adults,
  currency: sellingCurrency(query.currency),
});

const hotelsOf = (world: World, { hotelIds }: Query): Hotel[] =>
  hotelIds.flatMap((id) => hotelWithId(world, id) ?? []);

const asksForOneHotel = (query: Query): boolean =>
  query.hotelIds.length === 1 && !query.bestRateOnly;

/**
 * A call takes 20 hotels at most, so one search is several calls. A call continues a search if it
 * comes within a minute, for the same stay and area, and repeats none of its hotels.
 */
function searchPurpose(world: World, query: Query): Purpose {
  const hotels = hotelsOf(world, query);
  const serials = hotels.map(({ serial }) => serial);
  const key = JSON.stringify(stayOf(query));
  const run = world.hotelSearchRuns.get(key);
  const anchor = findHotel(world.seed, run?.serials[0] ?? -1);
  const continues =
    run !== undefined &&
    anchor !== undefined &&
    world.nowMs() - run.startedAtMs < MINUTE_MS &&
    hotels.every(
      (each) => !run.serials.includes(each.serial) && distanceKm(anchor, each) < SAME_AREA_KM,
    );
  const next = continues
    ? { ...run, serials: [...run.serials, ...serials] }
    : { startedAtMs: world.nowMs(), serials };
  const onAccepted = (): void => world.hotelSearchRuns.set(key, next);
  return { op: "hotel.search", isFree: continues, onAccepted };
}

function entryOf(world: World, rates: Rate[], id?: string): object {
  for (const rate of rates) noteServedRate(world, rate);
  const offers = rates.map((rate) => hotelOfferOf(rate, id));
  return { type: "hotel-offers", hotel: hotelOf(first(rates).hotel), available: true, offers };
}

export const listHotelOffers = amadeusEndpoint({
  op({ world }, query) {
    if (!query) return { op: "hotel.search" };
    return asksForOneHotel(query) ? { op: "hotel.verify" } : searchPurpose(world, query);
  },
  input: querySchema,
  answer({ world, fault }, query) {
    const stay = stayOf(query);
    const nights = daysBetween(stay.checkIn, stay.checkOut);
    const daysAhead = daysBetween(isoInstant(world.nowMs()).slice(0, 10), stay.checkIn);
    if (nights < 1 || nights > LONGEST_STAY_NIGHTS || daysAhead > SALES_OPEN_DAYS) {
      return failure("invalid_date", "The stay is too short, too long or too far ahead");
    }
    const hotels = hotelsOf(world, query);
    if (hotels.length === 0) return failure("invalid_property", "No such property");
    const ratesAt = (hotel: Hotel): Rate[] => {
      if (asksForOneHotel(query)) return ratesUnderFault(world, hotel, stay, fault?.do);
      return fault?.do === "sold_out" ? [] : ratesOnSale(world, hotel, stay);
    };
    const data = hotels
      .map((hotel) => ratesAt(hotel).slice(0, query.bestRateOnly ? 1 : undefined))
      .filter((rates) => rates.length > 0)
      .map((rates) => entryOf(world, rates));
    return reply({ data });
  },
});

export const getHotelOffer = amadeusEndpoint({
  op: "hotel.price",
  input: z.unknown(),
  answer({ world, http, fault }) {
    const id = http.req.param("id") ?? "";
    const keyed = readRateKey(world, "amadeus", id);
    const check = keyed && checkRate(world, keyed.hotel, keyed.choice, fault?.do);
    if (!check || check.kind === "expired") return failure("offer_expired");
    if (check.kind === "sold_out") return failure("no_rooms");
    world.shownPrices.set(id, rateTotal(check.rate).minor);
    return reply({ data: entryOf(world, [check.rate], id) });
  },
});
