import type { OptionRef } from "@/lib/commands/command";
import { measure, sortBy } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { type Kind, nameOf, segmentsOf } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import { slugOf } from "@/lib/travel/property-id";
import { cardsOf, partsNamed, selectedCard } from "./cards";
import type { PartCard, State } from "./state";

// From "the second one" to a card.

const EXTREMES: Record<NonNullable<OptionRef["extreme"]>, [Preference, Kind?]> = {
  cheapest: ["cheaper"],
  dearest: ["cheaper"],
  earliest: ["earlier", "flight"],
  latest: ["later", "flight"],
  fastest: ["faster", "flight"],
  closest: ["closer", "hotel"],
  best_rated: ["better", "hotel"],
};

function focusedCards(state: State): PartCard[] {
  return cardsOf(state).filter(({ id }) => state.focusIds.includes(id));
}

/** The part that words mean when they name none: the one last talked about. */
export function partInFocus(state: State, kind?: Kind): string | undefined {
  const focused = focusedCards(state).find(({ offer }) => offer.kind === (kind ?? offer.kind));
  return focused?.partId ?? nextPart(state, kind);
}

/** The first part that is still to be chosen, or else the last. */
export function nextPart(state: State, kind?: Kind): string | undefined {
  const onShow = partsNamed(state, { kind }).filter(({ id }) => cardsOf(state, id).length > 0);
  return (onShow.find(({ id }) => !selectedCard(state, id)) ?? onShow.at(-1))?.id;
}

/** A card being looked at is likelier meant than the next list; one already chosen is not. */
export function partToChoose(state: State, kind?: Kind): string | undefined {
  const focused = partInFocus(state, kind);
  return focused && !selectedCard(state, focused) ? focused : nextPart(state, kind);
}

/** Every card that the reference could mean. One is an answer; none or several need a question. */
export function cardsMeant(
  state: State,
  ref: OptionRef,
  likelyPart: typeof partInFocus,
): PartCard[] {
  const { position, extreme, name } = ref;
  const among = partsNamed(state, ref).flatMap(({ id }) => cardsOf(state, id));
  const named = name ? among.filter((card) => goesBy(card, name)) : undefined;
  const kind = ref.kind ?? named?.[0]?.offer.kind ?? (extreme && EXTREMES[extreme][1]);
  const likely = likelyPart(state, kind);
  const isLikelyNamed = named?.some((card) => card.partId === likely) ?? true;
  const partId = ref.partId ?? (isLikelyNamed ? likely : named?.[0]?.partId);
  if (!partId) return [];
  const cards = (named ?? among).filter((card) => card.partId === partId);
  if (position) return [cards.at(position > 0 ? position - 1 : position) ?? []].flat();
  if (extreme) {
    const sign = extreme === "dearest" ? -1 : 1;
    const score = (card: Card): number =>
      sign * (measure(EXTREMES[extreme][0], card.offer, card.distanceKm) ?? 0);
    return sortBy(cards, score).slice(0, 1);
  }
  if (named) return cards;
  const focused = focusedCards(state).filter((card) => card.partId === partId);
  const selected = selectedCard(state, partId);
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
