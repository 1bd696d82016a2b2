import { hashPassword } from "better-auth/crypto";
import { logRevocation } from "@/lib/platform/revocations";
import type { Runtime } from "@/lib/platform/runtime";
import type { PasswordReset } from "./account-schema";
import { isEstablished, markConfirmed, takeAddress } from "./addresses";
import { knownBrowserCookie } from "./known-browser";
import { findLink, spendLink } from "./links";
import { replacePassword } from "./replace-password";

/**
 * Gives the Set-Cookie values, or null for a link that is unknown, used or expired.
 *
 * An account that never confirmed its address may be a stranger's, so the link's reader gets the
 * address and none of that account's data. The sandbox's links are read by its staff, who can see
 * that data anyway.
 */
export async function resetPassword(
  runtime: Runtime,
  { token, newPassword }: PasswordReset,
): Promise<string[] | null> {
  const link = await findLink(runtime, "reset", token);
  if (!link) return null;
  const { holder, scope } = link;
  const { email } = holder;
  const keepsAccount = isEstablished(holder) || runtime.settings.mode === "sandbox";
  const hash = await hashPassword(newPassword);
  const isReset = await runtime.db.$transaction(async (tx) => {
    if (!(await spendLink(tx, link))) return false;
    const owner = { email, name: email.replace(/@.*/, ""), organizationId: scope.organizationId };
    const user = keepsAccount ? holder : await takeAddress(tx, owner);
    await replacePassword(tx, user, hash);
    await markConfirmed(tx, scope, user);
    await logRevocation(runtime, { of: "password", userId: holder.id });
    return true;
  });
  return isReset ? [await knownBrowserCookie(runtime, email)] : null;
}
