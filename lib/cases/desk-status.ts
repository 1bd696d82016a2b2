import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { type Case, caseFrom } from "./case";
import { presentAgents } from "./presence";
import { byPriority, OPEN_CASES, openCases, placesInQueue } from "./queue";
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

/** The status of many conversations, for the cost of one. */
export async function deskStatusesOf(
  scope: Scope,
  conversationIds: string[],
): Promise<Map<string, DeskStatus | null>> {
  const { db } = scope;
  const open = new Map(conversationIds.map((id): [string, Case[]] => [id, []]));
  for (const one of await openCases(db, scope)) open.get(one.conversationId)?.push(one);
  const desk = { present: await presentAgents(db, scope), places: await placesInQueue(db, scope) };
  return new Map([...open].map(([id, cases]) => [id, statusOf(knownToTraveler(cases), desk)]));
}

async function deskStatusAmong(
  db: Transaction,
  scope: Scope,
  open: Case[],
): Promise<DeskStatus | null> {
  const cases = knownToTraveler(open);
  const [first] = cases;
  if (!first) return null;
  const present = await presentAgents(db, scope);
  return statusOf(cases, { present, places: first.owner ? null : await placesInQueue(db, scope) });
}

function knownToTraveler(open: Case[]): Case[] {
  return open.filter(({ reason, isJoined }) => isJoined || !reasonOf(reason).isBackOffice);
}

type Desk = { present: string[]; places: Map<string, number> | null };

function statusOf(cases: Case[], { present, places }: Desk): DeskStatus | null {
  const [first] = cases;
  if (!first) return null;
  const { reference, owner, conversationId } = first;
  const isAgentPresent = owner ? present.includes(owner.id) : present.length > 0;
  const isJoined = cases.some((one) => one.isJoined);
  return {
    reference,
    status: !owner ? "waiting" : isJoined ? "joined" : "claimed",
    agentName: owner?.name ?? null,
    // The queue is read after the case itself, which may have been claimed or closed since.
    place: owner ? null : (places?.get(conversationId) ?? 1),
    isAgentPresent,
    // Words are never left with an agent whose desk has closed.
    answeredBy: isJoined && isAgentPresent ? "agent" : "assistant",
    isHandoff: cases.some(({ reason }) => reason === "handoff"),
  };
}
