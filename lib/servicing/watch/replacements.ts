import { orderClientFor } from "@/lib/booking/order-client";
import { flightKey, LONG_DELAY_MINUTES } from "@/lib/booking/reconciliation/flight-check";
import type { TripItem } from "@/lib/booking/trip/trip";
import { policyInForce } from "@/lib/policy/in-force";
import { overTripBudget } from "@/lib/policy/trip-budget";
import { discardOffers } from "@/lib/shopping/cached-offers";
import { flightProduct } from "@/lib/shopping/flight-worker";
import { sliceKey } from "@/lib/shopping/identity";
import { sortBy } from "@/lib/shopping/ranking";
import type { SearchContext } from "@/lib/shopping/search-context";
import { shop } from "@/lib/shopping/shop";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { type FlightOffer, lastSegmentOf, type Slice, segmentsOf } from "@/lib/travel/offer";
import { airportTimeZone } from "@/lib/travel/places/airports";
import { addDays, type Day, localDayOf, MINUTE_MS } from "@/lib/travel/time";
import { dayIn } from "@/lib/travel/zones";
import { journeyOfTrip } from "@/lib/trips/journey";
import { standingVersions } from "@/lib/trips/orders";
import { type Disruption, flightsAmong, type Replacement } from "./disruptions";
import { type RouteAhead, routeAhead } from "./route-ahead";

const MAX_OPTIONS = 3;

type ReplacementSearch = {
  context: SearchContext;
  disruption: Disruption;
  route: RouteAhead;
  /** The orders of the journey's other parts. */
  others: TripItem[];
};

/** One search's worth. `leaves` narrows the departures, and `score` ranks them, lowest first. */
type Window = { day: Day; leaves?(at: number): boolean; score?(slice: Slice): number };

export type Replacements = {
  /** Verified and in policy, earliest arrival first. */
  options: Replacement[];
  /** Call it once one of them is ordered: some suppliers sell only one order from a search. */
  spend(offer: FlightOffer): Promise<void>;
};

/** Flights that can take a struck one's place: on the day given, or else as near as can be. */
export async function findReplacements(
  context: SearchContext,
  disruption: Disruption,
  day?: Day,
): Promise<Replacements> {
  const { scope } = context;
  const route = routeAhead(disruption.finding, scope.clock.now().getTime());
  const { trip, item } = disruption;
  const journey = await journeyOfTrip(scope.db, trip.id);
  const standing = (journey ? standingVersions(journey) : []).flat().map((order) => order.item);
  const others = standing.filter(({ partId }) => partId !== item.partId);
  const search = { context, disruption, route, others };
  const results = day ? [await searchWindow(search, { day })] : await searchNearest(search);
  const options = sortBy(
    results.flatMap((result) => result.options),
    (offer) => arrivalOf(struckSliceOf(offer, route)),
  );
  return {
    options: options.slice(0, MAX_OPTIONS),
    async spend({ supplier }) {
      const port = suppliersFor(scope).flights.find((flights) => flights.supplier === supplier);
      if (!port?.oneOrderPerSearch) return;
      for (const { queryKey } of results) await discardOffers(scope, { supplier, queryKey });
    },
  };
}

function struckSliceOf(offer: FlightOffer, { struckAt }: RouteAhead): Slice {
  return offer.slices[struckAt] ?? offer.slices[0];
}

/** The first day, at the airport, on which a replacement can leave. */
export function firstDayOf({ slices, struckAt, notBefore }: RouteAhead): Day {
  const zone = airportTimeZone(slices[struckAt]?.first.departure.airport ?? "") ?? "UTC";
  return dayIn(new Date(notBefore), zone);
}

type WindowResults = { queryKey: string; options: Replacement[] };

/** Ranked by arrival alone, an evening flight would be replaced by one at dawn. */
async function searchNearest(search: ReplacementSearch): Promise<WindowResults[]> {
  const { route, disruption } = search;
  const booked = route.slices[route.struckAt]?.first.departure.at ?? "";
  const day = [localDayOf(booked), firstDayOf(route)].sort()[1] ?? "";
  const earliest = Date.parse(booked) - LONG_DELAY_MINUTES * MINUTE_MS;
  const sameDay = await searchWindow(search, { day, leaves: (at) => at >= earliest });
  const landsThatDay = (offer: Replacement): boolean =>
    localDayOf(lastSegmentOf(struckSliceOf(offer, route)).arrival.at) <=
    localDayOf(route.slices[route.struckAt]?.last.arrival.at ?? "");
  if (sameDay.options.some(landsThatDay)) return [sameDay];

  const latestFirst = (slice: Slice): number => -departureOf(slice);
  const earlier = await searchWindow(search, {
    day,
    leaves: (at) => at < earliest,
    score: latestFirst,
  });
  const results = [sameDay, { ...earlier, options: earlier.options.slice(0, 1) }];
  const nextDay = addDays(day, 1);
  const isWorthIt = Date.parse(nextDay) < latestArrivalOf(disruption);
  return isWorthIt ? [...results, await searchWindow(search, { day: nextDay })] : results;
}

async function searchWindow(
  { context, disruption, route, others }: ReplacementSearch,
  window: Window,
): Promise<WindowResults> {
  const { scope, conversationId } = context;
  const { trip, item, finding } = disruption;
  const { offer: old } = item;
  const slices = route.slices.map(({ first, last }, index) => ({
    from: first.departure.airport,
    to: last.arrival.airport,
    date: index === route.struckAt ? window.day : localDayOf(first.departure.at),
  }));
  const isInOrder = slices.every(({ date }, index) => date >= (slices[index - 1]?.date ?? date));
  if (old.kind !== "flight" || !isInOrder) return { queryKey: "", options: [] };

  const { currency } = old.price.total;
  const cabin = route.slices[route.struckAt]?.first.cabin ?? "economy";
  const product = flightProduct(scope, {
    query: { slices, party: old.party, cabin, currency },
    wish: { legs: [], noBasicFares: (old.fareFamily ?? "basic") !== "basic" },
  });
  const policy = await policyInForce(scope, { name: trip.policy, conversationId });
  const booked = others.map(({ offer }) => offer.price.total);
  const otherLegs = others.flatMap(({ offer, revised }) =>
    offer.kind === "flight" ? (revised ?? offer.slices) : [],
  );
  const fits = (offer: FlightOffer): boolean => {
    const slice = struckSliceOf(offer, route);
    return (
      departureOf(slice) >= route.notBefore &&
      (window.leaves?.(departureOf(slice)) ?? true) &&
      arrivalOf(slice) < latestArrivalOf(disruption) &&
      !segmentsOf(offer).some((flight) => finding.struck.includes(flightKey(flight))) &&
      keepsSequence(offer, route, otherLegs) &&
      !overTripBudget([...booked, offer.price.total], policy) &&
      // The passports were deleted when the trip settled.
      !offer.needsPassports &&
      orderClientFor(scope, offer).objections(trip.manifest).length === 0
    );
  };
  const score = (offer: FlightOffer): number =>
    (window.score ?? arrivalOf)(struckSliceOf(offer, route));
  const { queryKey, cards } = await shop(
    context,
    {
      ...product,
      cardKey: ({ key }) => key,
      rank: (offers) => sortBy(bestOfEachFlight(offers.filter(fits), route), score),
      displayOrder: score,
    },
    { policy, currency, count: MAX_OPTIONS, ruledOut: [] },
  );
  return { queryKey, options: flightsAmong(cards.map(({ offer }) => offer)) };
}

/** Each leg lands before the next leaves, and keeps its place among the legs of other tickets. */
function keepsSequence({ slices }: FlightOffer, route: RouteAhead, otherLegs: Slice[]): boolean {
  const own = slices.map((leg, index) => ({
    leg,
    bookedFor: Date.parse(route.slices[index]?.first.departure.at ?? leg.segments[0].departure.at),
  }));
  const others = otherLegs.map((leg) => ({ leg, bookedFor: departureOf(leg) }));
  return own.every(({ leg, bookedFor }) =>
    [...own, ...others].every((other) => {
      if (other.leg === leg) return true;
      const [first, second] = bookedFor < other.bookedFor ? [leg, other.leg] : [other.leg, leg];
      return arrivalOf(first) < departureOf(second);
    }),
  );
}

/** Of the fares on one flight: one that can be held, then moves the rest least, then costs least. */
function bestOfEachFlight<O extends FlightOffer>(offers: O[], route: RouteAhead): O[] {
  const upheaval = (offer: O): number =>
    offer.slices.reduce((total, slice, index) => {
      const booked = index !== route.struckAt && route.slices[index];
      if (!booked) return total;
      const leaving = Math.abs(departureOf(slice) - Date.parse(booked.first.departure.at));
      return total + leaving + Math.abs(arrivalOf(slice) - Date.parse(booked.last.arrival.at));
    }, 0);
  const cheapest = sortBy(offers, ({ price }) => price.total.minor);
  const bestFirst = sortBy(sortBy(cheapest, upheaval), ({ canHold }) => Number(!canHold));
  const best = new Map<string, O>();
  for (const offer of bestFirst) {
    const key = sliceKey(struckSliceOf(offer, route));
    if (!best.has(key)) best.set(key, offer);
  }
  return [...best.values()];
}

/** A delayed flight is worth leaving only for one that lands sooner. */
function latestArrivalOf({ finding: { cause, slice, was, now } }: Disruption): number {
  const [booked, expected] = [was[slice], now[slice]];
  const isLate = booked && expected && arrivalOf(expected) > arrivalOf(booked);
  return cause === "long_delay" && isLate ? arrivalOf(expected) : Number.POSITIVE_INFINITY;
}

function departureOf({ segments }: Slice): number {
  return Date.parse(segments[0].departure.at);
}

function arrivalOf(slice: Slice): number {
  return Date.parse(lastSegmentOf(slice).arrival.at);
}
