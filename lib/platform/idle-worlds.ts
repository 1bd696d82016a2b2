import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";
import type { Transaction } from "./database/client";
import { Prisma } from "./database/generated/client";
import type { Runtime } from "./runtime";
import type { Scope } from "./scope";
import { deletionTopicOf } from "./scopes";
import { askSandbox } from "./worlds";

/** The rest wait for the next run. */
const BATCH = 500;
const NOT_FOUND = 404;

/** For a use that changes no conversation. Background work is no use, or no world would be idle. */
export async function markWorldUsed({ db, organizationId: id, settings }: Scope): Promise<void> {
  if (settings.mode !== "sandbox") return;
  const usedAt = new Date();
  // An open desk asks every few seconds, and need not write each time.
  const lately = new Date(usedAt.getTime() - MINUTE_MS);
  await db.organization.updateMany({ where: { id, usedAt: { lt: lately } }, data: { usedAt } });
}

/** Deletes the worlds that nobody has used for too long. `now` is real time. Runs may overlap. */
export async function deleteIdleWorlds(runtime: Runtime, now: Date): Promise<void> {
  const { db, sandbox, settings, signals, log, defaultOrganizationId } = runtime;
  if (!sandbox) return;
  const since = new Date(now.getTime() - settings.worldIdleHours * HOUR_MS);
  const isIdle: Prisma.OrganizationWhereInput = {
    NOT: { id: defaultOrganizationId },
    worldCredentials: { not: Prisma.DbNull },
    usedAt: { lt: since },
    conversations: { none: { updatedAt: { gte: since } } },
  };
  const idle = await db.organization.findMany({ where: isIdle, select: { id: true }, take: BATCH });
  for (const { id } of idle) {
    // Someone may have come back while the others were being deleted.
    if ((await db.organization.count({ where: { ...isIdle, id } })) === 0) continue;
    // The sandbox goes first: the row is all that would remind us to try again.
    const answer = await askSandbox(sandbox, `/worlds/${id}`, undefined, "DELETE");
    if (answer.kind === "unreachable") return log.warn("Idle worlds wait for the sandbox");
    if (answer.kind === "refused" && answer.status !== NOT_FOUND) {
      log.warn({ organizationId: id, status: answer.status }, "The sandbox kept an idle world");
      continue;
    }
    await db.$transaction((tx) => deleteOrganization(tx, id, defaultOrganizationId));
    signals.publish(deletionTopicOf(id));
  }
}

/** Its rows follow by cascade. Its members go too, but for those who have conversations elsewhere. */
async function deleteOrganization(tx: Transaction, id: string, refugeId: string): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Organization" WHERE id = ${id} FOR UPDATE`;
  await tx.conversation.deleteMany({ where: { organizationId: id } });
  await tx.user.deleteMany({
    where: { membership: { organizationId: id }, conversations: { none: {} } },
  });
  await tx.membership.updateMany({
    where: { organizationId: id },
    data: { organizationId: refugeId, role: "traveler", isApproved: false },
  });
  await tx.organization.deleteMany({ where: { id } });
}
