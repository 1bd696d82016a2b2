import { editPlan } from "@/lib/commands/edit-plan";
import type { PlanCommand } from "@/lib/commands/plan-commands";
import type { Refusal } from "@/lib/commands/refusal";
import { isRefusal } from "@/lib/commands/refusal";
import { say } from "@/lib/replies/statement";
import type { State } from "../state/state";
import { nothingInHand } from "../state/state";
import type { Handler, HandlerContext, Outcome } from "./outcome";

export function applyEdit(
  state: State,
  command: PlanCommand,
  context: HandlerContext,
): Outcome | Refusal {
  // "Which leg?" holds only a change that was proposed, so any edit lets it lapse.
  const questions = context.isEdited
    ? state.questions
    : state.questions.filter(({ type }) => type !== "which_leg");
  const planning = editPlan({ plan: state.plan, questions }, command, context);
  return isRefusal(planning) ? planning : { state: { ...state, ...planning }, edit: {} };
}

/** A booked trip stays booked. Followed by edits, it begins their trip without a word. */
export const startOver: Handler<"start_over"> = (state) => ({
  state: { ...state, ...nothingInHand(), ruledOut: [], isSettled: false, survivors: undefined },
  effect(turn) {
    if (turn.state.plan.parts.length === 0) turn.say(say("chat.startedOver"));
    return "review";
  },
});
