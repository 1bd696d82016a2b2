import { setTimeout as sleep } from "node:timers/promises";
import type { OpenDatabase } from "./open";

const LOCK_ID = 72_707_370;
const POLL_MS = 200;
/** A node that froze with the lock must not keep the others from starting. */
const PATIENCE_MS = 60_000;

/**
 * For work that builds indexes concurrently. The lock is polled, because such a build waits for
 * every running statement, and would deadlock with one that was waiting for the lock.
 */
export async function oneNodeAtATime(
  { isEmbedded, pool }: OpenDatabase,
  work: () => Promise<void>,
): Promise<void> {
  if (isEmbedded) return work();
  const client = await pool.connect();
  try {
    const until = Date.now() + PATIENCE_MS;
    while (Date.now() < until) {
      const { rows } = await client.query("SELECT pg_try_advisory_lock($1) AS held", [LOCK_ID]);
      if (rows[0].held) break;
      await sleep(POLL_MS);
    }
    await work();
  } finally {
    // Closing the connection gives up its lock.
    client.release(true);
  }
}
