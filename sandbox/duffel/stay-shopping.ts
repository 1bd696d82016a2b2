import { z } from "zod";
import { type Area, hotelsNamed, listInDirectory } from "../hotels/directory";
import { hotelsNear } from "../hotels/properties";
import { quoteKeyOf, rateKeyOf, readRateKey } from "../hotels/rate-keys";
import {
  advanceMinor,
  afterTaxMinor,
  feeMinor,
  LONGEST_STAY_NIGHTS,
  type Rate,
  type Stay,
} from "../hotels/rates";
import {
  bestOfEachPlan,
  checkRate,
  noteServedRate,
  ratesOnSale,
  ratesUnderFault,
} from "../hotels/shop";
import { first } from "../support/lists";
import { decimal } from "../support/money";
import { daysBetween, isoInstant } from "../support/time";
import type { World } from "../world/world";
import { billingCurrency } from "./account";
import { duffelEndpoint, failure, idOf, reply } from "./protocol";
import {
  accommodationIdOf,
  accommodationOf,
  amountFields,
  amountsOf,
  hotelWithId,
  locationOf,
  stayFieldsOf,
} from "./stay-format";

const MOST_RESULTS = 50;

const areaSchema = z
  .object({
    radius: z.int().min(1).max(100).default(5),
    geographic_coordinates: z.object({
      latitude: z.number().min(-90).max(90),
      longitude: z.number().min(-180).max(180),
    }),
  })
  .transform((area): Area => ({ centre: area.geographic_coordinates, radiusKm: area.radius }));

const guestSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("adult") }),
  z.object({ type: z.literal("child"), age: z.int().min(0).max(17) }),
]);

const searchSchema = z
  .object({
    check_in_date: z.iso.date(),
    check_out_date: z.iso.date(),
    rooms: z.int().min(1).max(9),
    guests: z.array(guestSchema).min(1).max(54),
    location: areaSchema.optional(),
    accommodation: z.object({ ids: z.array(z.string()).min(1).max(200) }).optional(),
    negotiated_rate_ids: z.array(z.string().regex(/^nre_[A-Za-z0-9]{1,40}$/)).default([]),
    free_cancellation_only: z.boolean().default(false),
  })
  .refine(({ location, accommodation }) => !location !== !accommodation, {
    path: ["location"],
    error: "expected a location or accommodation ids",
  });

/** Fetching all rates takes no body, so a result's id keeps the codes that were searched for. */
function resultOf(world: World, rates: Rate[], codes: string[]): object {
  const cheapest = first(rates);
  for (const rate of rates) noteServedRate(world, rate);
  return {
    id: [`srr_${rateKeyOf(cheapest)}`, ...codes].join("-"),
    ...stayFieldsOf(cheapest),
    cheapest_rate_total_amount: decimal(afterTaxMinor(cheapest), cheapest.stay.currency),
    cheapest_rate_currency: cheapest.stay.currency,
    ...amountFields("cheapest_rate_base", cheapest.baseMinor, cheapest),
    ...amountFields("cheapest_rate_due_at_accommodation", feeMinor(cheapest), cheapest),
    accommodation: accommodationOf(cheapest.hotel, rates),
  };
}

function withoutRates(result: object, { hotel }: Rate): object {
  const rooms = hotel.serial % 2 === 0 ? [] : [{ name: "Room", beds: [], photos: [], rates: [] }];
  return { ...result, accommodation: { ...accommodationOf(hotel, []), rooms } };
}

export const searchStays = duffelEndpoint({
  op: "hotel.search",
  input: searchSchema,
  answer({ world, fault }, search) {
    const { check_in_date: checkIn, check_out_date: checkOut, rooms, location } = search;
    const nights = daysBetween(checkIn, checkOut);
    if (nights < 1 || nights > LONGEST_STAY_NIGHTS) {
      return failure("validation_format", `A stay is 1 to ${LONGEST_STAY_NIGHTS} nights`);
    }
    const guests = Math.ceil(search.guests.length / rooms);
    const stay: Stay = {
      supplier: "duffel",
      checkIn,
      checkOut,
      rooms,
      guests,
      currency: billingCurrency(world),
    };
    const hotels = location
      ? hotelsNear(world.seed, location.centre, location.radiusKm)
      : (search.accommodation?.ids ?? []).flatMap((id) => hotelWithId(world, id) ?? []);
    listInDirectory(world, hotels);
    const isWanted = (rate: Rate): boolean =>
      !search.free_cancellation_only || rate.freeUntilMs !== undefined;
    const codes = search.negotiated_rate_ids.map((id) => id.replace(/^nre_/, ""));
    const results = hotels
      .slice(0, fault?.do === "sold_out" ? 0 : MOST_RESULTS)
      .map((hotel) => bestOfEachPlan(ratesOnSale(world, hotel, stay, codes).filter(isWanted)))
      .filter((rates) => rates.length > 0)
      .map((rates) => {
        const result = resultOf(world, rates, codes);
        return world.has("stays_without_rates") ? withoutRates(result, first(rates)) : result;
      });
    return reply({ created_at: isoInstant(world.nowMs()), results }, 201);
  },
});

export const fetchAllRates = duffelEndpoint({
  op: "hotel.verify",
  input: z.unknown(),
  answer({ world, http, fault }) {
    const [key = "", ...codes] = idOf(http).replace(/^srr_/, "").split("-");
    const keyed = readRateKey(world, "duffel", key);
    if (!keyed) return failure("not_found");
    const rates = ratesUnderFault(world, keyed.hotel, keyed.choice.stay, fault?.do, codes);
    if (rates.length === 0) return failure("rate_unavailable");
    return reply({ ...resultOf(world, rates, codes), id: idOf(http) });
  },
});

export const createQuote = duffelEndpoint({
  op: "hotel.price",
  input: z.object({ rate_id: z.string() }),
  answer({ world, fault }, { rate_id }) {
    const keyed = readRateKey(world, "duffel", rate_id.replace(/^rat_/, ""));
    if (!keyed) return failure("not_found");
    const check = checkRate(world, keyed.hotel, keyed.choice, fault?.do);
    if (check.kind !== "available") return failure("rate_unavailable");
    const { rate } = check;
    noteServedRate(world, rate);
    const quote = {
      id: `quo_${quoteKeyOf(world, rate)}`,
      ...stayFieldsOf(rate),
      ...amountsOf(rate),
      ...amountFields("deposit", rate.plan === "deposit" ? advanceMinor(rate) : 0, rate),
      accommodation: accommodationOf(rate.hotel, [rate]),
    };
    return reply(quote, 201);
  },
});

export const suggestAccommodation = duffelEndpoint({
  op: "hotel.read",
  input: z.object({ query: z.string().min(3).max(200), location: areaSchema.optional() }),
  answer({ world }, { query, location }) {
    const matches = hotelsNamed(world, { keyword: query, area: location, limit: 10 });
    return reply(
      matches.map(({ hotel }) => ({
        accommodation_id: accommodationIdOf(hotel),
        accommodation_name: hotel.name,
        accommodation_location: locationOf(hotel),
      })),
    );
  },
});

export const getAccommodation = duffelEndpoint({
  op: "hotel.read",
  input: z.unknown(),
  answer({ world, http }) {
    const hotel = hotelWithId(world, idOf(http));
    return hotel ? reply(accommodationOf(hotel, [])) : failure("not_found");
  },
});
