import { type Effect, type Operation, SELLERS } from "../control/fault-table";
import { drawInt } from "../support/draw";
import { cycle, first, sortBy, uniqueBy } from "../support/lists";
import {
  hasStock,
  isSoldOut,
  markupOf,
  noteServed,
  noteTrouble,
  pricingStep,
  unitsSold,
} from "../world/market";
import type { World } from "../world/world";
import { airline } from "./airlines";
import { type Cabin, FAMILIES, type FamilyCode, familyOfClass } from "./fare-families";
import {
  type Fare,
  type FareRequest,
  fareKey,
  fareTotal,
  mainFlight,
  priceFare,
  SALES_CLOSE_MS,
  seatsNeeded,
  validatingCarrier,
} from "./fares";
import { type Itinerary, itineraryFinder, withEachReturn } from "./itineraries";
import { withQuirks } from "./quirks";
import { departureOf, type FlightRef, findFlight, flightKey, lengthKm } from "./schedule";
import type { Slice } from "./slices";

export type FlightSearch = Pick<FareRequest, "supplier" | "party" | "currency"> & {
  slices: Slice[];
  /** Empty when the search names none. */
  cabins: Cabin[];
  includedCarriers: string[];
  excludedCarriers: string[];
  maxStops: number | undefined;
  limit: number;
};

/** Of an airline that has more itineraries than this, the last is one supplier's own. */
const SHARED_ITINERARIES = 3;

export const seatKeys = ({ slices, family }: FareRequest): string[] =>
  slices.flat().map((flight) => `${flightKey(flight)}|${family}`);

export function seatsLeft(world: World, fare: FareRequest): number {
  if (isSoldOut(world, fareKey(fare))) return 0;
  const left = (key: string): number => 9 + drawInt(40, world.seed, key) - unitsSold(world, key);
  return Math.min(9, ...seatKeys(fare).map(left));
}

export function currentFare(world: World, request: FareRequest): Fare {
  const slices = request.slices.map((slice) => slice.map((flight) => withQuirks(world, flight)));
  return priceFare(world.seed, { ...request, slices }, markupOf(world, fareKey(request)));
}

function isFiled(family: FamilyCode, slices: Itinerary): boolean {
  const main = mainFlight(slices.flat());
  const { style } = airline(main.carrier);
  if (family === "FIRST") return style === "global";
  if (family === "PREMIUM") return style !== "low_cost" && lengthKm(main) > 2500;
  return family !== "BUSINESS" || style !== "low_cost";
}

function familiesToShow(cabins: Cabin[], airlineRank: number, itineraryRank: number): FamilyCode[] {
  const economy: FamilyCode[] = ["BASIC", "MAIN"];
  if (itineraryRank < 2) economy.push("FLEX");
  if (airlineRank === 0 && itineraryRank === 0) economy.push("UNBRANDED");
  if (cabins.length === 0) return itineraryRank === 0 ? [...economy, "BUSINESS"] : economy;
  const all: FamilyCode[] = [...economy, "PREMIUM", "BUSINESS", "FIRST"];
  return all.filter((family) => cabins.includes(FAMILIES[family].cabin));
}

/** An airline sells the way out of its lowest main fare with each of its ways back. */
function otherReturns(world: World, shown: FareRequest[]): FareRequest[] {
  const roundTrips = shown.filter(({ family, slices }) => family === "MAIN" && slices.length === 2);
  const [lowest] = sortBy(roundTrips, (fare) => fareTotal(priceFare(world.seed, fare, 1)).minor);
  if (!lowest) return [];
  const itineraries = roundTrips.map(({ slices }) => slices);
  return withEachReturn(lowest.slices, itineraries).map((slices) => ({ ...lowest, slices }));
}

/** Every way out with every way back, in each fare family that the airline shows. */
function everyPairing(shown: FareRequest[]): FareRequest[] {
  const roundTrips = shown.map(({ slices }) => slices).filter(({ length }) => length === 2);
  const pairs = roundTrips.flatMap((roundTrip) => withEachReturn(roundTrip, roundTrips));
  return uniqueBy(shown, ({ family }) => family).flatMap((fare) =>
    pairs.filter((slices) => isFiled(fare.family, slices)).map((slices) => ({ ...fare, slices })),
  );
}

/** The fares on sale for a search, cheapest first. */
export function searchFares(world: World, search: FlightSearch): Fare[] {
  const fares = fareFinder(world, search)(search.slices.map(({ date }) => date));
  return serve(world, fares.slice(0, search.limit));
}

/** Gives all of them for a date of each slice, whatever the search's own dates and limit. */
export function fareFinder(world: World, search: FlightSearch): (dates: string[]) => Fare[] {
  const { supplier, includedCarriers, excludedCarriers } = search;
  if (!hasStock(world, supplier)) return () => [];
  const itinerariesOn = itineraryFinder(world.seed, {
    slices: search.slices,
    notBeforeMs: world.nowMs() + SALES_CLOSE_MS,
    maxStops: search.maxStops ?? Number.POSITIVE_INFINITY,
    allowsAirline: ({ code }) =>
      !excludedCarriers.includes(code) &&
      (includedCarriers.length === 0 || includedCarriers.includes(code)),
  });
  return (dates) => faresOf(world, search, itinerariesOn(dates));
}

function faresOf(world: World, search: FlightSearch, byAirline: Itinerary[][]): Fare[] {
  const { supplier, party, currency } = search;
  const requests = byAirline.flatMap((itineraries, airlineRank) => {
    const hasExtra = cycle(SELLERS, airlineRank) === supplier;
    const sold = hasExtra
      ? itineraries
      : itineraries.slice(0, Math.max(SHARED_ITINERARIES, itineraries.length - 1));
    const shown = sold.flatMap((slices, itineraryRank) =>
      familiesToShow(search.cabins, airlineRank, itineraryRank)
        .filter((family) => isFiled(family, slices))
        .map((family) => ({ supplier, slices, family, party, currency })),
    );
    const paired = world.has("large_searches") ? everyPairing(shown) : otherReturns(world, shown);
    return [...shown, ...paired];
  });
  const fares = uniqueBy(requests, fareKey)
    .filter((request) => seatsLeft(world, request) >= seatsNeeded(party))
    .map((request) => currentFare(world, request));
  return cheapestFirst(fares);
}

export const cheapestFirst = (fares: Fare[]): Fare[] =>
  sortBy(fares, (fare) => fareTotal(fare).minor);

/** Records that a client was given these fares, and has yet to verify them. */
export function serve(world: World, served: Fare[]): Fare[] {
  for (const fare of served) {
    noteServedFare(world, fare);
    world.verifiedOffers.delete(fareKey(fare));
  }
  return served;
}

function noteServedFare(world: World, fare: Fare): void {
  const flights = fare.slices.flat();
  const { dateTime, offset } = departureOf(first(flights));
  const carrier = validatingCarrier(fare);
  const numbers = flights.map((flight) => `${flight.carrier}${flight.number}`);
  noteServed(world, `${fareKey(fare)}|${fare.party.join()}`, {
    kind: "flight",
    supplier: fare.supplier,
    name: `${airline(carrier).name} ${numbers.join(" ")}`,
    total: fareTotal(fare),
    carrier,
    cabin: FAMILIES[fare.family].cabin,
    fareFamily: FAMILIES[fare.family].brand,
    flights: numbers,
    departsAt: `${dateTime}${offset}`,
    travelers: fare.party.length,
  });
}

type FareClaim = Omit<FareRequest, "slices" | "family"> & {
  slices: FlightRef[][];
  bookingClasses: string[];
};

/** The fare that a client describes by its flights and class, if the airlines file it. */
export function identifyFare(world: World, claim: FareClaim): FareRequest | undefined {
  const { bookingClasses, ...request } = claim;
  const family = familyOfClass(first(bookingClasses));
  const slices = claim.slices.map((refs) =>
    refs.flatMap((ref) => findFlight(world.seed, ref) ?? []),
  );
  const isScheduled = slices.flat().length === claim.slices.flat().length;
  if (!family || !isScheduled || new Set(bookingClasses).size > 1) return undefined;
  const isSold = hasStock(world, claim.supplier) && isFiled(family, slices);
  return isSold ? { ...request, slices, family } : undefined;
}

export function pricingOperation(world: World, request: FareRequest | undefined): Operation {
  return `flight.${pricingStep(world, request && fareKey(request))}`;
}

type FareCheck = { kind: "available" | "sold_out"; fare: Fare } | { kind: "expired" };

/** Whether a fare can be sold now, and for how much, once a fault has had its effect. */
export function checkFare(world: World, request: FareRequest, effect?: Effect): FareCheck {
  noteTrouble(world, fareKey(request), effect);
  const hasClosed = first(first(request.slices)).departsAtMs < world.nowMs() + SALES_CLOSE_MS;
  if (effect === "rate_expired" || hasClosed) return { kind: "expired" };
  const fare = currentFare(world, request);
  const hasSeats = seatsLeft(world, request) >= seatsNeeded(request.party);
  return { kind: hasSeats ? "available" : "sold_out", fare };
}

/** A pricing call: a check whose answer is shown to the client as an offer. */
export function quoteFare(world: World, request: FareRequest, effect?: Effect): FareCheck {
  const check = checkFare(world, request, effect);
  world.verifiedOffers.set(fareKey(request), true);
  if (check.kind === "available") noteServedFare(world, check.fare);
  return check;
}
