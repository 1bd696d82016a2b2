import { sameMoney } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import type { Undo } from "@/lib/travel/undo";
import { termsDigestOf } from "./terms";

type Deal = { offer: Offer; undo: Undo };

/** How a freshly priced offer departs from the one that the traveler agreed to, if it does. */
export function breachOfConsent(
  agreed: Deal,
  fresh: Deal,
): "price_changed" | "terms_changed" | undefined {
  if (!sameMoney(agreed.offer.price.total, fresh.offer.price.total)) return "price_changed";
  const hasLostUndo = fresh.undo === "none" && agreed.undo !== "none";
  const isSame = termsDigestOf([agreed.offer]) === termsDigestOf([fresh.offer]);
  return isSame && !hasLostUndo ? undefined : "terms_changed";
}
