import { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { presentAgents } from "./presence";
import { openCases } from "./queue";
import { reasonOf } from "./reasons";

/** Where a traveler stands with the desk. It holds only what the traveler may know. */
export const standingSchema = z.object({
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
export type Standing = z.infer<typeof standingSchema>;

/** Null when the traveler is waiting for nobody. */
export async function standingOf(
  db: Transaction,
  scope: Scope,
  conversationId: string,
): Promise<Standing | null> {
  const cases = (await openCases(db, scope, conversationId)).filter(
    ({ reason, isJoined }) => isJoined || !reasonOf(reason).isBackOffice,
  );
  const [first] = cases;
  if (!first) return null;
  const { reference, owner } = first;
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
  const unclaimed = (await openCases(db, scope)).filter(({ owner }) => !owner);
  return [...new Set(unclaimed.map((one) => one.conversationId))].indexOf(conversationId) + 1;
}
