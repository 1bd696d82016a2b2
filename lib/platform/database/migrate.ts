import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Pool } from "pg";
import { packagePath } from "../files/package-root";
import { type Session, sessionOfClient } from "./session";

export type AppliedMigration = { name: string; checksum: string };
export type Migration = AppliedMigration & { sql: string };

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
export async function migrate(pool: Pool, folder?: string): Promise<MigrationResult> {
  const migrations = await readMigrations(folder);
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    const session = sessionOfClient(client);
    await lockSchema(session);
    const result = await applyMissing(session, migrations);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}

/** Nobody else migrates until this transaction ends. */
export async function lockSchema(session: Session): Promise<void> {
  await session.run(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK_ID})`);
}

export function historyOf(session: Session): Promise<AppliedMigration[]> {
  return session.read(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  );
}

/** The first that was run and is not one of these, or was another text of it. */
export function strangerIn(
  history: AppliedMigration[],
  migrations: Migration[],
): AppliedMigration | undefined {
  return history.find(
    (ran) =>
      !migrations.some(({ name, checksum }) => name === ran.name && checksum === ran.checksum),
  );
}

export async function applyMissing(
  session: Session,
  migrations: Migration[],
): Promise<MigrationResult> {
  await session.run(CREATE_HISTORY);
  const history = await historyOf(session);
  const stranger = strangerIn(history, migrations);
  if (stranger) return { kind: "diverged", migration: stranger.name };

  const missing = migrations.filter(({ name }) => !history.some((ran) => ran.name === name));
  for (const { name, sql, checksum } of missing) {
    await session.run(sql);
    await session.run(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      randomUUID(),
      checksum,
      name,
    );
  }
  return { kind: "current", applied: missing.map(({ name }) => name) };
}

export async function readMigrations(
  folder = packagePath("prisma/migrations"),
): Promise<Migration[]> {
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
