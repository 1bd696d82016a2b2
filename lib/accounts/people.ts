import { appendAudit } from "@/lib/audit/append";
import { containing } from "@/lib/platform/database/containing";
import type { Membership, User } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { type Role, roleSchema } from "./account-schema";
import type { Member, People } from "./people-schema";
import { findStaff, type Staff } from "./staff";

const MAX_LISTED = 100;

type RoleChange = { kind: "changed"; member: Member } | { kind: "not_found" | "own" | "forbidden" };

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
  { userId, role }: { userId: string; role: Role },
): Promise<RoleChange> {
  if (userId === admin.userId) return { kind: "own" };
  return db.$transaction(async (tx) => {
    // Of two admins who demote each other at once, the second finds that it is too late.
    await tx.$executeRaw`SELECT 1 FROM "Organization" WHERE id = ${organizationId} FOR NO KEY UPDATE`;
    const isAdmin = (await findStaff(tx, { userId: admin.userId }))?.role === "admin";
    if (!isAdmin) return { kind: "forbidden" };
    const where = { userId, organizationId };
    const before = await tx.membership.findUnique({ where, include: { user: true } });
    if (!before) return { kind: "not_found" };
    if (before.role !== role) {
      await tx.membership.update({ where, data: { role } });
      await appendAudit(tx, { organizationId, chainId: organizationId, at: clock.now() }, [
        {
          type: "role_changed",
          data: { by: admin.userId, userId, from: before.role, to: role },
          personal: { name: admin.name, member: before.user.name },
        },
      ]);
    }
    return { kind: "changed", member: memberOf({ ...before, role }) };
  });
}

function memberOf({ user, role, passDigest, createdAt }: Membership & { user: User }): Member {
  return {
    userId: user.id,
    name: user.name,
    email: passDigest ? null : user.email,
    role: roleSchema.parse(role),
    joinedAt: createdAt.toISOString(),
  };
}
