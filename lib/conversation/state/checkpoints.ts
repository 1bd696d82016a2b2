import { digestOf } from "@/lib/platform/digest";
import { cheapestOf, openParts, selectedCard, selectedCards } from "./cards";
import { isBooked } from "./phase";
import type { Checkpoint, State } from "./state";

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
  const checkpoint = { seq, phase, plan, questions, agesAsked, ruledOut, found: foundIn(before) };
  const kept = [...state.checkpoints, { ...checkpoint, browsing: Object.fromEntries(browsing) }];
  return { ...state, checkpoints: kept.slice(-MAX_CHECKPOINTS) };
}

/** The latest checkpoint of each search other than the one in hand, newest first. */
export function earlierSearches(state: State): Checkpoint[] {
  if (state.phase.name !== "planning") return [];
  const seen = new Set(keysOf(foundIn(state)));
  return state.checkpoints.toReversed().filter(({ phase, found = [] }) => {
    // Parts that a later search had as well hold nothing that was lost.
    const isLost = phase.name === "planning" && keysOf(found).some((key) => !seen.has(key));
    for (const key of keysOf(found)) seen.add(key);
    return isLost;
  });
}

type Found = NonNullable<Checkpoint["found"]>;

const keysOf = (found: Found): string[] =>
  // A car is searched again for the hours of each flight chosen, which loses nothing.
  found.flatMap(({ kind, queryKey }) => (kind === "car" && found.length > 1 ? [] : queryKey));

function foundIn(state: State): Found {
  return openParts(state).flatMap(({ id, kind }) => {
    const { queryKey = "", cards = [] } = state.searches[id]?.results ?? {};
    const lowest = cheapestOf(cards)?.offer.price.total;
    return lowest ? { queryKey, kind, lowest } : [];
  });
}

function contentOf(state: State): string {
  const chosen = isBooked(state) ? [] : selectedCards(state).map(({ offer }) => offer.key);
  return digestOf([state.plan, chosen, state.rejectedIds ?? []]);
}
