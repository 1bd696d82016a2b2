import { type BagExtra, type BagWish, bagsAmong, type Extra } from "../extra";
import type { FlightListing } from "../offer";
import { seatedCount } from "../party";

type Fare = Pick<FlightListing, "party" | "checkedBags">;

/** How many of a party's bags the fare does not cover. An unstated allowance covers none. */
export function bagsToBuy({ party, checkedBags }: Fare, { count, isEach }: BagWish): number {
  const seated = seatedCount(party);
  return Math.max(0, (isEach ? count * seated : count) - (checkedBags ?? 0) * seated);
}

/** So many bags, dealt out evenly, as a second costs no less than a first. Undefined if too few. */
export function dealBags(onSale: readonly Extra[], count: number): BagExtra[] | undefined {
  const bags = bagsAmong(onSale).toSorted((a, b) => a.number - b.number || a.traveler - b.traveler);
  return bags.length >= count ? bags.slice(0, count) : undefined;
}

/** The checked bags that every traveler with a seat has, paid ones included. */
export function bagsEach({ party, checkedBags, extras }: FlightListing): number | null {
  const paid = Math.floor(bagsAmong(extras).length / seatedCount(party));
  return paid > 0 ? (checkedBags ?? 0) + paid : checkedBags;
}
