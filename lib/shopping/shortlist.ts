import {
  type Allowed,
  applyPolicy,
  cardKeyUnder,
  type Gated,
  leadingByException,
} from "@/lib/policy/gate";
import type { Policy } from "@/lib/policy/policies";
import type { Rule } from "@/lib/policy/rules";
import type { Description } from "@/lib/travel/attributes/filters";
import { described, nearestLimit } from "@/lib/travel/attributes/filters";
import { nightlyOf, type Offer, type SupplierName } from "@/lib/travel/offer";
import { type Undo, undoOf } from "@/lib/travel/undo";
import { subjectOf } from "./identity";
import type { Leader } from "./leaders";
import type { Product } from "./product";
import { missesOf, optionOf } from "./product";
import { sortBy } from "./ranking";
import type { Emptiness, SearchResults } from "./search-results";
import { isAmong, type Variants, variantKey } from "./variants";
import type { Candidate } from "./verification-gate";

// Pure: from a pool of offers to those worth showing, and why the others are not.

/** A way out is worth this much more to a traveler than the very lowest price. */
const UNDO_PREMIUM = 1.03;

export type ShortlistCriteria = {
  policy: Policy;
  /** Offers that could not be converted into this cannot be compared, and are withheld. */
  currency: string;
  /** Suppliers that failed this search before, and are not asked again. */
  silent?: SupplierName[];
  /** The key of the chosen offer, which keeps its card for as long as it can be shown. */
  chosen?: string;
  /** How many cards to bring. */
  count: number;
  /** The keys of offers that failed, and the subjects that were turned down. */
  ruledOut: string[];
  /** A subject to show first, if any offer for it can be shown. */
  pinned?: string;
  /** The key of an offer whose supplier is asked afresh what it has in its place. */
  recheck?: string;
  /** The best offer of this description gets a card after the others, unless it has one. */
  sought?: Description;
  /** Shows these in place of the whole list. */
  variants?: Variants;
};

export type Shortlist<O extends Offer> = {
  /** One offer a card, best first. */
  ranked: Allowed<Candidate<O>>[];
  /** The same offers as the ranking alone has them, with none moved forward. */
  byMerit: Allowed<Candidate<O>>[];
  /** Those that get a card. */
  top: Allowed<Candidate<O>>[];
  /** The cheapest that could be shown, among the variants or not. */
  lowest?: O;
  leaders: Leader<Allowed<Candidate<O>>>[];
  /** Those that were asked for, if there are any. */
  variants?: Variants;
  withheld: SearchResults["withheld"];
  gated: Gated<Candidate<O>>;
};

export function shortlist<O extends Offer>(
  pool: Candidate<O>[],
  product: Product<O>,
  criteria: ShortlistCriteria,
  now: Date,
): Shortlist<O> {
  const ruledOut = new Set(criteria.ruledOut);
  const isWished = (offer: O): boolean => missesOf(offer, product).length === 0;
  // The gate sees what was turned down too: saying no to a carrier does not lift the policy.
  const open = (product.asNeeded?.(pool) ?? pool).filter(
    (offer) => !ruledOut.has(offer.key) && !product.hasLapsed?.(offer),
  );
  const isComparable = ({ price }: O): boolean => price.total.currency === criteria.currency;
  const all = applyPolicy(open.filter(isComparable), criteria.policy);
  for (const offer of open.filter((offer) => !isComparable(offer))) {
    all.withheld.push({ offer, rule: "unknown_exchange_rate" });
  }
  const gated = {
    passed: all.passed.filter((offer) => !ruledOut.has(subjectOf(offer))),
    withheld: all.withheld.filter(({ offer }) => !ruledOut.has(subjectOf(offer))),
  };
  const byValue = sortBy(gated.passed.filter(isWished), (offer) => {
    const premium = undoFor(offer, product, now) === "none" ? UNDO_PREMIUM : 1;
    return offer.key === criteria.chosen ? 0 : offer.price.total.minor * premium;
  });
  const variants = variantsOnOffer(criteria, byValue);
  const { best, leaders } = variants
    ? rankVariants(byValue, variants, product, criteria)
    : rankCards(byValue, product, criteria);
  const leading = variants ? [] : leadingByException(best, criteria.policy);
  const ranked = sortBy(best, (offer) => {
    if (!variants && subjectOf(offer) === criteria.pinned) return 0;
    if (leading.includes(offer)) return 1;
    const leader = leaders.find((it) => it.offer === offer);
    return leader?.reason ? 2 : leader ? 3 : 4;
  });
  const chosenAt = ranked.findIndex(({ key }) => key === criteria.chosen);
  if (chosenAt >= criteria.count)
    ranked.splice(criteria.count - 1, 0, ...ranked.splice(chosenAt, 1));
  const withheld = countByRule(gated.withheld.filter(({ offer }) => isWished(offer)));
  const first = ranked.slice(0, criteria.count);
  // An offer that already has a card wins a tie.
  const others = byValue.filter((offer) => !variants || isAmong(variants, offer));
  const candidates = criteria.sought ? [...first, ...best, ...others] : [];
  const [sought] = described(
    candidates.map((offer) => optionOf(offer, product)),
    criteria.sought ?? {},
  );
  const top = sought && !first.includes(sought.offer) ? [...first, sought.offer] : first;
  const [lowest] = sortBy(variants ? byValue : best, ({ price }) => price.total.minor);
  return { ranked, byMerit: best, top, lowest, leaders, variants, withheld, gated };
}

type Ranking<T> = { best: T[]; leaders: Leader<T>[] };

/** One offer a card, best first. `offers` come in the order in which they claim a card. */
function rankCards<O extends Offer, T extends O>(
  offers: T[],
  product: Product<O>,
  { policy, pinned, chosen }: ShortlistCriteria,
): Ranking<T> {
  // Cars of one class share a card, which the pinned firm's must not lose to a cheaper one.
  const claims = pinned ? sortBy(offers, (offer) => Number(subjectOf(offer) !== pinned)) : offers;
  const cardKey = (offer: O): string => cardKeyUnder(policy, offer, product.cardKey(offer));
  const cards = groupBy(claims, cardKey);
  const best = product.rank([...cards.values()].map(([first]) => first));
  const sharingCard = (offer: T): T[] =>
    offer.key === chosen || subjectOf(offer) === pinned
      ? [offer]
      : (cards.get(cardKey(offer)) ?? []);
  const leaders = product.lead?.(best, sharingCard) ?? [];
  const shown = (offer: T): T => leaders.find((it) => it.offer === offer && it.as)?.as ?? offer;
  return {
    best: best.map(shown),
    leaders: leaders.map(({ offer, reason }) => ({ offer: shown(offer), reason })),
  };
}

/** With none left, as after a new filter, the whole list is shown again. */
function variantsOnOffer({ variants }: ShortlistCriteria, offers: Offer[]): Variants | undefined {
  return variants && offers.some((offer) => isAmong(variants, offer)) ? variants : undefined;
}

/** A choice that is not among the variants keeps a card after them, so that looking loses nothing. */
function rankVariants<O extends Offer, T extends O>(
  offers: T[],
  variants: Variants,
  product: Product<O>,
  { policy, chosen }: ShortlistCriteria,
): Ranking<T> {
  const among = offers.filter((offer) => isAmong(variants, offer));
  const cards = groupBy(among, (it) => cardKeyUnder(policy, it, variantKey(variants, it)));
  const aside = offers.filter((offer) => offer.key === chosen && !among.includes(offer));
  const best = product.rank([...cards.values()].map(([first]) => first));
  const leaders = variants.of === "leg" ? (product.lead?.(best, () => []) ?? []) : [];
  return { best: [...best, ...aside], leaders };
}

export function undoFor<O extends Offer>(offer: O, { sources }: Product<O>, now: Date): Undo {
  const source = sources.find(({ supplier }) => supplier === offer.supplier);
  return source ? undoOf(offer, source.can, now) : "none";
}

/** Why a shortlist has nothing on it. */
export function explainEmpty<O extends Offer>(
  { withheld, gated }: Shortlist<O>,
  product: Product<O>,
): Emptiness {
  const [commonest] = withheld;
  if (commonest) return { why: "policy", rule: commonest.rule };
  const cheapestFirst = sortBy(gated.passed, ({ price }) => price.total.minor);
  const [nearMiss] = sortBy(cheapestFirst, (offer) => missesOf(offer, product).length);
  const [miss] = nearMiss ? missesOf(nearMiss, product) : [];
  if (nearMiss && miss) {
    const lowest = nearMiss.kind === "hotel" ? nightlyOf(nearMiss) : nearMiss.price.total;
    const { filter } = miss;
    const missingOnlyThat = gated.passed
      .filter((offer) => missesOf(offer, product).every((other) => other.filter === filter))
      .map((offer) => optionOf(offer, product));
    return {
      why: "wish",
      ...miss,
      lowest,
      nearest: filter && nearestLimit(missingOnlyThat, filter),
    };
  }
  const [unwished] = countByRule(gated.withheld);
  return unwished ? { why: "policy", rule: unwished.rule } : { why: "all_ruled_out" };
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Commonest first. */
function countByRule(withheld: { rule: Rule }[]): SearchResults["withheld"] {
  const counts = new Map<Rule, number>();
  for (const { rule } of withheld) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  return sortBy(
    [...counts].map(([rule, count]) => ({ rule, count })),
    ({ count }) => -count,
  );
}
