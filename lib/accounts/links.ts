import { randomBytes } from "node:crypto";
import type { Transaction } from "@/lib/platform/database/client";
import type { Membership, User } from "@/lib/platform/database/generated/client";
import { digestOf } from "@/lib/platform/digest";
import { newId } from "@/lib/platform/ids";
import { linkTo, queueMail } from "@/lib/platform/mail/outbox";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";

const MIN_GAP_MS = 5 * MINUTE_MS;

const PURPOSES = {
  reset: { page: "/reset-password", lifetimeMs: HOUR_MS },
  confirm: { page: "/confirm-address", lifetimeMs: 72 * HOUR_MS },
};
export type Purpose = keyof typeof PURPOSES;

export type Wording = (link: string) => { subject: string; text: string };

type Link = { id: string; scope: Scope; holder: User & { membership: Membership | null } };

/** A link to a page, and the digest by which its token is stored. A fragment reaches no log. */
export function newLink(scope: Scope, page: string): { url: string; digest: string } {
  const token = randomBytes(32).toString("base64url");
  return { url: linkTo(scope, `${page}#${token}`), digest: digestOf(token) };
}

/** Mails an account a link that works once. An unknown address is passed over in silence. */
export async function mailLink(
  runtime: Runtime,
  { purpose, email }: { purpose: Purpose; email: string },
  word: Wording,
): Promise<void> {
  const where = { user: { email }, passDigest: null };
  const member = await runtime.db.membership.findFirst({ where });
  const scope = member && (await runtime.scopeFor(member.organizationId));
  if (!scope) return;
  const { userId } = member;
  const { page, lifetimeMs } = PURPOSES[purpose];
  const { url, digest } = newLink(scope, page);
  const at = new Date();
  const id = newId(purpose);
  await runtime.db.$transaction(async (tx) => {
    const recently = { gt: new Date(at.getTime() - MIN_GAP_MS) };
    const sent = { id: { startsWith: purpose }, value: userId, createdAt: recently };
    if (await tx.verification.count({ where: sent })) return;
    const dates = { createdAt: at, updatedAt: at, expiresAt: new Date(at.getTime() + lifetimeMs) };
    await tx.verification.create({ data: { id, identifier: digest, value: userId, ...dates } });
    await queueMail(tx, scope, { key: id, to: email, userId, ...word(url) });
  });
}

/** Null for a link that is unknown, used, expired or meant for something else. */
export async function findLink(
  { db, scopeFor }: Runtime,
  purpose: Purpose,
  token: string,
): Promise<Link | null> {
  const row = await db.verification.findFirst({
    where: {
      id: { startsWith: purpose },
      identifier: digestOf(token),
      expiresAt: { gt: new Date() },
    },
  });
  const holder =
    row && (await db.user.findUnique({ where: { id: row.value }, include: { membership: true } }));
  const scope = holder?.membership && (await scopeFor(holder.membership.organizationId));
  return row && holder && scope ? { id: row.id, holder, scope } : null;
}

/** False if another request has used the link since it was found. */
export async function spendLink(tx: Transaction, { id }: Link): Promise<boolean> {
  return (await tx.verification.deleteMany({ where: { id } })).count > 0;
}
