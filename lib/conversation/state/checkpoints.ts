import { digestOf } from "@/lib/platform/digest";
import { selectedCard, selectedCards } from "./cards";
import { isBooked } from "./phase";
import type { State } from "./state";

const MAX_CHECKPOINTS = 20;

/** Keeps the way back to `before`, if the plan or the choices are no longer as they were. */
export function withCheckpoint(state: State, before: State, seq: number): State {
  if (contentOf(state) === contentOf(before)) return state;
  const { phase, plan, questions, agesAsked, ruledOut } = before;
  const browsing = Object.entries(before.searches).map(
    ([partId, { count, preference, pinned }]) => {
      const chosenKey = selectedCard(before, partId)?.offer.key ?? null;
      return [partId, { count, preference, pinned, chosenKey }];
    },
  );
  const checkpoint = { seq, phase, plan, questions, agesAsked, ruledOut };
  const kept = [...state.checkpoints, { ...checkpoint, browsing: Object.fromEntries(browsing) }];
  return { ...state, checkpoints: kept.slice(-MAX_CHECKPOINTS) };
}

function contentOf(state: State): string {
  const chosen = isBooked(state) ? [] : selectedCards(state).map(({ offer }) => offer.key);
  return digestOf([state.plan, chosen, state.rejectedIds ?? []]);
}
