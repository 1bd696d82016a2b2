import { digestOf } from "@/lib/platform/digest";
import { leadingByException } from "@/lib/policy/gate";
import { filtersWorthOffering } from "@/lib/travel/attributes/controls";
import type { Offer } from "@/lib/travel/offer";
import { gatherOffers, saveOffers } from "./cached-offers";
import { subjectOf } from "./identity";
import { OfferVerifier } from "./offer-verifier";
import { optionOf, type Product } from "./product";
import { sortBy } from "./ranking";
import { type Reason, reasonSchema } from "./reason";
import type { SearchContext } from "./search-context";
import type { Card, Emptiness, SearchResults } from "./search-results";
import {
  explainEmpty,
  type Shortlist,
  type ShortlistCriteria,
  shortlist,
  undoFor,
} from "./shortlist";
import { isAmong } from "./variants";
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
    variants: list.variants,
    filters: filtersOf(product, list),
    lowestTotal: list.lowest?.price.total,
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
  list: Shortlist<O>,
  criteria: ShortlistCriteria,
): Card[] {
  const { byMerit, leaders, variants } = list;
  const shown = inDisplayOrder(product, list, criteria).filter(({ verifiedAt }) => verifiedAt);
  const rivals = shown.filter((offer) => !variants || isAmong(variants, offer));
  const [cheapest] = sortBy(rivals, ({ price }) => price.total.minor);
  // A total that leaves out a fee of unknown size cannot be ranked against the others.
  const isComparable = rivals.every(({ price }) => !price.hasUnknownFees);
  const reasonsOf = (offer: (typeof shown)[number]): Reason[] =>
    reasonSchema.options.filter((reason) =>
      reason === "cheapest"
        ? offer === cheapest && isComparable
        : leaders.some((leader) => leader.offer === offer && leader.reason === reason),
    );
  return shown.flatMap((candidate) => {
    const offer = admit(candidate);
    if (!offer) return [];
    return {
      id: `${product.kind}_${digestOf([product.queryKey, offer.supplier, offer.key]).slice(0, 16)}`,
      offer,
      undo: undoFor(candidate, product, scope.clock.now()),
      distanceKm: product.distanceKm?.(candidate),
      rank: byMerit.includes(candidate) ? byMerit.indexOf(candidate) : byMerit.length,
      reasons: rivals.length > 1 ? reasonsOf(candidate) : [],
    };
  });
}

/** Sorted within each batch, so that "more" never moves a card that is already on show. */
function inDisplayOrder<O extends Offer>(
  product: Product<O>,
  { top, leaders, variants }: Shortlist<O>,
  { count, pinned, policy }: ShortlistCriteria,
): Shortlist<O>["top"] {
  type Shown = (typeof top)[number];
  const excepted = leadingByException(top, policy);
  const batchOf = (offer: Shown): number => {
    if (top.indexOf(offer) >= count || (variants && !isAmong(variants, offer))) return count;
    const leads = !variants && (subjectOf(offer) === pinned || excepted.includes(offer));
    return leads ? -1 : Math.floor(top.indexOf(offer) / BATCH_SIZE);
  };
  const placeOf = (offer: Shown): number => {
    const at = leaders.findIndex((leader) => leader.reason && leader.offer === offer);
    return at < 0 ? leaders.length : at;
  };
  const ordered = sortBy(sortBy(sortBy(top, product.displayOrder), placeOf), batchOf);
  if (variants?.of !== "room") return ordered;
  // A room's rates stand together, and are numbered so.
  const rooms = ordered.map((offer) =>
    offer.kind === "hotel" && isAmong(variants, offer) ? offer.roomName : undefined,
  );
  return sortBy(ordered, (offer) => rooms.indexOf(rooms[ordered.indexOf(offer)]));
}

function filtersOf<O extends Offer>(
  product: Product<O>,
  { gated }: Shortlist<O>,
): SearchResults["filters"] {
  if (product.isNamed) return undefined;
  const options = gated.passed.map((offer) => optionOf(offer, product));
  return {
    applied: product.conditions.map(({ filter }) => filter),
    offered: filtersWorthOffering(product.kind, options),
  };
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
