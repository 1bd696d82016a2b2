import type { View } from "@/lib/conversation/view/schema";
import { type Money, sum } from "@/lib/travel/money";
import type { Listing } from "@/lib/travel/offer";
import { isShopping, selectedOptions } from "../chat/screen-state";
import { journeyItemsOf } from "../trips/journey-items";

export function isBuying(view: View): boolean {
  return isShopping(view) && view.quote?.purpose !== "cancel";
}

/** What the trip is made of, at the latest prices known: as booked, as quoted, or as shown. */
export function listingsOf(view: View): Listing[] {
  const parts = isBuying(view)
    ? (view.quote?.items ?? selectedOptions(view))
    : journeyItemsOf(view);
  return parts.map(({ listing }) => listing);
}

/** One amount for each currency, since the browser knows no exchange rate. */
export function totalsOf(listings: Listing[]): Money[] {
  const amounts = listings.map(({ price }) => price.total);
  return [...new Set(amounts.map(({ currency }) => currency))].map((currency) =>
    sum(
      amounts.filter((amount) => amount.currency === currency),
      currency,
    ),
  );
}
