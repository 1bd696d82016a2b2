import type { FlightListing, HotelListing, Listing } from "@/lib/travel/offer";
import { sortBy, travelMinutes } from "./ranking";
import type { Reason } from "./reason";

// The cards that open a list are different choices, each there for a reason.

/** How far down the ranking a card can lead for something other than its price or its speed. */
const BEST_FEW = 6;

/** A fare with a bag leads only if it costs at most this many times its flights' lowest fare. */
const BAG_FARE_PREMIUM = 1.35;

export type Leader<T> = {
  offer: T;
  /** Without one it only keeps its card, in the usual order. */
  reason?: Reason;
  /** The offer to show on its card, where that is not the one that was ranked. */
  as?: T;
};

const priceOf = ({ price }: Listing): number => price.total.minor;

/** Of several that tie, the better ranked. */
function least<T>(reason: Reason, ranked: T[], scoreOf: (offer: T) => number): Leader<T>[] {
  return sortBy(ranked, scoreOf)
    .slice(0, 1)
    .map((offer) => ({ offer, reason }));
}

/**
 * The best, the cheapest and the fastest of all. If those are bare fares, the best of the others
 * follows on its fare with a bag. `faresOf` gives all the offers that could be on an offer's card.
 */
export function flightLeaders<T extends FlightListing>(
  ranked: T[],
  faresOf: (offer: T) => T[],
): Leader<T>[] {
  const few = ranked.slice(0, BEST_FEW);
  const leaders = [
    ...least("best", few, () => 0),
    ...least("cheapest", ranked, priceOf),
    ...least("fastest", ranked, travelMinutes),
  ];
  const hasBag = ({ checkedBags, fareFamily }: T): boolean =>
    !!checkedBags && fareFamily !== "basic";
  const carrierOf = ({ slices }: T): string => slices[0].segments[0].carrier;
  const others = few.filter((offer) => leaders.every((leader) => leader.offer !== offer));
  const withBag = others.flatMap((offer): Leader<T>[] => {
    const as = faresOf(offer).find(hasBag);
    const isNear = as && priceOf(as) <= priceOf(offer) * BAG_FARE_PREMIUM;
    return isNear ? [{ offer, reason: "bag", as }] : [];
  });
  // A leader from further down takes the place of a card whose airline has another.
  const ofEachCarrier = others.filter(
    (offer) => offer === few.find((it) => carrierOf(it) === carrierOf(offer)),
  );
  return [
    ...leaders,
    ...withBag.slice(0, leaders.some(({ offer }) => hasBag(offer)) ? 0 : 1),
    ...ofEachCarrier.map((offer) => ({ offer })),
  ];
}

/** Among the best few only: the very cheapest or nearest hotel of all is seldom a real choice. */
export function hotelLeaders<T extends HotelListing>(
  ranked: T[],
  distanceOf: (offer: T) => number,
  isNearLandmark: boolean,
): Leader<T>[] {
  const few = ranked.slice(0, BEST_FEW);
  const reviewed = few.filter(({ property }) => property.reviews);
  const [cheapest, closest] = [least("cheapest", few, priceOf), least("closest", few, distanceOf)];
  return [
    ...(isNearLandmark ? closest : cheapest),
    ...least("best", few, () => 0),
    ...(isNearLandmark ? cheapest : closest),
    ...least("top_rated", reviewed, ({ property }) => -(property.reviews?.score ?? 0)),
  ];
}
