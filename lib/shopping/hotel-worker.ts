import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import type { HotelQuery } from "@/lib/suppliers/ports";
import { scoreOf } from "@/lib/travel/attributes/facts";
import { distanceKm } from "@/lib/travel/geo";
import type { Money } from "@/lib/travel/money";
import type { HotelOffer } from "@/lib/travel/offer";
import type { HotelPart } from "@/lib/travel/plan";
import type { Sorting } from "@/lib/travel/preference";
import { type GroupQuote, isGroupRate } from "./group-rate";
import { hotelSources, sellersByCode } from "./hotel-sources";
import { subjectOf } from "./identity";
import { hotelLeaders } from "./leaders";
import { exceeds } from "./limit";
import type { Condition, Limit } from "./product";
import { conditionsOf, missed, type Product } from "./product";
import { sortBy } from "./ranking";
import type { Wish } from "./search-results";

// What a star and a kilometre are worth, as shares of the price.
const STAR_WORTH = 0.55;
const KM_COST = { fromCenter: 0.08, fromLandmark: 0.6 };

export type HotelSearch = {
  query: HotelQuery;
  wish: Pick<
    HotelPart,
    "stars" | "maxNightly" | "near" | "amenities" | "freeCancellation" | "filters"
  >;
  /** Show only this hotel, a card for each of its rates. */
  propertyId?: string;
  /** What the trip's budget leaves for the hotel. */
  budget?: Money;
  preference?: Sorting;
  /** Shown beside its hotel's public rate, if a supplier sells it as written. */
  groupQuote?: GroupQuote;
};

/** Negotiated rates are for the organization's members. */
export function hotelProduct(
  scope: Scope,
  search: HotelSearch,
  { isMember }: Policy,
): Product<HotelOffer> {
  const { query, wish, preference, propertyId, groupQuote } = search;
  const distanceOf = ({ property }: HotelOffer): number =>
    Math.round(distanceKm(query.center, property.location) * 100) / 100;
  // Near a landmark, nearest comes first.
  const sortedBy = preference ?? (wish.near && !propertyId ? "closer" : "cheaper");
  const displayOrder = (offer: HotelOffer): number =>
    scoreOf({ offer, distanceKm: distanceOf(offer) }, sortedBy) ?? offer.price.total.minor;
  const cost = (offer: HotelOffer): number => {
    const perKm = wish.near ? KM_COST.fromLandmark : KM_COST.fromCenter;
    const comfort = (1 + STAR_WORTH) ** (offer.property.stars ?? 2);
    return (offer.price.total.minor * (1 + perKm * distanceOf(offer))) / comfort;
  };
  return {
    kind: "hotel",
    queryKey: digestOf(query),
    sources: hotelSources(scope, query, { isMember, groupQuote }),
    // Naming a hotel outranks the wishes that only served to find one.
    conditions: propertyId ? [] : conditionsIn(wish),
    isNamed: !!propertyId,
    unmetWishes: (offer) => unmetWishes(offer, search, scope.clock.now()),
    isCheckedWith: (checked, other) => checked.property.id === other.property.id,
    cardKey: (offer) => (propertyId || isGroupRate(offer) ? offer.key : subjectOf(offer)),
    rank: (offers) => sortBy(offers, preference ? displayOrder : cost),
    lead:
      preference || propertyId
        ? undefined
        : (ranked) => hotelLeaders(ranked, distanceOf, !!wish.near),
    displayOrder,
    distanceKm: distanceOf,
    completerFor: sharingContent,
    unlisted: groupQuote && unlistedRate(scope, groupQuote),
    hasLapsed: (offer) => isGroupRate(offer) && offer.rateCode !== groupQuote?.rateCode,
  };
}

/** A hotel has the same photos, reviews and amenities whoever sells it, and not all give them. */
function sharingContent(pool: HotelOffer[]): <T extends HotelOffer>(offer: T) => T {
  const hasContent = ({ property }: HotelOffer): boolean => !!(property.photos ?? property.reviews);
  const known = new Map(pool.filter(hasContent).map(({ property }) => [property.id, property]));
  return (offer) => {
    const other = known.get(offer.property.id);
    if (!other || hasContent(offer)) return offer;
    const { photos, reviews } = other;
    const { amenities } = offer.property.amenities.length > 0 ? offer.property : other;
    return { ...offer, property: { ...offer.property, photos, reviews, amenities } };
  };
}

function unlistedRate(scope: Scope, quote: GroupQuote): Product<HotelOffer>["unlisted"] {
  const sellers = sellersByCode(scope);
  const isWayIn = ({ property, supplier }: HotelOffer): boolean =>
    property.id === quote.propertyId && sellers.includes(supplier);
  return {
    subject: quote.propertyId,
    wayIn: (pool) =>
      pool.some(({ rateCode }) => rateCode === quote.rateCode) ? undefined : pool.find(isWayIn),
  };
}

function conditionsIn(wish: HotelSearch["wish"]): Condition[] {
  return conditionsOf(
    [
      ["stars", "stars", "at_least", wish.stars || undefined],
      ["maxNightly", "nightly", "at_most", wish.maxNightly],
      ...(wish.amenities ?? []).map((amenity): Limit => ["amenities", amenity, "is", true]),
    ],
    wish.filters,
  );
}

function unmetWishes(offer: HotelOffer, search: HotelSearch, now: Date): Wish[] {
  const { wish, budget, propertyId } = search;
  if (propertyId) return offer.property.id === propertyId ? [] : ["hotelName"];
  const { cancellation } = offer.terms;
  const cancelsFree = cancellation.kind === "free" && new Date(cancellation.until) > now;
  return missed({
    budget: exceeds(offer.price.total, budget),

    freeCancellation: wish.freeCancellation && !cancelsFree,
  });
}
