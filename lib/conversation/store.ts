import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { policiesInForce } from "@/lib/policy/in-force";
import type { Policies } from "@/lib/policy/policies";
import { type Voice, voiceFor } from "@/lib/replies/voice";
import type { Day } from "@/lib/travel/time";
import { dayIn } from "@/lib/travel/zones";
import { progressLineSchema } from "./progress-line";
import { type State, stateSchema } from "./state";
import { messageViewSchema } from "./view/schema";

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

/** What is stored with a message beside its words. */
export const messageExtrasSchema = messageViewSchema.pick({
  tone: true,
  generated: true,
  agentName: true,
  progress: true,
  links: true,
  trip: true,
});
export type MessageExtras = z.infer<typeof messageExtrasSchema>;

export const storedProgressSchema = z.array(progressLineSchema);

export async function loadConversation(
  scope: Scope,
  id: string,
  db: Transaction = scope.db,
): Promise<Conversation> {
  const { userId, locale, timeZone, version, lastSeq, state } =
    await db.conversation.findUniqueOrThrow({
      where: { id, organizationId: scope.organizationId },
    });
  return {
    id,
    userId,
    locale,
    timeZone,
    version,
    lastSeq,
    state: stateSchema.parse(JSON.parse(state)),
    policies: await policiesInForce(scope, id, db),
  };
}

/** The day on the traveler's own calendar. */
export function todayOf(scope: Scope, { timeZone }: Pick<Conversation, "timeZone">): Day {
  return dayIn(scope.clock.now(), timeZone);
}

export function voiceOf(scope: Scope, conversation: Omit<Conversation, "policies">): Voice {
  const { locale, timeZone, state } = conversation;
  return voiceFor({
    language: state.language,
    locale,
    timeZone,
    today: todayOf(scope, conversation),
  });
}
