import type { View } from "@/lib/conversation/view/schema";
import { type Money, sum } from "@/lib/travel/money";
import type { Listing } from "@/lib/travel/offer";
import { isShopping, selectedOptions } from "../chat/screen-state";
import { listingWithExtras } from "../extras/chosen";
import { journeyItemsOf } from "../trips/journey-items";

export function isBuying(view: View): boolean {
  return isShopping(view) && view.quote?.purpose !== "cancel";
}

/** What the trip is made of, at the latest prices known: as booked, as quoted, or as shown. */
export function pricedPartsOf(view: View): { partId: string; listing: Listing }[] {
  if (!isBuying(view)) return journeyItemsOf(view);
  return (
    view.quote?.items ??
    selectedOptions(view).map((it) => ({ ...it, listing: listingWithExtras(view, it) }))
  );
}

/** What a package takes off those prices. */
export function savingOf(view: View): Money | undefined {
  if (isBuying(view)) return view.quote ? view.quote.discount : view.selectedBundle?.saving;
  const discounts = journeyItemsOf(view).flatMap(({ discount }) => discount ?? []);
  return discounts[0] && sum(discounts, discounts[0].currency);
}

/** One amount for each currency, since the browser knows no exchange rate. */
export function totalsOf(view: View): Money[] {
  const amounts = pricedPartsOf(view).map(({ listing }) => listing.price.total);
  const saving = savingOf(view);
  if (saving) amounts.push({ ...saving, minor: -saving.minor });
  return [...new Set(amounts.map(({ currency }) => currency))].map((currency) =>
    sum(
      amounts.filter((amount) => amount.currency === currency),
      currency,
    ),
  );
}
