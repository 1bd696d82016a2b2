import { openQuestions } from "@/lib/commands/open-questions";
import { say } from "@/lib/replies/statement";
import { keepAsBooked } from "../servicing/changing";
import { asBooked } from "../state/booked-plans";
import { isBooked } from "../state/phase";
import { describeChanges } from "../steps/describe-changes";
import type { Handler } from "./outcome";
import { aside } from "./outcome";

/** The plan goes back at once. Its cards come from the answers that the conversation has stored. */
export const undo: Handler<"undo"> = (state, _, { today }) => {
  const checkpoint = state.checkpoints.at(-1);
  if (!checkpoint)
    return aside(say(isBooked(state) ? "notice.undoBooked" : "notice.nothingToUndo"));
  const { seq, browsing, ...kept } = checkpoint;
  const questions = openQuestions(kept.plan, today, kept.questions);
  const restored = { ...state, ...kept, questions, checkpoints: state.checkpoints.slice(0, -1) };
  if (isBooked(restored)) return { state: asBooked(restored), effect: keepAsBooked };
  const cleared = { searches: {}, chosenBundle: undefined, focusIds: [] };
  return {
    state: { ...restored, ...cleared },
    browsing,
    effect(turn) {
      // Of several in one turn, the last has the plan that stands.
      if (turn.state.plan !== kept.plan) return undefined;
      turn.say(say("notice.undone"));
      if (kept.plan.parts.length > 0) describeChanges(turn, turn.conversation.state.plan);
      return "search";
    },
  };
};
