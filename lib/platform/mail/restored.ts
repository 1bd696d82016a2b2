import type { Transaction } from "../database/client";

/**
 * A mail that a sender had in hand as the backup was made has gone out since. Of one that was still
 * waiting nothing is known, so it is sent, under the Message-ID that any first copy had.
 */
export async function dropMailInHand(tx: Transaction): Promise<void> {
  await tx.mail.updateMany({
    where: { dueAt: { not: null }, tries: { gt: 0 }, lastError: null },
    data: { dueAt: null, lastError: "Was being sent when the backup was made" },
  });
}
