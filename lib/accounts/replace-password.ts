import type { Transaction } from "@/lib/platform/database/client";
import { newId } from "@/lib/platform/ids";
import { forgetAttempts } from "./attempts";

/** Sets a password without the old one, and signs every browser out. Hash it before the transaction. */
export async function replacePassword(
  tx: Transaction,
  { id: userId, email }: { id: string; email: string },
  hash: string,
): Promise<void> {
  const at = new Date();
  const credential = { providerId: "credential", accountId: userId, password: hash };
  await tx.session.deleteMany({ where: { userId } });
  await tx.verification.deleteMany({ where: { value: userId } });
  await tx.account.deleteMany({ where: { userId } });
  await tx.account.create({
    data: { id: newId("account"), userId, ...credential, createdAt: at, updatedAt: at },
  });
  await forgetAttempts(tx, email);
}
