import { digestOf } from "@/lib/platform/digest";
import { leadingByException } from "@/lib/policy/gate";
import type { Offer } from "@/lib/travel/offer";
import { gatherOffers, saveOffers } from "./cached-offers";
import { subjectOf } from "./identity";
import { OfferVerifier } from "./offer-verifier";
import type { Product } from "./product";
import { sortBy } from "./ranking";
import type { SearchContext } from "./search-context";
import type { Card, Emptiness, SearchResults } from "./search-results";
import {
  explainEmpty,
  type Shortlist,
  type ShortlistCriteria,
  shortlist,
  undoFor,
} from "./shortlist";
import { admit } from "./verification-gate";

/** Cards are verified and shown this many at a time. */
export const BATCH_SIZE = 6;

// Each round replaces the cards that the one before found gone or repriced.
const MAX_VERIFYING_ROUNDS = 3;

/** Search, policy gate, verification gate: the way of every card. */
export async function shop<O extends Offer>(
  context: SearchContext,
  product: Product<O>,
  asked: ShortlistCriteria,
): Promise<SearchResults> {
  const { unlisted } = product;
  // An unlisted rate comes on top of the others, so that it pushes no card off the shelf.
  const count = asked.count + (unlisted ? 1 : 0);
  const criteria = { ...asked, count, pinned: asked.pinned ?? unlisted?.subject };
  const { caches, failed, isOutOfSearches } = await gatherOffers(context, product, criteria.silent);
  const complete = product.completerFor?.(caches.flatMap(({ offers }) => offers));
  if (complete) for (const cache of caches) cache.offers = cache.offers.map(complete);
  const check = new OfferVerifier(context, product, caches);
  const found = check.pool().length;
  const draw = check.following((pool) =>
    shortlist(pool, product, criteria, context.scope.clock.now()),
  );

  if (found > 0) {
    const endPolicy = context.begin({ type: "policy", kind: product.kind });
    const { ranked, withheld } = draw();
    endPolicy({ kind: "done", kept: ranked.length, dropped: totalOf(withheld) });
    const recheck = check.pool().find(({ key }) => key === criteria.recheck);
    const first = [recheck, unlisted?.wayIn(check.pool())].filter((offer) => !!offer);
    await verifyTop(context, product, check, () => draw().top, first);
  }
  await saveOffers(context, caches);

  const list = draw();
  const cards = makeCards(context, product, list, criteria);
  recordVerdicts(context, product, { found, failed, list, criteria });
  check.record();
  const emptiness = (): Emptiness => {
    if (isOutOfSearches) return { why: "searches_spent" };
    if (found === 0) return { why: failed.length > 0 ? "suppliers_failed" : "none_on_sale" };
    if (check.hasUnanswered || list.ranked.length > 0) return { why: "unverified" };
    return check.pool().length === 0 ? { why: "none_on_sale" } : explainEmpty(list, product);
  };
  return {
    queryKey: product.queryKey,
    cards,
    hasMore: cards.length > 0 && list.ranked.length > cards.length,
    lowestTotal: sortBy(list.ranked, ({ price }) => price.total.minor)[0]?.price.total,
    withheld: list.withheld,
    isOutOfSearches,
    failedSuppliers: [...failed, ...check.silentSuppliers],
    emptiness: cards.length === 0 ? emptiness() : undefined,
  };
}

async function verifyTop<O extends Offer>(
  context: SearchContext,
  { kind }: Product<O>,
  check: OfferVerifier<O>,
  top: () => (O & { verifiedAt?: string })[],
  first: O[],
): Promise<void> {
  const unverified = (): O[] => top().filter(({ verifiedAt }) => !verifiedAt);
  let batch = [...new Set([...first, ...unverified()])];
  if (batch.length === 0) return;
  const end = context.begin({ type: "verify", kind, count: batch.length });
  for (let round = 0; round < MAX_VERIFYING_ROUNDS && batch.length > 0; round++) {
    await check.run(batch);
    batch = unverified();
  }
  const { verified: kept, dropped } = check.counts;
  end(kept === 0 && check.hasUnanswered ? { kind: "failed" } : { kind: "done", kept, dropped });
}

function makeCards<O extends Offer>(
  { scope }: SearchContext,
  product: Product<O>,
  { top, byMerit }: Shortlist<O>,
  { count, pinned, policy }: ShortlistCriteria,
): Card[] {
  const leading = leadingByException(top, policy);
  // Sorted within each batch, so that "more" never moves a card that is already on show.
  const batchOf = (offer: (typeof top)[number]): number => {
    if (top.indexOf(offer) >= count) return count;
    const leads = subjectOf(offer) === pinned || leading.includes(offer);
    return leads ? -1 : Math.floor(top.indexOf(offer) / BATCH_SIZE);
  };
  return sortBy(sortBy(top, product.displayOrder), batchOf).flatMap((candidate) => {
    const offer = admit(candidate);
    if (!offer) return [];
    return {
      id: `${product.kind}_${digestOf([product.queryKey, offer.supplier, offer.key]).slice(0, 16)}`,
      offer,
      undo: undoFor(candidate, product, scope.clock.now()),
      distanceKm: product.distanceKm?.(candidate),
      rank: byMerit.includes(candidate) ? byMerit.indexOf(candidate) : byMerit.length,
    };
  });
}

function recordVerdicts<O extends Offer>(
  context: SearchContext,
  { kind }: Product<O>,
  outcome: { found: number; failed: string[]; list: Shortlist<O>; criteria: ShortlistCriteria },
): void {
  const { found, failed, list, criteria } = outcome;
  const searched = failed.length === 0 ? "passed" : found > 0 ? "partial" : "failed";
  context.audit({
    type: "node_verdict",
    data: { node: "search", kind, verdict: searched, counts: { found }, reasons: failed },
  });
  if (found === 0) return;
  const passed = list.gated.passed.length;
  const withheld = list.gated.withheld.length;
  context.audit({
    type: "node_verdict",
    data: {
      node: "policy_gate",
      kind,
      verdict: withheld === 0 ? "passed" : passed > 0 ? "partial" : "blocked",
      policyVersion: criteria.policy.version,
      counts: { passed, withheld },
      reasons: [...new Set(list.gated.withheld.map(({ rule }) => rule))],
    },
  });
}

function totalOf(withheld: SearchResults["withheld"]): number {
  return withheld.reduce((total, { count }) => total + count, 0);
}
