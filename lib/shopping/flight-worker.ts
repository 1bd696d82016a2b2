import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { FlightQuery } from "@/lib/suppliers/ports";
import type { WhichLeg } from "@/lib/travel/attribute";
import { scoreOf } from "@/lib/travel/attributes/facts";
import { isAvoidablyOvernight, meets } from "@/lib/travel/attributes/filters";
import type { BagWish } from "@/lib/travel/extra";
import type { Money } from "@/lib/travel/money";
import { type FlightOffer, flightNumbersOf, type Slice } from "@/lib/travel/offer";
import type { FlightPart, Leg } from "@/lib/travel/plan";
import type { Sorting } from "@/lib/travel/preference";
import { slugOf } from "@/lib/travel/property-id";
import { sliceKey, subjectOf } from "./identity";
import { flightLeaders } from "./leaders";
import { exceeds } from "./limit";
import type { Condition, Limit } from "./product";
import { conditionsOf, missed, type Product } from "./product";
import { sortBy, travelMinutes } from "./ranking";
import type { Wish } from "./search-results";
import { checkWithBags, lacksBags, withBags } from "./with-bags";

// Ranking weighs time against price by ratio, so that it holds in any currency and on any route:
// a journey twice as long must cost about 40% less.
const TIME_WEIGHT = 0.7;
// Return fares pair each outbound flight with many returns. Repeats rank lower, for variety.
const REPEAT_PENALTY = 0.15;
const RED_EYE_PENALTY = 0.2;

export type FlightSearch = {
  query: FlightQuery;
  wish: Omit<FlightPart, "id" | "kind" | "picks">;
  bags?: BagWish;
  /** What the trip's budget leaves for the flight. */
  budget?: Money;
  preference?: Sorting;
};

export function flightProduct(scope: Scope, search: FlightSearch): Product<FlightOffer> {
  const { query, preference } = search;
  const displayOrder = (offer: FlightOffer): number =>
    scoreOf({ offer }, preference) ?? offer.price.total.minor;
  return {
    kind: "flight",
    queryKey: digestOf(query),
    sources: suppliersFor(scope).flights.map((flights) => ({
      supplier: flights.supplier,
      can: flights.can,
      search: () => flights.search(query),
      check: (offer) => checkWithBags(flights, offer, search.bags),
    })),
    asNeeded: (pool) =>
      search.bags ? withBags(pool, search.bags, suppliersFor(scope).flights) : pool,
    conditions: conditionsIn(search.wish),
    unmetWishes: (offer) => unmetWishes(offer, search),
    isCheckedWith: (checked, other) => checked.key === other.key,
    cardKey: subjectOf,
    rank: (offers) => (preference ? sortBy(offers, displayOrder) : rankByValue(offers)),
    lead: preference ? undefined : flightLeaders,
    displayOrder,
  };
}

function conditionsIn(wish: FlightSearch["wish"]): Condition[] {
  const [out = {}, ...later] = wish.legs;
  return conditionsOf(
    [
      ["airline", "carrier", "is", wish.airline && [wish.airline]],
      ["nonstop", "stops", "at_most", wish.nonstop ? 0 : wish.maxStops],
      ["noBasicFares", "fareFamily", "at_least", wish.noBasicFares ? "standard" : undefined],
      ...timeLimitsOf(out, "outbound"),
      ...timeLimitsOf(later.at(-1) ?? {}, "return"),
      ["maxFare", "price", "at_most", wish.maxTotal],
    ],
    wish.filters,
  );
}

function timeLimitsOf({ departAfter, departBefore, arriveBy }: Leg, leg?: WhichLeg): Limit[] {
  return [
    ["times", "departure", "at_least", departAfter, leg],
    ["times", "departure", "at_most", departBefore, leg],
    ["times", "arrival", "at_most", arriveBy, leg],
  ];
}

function unmetWishes(offer: FlightOffer, { wish, budget, bags }: FlightSearch): Wish[] {
  // A filter can name only the first leg or the last, so each one between is judged alone.
  const missesTimes = (slice: Slice, at: number): boolean =>
    conditionsOf(timeLimitsOf(wish.legs[at + 1] ?? {})).some(
      ({ filter }) => !meets({ offer: { ...offer, slices: [slice] } }, filter),
    );
  return missed({
    times: offer.slices.slice(1, -1).some(missesTimes),
    flightNumbers: offer.slices.some(({ segments }, index) => {
      const wanted = wish.legs[index]?.flightNumbers;
      return (
        wanted &&
        slugOf(wanted).replaceAll("-", "") !== slugOf(flightNumbersOf(segments)).replaceAll("-", "")
      );
    }),

    bags: bags && lacksBags(offer, bags),
    budget: exceeds(offer.price.total, budget),
  });
}

function rankByValue<T extends FlightOffer>(offers: T[]): T[] {
  const cost = (offer: T): number =>
    offer.price.total.minor *
    travelMinutes(offer) ** TIME_WEIGHT *
    (1 + RED_EYE_PENALTY * offer.slices.filter(isAvoidablyOvernight).length);
  const repeats = new Map<string, number>();
  return sortBy(sortBy(offers, cost), (offer) => {
    const outbound = sliceKey(offer.slices[0]);
    const seen = repeats.get(outbound) ?? 0;
    repeats.set(outbound, seen + 1);
    return cost(offer) * (1 + REPEAT_PENALTY * seen);
  });
}
