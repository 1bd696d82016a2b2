import type { Pool } from "pg";
import type { Logger } from "pino";
import { createDatabase, type Database } from "./client";
import { startEmbeddedDatabase } from "./embedded";
import { createEmbeddedPool, createServerPool, EMBEDDED_URL } from "./pool";

export type OpenDatabase = {
  url: string;
  isEmbedded: boolean;
  pool: Pool;
  db: Database;
  /** The embedded database's. A server comes back by itself. */
  crashed?: Promise<Error>;
  close(): Promise<void>;
};

/** The server at `url`; else the embedded database, in `folder` or in memory. */
export async function openDatabase(
  { url, folder }: { url?: string; folder?: string },
  log: Logger,
): Promise<OpenDatabase> {
  const embedded = url ? undefined : await startEmbeddedDatabase(folder);
  const pool = embedded ? createEmbeddedPool(embedded, log) : createServerPool(String(url), log);
  const db = createDatabase(pool);
  return {
    url: url ?? EMBEDDED_URL,
    isEmbedded: !url,
    pool,
    db,
    crashed: embedded?.crashed,
    async close() {
      await db.$disconnect();
      await pool.end();
      await embedded?.close();
    },
  };
}
