import type { Rule } from "@/lib/policy/rules";
import { gatherOffers, saveOffers } from "@/lib/shopping/cached-offers";
import type { Product } from "@/lib/shopping/product";
import { missesOf } from "@/lib/shopping/product";
import { sortBy } from "@/lib/shopping/ranking";
import type { SearchContext } from "@/lib/shopping/search-context";
import { type ShortlistCriteria, shortlist } from "@/lib/shopping/shortlist";
import type { Offer } from "@/lib/travel/offer";

/** `isRunnerUp` when a compliant or a cheaper offer would take its card anyway. */
export type WithheldOffer = { offer: Offer; rule: Rule; isRunnerUp: boolean };

/** What the policy keeps from a traveler that would meet their wishes, cheapest first. For staff only. */
export async function withheldOffers<O extends Offer>(
  context: SearchContext,
  product: Product<O>,
  criteria: ShortlistCriteria,
): Promise<WithheldOffer[]> {
  const { caches } = await gatherOffers(context, product, criteria.silent);
  await saveOffers(context, caches);
  const pool = caches.flatMap(({ offers }) => offers);
  const { ranked, gated } = shortlist(pool, product, criteria, context.scope.clock.now());
  const taken = new Set(ranked.map((offer) => product.cardKey(offer)));
  const wished = gated.withheld.filter(({ offer }) => missesOf(offer, product).length === 0);
  return sortBy(wished, ({ offer }) => offer.price.total.minor).map(({ offer, rule }) => {
    const isRunnerUp = taken.has(product.cardKey(offer));
    taken.add(product.cardKey(offer));
    return { offer, rule, isRunnerUp };
  });
}
