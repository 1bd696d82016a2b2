import type { Bundle } from "@/lib/shopping/bundles/bundle";
import type { Card } from "@/lib/shopping/search-results";
import { cardsOf, isBooked, openKinds, type State, selectedCards } from "../state";

export function partsOf(state: State, { parts }: Bundle): Card[] {
  return cardsOf(state).filter(({ id }) => parts.some(({ optionId }) => optionId === id));
}

/** The bundles whose every part is still on its shelf, and that leave nothing to choose. */
export function bundlesOnShow(state: State): Bundle[] {
  if (isBooked(state)) return [];
  const count = openKinds(state).length;
  return (state.bundles ?? []).filter(
    (bundle) => bundle.parts.length === count && partsOf(state, bundle).length === count,
  );
}

export function isSelection(state: State, { parts }: Bundle): boolean {
  const ids = selectedCards(state).map(({ id }) => id);
  const isWhole = parts.length === openKinds(state).length;
  return isWhole && parts.every(({ optionId }) => ids.includes(optionId));
}

/** A bundle's price holds for exactly its parts. */
export function chosenBundleOf(state: State): Bundle | undefined {
  const { chosenBundle } = state;
  return chosenBundle && isSelection(state, chosenBundle) ? chosenBundle : undefined;
}
