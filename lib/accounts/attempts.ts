import type { Database, Transaction } from "@/lib/platform/database/client";
import { digestOf } from "@/lib/platform/digest";
import { MINUTE_MS } from "@/lib/travel/time";

const MAX_ATTEMPTS = 10;
export const ATTEMPT_WINDOW_MINUTES = 15;

/** False once an address has had its tries. Counting first stops tries sent side by side. */
export async function spendAttempt(db: Database, email: string): Promise<boolean> {
  const windowStart = new Date(Date.now() - ATTEMPT_WINDOW_MINUTES * MINUTE_MS);
  await db.signInAttempts.deleteMany({ where: { since: { lt: windowStart } } });
  const emailDigest = digestOf(email);
  const { count } = await db.signInAttempts.upsert({
    where: { emailDigest },
    create: { emailDigest, count: 1, since: new Date() },
    update: { count: { increment: 1 } },
  });
  return count <= MAX_ATTEMPTS;
}

export async function forgetAttempts(db: Transaction, email: string): Promise<void> {
  await db.signInAttempts.deleteMany({ where: { emailDigest: digestOf(email) } });
}
