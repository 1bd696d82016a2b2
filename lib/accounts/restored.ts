import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import type { Revocation } from "@/lib/platform/revocations";
import { timeOf } from "@/lib/platform/scopes";
import { staffRoleSchema } from "./staff";

/**
 * Whatever the backup grants may have been taken away since, and `later` lists what is known to
 * have been. Gives how many of the staff must be
 * approved again. A guest keeps their session, which is their only way to their trips.
 */
export async function endRestoredAccess(tx: Transaction, later: Revocation[]): Promise<number> {
  const whoLost = (what: Revocation["of"]): { userId: { in: string[] } } => ({
    userId: { in: later.filter(({ of }) => of === what).map(({ userId }) => userId) },
  });
  await tx.account.deleteMany({ where: whoLost("password") });
  await tx.$executeRaw`
    DELETE FROM "Session" s USING "User" u WHERE u.id = s."userId" AND u."isAnonymous" IS NOT TRUE`;
  await tx.verification.deleteMany();
  await tx.invitation.deleteMany();
  await tx.deskPresence.deleteMany();

  const isStaff = { role: { in: staffRoleSchema.options } };
  const where = { OR: [isStaff, whoLost("membership")], isApproved: true };
  const members = await tx.membership.findMany({
    where,
    include: { user: true, organization: true },
  });
  await tx.membership.updateMany({ where, data: { isApproved: false } });
  for (const { userId, role, user, organization, organizationId } of members) {
    await appendAudit(tx, { organizationId, chainId: organizationId, at: timeOf(organization) }, [
      {
        type: "role_changed",
        data: { by: "command_line", userId, from: role, to: "none" },
        personal: { member: user.name },
      },
    ]);
  }
  return members.filter(({ role, passDigest }) => role !== "traveler" && !passDigest).length;
}
