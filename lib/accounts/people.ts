import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import { containing } from "@/lib/platform/database/containing";
import type { Membership, User } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { roleSchema } from "./account-schema";
import type { Member, People, RoleChange } from "./people-schema";
import { findStaff, type Staff } from "./staff";

const MAX_LISTED = 100;
const RANKS = ["none", ...roleSchema.options];

type Outcome =
  { kind: "changed"; member: Member } | { kind: "not_found" | "own" | "forbidden" | "unconfirmed" };

export async function listPeople({ db, organizationId }: Scope, words: string): Promise<People> {
  const user = { OR: [{ name: containing(words) }, { email: containing(words) }] };
  const where = { organizationId, user };
  const rows = await db.membership.findMany({
    where,
    include: { user: true },
    orderBy: [{ role: "asc" }, { createdAt: "desc" }],
    take: MAX_LISTED,
  });
  return { people: rows.map(memberOf), total: await db.membership.count({ where }) };
}

/** Nobody changes their own role, so an organization never loses its last admin. */
export async function changeRole(
  { db, organizationId, clock }: Scope,
  admin: Staff,
  { userId, ...change }: RoleChange & { userId: string },
): Promise<Outcome> {
  if (userId === admin.userId) return { kind: "own" };
  return db.$transaction(async (tx) => {
    if (!(await holdAdmin(tx, admin))) return { kind: "forbidden" };
    const where = { userId, organizationId };
    const before = await tx.membership.findUnique({ where, include: { user: true } });
    if (!before) return { kind: "not_found" };
    const [from, to] = [roleInForce(before), roleInForce(change)];
    const isRaised = RANKS.indexOf(to) > RANKS.indexOf(from);
    if (isRaised && !memberOf(before).isConfirmed) return { kind: "unconfirmed" };
    await tx.membership.update({ where, data: change });
    if (from !== to) {
      // Else an invitation sent earlier would undo this change.
      await tx.invitation.deleteMany({ where: { organizationId, email: before.user.email } });
      await appendAudit(tx, { organizationId, chainId: organizationId, at: clock.now() }, [
        {
          type: "role_changed",
          data: { by: admin.userId, userId, from, to },
          personal: { name: admin.name, member: before.user.name },
        },
      ]);
    }
    return { kind: "changed", member: memberOf({ ...before, ...change }) };
  });
}

/**
 * Gives the admin if they still are one, and they stay one until the commit. Of two admins who
 * demote each other at once, the second finds that it is too late.
 */
export async function holdAdmin(
  tx: Transaction,
  { userId, organizationId }: Pick<Staff, "userId" | "organizationId">,
): Promise<Staff | null> {
  await tx.$executeRaw`SELECT 1 FROM "Organization" WHERE id = ${organizationId} FOR NO KEY UPDATE`;
  const staff = await findStaff(tx, { userId });
  return staff?.role === "admin" ? staff : null;
}

export function roleInForce(place: Pick<Membership, "role" | "isApproved"> | null): string {
  return place?.isApproved ? place.role : "none";
}

function memberOf(row: Membership & { user: User }): Member {
  const { user, role, isApproved, passDigest, createdAt } = row;
  return {
    userId: user.id,
    name: user.name,
    email: passDigest ? null : user.email,
    role: roleSchema.parse(role),
    isApproved,
    // Someone who came in by the sandbox's door has no address to confirm.
    isConfirmed: user.emailVerified || passDigest !== null,
    joinedAt: createdAt.toISOString(),
  };
}
