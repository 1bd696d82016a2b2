import { digestOf } from "@/lib/platform/digest";
import { type Money, subtract, sum, zero } from "@/lib/travel/money";
import type { Margins } from "../pricing/rules";
import { sortBy } from "../ranking";
import type { Card } from "../search-results";
import { type Bundle, type BundleLabel, bundleLabelSchema } from "./bundle";
import { troubleMinutes, valueCost } from "./merit";
import { type Priced, priceTogether } from "./price";

// Pure. Bundles are made of cards, so every part has passed both gates and none costs a search.

/** However many parts a trip has, and however often a traveler asks for more. */
const MOST_COMBINATIONS = 2000;

export type Terms = {
  currency: string;
  margins: Margins;
  /** The traveler's own, which a bundle may meet by giving up margin. */
  budget?: Money;
  /** A rule about the parts together, such as the policy's budget for a trip. */
  allows(parts: Card[]): boolean;
};

type Candidate = Priced & { cards: Card[] };

const SCORES: Record<BundleLabel, (candidate: Candidate) => number> = {
  best_value: ({ cards, total }) => valueCost(cards, total.minor),
  cheapest: ({ total }) => total.minor,
  most_convenient: ({ cards }) => troubleMinutes(cards),
};

/** The winner on each count, of all the ways to take one card for each part. */
export function composeBundles(lists: Card[][], terms: Terms): Bundle[] {
  const { currency, margins, budget } = terms;
  const candidates = combinationsOf(lists)
    .filter(terms.allows)
    .flatMap((cards): Candidate[] => {
      const offers = cards.map(({ offer }) => offer);
      const priced = priceTogether(offers, currency, margins, budget);
      return priced ? [{ ...priced, cards }] : [];
    });
  // Cheapest first, which settles every tie.
  const byPrice = sortBy(candidates, SCORES.cheapest);
  const won = new Map<Candidate, Bundle["labels"]>();
  for (const label of bundleLabelSchema.options) {
    const [winner] = sortBy(byPrice, SCORES[label]);
    const labels = winner && won.get(winner);
    if (winner) won.set(winner, labels ? [...labels, label] : [label]);
  }
  return [...won].map(([candidate, labels]) => bundleOf(candidate, labels));
}

function combinationsOf(lists: Card[][]): Card[][] {
  const most = Math.floor(MOST_COMBINATIONS ** (1 / lists.length));
  return lists.reduce<Card[][]>(
    (sofar, cards) => {
      const few = likeliestWinners(cards, most);
      return sofar.flatMap((parts) => few.map((card) => [...parts, card]));
    },
    [[]],
  );
}

/** The cheapest, the best value and the most convenient by themselves, and then the rest. */
function likeliestWinners(cards: Card[], most: number): Card[] {
  if (cards.length <= most) return cards;
  const priceOf = ({ offer }: Card): number => offer.price.total.minor;
  const scores = [
    priceOf,
    (card: Card) => valueCost([card], priceOf(card)),
    (card: Card) => troubleMinutes([card]),
  ];
  const winners = scores.flatMap((score) => sortBy(cards, score).slice(0, 1));
  return [...new Set([...winners, ...cards])].slice(0, most);
}

function bundleOf(
  { cards, discounts, saving, total }: Candidate,
  labels: Bundle["labels"],
): Bundle {
  const parts = cards.map(({ id }, at) => ({
    optionId: id,
    discount: discounts[at] ?? zero(total.currency),
  }));
  const dueLater = sum(
    cards.map(({ offer }) => offer.price.dueLater),
    total.currency,
  );
  return {
    id: `bundle_${digestOf([parts, total]).slice(0, 16)}`,
    labels,
    parts,
    total,
    dueNow: subtract(total, dueLater),
    dueLater,
    saving: saving.minor > 0 ? saving : undefined,
  };
}
