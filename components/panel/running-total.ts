import type { View } from "@/lib/conversation/view/schema";
import { type Money, sum } from "@/lib/travel/money";
import type { Listing } from "@/lib/travel/offer";
import { isShopping, selectedOptions } from "../chat/screen-state";

/** What the trip is made of, at the latest prices known: as booked, as quoted, or as shown. */
export function listingsOf(view: View): Listing[] {
  const parts = isShopping(view) ? (view.quote?.items ?? selectedOptions(view)) : view.trip?.items;
  return (parts ?? []).map(({ listing }) => listing);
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
