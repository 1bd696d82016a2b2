import type { Database, Transaction } from "@/lib/platform/database/client";
import { digestOf } from "@/lib/platform/digest";
import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";

const FREE_TRIES = 10;
/** For all unknown browsers together, since a guesser can have many network addresses. */
const FREE_TRIES_FROM_ANYWHERE = 100;
const FIRST_WAIT_MS = 5_000;
const LONGEST_WAIT_MS = 15 * MINUTE_MS;
const FORGOTTEN_AFTER_MS = 24 * HOUR_MS;

/** Who tries a password. Each kind is counted apart, so no guesser makes the owner wait. */
export type Source =
  | { kind: "signed_in" | "known_browser" }
  | { kind: "unknown_browser"; address: string | undefined };

/**
 * Counts a try and gives 0, or gives the seconds that its source must still wait. After the free
 * tries each wait is twice the last. Counting comes first, to stop tries sent side by side.
 */
export function spendAttempt(db: Database, email: string, source: Source): Promise<number> {
  const emailDigest = digestOf(email);
  const counters = countersOf(email, source);
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${emailDigest}))`;
    const now = new Date();
    const rows = await tx.signInAttempts.findMany({
      where: { emailDigest, source: { in: [...counters.keys()] } },
    });
    const waits = rows.map(({ source, count, since }) => {
      const over = count - (counters.get(source) ?? 0);
      if (over < 0) return 0;
      return +since + Math.min(FIRST_WAIT_MS * 2 ** over, LONGEST_WAIT_MS) - +now;
    });
    const waitMs = Math.max(0, ...waits);
    if (waitMs > 0) return Math.ceil(waitMs / 1000);
    for (const source of counters.keys()) {
      await tx.signInAttempts.upsert({
        where: { emailDigest_source: { emailDigest, source } },
        create: { emailDigest, source, count: 1, since: now },
        update: { count: { increment: 1 }, since: now },
      });
    }
    return 0;
  });
}

/** Those of one source, once it has given the right password. With no source, all. */
export async function forgetAttempts(db: Transaction, email: string, by?: Source): Promise<void> {
  const source = by && { in: [...countersOf(email, by).keys()] };
  await db.signInAttempts.deleteMany({ where: { emailDigest: digestOf(email), source } });
}

export async function forgetOldAttempts(db: Database, now: Date): Promise<void> {
  const since = { lt: new Date(now.getTime() - FORGOTTEN_AFTER_MS) };
  await db.signInAttempts.deleteMany({ where: { since } });
}

/** Each counter that a try is charged to, with its free tries. */
function countersOf(email: string, source: Source): Map<string, number> {
  if (source.kind !== "unknown_browser") return new Map([[source.kind, FREE_TRIES]]);
  return new Map([
    [digestOf([email, source.address]), FREE_TRIES],
    ["anywhere", FREE_TRIES_FROM_ANYWHERE],
  ]);
}
