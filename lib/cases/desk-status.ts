import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { type Case, caseFrom } from "./case";
import { presentAgents } from "./presence";
import { byPriority, OPEN_CASES, openCases } from "./queue";
import { reasonOf } from "./reasons";

/** Where a traveler stands with the desk. It holds only what the traveler may know. */
export const deskStatusSchema = z.object({
  reference: z.string(),
  /** `claimed`: an agent works on the case, outside the chat. `joined`: the agent is in it. */
  status: z.enum(["waiting", "claimed", "joined"]),
  agentName: z.string().nullable(),
  /** From 1, while waiting. A more pressing case can move ahead. */
  place: z.number().int().nullable(),
  /** The case's own agent has the desk open or, while waiting, any agent has. */
  isAgentPresent: z.boolean(),
  /** Who reads and answers typed words. Taps always go to the assistant. */
  answeredBy: z.enum(["assistant", "agent"]),
  /** The conversation itself was handed off, and `end_handoff` takes it back. */
  isHandoff: z.boolean(),
});
export type DeskStatus = z.infer<typeof deskStatusSchema>;

/** Null when the traveler is waiting for nobody. */
export async function deskStatusOf(
  db: Transaction,
  scope: Scope,
  conversationId: string,
): Promise<DeskStatus | null> {
  return deskStatusAmong(db, scope, await openCases(db, scope, conversationId));
}

/** What to read with a conversation for `standingFrom`. */
export const CASE_ROWS = { cases: OPEN_CASES } as const;

export function deskStatusFrom(
  db: Transaction,
  scope: Scope,
  { cases }: Prisma.ConversationGetPayload<{ select: typeof CASE_ROWS }>,
): Promise<DeskStatus | null> {
  return deskStatusAmong(db, scope, byPriority(cases.map(caseFrom), scope.clock.now()));
}

async function deskStatusAmong(
  db: Transaction,
  scope: Scope,
  open: Case[],
): Promise<DeskStatus | null> {
  const cases = open.filter(({ reason, isJoined }) => isJoined || !reasonOf(reason).isBackOffice);
  const [first] = cases;
  if (!first) return null;
  const { reference, owner, conversationId } = first;
  const present = await presentAgents(db, scope);
  const isAgentPresent = owner ? present.includes(owner.id) : present.length > 0;
  const isJoined = cases.some((one) => one.isJoined);
  return {
    reference,
    status: !owner ? "waiting" : isJoined ? "joined" : "claimed",
    agentName: owner?.name ?? null,
    place: owner ? null : await placeOf(db, scope, conversationId),
    isAgentPresent,
    // Words are never left with an agent whose desk has closed.
    answeredBy: isJoined && isAgentPresent ? "agent" : "assistant",
    isHandoff: cases.some(({ reason }) => reason === "handoff"),
  };
}

async function placeOf(db: Transaction, scope: Scope, conversationId: string): Promise<number> {
  // The queue is read after the case itself, which may have been claimed or closed since.
  const unclaimed = (await openCases(db, scope)).filter(({ owner }) => !owner);
  const waiting = [...new Set(unclaimed.map((one) => one.conversationId))];
  return Math.max(1, waiting.indexOf(conversationId) + 1);
}
