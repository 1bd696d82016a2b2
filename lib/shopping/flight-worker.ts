import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { FlightQuery } from "@/lib/suppliers/ports";
import { distanceKm } from "@/lib/travel/geo";
import { LONG_HAUL_KM } from "@/lib/travel/itinerary";
import { memoize } from "@/lib/travel/memoize";
import type { Money } from "@/lib/travel/money";
import {
  type FlightOffer,
  flightNumbersOf,
  lastSegmentOf,
  type Slice,
  segmentsOf,
  stopsOf,
} from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { FlightPart, Leg } from "@/lib/travel/plan";
import type { Preference } from "@/lib/travel/preference";
import { slugOf } from "@/lib/travel/property-id";
import { localDayOf, localTimeOf } from "@/lib/travel/time";
import { sliceKey, subjectOf } from "./identity";
import { exceeds } from "./limit";
import { asFound, missed, type Product } from "./product";
import { measure, sortBy, travelMinutes } from "./ranking";
import type { Wish } from "./search-results";

// Ranking weighs time against price by ratio, so that it holds in any currency and on any route:
// a journey twice as long must cost about 40% less.
const TIME_WEIGHT = 0.7;
// Return fares pair each outbound flight with many returns. Repeats rank lower, for variety.
const REPEAT_PENALTY = 0.15;
const RED_EYE_PENALTY = 0.2;

export type FlightSearch = {
  query: FlightQuery;
  wish: Omit<FlightPart, "id" | "kind">;
  /** What the trip's budget leaves for the flight. */
  budget?: Money;
  preference?: Preference;
};

export function flightProduct(scope: Scope, search: FlightSearch): Product<FlightOffer> {
  const { query, preference } = search;
  const displayOrder = (offer: FlightOffer): number =>
    (preference && measure(preference, offer)) ?? offer.price.total.minor;
  return {
    kind: "flight",
    queryKey: digestOf(query),
    sources: suppliersFor(scope).flights.map((flights) => ({
      supplier: flights.supplier,
      can: flights.can,
      search: () => flights.search(query),
      check: async (offer) => asFound(await flights.price(offer)),
    })),
    unmetWishes: (offer) => unmetWishes(offer, search),
    isCheckedWith: (checked, other) => checked.key === other.key,
    cardKey: subjectOf,
    rank: (offers) => (preference ? sortBy(offers, displayOrder) : rankByValue(offers)),
    displayOrder,
  };
}

function unmetWishes(offer: FlightOffer, { wish, budget }: FlightSearch): Wish[] {
  const maxStops = wish.nonstop ? 0 : (wish.maxStops ?? Infinity);
  return missed({
    airline: !!wish.airline && segmentsOf(offer).some((s) => s.carrier !== wish.airline),
    nonstop: offer.slices.some((slice) => stopsOf(slice) > maxStops),
    noBasicFares: wish.noBasicFares && (offer.fareFamily ?? "basic") === "basic",
    times: offer.slices.some((slice, index) => !isAtWishedTime(slice, wish.legs[index])),
    flightNumbers: offer.slices.some(({ segments }, index) => {
      const wanted = wish.legs[index]?.flightNumbers;
      return (
        wanted &&
        slugOf(wanted).replaceAll("-", "") !== slugOf(flightNumbersOf(segments)).replaceAll("-", "")
      );
    }),
    maxFare: exceeds(offer.price.total, wish.maxTotal),
    budget: exceeds(offer.price.total, budget),
  });
}

function isAtWishedTime(slice: Slice, wish: Leg = {}): boolean {
  const departure = slice.segments[0].departure.at;
  const arrival = lastSegmentOf(slice).arrival.at;
  if (wish.departAfter && localTimeOf(departure) < wish.departAfter) return false;
  if (wish.departBefore && localTimeOf(departure) > wish.departBefore) return false;
  if (!wish.arriveBy) return true;
  // On a short trip "by 10" means that same morning; a long one may only land the next.
  return localTimeOf(arrival) <= wish.arriveBy && !isRedEye(slice);
}

/** Overnight on a route short enough to be flown by day. */
function isRedEye(slice: Slice): boolean {
  const [{ departure }, { arrival }] = [slice.segments[0], lastSegmentOf(slice)];
  if (localDayOf(arrival.at) <= localDayOf(departure.at)) return false;
  // By distance, since a long layover makes no route long.
  const [[from], [to]] = [placesAt(departure.airport), placesAt(arrival.airport)];
  return !!from && !!to && distanceKm(from.center, to.center) <= LONG_HAUL_KM;
}

const placesAt = memoize(1000, (airport: string): Place[] => findPlaces(airport));

function rankByValue<T extends FlightOffer>(offers: T[]): T[] {
  const cost = (offer: T): number =>
    offer.price.total.minor *
    travelMinutes(offer) ** TIME_WEIGHT *
    (1 + RED_EYE_PENALTY * offer.slices.filter(isRedEye).length);
  const repeats = new Map<string, number>();
  return sortBy(sortBy(offers, cost), (offer) => {
    const outbound = sliceKey(offer.slices[0]);
    const seen = repeats.get(outbound) ?? 0;
    repeats.set(outbound, seen + 1);
    return cost(offer) * (1 + REPEAT_PENALTY * seen);
  });
}
