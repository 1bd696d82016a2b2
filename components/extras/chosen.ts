import type { OptionView, View } from "@/lib/conversation/view/schema";
import { withExtras } from "@/lib/travel/extras/price";
import type { Listing } from "@/lib/travel/offer";

/** A chosen option with the seats and bags that have been picked for it. */
export function listingWithExtras(view: View, { partId, listing }: OptionView): Listing {
  const picked = view.extras.filter(
    (it) => it.partId === partId && view.selectedExtras.includes(it.id),
  );
  return picked.length > 0 ? withExtras(listing, picked) : listing;
}
