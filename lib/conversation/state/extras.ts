import { type Extra, extraKey, extrasBeyond } from "@/lib/travel/extra";
import { extrasOf, withExtras } from "@/lib/travel/extras/price";
import type { FlightPart, Picks } from "@/lib/travel/plan";
import { findPart, withPart } from "@/lib/travel/plan";
import { selectedCards } from "./cards";
import { isBooked } from "./phase";
import type { PartCard, PartMenu, State } from "./state";

// A card's price has the bags that fares are compared with. Seats and further bags are picks,
// which the plan holds, so that Undo takes them back.

export type FlightCard = PartCard & { offer: { kind: "flight" } };

export function chosenFlights(state: State): FlightCard[] {
  if (isBooked(state)) return [];
  return selectedCards(state).filter((card): card is FlightCard => card.offer.kind === "flight");
}

export function flightPartOf({ plan }: State, { partId }: PartCard): FlightPart | undefined {
  const part = findPart(plan, partId);
  return part?.kind === "flight" ? part : undefined;
}

/** A card's offer with all that has been picked for it. */
export function offerWithPicks<C extends PartCard>(state: State, card: C): C["offer"] {
  const picks = flightPartOf(state, card)?.picks;
  if (picks?.offerKey !== card.offer.key) return card.offer;
  const own = extrasOf(card.offer);
  return withExtras(card.offer, [...extrasBeyond(picks.extras, own), ...own]);
}

export function extraIdOf({ partId }: PartCard, extra: Extra): string {
  return `${partId}-${extraKey(extra)}`;
}

export function menuOf({ menus }: State, { partId, offer }: PartCard): PartMenu | undefined {
  const menu = menus?.[partId];
  return menu?.offerKey === offer.key ? menu : undefined;
}

export function withPicks(state: State, card: PartCard, picks: Picks | undefined): State {
  const part = flightPartOf(state, card);
  return part ? { ...state, plan: withPart(state.plan, { ...part, picks }) } : state;
}
