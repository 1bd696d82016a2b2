import type { OptionRef } from "@/lib/commands/command";
import { sortBy } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import type { Attribute } from "@/lib/travel/attribute";
import { orderFor } from "@/lib/travel/attributes/facts";
import { described } from "@/lib/travel/attributes/filters";
import { appliesTo } from "@/lib/travel/attributes/table";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema, nameOf, segmentsOf } from "@/lib/travel/offer";
import { slugOf } from "@/lib/travel/property-id";
import { cardsOf, partsNamed, selectedCard } from "./cards";
import type { PartCard, State } from "./state";

// From "the second one" to a card.

function focusedCards(state: State): PartCard[] {
  return cardsOf(state).filter(({ id }) => state.focusIds.includes(id));
}

/** The part that words mean when they name none: the one last talked about. */
export function partInFocus(state: State, kind?: Kind): string | undefined {
  const focused = focusedCards(state).find(({ offer }) => offer.kind === (kind ?? offer.kind));
  return focused?.partId ?? reopenedPart(state, kind) ?? nextPart(state, kind);
}

/** A list that was opened again is the one being looked at, though it has been chosen from. */
function reopenedPart(state: State, kind?: Kind): string | undefined {
  return partsNamed(state, { kind }).find(({ id }) => id === state.reopenedPartId)?.id;
}

/** The first part that is still to be chosen, or else the last. */
export function nextPart(state: State, kind?: Kind): string | undefined {
  const onShow = partsNamed(state, { kind }).filter(({ id }) => cardsOf(state, id).length > 0);
  return (onShow.find(({ id }) => !selectedCard(state, id)) ?? onShow.at(-1))?.id;
}

/** A card being looked at is likelier meant than the next list; one already chosen is not. */
export function partToChoose(state: State, kind?: Kind): string | undefined {
  const focused = partInFocus(state, kind);
  const isOpen = focused && (!selectedCard(state, focused) || focused === state.reopenedPartId);
  return isOpen ? focused : nextPart(state, kind);
}

/** The kinds that have all of these attributes, and that the superlative means something for. */
export function kindsFitting({ where = [], extreme }: OptionRef, asked: Attribute[] = []): Kind[] {
  const attributes = [...asked, ...where.map(({ attribute }) => attribute)];
  return kindSchema.options.filter(
    (kind) =>
      attributes.every((attribute) => appliesTo(attribute, kind)) &&
      (!extreme || orderFor(extreme, kind)),
  );
}

/** The part that a reference is to. */
export function partMeant(
  state: State,
  ref: OptionRef,
  likelyPart: typeof partInFocus,
): string | undefined {
  if (ref.partId) return ref.partId;
  const { name } = ref;
  const among = partsNamed(state, ref).flatMap(({ id }) => cardsOf(state, id));
  const named = name ? among.filter((card) => goesBy(card, name)) : [];
  const fitting = kindsFitting(ref);
  const kind = ref.kind ?? named[0]?.offer.kind ?? (fitting.length === 1 ? fitting[0] : undefined);
  const likely = likelyPart(state, kind);
  return !name || named.some(({ partId }) => partId === likely) ? likely : named[0]?.partId;
}

/** Every card that the reference could mean. One is an answer; none or several need a question. */
export function cardsMeant(
  state: State,
  ref: OptionRef,
  likelyPart: typeof partInFocus,
): PartCard[] {
  const { position, name, among, isPick } = ref;
  const partId = partMeant(state, ref, likelyPart);
  if (!partId) return [];
  const list = cardsOf(state, partId);
  const focused = focusedCards(state).filter((card) => card.partId === partId);
  const spokenOf = focused.length > 1 ? focused : list;
  const field = among
    ? among.length > 0
      ? among.flatMap((at) => atPosition(list, at))
      : spokenOf
    : list;
  const cards = described(name ? field.filter((card) => goesBy(card, name)) : field, ref);

  if (position) return atPosition(cards, position);
  if (isPick) return sortBy(cards, ({ rank = 0 }) => rank).slice(0, 1);
  if (isDescriptive(ref) || name || among) return cards;
  const selected = selectedCard(state, partId);
  return focused.length > 0 ? focused : selected ? [selected] : cards;
}

/** Whether an offer that is not on show could fit it too. */
export function isDescriptive({ where = [], extreme }: OptionRef): boolean {
  return where.length > 0 || extreme !== undefined;
}

/** "Your picks" names one option for each part that is still to be chosen. */
export function forEachPart(state: State, ref: OptionRef): OptionRef[] {
  if (!ref.isPick || ref.partId) return [ref];
  const onShow = partsNamed(state, ref).filter(({ id }) => cardsOf(state, id).length > 0);
  const open = onShow.filter(({ id }) => !selectedCard(state, id));
  return (open.length > 0 ? open : onShow).map(({ id }) => ({ ...ref, partId: id }));
}

function atPosition(cards: PartCard[], position: number): PartCard[] {
  const card = cards.at(position > 0 ? position - 1 : position);
  return card ? [card] : [];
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
