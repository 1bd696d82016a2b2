import { forgetAttempts } from "@/lib/accounts/attempts";
import { eraseFromAudit } from "@/lib/audit/erase";
import type { Transaction } from "@/lib/platform/database/client";
import { logRevocation, type Revocation } from "@/lib/platform/revocations";
import type { Runtime } from "@/lib/platform/runtime";
import { timeOf } from "@/lib/platform/scopes";
import type { Erasure, Obstacle } from "./erasure-schema";
import { keepAccounts } from "./keep-accounts";
import { obstaclesToErasure } from "./obstacles";

type Outcome = { kind: "erased"; erasure: Erasure } | { kind: "refused"; obstacles: Obstacle[] };

/** Erases a guest or an account, wholly or not at all. Erasing nobody succeeds. */
export async function eraseTraveler(runtime: Runtime, userId: string): Promise<Outcome> {
  const { db, signals } = runtime;
  const outcome = await db.$transaction(async (tx): Promise<Outcome> => {
    // The first look spares a booking that is under way the locks. The second is the one that counts.
    let obstacles = await obstaclesToErasure(tx, userId);
    if (obstacles.length === 0) {
      await holdStill(tx, userId);
      obstacles = await obstaclesToErasure(tx, userId);
    }
    if (obstacles.length > 0) return { kind: "refused", obstacles };
    const erasure = await erase(tx, userId);
    // Before the commit, so that no traveler is told of an erasure that a restore would undo.
    await logRevocation(runtime, { of: "data", userId, conversationIds: erasure.chainIds });
    return { kind: "erased", erasure };
  });
  if (outcome.kind === "erased") for (const id of outcome.erasure.chainIds) signals.publish(id);
  return outcome;
}

/**
 * Carries logged erasures out again on a restored database, and gives how many people went. Nothing
 * stands in the way, since each obstacle that the backup shows had passed by the time of the erasure.
 */
export async function replayErasures(tx: Transaction, logged: Revocation[]): Promise<number> {
  const erasures = logged.filter(({ of }) => of === "data");
  // A guest of the backup may have signed in since, and so have been erased under another id.
  const conversations = {
    some: { id: { in: erasures.flatMap(({ conversationIds = [] }) => conversationIds) } },
  };
  const users = await tx.user.findMany({
    where: { OR: [{ id: { in: erasures.map(({ userId }) => userId) } }, { conversations }] },
    select: { id: true },
  });
  for (const { id } of users) await erase(tx, id);
  return users.length;
}

/** No new conversation, role, turn or move of a trip can commit. A turn locks in the same order. */
async function holdStill(tx: Transaction, userId: string): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "User" WHERE id = ${userId} FOR UPDATE`;
  await tx.$executeRaw`SELECT 1 FROM "Membership" WHERE "userId" = ${userId} FOR UPDATE`;
  await tx.$executeRaw`SELECT 1 FROM "Conversation" WHERE "userId" = ${userId} FOR NO KEY UPDATE`;
  await tx.$executeRaw`SELECT 1 FROM "Trip" WHERE "ownerId" = ${userId} FOR UPDATE`;
}

/** All that hangs on a conversation or on the user follows by cascade. */
async function erase(tx: Transaction, userId: string): Promise<Erasure> {
  const erasedAt = new Date();
  const own = { where: { userId } };
  const organizations = await tx.organization.findMany({
    where: { OR: [{ conversations: { some: { userId } } }, { memberships: { some: { userId } } }] },
    orderBy: { id: "asc" },
    select: {
      id: true,
      clockOffsetMs: true,
      conversations: { ...own, select: { id: true } },
      cases: { where: { conversation: { userId } }, select: { id: true } },
    },
  });
  await keepAccounts(tx, userId, erasedAt);
  await tx.conversation.deleteMany(own);
  for (const organization of organizations) {
    const { id: organizationId, conversations, cases } = organization;
    const subject = { userId, conversationIds: idsOf(conversations), caseIds: idsOf(cases) };
    await eraseFromAudit(tx, { organizationId, at: timeOf(organization) }, subject);
  }
  const user = await tx.user.findUnique({ where: { id: userId } });
  if (user) await forgetAttempts(tx, user.email);
  await tx.verification.deleteMany({ where: { value: userId } });
  await tx.user.deleteMany({ where: { id: userId } });
  const chainIds = organizations.flatMap(({ conversations }) => idsOf(conversations));
  return { erasedAt: erasedAt.toISOString(), chainIds };
}

function idsOf(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
