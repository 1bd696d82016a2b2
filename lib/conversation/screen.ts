import { quoteStateOf } from "@/lib/booking/quote-store";
import type { Action, ActionOf } from "@/lib/commands/action";
import { isEditable, isRemovable, partsWithChip } from "@/lib/commands/chip-commands";
import { unknownPart } from "@/lib/commands/planning";
import type { Refusal } from "@/lib/commands/refusal";
import { isRefusal } from "@/lib/commands/refusal";
import type { Scope } from "@/lib/platform/scope";
import type { Plan } from "@/lib/travel/plan";
import { applyCommands, handlerContextOf } from "./handlers/run-commands";
import type { Arrival } from "./receive";
import { commandsOf } from "./respond";
import type { Conversation } from "./state/store";

/** A request that makes no sense here. It is turned away, and changes nothing. */
export type TurnRefusal = {
  kind: "refused";
  code:
    | Refusal["code"]
    | "busy"
    | "key_reused"
    | "not_editable"
    | "payment_method_missing"
    | "unknown_quote"
    | "stale_quote";
  detail: string;
};

/** "repeat" has been answered already; "unfinished" was stored by a process that then died. */
type Screening = TurnRefusal | { kind: "new" } | { kind: "repeat" } | { kind: "unfinished" };

export async function screen(
  scope: Scope,
  conversation: Conversation,
  { input, idempotencyKey, inputDigest }: Arrival,
): Promise<Screening> {
  const earlier = await scope.db.turn.findUnique({
    where: { conversationId_idempotencyKey: { conversationId: conversation.id, idempotencyKey } },
    select: { inputDigest: true, endedAt: true },
  });
  if (earlier?.inputDigest === inputDigest)
    return { kind: earlier.endedAt ? "repeat" : "unfinished" };
  if (earlier)
    return refuse("key_reused", "That Idempotency-Key was used for a different request.");
  if ("text" in input) return { kind: "new" };

  const { action } = input;
  if (action.type === "confirm") return screenConfirm(scope, conversation.id, action);
  const { state } = conversation;
  const flaw =
    (action.type === "edit" || action.type === "remove") && flawOfChip(state.plan, action);
  if (flaw) return flaw;
  const commands = commandsOf(action, state.plan) ?? [];
  const tried = applyCommands(state, commands, await handlerContextOf(scope, conversation, false));
  return isRefusal(tried) ? tried : { kind: "new" };
}

function refuse(code: TurnRefusal["code"], detail: string): TurnRefusal {
  return { kind: "refused", code, detail };
}

function flawOfChip(plan: Plan, action: ActionOf<"edit" | "remove">): TurnRefusal | undefined {
  const { type, chip, partId } = action;
  if (!(type === "edit" ? isEditable(chip) : isRemovable(chip))) {
    return refuse("not_editable", `"${chip}" does not take "${type}".`);
  }
  return partId && partsWithChip(plan, action).length === 0 ? unknownPart(partId) : undefined;
}

/** Spares the transcript a Confirm that cannot count. Accepting a quote checks all this again. */
async function screenConfirm(
  scope: Scope,
  conversationId: string,
  { quoteId, paymentMethod }: Extract<Action, { type: "confirm" }>,
): Promise<Screening> {
  const standing = await quoteStateOf(scope, conversationId, quoteId);
  if (standing.kind === "accepted") return { kind: "repeat" };
  if (standing.kind === "unknown") {
    return refuse("unknown_quote", "This conversation has no such quote. Nothing was bought.");
  }
  if (standing.kind === "superseded") {
    return refuse("stale_quote", "The trip has changed since that quote. Nothing was bought.");
  }
  if (standing.kind === "open" && standing.needsPayment && !paymentMethod) {
    return refuse("payment_method_missing", "paymentMethod: Needed, as something is due now.");
  }
  return { kind: "new" };
}
