import { randomBytes } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { appendAudit } from "@/lib/audit/append";
import type { Database } from "@/lib/platform/database/client";
import { newId } from "@/lib/platform/ids";
import { replacePassword } from "./replace-password";

type NewAdmin = { email: string; name?: string; organizationId: string };

/**
 * Makes an admin with a fresh password. An account that exists gets one too and is signed out,
 * since whoever signed up with the address may not own it. The operator vouches for the address.
 */
export async function createAdmin(
  db: Database,
  { email, name, organizationId }: NewAdmin,
): Promise<{ password: string; isNew: boolean }> {
  const password = randomBytes(15).toString("base64url");
  const hash = await hashPassword(password);
  const at = new Date();
  const dates = { createdAt: at, updatedAt: at };
  return db.$transaction(async (tx) => {
    await tx.organization.createMany({ data: { id: organizationId }, skipDuplicates: true });
    const id = newId("user");
    const user = await tx.user.upsert({
      where: { email },
      create: { id, email, name: name ?? email.replace(/@.*/, ""), emailVerified: true, ...dates },
      update: { name, emailVerified: true },
      include: { membership: true },
    });
    const userId = user.id;
    await replacePassword(tx, user, hash);
    const place = { organizationId, role: "admin", isApproved: true };
    await tx.membership.upsert({ where: { userId }, create: { userId, ...place }, update: place });
    await appendAudit(tx, { organizationId, chainId: organizationId, at }, [
      {
        type: "role_changed",
        data: { by: "command_line", userId, from: user.membership?.role, to: "admin" },
        personal: { member: user.name },
      },
    ]);
    return { password, isNew: userId === id };
  });
}
