import { deskStatusOf } from "@/lib/cases/desk-status";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { cardsOf, openParts, selectedCards } from "../state/cards";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";
import { offerPerson, offersPerson, withdrawOffer } from "./hand-off";

const TURNS_BEFORE_OFFER = 3;

/** Changes whenever the traveler gets further. One empty search is as good as another. */
function progressMark(state: State): string {
  const cardIds = cardsOf(state).map(({ id }) => id);
  if (openParts(state).length > 0 && cardIds.length === 0) return "nothing_found";
  const selectedIds = selectedCards(state).map(({ id }) => id);
  return digestOf([state.plan, cardIds, selectedIds, state.quotedFor]);
}

/** Counts the turn just answered. True on every third attempt in a row that got nowhere. */
function countStall(turn: Turn, before: State, isAttempt: boolean): boolean {
  const mark = progressMark(turn.state);
  const { stall } = turn.state;
  const isInVain = isAttempt && mark === progressMark(before);
  const turns = (stall?.mark === mark ? stall.turns : 0) + Number(isInVain);
  const isDue = turns >= TURNS_BEFORE_OFFER;
  turn.update({ stall: { mark, turns: isDue ? 0 : turns } });
  return isDue;
}

/** Offers a person to a traveler who is getting nowhere, and to nobody who already waits for one. */
export async function offerPersonIfStalled(
  turn: Turn,
  before: State,
  isAttempt: boolean,
): Promise<void> {
  const isStalled = countStall(turn, before, isAttempt);
  if (!isStalled && !offersPerson(turn)) return;
  const status = await deskStatusOf(turn.scope.db, turn.scope, turn.conversationId);
  if (status?.isHandoff) return withdrawOffer(turn);
  if (!isStalled) return;
  if (!offersPerson(turn)) turn.say(say("desk.stalled"));
  offerPerson(turn, "no_progress");
}
