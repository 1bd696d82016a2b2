import { z } from "zod";
import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { POLICY_ROWS, policiesFrom } from "@/lib/policy/in-force";
import type { Policies } from "@/lib/policy/policies";
import { type Formatter, formatterFor } from "@/lib/replies/formatter";
import type { Day } from "@/lib/travel/time";
import { dayIn } from "@/lib/travel/zones";
import { progressLineSchema } from "./progress-line";
import { type State, stateSchema } from "./state";

export type Conversation = {
  id: string;
  userId: string;
  locale: string;
  timeZone: string;
  version: number;
  lastSeq: number;
  state: State;
  /** Read with the conversation, so that a turn or a view is judged by one set of rules. */
  policies: Policies;
};

export const storedProgressSchema = z.array(progressLineSchema);

type ConversationRows = Prisma.ConversationGetPayload<{ include: typeof POLICY_ROWS }>;

export async function loadConversation(scope: Scope, id: string): Promise<Conversation> {
  const where = { id, organizationId: scope.organizationId };
  const rows = await scope.db.conversation.findUniqueOrThrow({ where, include: POLICY_ROWS });
  return conversationFrom(scope, rows);
}

export function conversationFrom(scope: Scope, rows: ConversationRows): Conversation {
  const { id, userId, locale, timeZone, version, lastSeq } = rows;
  const state = stateSchema.parse(JSON.parse(rows.state));
  const policies = policiesFrom(scope, rows);
  return { id, userId, locale, timeZone, version, lastSeq, state, policies };
}

/** The day on the traveler's own calendar. */
export function todayOf(scope: Scope, { timeZone }: Pick<Conversation, "timeZone">): Day {
  return dayIn(scope.clock.now(), timeZone);
}

export function formatterOf(scope: Scope, conversation: Omit<Conversation, "policies">): Formatter {
  const { locale, timeZone, state } = conversation;
  return formatterFor({
    language: state.language,
    locale,
    timeZone,
    today: todayOf(scope, conversation),
  });
}
