import { selectedCards } from "./cards";
import { isBooked } from "./phase";
import type { State } from "./state";

/** A chosen flight says so, or its supplier did when it was priced for the quote. */
export function needsPassports(state: State): boolean {
  if (isBooked(state)) return false;
  return selectedCards(state).some(
    ({ offer }) =>
      offer.kind === "flight" &&
      (offer.needsPassports || state.passportsAskedFor?.includes(offer.key)),
  );
}
