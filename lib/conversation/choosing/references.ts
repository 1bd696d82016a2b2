import { measure, sortBy } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { type Kind, nameOf, segmentsOf } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import { slugOf } from "@/lib/travel/property-id";
import type { OptionRef } from "@/lib/understanding/reading";
import { cardsOf, openKinds, type State, selectedCard, unchosenKinds } from "../state";

// Pure: from "the second one" to a card.

const EXTREMES: Record<NonNullable<OptionRef["extreme"]>, [Preference, Kind?]> = {
  cheapest: ["cheaper"],
  dearest: ["cheaper"],
  earliest: ["earlier", "flight"],
  latest: ["later", "flight"],
  fastest: ["faster", "flight"],
  closest: ["closer", "hotel"],
  best_rated: ["better", "hotel"],
};

function focusedCards(state: State): Card[] {
  return cardsOf(state).filter(({ id }) => state.focusIds.includes(id));
}

/** The kind that words mean when they name none: the one last talked about. */
export function kindInFocus(state: State): Kind | undefined {
  const [focused] = focusedCards(state);
  return focused?.offer.kind ?? nextKind(state);
}

/** The kind that a choice is for when it names none: the first still to be chosen. */
export function nextKind(state: State): Kind | undefined {
  const onShow = (kind: Kind): boolean => cardsOf(state, kind).length > 0;
  return unchosenKinds(state).find(onShow) ?? openKinds(state).findLast(onShow);
}

/** Every card that the reference could mean. One is an answer; none or several need a question. */
export function resolve(state: State, ref: OptionRef, likelyKind: Kind | undefined): Card[] {
  const { position, extreme, name } = ref;
  const named = name ? cardsOf(state, ref.kind).filter((card) => goesBy(card, name)) : undefined;
  const kind =
    ref.kind ?? named?.[0]?.offer.kind ?? (extreme && EXTREMES[extreme][1]) ?? likelyKind;
  if (!kind) return [];
  const cards = (named ?? cardsOf(state, kind)).filter(({ offer }) => offer.kind === kind);
  if (position) return [cards.at(position > 0 ? position - 1 : position) ?? []].flat();
  if (extreme) {
    const sign = extreme === "dearest" ? -1 : 1;
    const score = (card: Card): number =>
      sign * (measure(EXTREMES[extreme][0], card.offer, card.distanceKm) ?? 0);
    return sortBy(cards, score).slice(0, 1);
  }
  if (named) return cards;
  const focused = focusedCards(state).filter(({ offer }) => offer.kind === kind);
  const selected = selectedCard(state, kind);
  return focused.length > 0 ? focused : selected ? [selected] : cards;
}

function goesBy({ offer }: Card, name: string): boolean {
  if (offer.kind === "flight" && segmentsOf(offer).some(({ carrier }) => carrier === name)) {
    return true;
  }
  const words = slugOf(nameOf(offer)).split("-");
  return slugOf(name)
    .split("-")
    .every((word) => word === "the" || words.includes(word));
}
