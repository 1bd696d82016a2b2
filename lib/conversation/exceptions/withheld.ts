import type { Rule } from "@/lib/policy/rules";
import type { Errand } from "@/lib/shopping/errand";
import type { Product } from "@/lib/shopping/product";
import { sortBy } from "@/lib/shopping/ranking";
import { type Brief, shortlist } from "@/lib/shopping/shortlist";
import { gatherStock, saveStock } from "@/lib/shopping/stock";
import type { Offer } from "@/lib/travel/offer";

/** `isRunnerUp` when a compliant or a cheaper offer would take its card anyway. */
export type WithheldOffer = { offer: Offer; rule: Rule; isRunnerUp: boolean };

/** What the policy keeps from a traveler that would meet their wishes, cheapest first. For staff only. */
export async function withheldOffers<O extends Offer>(
  errand: Errand,
  product: Product<O>,
  brief: Brief,
): Promise<WithheldOffer[]> {
  const { stocks } = await gatherStock(errand, product, brief.silent);
  await saveStock(errand, stocks);
  const pool = stocks.flatMap(({ offers }) => offers);
  const { ranked, gated } = shortlist(pool, product, brief, errand.scope.clock.now());
  const taken = new Set(ranked.map((offer) => product.cardKey(offer)));
  const wished = gated.withheld.filter(({ offer }) => product.unmetWishes(offer).length === 0);
  return sortBy(wished, ({ offer }) => offer.price.total.minor).map(({ offer, rule }) => {
    const isRunnerUp = taken.has(product.cardKey(offer));
    taken.add(product.cardKey(offer));
    return { offer, rule, isRunnerUp };
  });
}
