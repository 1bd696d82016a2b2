import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import type { Transaction } from "@/lib/platform/database/client";
import { say } from "@/lib/replies/statement";
import type { MessageExtras } from "../state/message";
import { titleOfPlan } from "../state/part-names";
import { stateSchema } from "../state/state";
import type { DraftMessage, Turn } from "./turn";

/**
 * Stores the state, the reply and their audit entries together. False, with nothing stored, when
 * another process has changed the conversation since it was read.
 */
export async function commitTurn(turn: Turn): Promise<boolean> {
  const { scope, conversation } = turn;
  const { id, version } = conversation;
  const isCommitted = await scope.db.$transaction(async (tx) => {
    const { count } = await tx.conversation.updateMany({
      where: { id, version },
      data: { version: version + 1 },
    });
    if (count === 0) return false;
    for (const write of turn.writes) await write(tx);
    if (turn.messages.length === 0 && !turn.isSilent) {
      turn.say(say("chat.whatToChange"));
      turn.keepSuggestions();
    }
    const shown = await storeMessages(tx, turn);
    const { state } = turn;
    const title = titleOfPlan(state.plan);
    await tx.conversation.updateMany({
      where: { id },
      data: {
        state: JSON.stringify(stateSchema.parse({ ...state, suggestions: turn.suggestions })),
        lastSeq: conversation.lastSeq + shown.length,
        title: title ? turn.formatter.write(title) : undefined,
        updatedAt: new Date(),
      },
    });
    const chain = { organizationId: scope.organizationId, chainId: id, at: scope.clock.now() };
    await appendAudit(tx, chain, [...turn.entries, ...shown]);
    return true;
  });
  if (isCommitted) scope.signals.publish(id);
  return isCommitted;
}

async function storeMessages(tx: Transaction, turn: Turn): Promise<AuditEntry[]> {
  const { conversation, scope, formatter } = turn;
  const messages = turn.messages.map((draft, position) => ({
    draft,
    seq: conversation.lastSeq + position + 1,
    text: draft.wording ?? draft.paragraphs.map((p) => formatter.paragraph(p)).join("\n\n"),
  }));
  const extrasOf = (draft: DraftMessage): MessageExtras => ({
    tone: draft.tone,
    agentName: draft.agentName,
    generated: !!draft.wording,
    progress: draft === turn.messages.at(-1) ? turn.progress : [],
    links: draft.links,
    trip: draft.trip,
  });
  await tx.message.createMany({
    data: messages.map(({ draft, seq, text }) => ({
      conversationId: conversation.id,
      seq,
      author: draft.agentName ? "agent" : "assistant",
      text,
      extras: extrasOf(draft),
      createdAt: scope.clock.now(),
    })),
  });
  return messages.map(({ draft, seq, text }) => ({
    type: "message_shown",
    data: {
      seq,
      wordedBy: draft.agentName ? "agent" : draft.wording ? "model" : "template",
      statements: draft.paragraphs.flat().map(({ key }) => key),
    },
    personal: { text },
  }));
}
