import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { escapeIdentifier, type Pool } from "pg";
import { historyOf } from "../database/migrate";
import { type Session, sessionOfClient } from "../database/session";
import { HISTORY_TABLE, SESSION_SETTINGS, type Table, tablesOf } from "./catalog";
import {
  type BackupRecord,
  BackupRefusal,
  type Contents,
  FORMAT,
  type Header,
  JOURNAL_NAME,
  type Row,
  VERSION,
} from "./format";
import { linesOf } from "./lines";

const ROWS_AT_ONCE = 200;
/** Its rows are deleted within days, and a backup may be kept for years. */
const SHORT_LIVED_TABLE = "Passport";

/**
 * Streams one snapshot of the database, which may be in use. DBOS's tables are left out: a
 * workflow holds nothing that the rows do not.
 */
export async function writeBackup(
  { pool, journalFolder }: { pool: Pool; journalFolder: string },
  outlet: Writable,
): Promise<Contents> {
  const contents = { rows: 0, worlds: 0 };
  async function* records(): AsyncGenerator<Header | BackupRecord> {
    yield* snapshotOf(pool, contents);
    // Read last, so that the suppliers know at least what the rows say they do.
    yield* journalsIn(journalFolder, contents);
  }
  await pipeline(sealed(records()), createGzip(), outlet);
  return contents;
}

async function* sealed(records: AsyncIterable<object>): AsyncGenerator<string> {
  const digest = createHash("sha256");
  for await (const record of records) {
    const line = `${JSON.stringify(record)}\n`;
    digest.update(line);
    yield line;
  }
  yield `${JSON.stringify({ sha256: digest.digest("hex") })}\n`;
}

async function* snapshotOf(pool: Pool, contents: Contents): AsyncGenerator<Header | BackupRecord> {
  const client = await pool.connect();
  const session = sessionOfClient(client);
  try {
    await session.run(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${SESSION_SETTINGS}`);
    const tables = await tablesOf(session);
    const isOurs = tables.some(({ name }) => name === "AuditChain");
    if (!isOurs) throw new BackupRefusal("Holdfast has never run on this database");
    const migrations = await historyOf(session);
    yield { format: FORMAT, version: VERSION, createdAt: new Date().toISOString(), migrations };
    for (const table of tables.filter(({ name }) => name !== HISTORY_TABLE)) {
      yield { table: table.name, columns: Object.keys(table.columns) };
      if (table.name === SHORT_LIVED_TABLE) continue;
      for await (const row of rowsOf(session, table)) {
        contents.rows += 1;
        yield row;
      }
    }
    yield* await session.read<BackupRecord>(
      `SELECT sequencename AS sequence, last_value::text AS value FROM pg_sequences
       WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1`,
    );
  } finally {
    await session.run("ROLLBACK").finally(() => client.release());
  }
}

async function* rowsOf(session: Session, { name, columns }: Table): AsyncGenerator<Row> {
  const texts = Object.keys(columns).map((column) => `${escapeIdentifier(column)}::text`);
  await session.run(`DECLARE dump NO SCROLL CURSOR FOR
    SELECT to_json(ARRAY[${texts}]) AS row FROM ${escapeIdentifier(name)}`);
  for (;;) {
    const batch = await session.read<{ row: Row }>(`FETCH ${ROWS_AT_ONCE} FROM dump`);
    yield* batch.map(({ row }) => row);
    if (batch.length < ROWS_AT_ONCE) break;
  }
  await session.run("CLOSE dump");
}

/** A journal only grows, so one that is being written is whole up to its last line end. */
async function* journalsIn(folder: string, contents: Contents): AsyncGenerator<BackupRecord> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  for (const journal of names.filter((name) => JOURNAL_NAME.test(name)).sort()) {
    try {
      for await (const line of linesOf(createReadStream(join(folder, journal)))) {
        yield { journal, line };
      }
      contents.worlds += 1;
    } catch (error) {
      const wasDeleted = Object(error).code === "ENOENT";
      if (!wasDeleted) throw error;
    }
  }
}
