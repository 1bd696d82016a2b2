import { digestOf } from "@/lib/platform/digest";
import type { Act } from "@/lib/understanding/reading";
import { cardsOf, openKinds, type State, selectedCards } from "../state";

const TURNS_BEFORE_OFFER = 3;

/** Acts that try to move the trip on. A question that gets its answer is not a stall. */
const TRIES: Act["type"][] = [
  ...(["plan", "unclear", "off_topic", "help", "retry", "no"] as const),
  ...(["more", "prefer", "select", "reject", "book"] as const),
];

/** Changes whenever the traveler gets further. One empty search is as good as another. */
export function progressMark(state: State): string {
  const cardIds = cardsOf(state).map(({ id }) => id);
  if (openKinds(state).length > 0 && cardIds.length === 0) return "nothing_found";
  const selectedIds = selectedCards(state).map(({ id }) => id);
  return digestOf([state.request, cardIds, selectedIds, state.quotedFor]);
}

/** Counts the turn just answered. True on every third in a row that got nowhere. */
export function countStall(state: State, act: Act, before: string): boolean {
  const mark = progressMark(state);
  const { stall } = state.copilot ?? {};
  const isTry = TRIES.includes(act.type) && mark === before;
  const turns = (stall?.mark === mark ? stall.turns : 0) + Number(isTry);
  const isDue = turns >= TURNS_BEFORE_OFFER;
  state.copilot = { ...state.copilot, stall: { mark, turns: isDue ? 0 : turns } };
  return isDue;
}
