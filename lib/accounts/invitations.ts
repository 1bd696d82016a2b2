import { hashPassword } from "better-auth/crypto";
import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import type { Invitation, Prisma, User } from "@/lib/platform/database/generated/client";
import { digestOf } from "@/lib/platform/digest";
import { newId } from "@/lib/platform/ids";
import { canMailLinks, queueMail } from "@/lib/platform/mail/outbox";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { HOUR_MS } from "@/lib/travel/time";
import { type Acceptance, type Invited, type Role, roleSchema } from "./account-schema";
import { isEstablished, takeAddress } from "./addresses";
import { newLink, type Wording } from "./links";
import { holdAdmin, roleInForce } from "./people";
import type { Invitations, SentInvitation } from "./people-schema";
import { replacePassword } from "./replace-password";
import { type SignInResult, signIn } from "./sign-in";
import type { Staff } from "./staff";

const LIFETIME_MS = 7 * 24 * HOUR_MS;

/**
 * Replaces any earlier invitation to the address. Null for the admin's own, and for one that is
 * confirmed already, whose holder can simply be given the role.
 */
export async function invite(
  scope: Scope,
  admin: Staff,
  { email, role }: { email: string; role: Role },
  word: Wording,
): Promise<SentInvitation | null> {
  const { db, organizationId, settings } = scope;
  const holder = await db.user.findUnique({ where: { email } });
  if (holder?.emailVerified || holder?.id === admin.userId) return null;
  const { url, digest: tokenDigest } = newLink(scope, "/invitation");
  const id = newId("invitation");
  const expiresAt = new Date(Date.now() + LIFETIME_MS);
  await db.$transaction(async (tx) => {
    // Also makes two invitations to one address take turns.
    await holdAdmin(tx, admin);
    await tx.invitation.deleteMany({ where: { organizationId, email } });
    await tx.invitation.create({
      data: { id, organizationId, senderId: admin.userId, email, role, tokenDigest, expiresAt },
    });
    if (!canMailLinks(settings)) return;
    await queueMail(tx, scope, { key: id, invitationId: id, to: email, ...word(url) });
  });
  const isMailed = settings.smtp && settings.publicUrl;
  return { id, email, role, expiresAt: expiresAt.toISOString(), link: isMailed ? undefined : url };
}

export async function listInvitations({ db, organizationId }: Scope): Promise<Invitations> {
  const rows = await db.invitation.findMany({
    where: { organizationId, ...inForce() },
    orderBy: { expiresAt: "desc" },
  });
  return {
    invitations: rows.map(({ id, email, role, expiresAt }) => ({
      id,
      email,
      role: roleSchema.parse(role),
      expiresAt: expiresAt.toISOString(),
    })),
  };
}

export async function withdrawInvitation(scope: Scope, id: string): Promise<boolean> {
  const where = { id, organizationId: scope.organizationId };
  return (await scope.db.invitation.deleteMany({ where })).count > 0;
}

/** Null for a link that is unknown, used, withdrawn or expired. */
export async function describeInvitation({ db }: Runtime, token: string): Promise<Invited | null> {
  const invitation = await findInvitation(db, token);
  if (!invitation) return null;
  const { email, role } = invitation;
  return { email, role: roleSchema.parse(role), account: await accountAt(db, email) };
}

/**
 * Signs its reader in with the role. An admin may have seen the link, so it opens no account by
 * itself: one that exists is kept only for its password.
 */
export async function acceptInvitation(
  runtime: Runtime,
  headers: Headers,
  { token, name, password }: Acceptance,
): Promise<SignInResult | null> {
  const { db } = runtime;
  const invitation = await findInvitation(db, token);
  const scope = invitation && (await runtime.scopeFor(invitation.organizationId));
  if (!scope) return null;
  const { email, organizationId } = invitation;

  if (name === undefined) {
    const entered = await signIn(runtime, headers, { email, password });
    if (entered.kind === "refused") return entered;
    const own = (tx: Transaction): Promise<User> =>
      tx.user.findUniqueOrThrow({ where: { id: entered.userId } });
    return (await giveRole(scope, invitation, own)) ? entered : null;
  }

  if ((await accountAt(db, email)) === "established")
    return { kind: "refused", why: "email_taken" };
  const hash = await hashPassword(password);
  const isGiven = await giveRole(scope, invitation, async (tx) => {
    const user = await takeAddress(tx, { email, name, organizationId });
    await replacePassword(tx, user, hash);
    return user;
  });
  return isGiven ? signIn(runtime, headers, { email, password }) : null;
}

/** False, with nothing changed, if the invitation has ended since it was found. */
function giveRole(
  { db, organizationId, clock }: Scope,
  { id, senderId, role }: Invitation,
  findUser: (tx: Transaction) => Promise<User>,
): Promise<boolean> {
  return db.$transaction(async (tx) => {
    const sender = await holdAdmin(tx, { userId: senderId, organizationId });
    if (!sender || (await tx.invitation.deleteMany({ where: { id } })).count === 0) return false;
    const { id: userId, name: member } = await findUser(tx);
    const from = roleInForce(await tx.membership.findUnique({ where: { userId } }));
    const place = { organizationId, role, isApproved: true };
    await tx.user.update({
      where: { id: userId },
      data: { emailVerified: true, membership: { upsert: { create: place, update: place } } },
    });
    await appendAudit(tx, { organizationId, chainId: organizationId, at: clock.now() }, [
      {
        type: "role_changed",
        data: { by: senderId, userId, from, to: role, isInvited: true },
        personal: { name: sender.name, member },
      },
    ]);
    return true;
  });
}

function findInvitation(db: Transaction, token: string): Promise<Invitation | null> {
  return db.invitation.findFirst({ where: { tokenDigest: digestOf(token), ...inForce() } });
}

function inForce(): Prisma.InvitationWhereInput {
  const sender = { membership: { role: "admin", isApproved: true } };
  return { expiresAt: { gt: new Date() }, sender };
}

async function accountAt(db: Transaction, email: string): Promise<Invited["account"]> {
  const holder = await db.user.findUnique({ where: { email }, include: { membership: true } });
  if (!holder) return "none";
  return isEstablished(holder) ? "established" : "unconfirmed";
}
