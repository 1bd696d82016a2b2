import { z } from "zod";
import { SELLERS } from "../control/fault-table";
import type { Money } from "../control/schema";
import { airport } from "../geography/airports";
import { distanceKm } from "../geography/distance";
import { drawBetween } from "../support/draw";
import { first, last, sortBy, sum } from "../support/lists";
import { minorFromDollars } from "../support/money";
import { AGENCY_ZONE, addDays, endOfDay, HOUR_MS, wallTime } from "../support/time";
import { airline } from "./airlines";
import { FAMILIES, familyCodeSchema } from "./fare-families";
import { itineraryKey } from "./itineraries";
import { type Flight, flightKey, flightSchema, lengthKm, splitJourneys } from "./schedule";

export const travelerTypeSchema = z.enum(["adult", "child", "infant"]);
export type TravelerType = z.infer<typeof travelerTypeSchema>;

const fareRequestSchema = z.object({
  supplier: z.enum(SELLERS),
  slices: z.array(z.array(flightSchema)),
  family: familyCodeSchema,
  party: z.array(travelerTypeSchema),
  currency: z.string(),
});
export type FareRequest = z.infer<typeof fareRequestSchema>;

const priceSchema = z.object({ baseMinor: z.int(), taxMinor: z.int() });
export type Price = z.infer<typeof priceSchema>;

export const fareSchema = fareRequestSchema.extend({
  /** For one traveler of each type. */
  prices: z.record(travelerTypeSchema, priceSchema),
});
export type Fare = z.infer<typeof fareSchema>;

/** Sales close this long before departure. */
export const SALES_CLOSE_MS = HOUR_MS;

const STYLE_FACTOR = { global: 1, national: 0.96, regional: 0.93, low_cost: 0.8 } as const;

/** Names a fare whoever travels on it. */
export const fareKey = ({ supplier, family, slices }: FareRequest): string =>
  `${supplier}|${family}|${itineraryKey(slices)}`;

export const mainFlight = (flights: readonly Flight[]): Flight =>
  first(sortBy(flights, (flight) => -lengthKm(flight)));

export const validatingCarrier = ({ slices }: FareRequest): string =>
  mainFlight(first(slices)).carrier;

function journeyPriceInCents(
  seed: number,
  journey: Flight[],
  type: TravelerType,
  factor: number,
): Price {
  const [from, to] = [airport(first(journey).from), airport(last(journey).to)];
  const km = distanceKm(from, to);
  const isAbroad = from.country !== to.country;
  const share = { adult: 1, child: isAbroad ? 0.75 : 0.9, infant: isAbroad ? 0.1 : 0 }[type];
  const base =
    (45 + 0.07 * Math.min(km, 2000) + 0.031 * Math.max(km - 2000, 0)) *
    STYLE_FACTOR[airline(mainFlight(journey).carrier).style] *
    drawBetween(0.88, 1.14, seed, "demand", flightKey(first(journey))) *
    (journey.length > 1 ? 0.92 : 1) *
    factor *
    share;
  const charges = type === "infant" ? 0 : 9.3 * journey.length + (isAbroad ? 42 : 5.6);
  return { baseMinor: Math.round(base) * 100, taxMinor: Math.round(base * 7.5 + charges * 100) };
}

/** A fare's price depends on its flights, never on how a request happened to group them. */
export function priceFare(seed: number, request: FareRequest, markup: number): Fare {
  const channel = drawBetween(0.98, 1.02, seed, request.supplier, itineraryKey(request.slices));
  const factor = FAMILIES[request.family].priceFactor * channel * markup;
  const journeys = splitJourneys(request.slices.flat());
  const priceOf = (type: TravelerType): Price => {
    const parts = journeys.map((journey) => journeyPriceInCents(seed, journey, type, factor));
    const convert = (cents: number[]): number =>
      minorFromDollars(sum(cents) / 100, request.currency);
    return {
      baseMinor: convert(parts.map(({ baseMinor }) => baseMinor)),
      taxMinor: convert(parts.map(({ taxMinor }) => taxMinor)),
    };
  };
  const prices = { adult: priceOf("adult"), child: priceOf("child"), infant: priceOf("infant") };
  return { ...request, prices };
}

export const totalMinorOf = ({ baseMinor, taxMinor }: Price): number => baseMinor + taxMinor;

export function partyPrice({ party, prices }: Fare): Price {
  return {
    baseMinor: sum(party.map((type) => prices[type].baseMinor)),
    taxMinor: sum(party.map((type) => prices[type].taxMinor)),
  };
}

export const fareTotal = (fare: Fare): Money => ({
  minor: totalMinorOf(partyPrice(fare)),
  currency: fare.currency,
});

export const seatsNeeded = (party: readonly TravelerType[]): number =>
  party.filter((type) => type !== "infant").length;

/** Why no airline would carry this party, if none would. */
export function partyFlaw(party: readonly TravelerType[]): string | undefined {
  const adults = party.filter((type) => type === "adult").length;
  if (adults === 0) return "At least one adult must travel";
  if (seatsNeeded(party) > 9) return "At most 9 seated travelers can be booked together";
  if (party.length - seatsNeeded(party) > adults) return "Each infant needs an adult";
  return undefined;
}

/** The end of the agency's next day, or the close of sales if that comes first. */
export function ticketDeadlineMs({ slices }: FareRequest, nowMs: number): number {
  const tomorrow = addDays(wallTime(nowMs, AGENCY_ZONE).date, 1);
  const closesAtMs = first(first(slices)).departsAtMs - SALES_CLOSE_MS / 2;
  return Math.min(endOfDay(tomorrow, AGENCY_ZONE), closesAtMs);
}
