import { randomBytes } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import type { Database } from "@/lib/platform/database/client";
import { digestOf } from "@/lib/platform/digest";
import { newId } from "@/lib/platform/ids";
import { linkTo, queueMail } from "@/lib/platform/mail/outbox";
import type { Runtime } from "@/lib/platform/runtime";
import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";
import type { PasswordReset } from "./account-schema";
import { replacePassword } from "./replace-password";

const MIN_GAP_MS = 5 * MINUTE_MS;

type Wording = (link: string) => { subject: string; text: string };

/** Never in the sandbox, where whoever enters as staff can read the mail. */
export function canMailResetLinks({ settings: { mode, smtp, publicUrl } }: Runtime): boolean {
  return mode === "live" && smtp !== undefined && publicUrl !== undefined;
}

/** Mails a link that works once, for an hour. An unknown address is passed over in silence. */
export async function mailResetLink(runtime: Runtime, email: string, word: Wording): Promise<void> {
  const where = { user: { email }, passDigest: null };
  const member = await runtime.db.membership.findFirst({ where });
  const scope = member && (await runtime.scopeFor(member.organizationId));
  if (!scope) return;
  const token = randomBytes(32).toString("base64url");
  const at = new Date();
  const id = newId("reset");
  await runtime.db.$transaction(async (tx) => {
    const recently = { gt: new Date(at.getTime() - MIN_GAP_MS) };
    if (await tx.verification.count({ where: { value: member.userId, createdAt: recently } }))
      return;
    const dates = { createdAt: at, updatedAt: at, expiresAt: new Date(at.getTime() + HOUR_MS) };
    await tx.verification.create({
      data: { id, identifier: digestOf(token), value: member.userId, ...dates },
    });
    // A fragment reaches no server's log.
    await queueMail(tx, scope, {
      key: id,
      to: email,
      userId: member.userId,
      ...word(linkTo(scope, `/reset-password#${token}`)),
    });
  });
}

/** False for a link that is unknown, used or expired. */
export async function resetPassword(db: Database, reset: PasswordReset): Promise<boolean> {
  const where = { identifier: digestOf(reset.token), expiresAt: { gt: new Date() } };
  const link = await db.verification.findFirst({ where });
  if (!link) return false;
  const hash = await hashPassword(reset.newPassword);
  return db.$transaction(async (tx) => {
    if ((await tx.verification.deleteMany({ where })).count === 0) return false;
    await replacePassword(tx, await tx.user.findUniqueOrThrow({ where: { id: link.value } }), hash);
    return true;
  });
}
