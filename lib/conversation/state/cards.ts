import { sortBy } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
import { partsInTravelOrder, withChosenFlight } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Part } from "@/lib/travel/plan";
import type { PartCard, State } from "./state";

// What is on show and what has been chosen.

/** The parts being shopped for, in travel order. */
export function openParts({ plan, searches }: State): Part[] {
  return partsInTravelOrder(plan).filter(({ id }) => searches[id]);
}

/** The open parts that a command names: one, all of a kind, or all. */
export function partsNamed(
  state: State,
  { kind, partId }: { kind?: Kind; partId?: string },
): Part[] {
  return openParts(state).filter(
    ({ id, kind: own }) => id === (partId ?? id) && own === (kind ?? own),
  );
}

export function cardsOf(state: State, partId?: string): PartCard[] {
  const partIds = partId ? [partId] : openParts(state).map(({ id }) => id);
  return partIds.flatMap((id) => state.searches[id]?.results.cards ?? []);
}

export function cheapestOf<C extends Card>(cards: C[]): C | undefined {
  return sortBy(cards, ({ offer }) => offer.price.total.minor)[0];
}

export function selectedCard(state: State, partId: string): PartCard | undefined {
  return cardsOf(state, partId).find(({ id }) => id === state.searches[partId]?.selectedId);
}

export function selectedCards(state: State): PartCard[] {
  return openParts(state).flatMap(({ id }) => selectedCard(state, id) ?? []);
}

export function unchosenParts(state: State): Part[] {
  return openParts(state).filter(({ id }) => !selectedCard(state, id));
}

export function isAllChosen(state: State): boolean {
  return openParts(state).length > 0 && unchosenParts(state).length === 0;
}

/** A chosen flight is written into the plan, for the stays and cars to follow. */
export function withChoice(state: State, { id, partId, offer }: PartCard): State {
  const search = state.searches[partId];
  if (!search) return state;
  const plan = offer.kind === "flight" ? withChosenFlight(state.plan, partId, offer) : state.plan;
  return {
    ...state,
    plan,
    searches: { ...state.searches, [partId]: { ...search, selectedId: id } },
  };
}

/** Takes back the choice for those parts, or for all. */
export function withoutChoices(state: State, partIds = Object.keys(state.searches)): State {
  const searches = Object.entries(state.searches).map(([id, search]) => [
    id,
    partIds.includes(id) ? { ...search, selectedId: undefined } : search,
  ]);
  return { ...state, searches: Object.fromEntries(searches) };
}

export function withoutSearches(state: State, partIds: string[]): State {
  const others = Object.entries(state.searches).filter(([id]) => !partIds.includes(id));
  return { ...state, searches: Object.fromEntries(others) };
}
