import type { Airport } from "../geography/airports";
import { cycle, first, last, sortBy, sum, uniqueBy } from "../support/lists";
import { HOUR_MS } from "../support/time";
import { AIRLINES, type Airline } from "./airlines";
import { effortOf, interlineRouting, onlineRoutings, type Routing } from "./routings";
import { elapsedMinutes, type Flight, flightKey, journeysOn } from "./schedule";
import type { Slice } from "./slices";

/** The flights of each slice. */
export type Itinerary = Flight[][];

type ItineraryQuery = {
  slices: Slice[];
  notBeforeMs: number;
  maxStops: number;
  allowsAirline: (airline: Airline) => boolean;
};

/** How many itineraries each airline shows, the most direct airline first. */
const ITINERARY_COUNTS = [8, 8, 4, 4, 4, 4];
const SHORTEST_STAY_MS = HOUR_MS;

/** For each slice, the routings that one seller would offer. */
type Plan = Routing[][];

/** Within a city an airline prefers its own hub, and then the main airport. */
function airportHandicapKm({ from, to }: Slice, routing: Routing): number {
  const handicap = (city: Airport[], airport: Airport, { hubs }: Airline): number =>
    120 * city.indexOf(airport) - (hubs.includes(airport.code) ? 300 : 0);
  const [opening, closing] = [first(routing), last(routing)];
  return handicap(from, opening.from, opening.airline) + handicap(to, closing.to, closing.airline);
}

/** The two best routings between the pair of airports that suits the seller best. */
function bestRoutings(slice: Slice, routings: Routing[]): Routing[] {
  const ranked = sortBy(routings, (each) => effortOf(each) + airportHandicapKm(slice, each));
  const endsOf = (routing: Routing): string => first(routing).from.code + last(routing).to.code;
  return ranked.filter((each) => endsOf(each) === endsOf(first(ranked))).slice(0, 2);
}

function plansFor({ slices, maxStops, allowsAirline }: ItineraryQuery): Plan[] {
  const airlines = AIRLINES.filter(allowsAirline);
  const plan = (route: (from: Airport, to: Airport) => Routing[]): Plan =>
    slices.map((slice) => {
      const routings = slice.from.flatMap((from) => slice.to.flatMap((to) => route(from, to)));
      const allowed = routings.filter(({ length }) => length > 0 && length <= maxStops + 1);
      return bestRoutings(slice, allowed);
    });
  const isWhole = (routings: Plan): boolean => routings.every(({ length }) => length > 0);
  const plans = airlines
    .map((airline) => plan((from, to) => onlineRoutings(airline, from, to)))
    .filter(isWhole);
  if (plans.length < 2) {
    plans.push(plan((from, to) => [interlineRouting(airlines, from, to) ?? []]));
  }
  const effort = (routings: Plan): number => sum(routings.map((each) => effortOf(first(each))));
  return sortBy(plans.filter(isWhole), effort).slice(0, ITINERARY_COUNTS.length);
}

/** The most direct journeys, as long as they leave some choice. */
function mostDirect(journeys: Flight[][]): Flight[][] {
  const fewest = Math.min(...journeys.map(({ length }) => length));
  const direct = journeys.filter(({ length }) => length === fewest);
  return direct.length >= 3 ? direct : journeys;
}

const canFollow = (journey: Flight[], next: Flight[]): boolean =>
  first(next).departsAtMs >= last(journey).arrivesAtMs + SHORTEST_STAY_MS;

/** A round trip's way out, paired with the way back of each of the others. */
export function withEachReturn(roundTrip: Itinerary, others: Itinerary[]): Itinerary[] {
  const outbound = first(roundTrip);
  return others
    .map(last)
    .filter((back) => canFollow(outbound, back))
    .map((back) => [outbound, back]);
}

/**
 * The nth way out, and onward journeys that leave after it has landed. `shift` moves those along
 * the day, so that a morning flight out is not always sold with a morning flight back.
 */
function combine(
  [outbound = [], ...onward]: Flight[][][],
  nth: number,
  shift: number,
): Itinerary[] {
  const ways = onward.length > 0 ? mostDirect(outbound) : outbound;
  if (ways.length === 0) return [];
  const itinerary = [cycle(ways, nth)];
  for (const journeys of onward) {
    const possible = journeys.filter((journey) => canFollow(last(itinerary), journey));
    if (possible.length === 0) return [];
    itinerary.push(cycle(mostDirect(possible), nth + shift + 2 * Math.floor(nth / ways.length)));
  }
  return [itinerary];
}

export const itineraryKey = (itinerary: Itinerary): string =>
  itinerary.flat().map(flightKey).join("+");

/**
 * Gives, for a date of each slice, the best few itineraries of each airline that can fly the trip,
 * most direct airline first. Routes and timetables are worked out once, for a date window's sake.
 */
export function itineraryFinder(
  seed: number,
  query: ItineraryQuery,
): (dates: string[]) => Itinerary[][] {
  const plans = plansFor(query);
  const timetables = new Map<string, Flight[][]>();
  const journeysOf = (rank: number, index: number, date: string): Flight[][] => {
    const key = [rank, index, date].join();
    const journeys =
      timetables.get(key) ??
      (plans[rank]?.[index] ?? [])
        .flatMap((routing) => journeysOn(seed, routing, date))
        .filter((journey) => first(journey).departsAtMs >= query.notBeforeMs);
    timetables.set(key, journeys);
    return sortBy(journeys, elapsedMinutes);
  };
  return (dates) =>
    plans.map((_, rank) => {
      const choices = dates.map((date, index) => journeysOf(rank, index, date));
      const count = cycle(ITINERARY_COUNTS, rank);
      const turns = Array.from({ length: 2 * count }, (_, nth) => nth);
      const itineraries = turns.flatMap((nth) => combine(choices, nth, rank));
      return uniqueBy(itineraries, itineraryKey).slice(0, count);
    });
}
