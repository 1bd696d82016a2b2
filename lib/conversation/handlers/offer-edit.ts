import { editPlan } from "@/lib/commands/edit-plan";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import { say } from "@/lib/replies/statement";
import { changesBetween } from "../steps/describe-changes";
import type { Handler } from "./outcome";

/** A doubtful reading becomes a tap that says what it would change. Until then, nothing does. */
export const offerEdit: Handler<"offer_edit"> = ({ plan, questions }, { edits }, context) => {
  let offered: Planning = { plan, questions };
  for (const edit of edits) {
    const edited = editPlan(offered, edit, context);
    if (isRefusal(edited)) return {};
    offered = edited;
  }
  return {
    closing(turn) {
      const changes = changesBetween(turn, plan, offered.plan);
      if (changes.length > 0)
        turn.suggest(say("tap.didYouMean", { changes: { each: changes } }), {
          type: "commands",
          commands: edits,
        });
      return undefined;
    },
  };
};
