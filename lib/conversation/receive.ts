import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import type { Action, TurnInput } from "@/lib/commands/action";
import type { Scope } from "@/lib/platform/scope";
import { echoOf } from "./echo";
import { withoutNumbers } from "./handlers/run-commands";
import { maskedMessage } from "./read-words";
import type { MessageExtras } from "./state/message";
import type { Conversation } from "./state/store";
import { formatterOf } from "./state/store";

export type Arrival = { input: TurnInput; idempotencyKey: string; inputDigest: string };

/**
 * Stores what the traveler sent before any work on it, so that nothing typed is ever lost, and gives
 * the conversation as it then is. Null, with nothing stored, when another process has changed it.
 */
export async function receive(
  scope: Scope,
  conversation: Conversation,
  { input, idempotencyKey, inputDigest }: Arrival,
): Promise<Conversation | null> {
  const { id: conversationId, version, state } = conversation;
  const seq = conversation.lastSeq + 1;
  const text =
    "text" in input
      ? maskedMessage(scope, conversation, input.text)
      : formatterOf(scope, conversation).write(echoOf(input.action, state));
  const entry: AuditEntry =
    "text" in input
      ? { type: "message_received", data: { seq }, personal: { text } }
      : {
          type: "action_received",
          data: { action: input.action.type },
          personal: { action: maskedAction(input.action) },
        };
  const extras: MessageExtras = { tone: "plain", generated: false, progress: [] };
  const at = scope.clock.now();

  const isStored = await scope.db.$transaction(async (tx) => {
    const { count } = await tx.conversation.updateMany({
      where: { id: conversationId, version },
      data: { version: version + 1, lastSeq: seq },
    });
    if (count === 0) return false;
    await tx.turn.createMany({
      data: { conversationId, idempotencyKey, inputDigest, progress: [] },
    });
    await tx.message.createMany({
      data: { conversationId, seq, author: "traveler", text, extras, createdAt: at },
    });
    const chain = { organizationId: scope.organizationId, chainId: conversationId, at };
    await appendAudit(tx, chain, [entry]);
    return true;
  });
  if (!isStored) return null;
  scope.signals.publish(conversationId);
  return { ...conversation, version: version + 1, lastSeq: seq };
}

function maskedAction(action: Action): Action {
  if (action.type === "commands")
    return { ...action, commands: action.commands.map(withoutNumbers) };
  const isCommand = action.type !== "confirm" && action.type !== "edit" && action.type !== "remove";
  return isCommand ? withoutNumbers(action) : action;
}
