import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Pool, PoolClient } from "pg";
import { packagePath } from "../package-root";

type Migration = { name: string; sql: string; checksum: string };

export type MigrationResult =
  | { kind: "current"; applied: string[] }
  /** The database has run a migration that this release lacks, or another text of it. */
  | { kind: "diverged"; migration: string };

// Prisma's own lock and table, so that its commands agree with ours. They are not used at
// start-up because they need an engine that is a separate download.
const PRISMA_LOCK_ID = 72_707_369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** Applies every missing migration, or none. Nodes that start together take turns. */
export async function migrate(
  pool: Pool,
  folder = packagePath("prisma/migrations"),
): Promise<MigrationResult> {
  const migrations = await readMigrations(folder);
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await client.query("SELECT pg_advisory_xact_lock($1)", [PRISMA_LOCK_ID]);
    const result = await applyMissing(client, migrations);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}

async function applyMissing(client: PoolClient, migrations: Migration[]): Promise<MigrationResult> {
  await client.query(CREATE_HISTORY);
  const { rows: history } = await client.query<{ name: string; checksum: string }>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`,
  );
  const stranger = history.find(
    (ran) =>
      !migrations.some(({ name, checksum }) => name === ran.name && checksum === ran.checksum),
  );
  if (stranger) return { kind: "diverged", migration: stranger.name };

  const missing = migrations.filter(({ name }) => !history.some((ran) => ran.name === name));
  for (const { name, sql, checksum } of missing) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
  return { kind: "current", applied: missing.map(({ name }) => name) };
}

async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const saved = await readFile(join(folder, name, "migration.sql"), "utf8");
      // Git may check the file out with Windows line ends, which is no change to it.
      const sql = saved.replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}
