import { openQuestions } from "@/lib/commands/open-questions";
import { refuse } from "@/lib/commands/refusal";
import { type Statement, say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Day } from "@/lib/travel/time";
import { questionsToAsk } from "../questions/ask";
import { compareAirports } from "../search/compare-airports";
import { compareDays, reportCalendar } from "../search/compare-days";
import { refreshResults } from "../search/refresh-results";
import { reportTrouble } from "../search/report";
import { keepAsBooked } from "../servicing/changing";
import { asBooked } from "../state/booked-plans";
import { selectedCards } from "../state/cards";
import { earlierSearches } from "../state/checkpoints";
import { isBooked } from "../state/phase";
import type { Checkpoint, State } from "../state/state";
import { describeChanges } from "../steps/describe-changes";
import type { Next, Turn } from "../turn/turn";
import type { Handler, Outcome } from "./outcome";
import { aside } from "./outcome";

/** The plan goes back at once. Its cards come from the answers that the conversation has stored. */
export const undo: Handler<"undo"> = (state, _, { today }) => {
  const checkpoint = state.checkpoints.at(-1);
  if (!checkpoint)
    return aside(say(isBooked(state) ? "notice.undoBooked" : "notice.nothingToUndo"));
  const checkpoints = state.checkpoints.slice(0, -1);
  return goBack({ ...state, checkpoints }, checkpoint, today, say("notice.undone"));
};

/** Unlike Undo, it keeps all that came after, so the traveler can go to and fro. */
export const revisit: Handler<"revisit"> = (state, { seq }, { today }) => {
  const checkpoint = earlierSearches(state).find((it) => it.seq === seq);
  if (!checkpoint) return refuse("invalid_command", "seq: No earlier search has that number.");
  const { ruledOut } = state;
  return goBack(state, { ...checkpoint, ruledOut }, today, say("notice.revisited"));
};

function goBack(state: State, checkpoint: Checkpoint, today: Day, notice: Statement): Outcome {
  const { seq, browsing, found, ...kept } = checkpoint;
  const questions = openQuestions(kept.plan, today, kept.questions);
  const restored = { ...state, ...kept, questions };
  if (isBooked(restored)) return { state: asBooked(restored), effect: keepAsBooked };
  return {
    state: {
      ...restored,
      searches: {},
      chosenBundle: undefined,
      focusIds: [],
      reopenedPartId: undefined,
      asked: [],
      isSettled: false,
    },
    // Of several in one turn, only the last has the plan that stands.
    effect: (turn) =>
      turn.state.checkpoints === state.checkpoints ? restore(turn, checkpoint, notice) : undefined,
  };
}

async function restore(
  turn: Turn,
  { plan, browsing }: Checkpoint,
  notice: Statement,
): Promise<Next> {
  const { state: before } = turn.conversation;
  turn.say(notice);
  if (plan.parts.length > 0) describeChanges(turn, before.plan);
  if (Object.keys(browsing).length === 0 || questionsToAsk(turn.state).length > 0) return "search";

  await compareDays(turn);
  for (const result of await refreshResults(turn, browsing)) reportTrouble(turn, result);
  await reportCalendar(turn);
  await compareAirports(turn);
  const [was, now] = [chosenNames(before), chosenNames(turn.state)];
  const wanted = Object.values(browsing).filter(({ chosenKey }) => chosenKey).length;
  turn.add(
    now.length < wanted && say("notice.choiceGone"),
    now.join() !== was.join() &&
      say("notice.choicesNow", { count: now.length, names: { all: now } }),
  );
  return "review";
}

function chosenNames(state: State): string[] {
  return selectedCards(state).map(({ offer }) => nameOf(offer));
}
