import type { Bundle } from "@/lib/shopping/bundles/bundle";
import { cardsOf, openParts, selectedCards } from "./cards";
import { isBooked } from "./phase";
import type { PartCard, State } from "./state";

export function cardsIn(state: State, { parts }: Bundle): PartCard[] {
  return cardsOf(state).filter(({ id }) => parts.some(({ optionId }) => optionId === id));
}

/** The bundles whose every card is still on show, and that leave nothing to choose. */
export function bundlesOnShow(state: State): Bundle[] {
  if (isBooked(state)) return [];
  const count = openParts(state).length;
  return (state.bundles ?? []).filter(
    (bundle) => bundle.parts.length === count && cardsIn(state, bundle).length === count,
  );
}

function isSelection(state: State, { parts }: Bundle): boolean {
  const ids = selectedCards(state).map(({ id }) => id);
  const isWhole = parts.length === openParts(state).length;
  return isWhole && parts.every(({ optionId }) => ids.includes(optionId));
}

/** A bundle's price holds for exactly its parts, whether they were chosen together or one by one. */
export function chosenBundleOf(state: State): Bundle | undefined {
  const asChosen = state.chosenBundle ? [state.chosenBundle] : [];
  return [...asChosen, ...bundlesOnShow(state)].find((bundle) => isSelection(state, bundle));
}
