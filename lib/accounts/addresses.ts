import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import type { Membership, User } from "@/lib/platform/database/generated/client";
import { newId } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { findLink, spendLink } from "./links";

// Anyone can sign up with any address, so an account and its address belong together only once
// one person has shown both the password and a link from the mailbox.

export type Holder = User & { membership: Membership | null };

/** Its address is confirmed, or it was let in before addresses had to be. */
export function isEstablished({ emailVerified, membership }: Holder): boolean {
  return (
    emailVerified || (!!membership && (membership.isApproved || membership.role !== "traveler"))
  );
}

/**
 * The link alone is not enough: the mailbox's owner might open it for an account that a stranger
 * has made in their name.
 */
export async function confirmAddress(
  runtime: Runtime,
  userId: string,
  token: string,
): Promise<"confirmed" | "expired" | "other_account"> {
  const link = await findLink(runtime, "confirm", token);
  if (!link) return "expired";
  if (link.holder.id !== userId) return "other_account";
  return runtime.db.$transaction(async (tx) => {
    if (!(await spendLink(tx, link))) return "expired";
    await markConfirmed(tx, link.scope, link.holder);
    return "confirmed";
  });
}

/** An address at one of the organization's own domains makes a member, and never staff. */
export async function markConfirmed(tx: Transaction, scope: Scope, user: User): Promise<void> {
  if (user.emailVerified) return;
  const { organizationId, settings, clock } = scope;
  const { id: userId, email } = user;
  await tx.user.update({ where: { id: userId }, data: { emailVerified: true } });
  if (!settings.safety.memberDomains.some((domain) => email.endsWith(`@${domain}`))) return;
  const { count } = await tx.membership.updateMany({
    where: { userId, role: "traveler", isApproved: false },
    data: { isApproved: true },
  });
  if (count === 0) return;
  await appendAudit(tx, { organizationId, chainId: organizationId, at: clock.now() }, [
    {
      type: "role_changed",
      data: { by: "member_domain", userId, to: "traveler" },
      personal: { member: user.name },
    },
  ]);
}

type NewHolder = { email: string; name: string; organizationId: string };

/**
 * Makes an account, as yet with no password, for the owner of an address. An account that had the
 * address becomes a guest: its trips stay in the browsers that were signed in to it, and follow
 * whoever next signs in there.
 */
export async function takeAddress(
  tx: Transaction,
  { email, name, organizationId }: NewHolder,
): Promise<User> {
  const former = await tx.user.findUnique({ where: { email } });
  if (former) {
    const own = { where: { userId: former.id } };
    await tx.account.deleteMany(own);
    await tx.membership.deleteMany(own);
    await tx.mail.deleteMany(own);
    await tx.verification.deleteMany({ where: { value: former.id } });
    const data = { isAnonymous: true, email: `${former.id}@guest.invalid` };
    await tx.user.update({ where: { id: former.id }, data });
  }
  const at = new Date();
  const membership = { create: { organizationId, role: "traveler" } };
  return tx.user.create({
    data: { id: newId("user"), email, name, createdAt: at, updatedAt: at, membership },
  });
}
