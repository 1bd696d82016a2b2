import type { Pool } from "pg";
import type { Logger } from "pino";
import { createDatabase, type Database } from "./client";
import { startEmbeddedDatabase } from "./embedded";
import { createEmbeddedPool, createServerPool } from "./pool";

export type OpenDatabase = {
  url: string;
  isEmbedded: boolean;
  pool: Pool;
  db: Database;
  close(): Promise<void>;
};

/** The server at `url`; else the embedded database, in `folder` or in memory. */
export async function openDatabase(
  { url, folder }: { url?: string; folder?: string },
  log: Logger,
): Promise<OpenDatabase> {
  const server = url ? { url, close: async () => {} } : await startEmbeddedDatabase(folder);
  const pool = url ? createServerPool(url, log) : createEmbeddedPool(server.url, log);
  const db = createDatabase(pool);
  return {
    url: server.url,
    isEmbedded: !url,
    pool,
    db,
    async close() {
      await db.$disconnect();
      await pool.end();
      await server.close();
    },
  };
}
