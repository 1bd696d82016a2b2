import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { CarQuery } from "@/lib/suppliers/ports";
import type { Filter } from "@/lib/travel/attribute";
import { scoreOf } from "@/lib/travel/attributes/facts";
import type { Money } from "@/lib/travel/money";
import type { CarClass, CarOffer } from "@/lib/travel/offer";
import type { Sorting } from "@/lib/travel/preference";
import { subjectOf } from "./identity";
import { exceeds } from "./limit";
import { asFound, conditionsOf, missed, type Product } from "./product";
import { sortBy } from "./ranking";

export type CarSearch = {
  query: CarQuery;
  carClass?: CarClass;
  /** How many must fit. */
  riders: number;
  /** What the trip's budget leaves for the car. */
  budget?: Money;
  preference?: Sorting;
  filters?: Filter[];
};

/** Puts a car that cannot seat the party after every one that can, in whatever order. */
const AFTER_ANY_SCORE = 1e12;

export function carProduct(scope: Scope, search: CarSearch): Product<CarOffer> {
  const { query, carClass, riders, budget, preference } = search;
  const isTooSmall = ({ seats }: CarOffer): boolean => (seats ?? riders) < riders;
  const displayOrder = (offer: CarOffer): number =>
    (scoreOf({ offer }, preference) ?? offer.price.total.minor) +
    (isTooSmall(offer) ? AFTER_ANY_SCORE : 0);
  return {
    kind: "car",
    queryKey: digestOf(query),
    sources: suppliersFor(scope).cars.map((cars) => ({
      supplier: cars.supplier,
      can: cars.can,
      search: () => cars.search(query),
      check: async (offer) => asFound(await cars.price(offer)),
    })),
    conditions: conditionsOf([["carClass", "carClass", "is", carClass]], search.filters),
    unmetWishes: (offer) => missed({ budget: exceeds(offer.price.total, budget) }),
    isCheckedWith: (checked, other) => checked.key === other.key,
    // One card a class shows the range; within a class that was asked for, one a vendor.
    cardKey: (offer) => `${carClass ? subjectOf(offer) : offer.carClass} ${isTooSmall(offer)}`,
    rank: (offers) => sortBy(offers, displayOrder),
    displayOrder,
  };
}
