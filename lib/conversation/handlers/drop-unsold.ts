import { isRefusal } from "@/lib/commands/refusal";
import { type Statement, say } from "@/lib/replies/statement";
import { kindsSoldBy } from "@/lib/suppliers/connect/registry";
import type { Kind } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import type { Turn } from "../turn/turn";
import { applyEdit } from "./edit-plan";
import type { HandlerContext } from "./outcome";

/** Takes out the new parts of a kind for which the agency has no supplier. True if there were any. */
export function dropUnsoldParts(turn: Turn, was: Plan, context: HandlerContext): boolean {
  const sold = kindsSoldBy(turn.scope);
  const unsold = turn.state.plan.parts.filter(
    ({ id, kind }) => !sold.includes(kind) && !findPart(was, id),
  );
  if (unsold.length === 0) return false;
  for (const { id: partId } of unsold) {
    const outcome = applyEdit(turn.state, { type: "remove_part", partId }, context);
    if (!isRefusal(outcome) && outcome.state) turn.state = outcome.state;
  }
  const named = (kinds: Kind[]): Statement[] =>
    [...new Set(kinds)].map((kind) => say("word.products", { kind }));
  const any = named(unsold.map(({ kind }) => kind));
  turn.say(say("notice.notSold", { kinds: { any }, sold: { all: named(sold) } }));
  return true;
}
