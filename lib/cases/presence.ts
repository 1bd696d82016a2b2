import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { MINUTE_MS } from "@/lib/travel/time";

// Presence runs on real time: moving a sandbox's clock neither brings nor dismisses an agent.

/** Two heartbeats of a background tab, whose timers a browser slows to one a minute. */
const PRESENT_FOR_MS = 2.5 * MINUTE_MS;

export async function markPresent({ db, organizationId }: Scope, userId: string): Promise<void> {
  const seenAt = new Date();
  await db.deskPresence.upsert({
    where: { organizationId_userId: { organizationId, userId } },
    create: { organizationId, userId, seenAt },
    update: { seenAt },
  });
}

export async function markAway({ db, organizationId }: Scope, userId: string): Promise<void> {
  await db.deskPresence.deleteMany({ where: { organizationId, userId } });
}

/** The ids of the agents whose desk is open. */
export async function presentAgents(db: Transaction, { organizationId }: Scope): Promise<string[]> {
  const rows = await db.deskPresence.findMany({
    where: { organizationId, seenAt: { gt: new Date(Date.now() - PRESENT_FOR_MS) } },
  });
  return rows.map(({ userId }) => userId);
}
