import { z } from "zod";
import type { Scope } from "@/lib/platform/scope";
import { sortBy } from "@/lib/shopping/ranking";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { Read } from "@/lib/suppliers/outcomes";
import { scoreOf } from "@/lib/travel/attributes/facts";
import { distanceKm } from "@/lib/travel/geo";
import { cabinSchema, carClassSchema, nightlyOf, type Offer, segmentsOf } from "@/lib/travel/offer";
import { MAX_SEATS, shareRooms } from "@/lib/travel/party";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { placeForCode } from "@/lib/travel/places/town-place";
import { preferenceSchema } from "@/lib/travel/preference";
import { slugOf } from "@/lib/travel/property-id";
import { clockTimeSchema, daySchema } from "@/lib/travel/time";

// The baseline's three searches. Each asks every supplier, through the engine's own adapters.

const HOTEL_RADIUS_KM = 20;
const RENTAL_TIME = "12:00";

const place = z.string().describe("An IATA city or airport code, or a city's name");
const sort = preferenceSchema.optional().describe("Cheapest first unless given");
const party = {
  adults: z.int().min(1).max(MAX_SEATS),
  childAges: z.array(z.int().min(0).max(17)).optional(),
};

export const flightSearchSchema = z.object({
  from: place,
  to: place,
  departDate: daySchema,
  returnDate: daySchema.optional(),
  onward: z
    .array(z.object({ from: place, to: place, date: daySchema }))
    .optional()
    .describe("For an open jaw or a tour, in place of returnDate: every leg after the first"),
  ...party,
  cabin: cabinSchema.optional(),
  nonstop: z.boolean().optional(),
  carriers: z.array(z.string()).optional().describe("Only these airlines, by IATA code"),
  sort,
});

export const hotelSearchSchema = z.object({
  city: place,
  checkIn: daySchema,
  checkOut: daySchema,
  ...party,
  rooms: z.int().min(1).optional(),
  name: z.string().optional().describe("Only hotels whose name holds these words"),
  minStars: z.number().optional(),
  maxNightly: z.number().optional().describe("For one room, all-in"),
  sort,
});

export const carSearchSchema = z.object({
  city: place,
  pickUpDate: daySchema,
  dropOffDate: daySchema,
  dropOffCity: place.optional(),
  pickUpTime: clockTimeSchema.optional().describe("HH:MM, noon unless given"),
  dropOffTime: clockTimeSchema.optional().describe("HH:MM, the hour of pick-up unless given"),
  carClass: carClassSchema.optional(),
  sort,
});

export type Results = {
  /** Whatever the suppliers gave, before the filters. */
  all: Offer[];
  /** In the order asked for. */
  matching: Offer[];
  /** The suppliers that gave no answer. */
  silent: string[];
};

export async function searchFlights(
  scope: Scope,
  input: z.infer<typeof flightSearchSchema>,
): Promise<Results> {
  const { departDate, returnDate, adults, childAges = [], nonstop, carriers } = input;
  const [from, to] = [placeNamed(input.from).code, placeNamed(input.to).code];
  const back = returnDate ? [{ from: to, to: from, date: returnDate }] : [];
  const onward = (input.onward ?? []).map((leg) => ({
    from: placeNamed(leg.from).code,
    to: placeNamed(leg.to).code,
    date: leg.date,
  }));
  const found = await askAll(suppliersFor(scope).flights, {
    slices: [{ from, to, date: departDate }, ...onward, ...back],
    party: { adults, childAges, lapInfants: 0 },
    cabin: input.cabin ?? "economy",
    currency: scope.currency,
  });
  const matching = found.all.filter(
    (offer) =>
      (!nonstop || offer.slices.every(({ segments }) => segments.length === 1)) &&
      segmentsOf(offer).every(({ carrier }) => !carriers?.length || carriers.includes(carrier)),
  );
  return { ...found, matching: inOrder(matching, input.sort) };
}

export async function searchHotels(
  scope: Scope,
  input: z.infer<typeof hotelSearchSchema>,
): Promise<Results> {
  const { checkIn, checkOut, adults, childAges = [], name = "", minStars = 0, maxNightly } = input;
  const { center, timeZone } = placeNamed(input.city);
  const found = await askAll(suppliersFor(scope).hotels, {
    center,
    radiusKm: HOTEL_RADIUS_KM,
    timeZone,
    checkIn,
    checkOut,
    rooms: shareRooms({ adults, childAges, lapInfants: 0 }, input.rooms ?? 1),
    currency: scope.currency,
  });
  const matching = found.all.filter(
    (offer) =>
      slugOf(offer.property.name).includes(name && slugOf(name)) &&
      (offer.property.stars ?? 0) >= minStars &&
      nightlyOf(offer).minor <= (maxNightly ?? Infinity) * 100,
  );
  const km = ({ property }: (typeof matching)[number]): number =>
    distanceKm(center, property.location);
  return { ...found, matching: inOrder(matching, input.sort, km) };
}

export async function searchCars(
  scope: Scope,
  input: z.infer<typeof carSearchSchema>,
): Promise<Results> {
  const { city, dropOffCity = city, pickUpTime = RENTAL_TIME, dropOffTime = pickUpTime } = input;
  const { pickUpDate, dropOffDate, carClass, sort } = input;
  const found = await askAll(suppliersFor(scope).cars, {
    pickUp: { place: counterNamed(city), date: pickUpDate, time: pickUpTime },
    dropOff: { place: counterNamed(dropOffCity), date: dropOffDate, time: dropOffTime },
    currency: scope.currency,
  });
  const matching = found.all.filter((offer) => !carClass || offer.carClass === carClass);
  return { ...found, matching: inOrder(matching, sort) };
}

async function askAll<Query, O>(
  sellers: { supplier: string; search(query: Query): Promise<Read<O[]>> }[],
  query: NoInfer<Query>,
): Promise<{ all: O[]; silent: string[] }> {
  const answers = await Promise.all(sellers.map((seller) => seller.search(query)));
  return {
    all: answers.flatMap((answer) => (answer.kind === "ok" ? answer.value : [])),
    silent: sellers.filter((_, at) => answers[at]?.kind !== "ok").map(({ supplier }) => supplier),
  };
}

function inOrder<O extends Offer>(
  offers: O[],
  preference: z.infer<typeof sort> = "cheaper",
  km?: (offer: O) => number,
): O[] {
  const cheapestFirst = sortBy(offers, ({ price }) => price.total.minor);
  return sortBy(
    cheapestFirst,
    (offer) => scoreOf({ offer, distanceKm: km?.(offer) }, preference) ?? 0,
  );
}

/** An airport's code stands as it is, though the airport may serve a city with several. */
function counterNamed(words: string): string {
  return /^[A-Z]{3}$/.test(words) ? words : placeNamed(words).code;
}

function placeNamed(words: string): Place {
  const found = placeForCode(words.trim().toUpperCase()) ?? findPlaces(words)[0];
  if (!found) throw new Error(`No city or airport is called "${words}"`);
  return found;
}
