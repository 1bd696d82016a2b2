import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { escapeIdentifier } from "pg";
import { applyMissing, lockSchema, type Migration, strangerIn } from "../database/migrate";
import type { Session } from "../database/session";
import { HISTORY_TABLE, SESSION_SETTINGS, type Table, tablesOf } from "./catalog";
import { BackupRefusal, type Header } from "./format";
import type { Backup } from "./read";
import { rowLoader } from "./row-loader";

export type Loaded = {
  rows: number;
  /** Tables that someone else had put in the database, and that no migration makes. */
  skippedTables: string[];
};

type Target = { session: Session; migrations: Migration[]; journalFolder: string };

/** Refuses a backup whose tables this release cannot make. */
export function checkMigrations(header: Header, migrations: Migration[]): void {
  const stranger = strangerIn(header.migrations, migrations);
  if (!stranger) return;
  const isRewritten = migrations.some(({ name }) => name === stranger.name);
  const maker = isRewritten ? "another version of" : "a newer";
  throw new BackupRefusal(
    `${maker} Holdfast made it (migration ${stranger.name}). Restore it with that release`,
  );
}

/**
 * Makes the tables as they were, fills them, and migrates them to this release. It belongs in one
 * transaction, since a damaged file may not show itself until its end.
 */
export async function loadBackup({ header, records }: Backup, target: Target): Promise<Loaded> {
  const { session, migrations } = target;
  await session.run(SESSION_SETTINGS);
  await lockSchema(session);
  await checkIsEmpty(session);
  const wasApplied = ({ name }: Migration): boolean =>
    header.migrations.some((applied) => applied.name === name);
  await applyMissing(session, migrations.filter(wasApplied));
  const tables = (await tablesOf(session)).filter(({ name }) => name !== HISTORY_TABLE);
  const loaded = await withoutRules(session, tables, () => fill(records, tables, target));
  await applyMissing(session, migrations);
  return loaded;
}

/** DBOS's tables count: they would take a restored trip's next run for one that is over. */
async function checkIsEmpty(session: Session): Promise<void> {
  const workflowTables = await session.read("SELECT 1 FROM pg_tables WHERE schemaname = 'dbos'");
  if (workflowTables.length === 0 && (await tablesOf(session)).length === 0) return;
  throw new BackupRefusal("the database at DATABASE_URL is not empty. Restore into a new one");
}

/** Rows then load in any order and set nothing off. Adding the keys again checks every one. */
async function withoutRules<Result>(
  session: Session,
  tables: Table[],
  work: () => Promise<Result>,
): Promise<Result> {
  const names = tables.map(({ name }) => escapeIdentifier(name));
  const keys = await session.read<{ dropping: string; adding: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS dropping,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
        pg_get_constraintdef(oid)) AS adding
    FROM pg_constraint
    WHERE contype = 'f' AND connamespace = to_regnamespace(quote_ident(current_schema()))`);
  const triggers = (state: string): string[] =>
    names.map((name) => `ALTER TABLE ${name} ${state} TRIGGER USER`);
  // The backup has its own copy of any row that a migration inserts.
  const emptying = `TRUNCATE ${names}`;
  const lifting = [...keys.map(({ dropping }) => dropping), ...triggers("DISABLE"), emptying];
  await session.run(lifting.join(";"));
  const result = await work();
  await session.run([...keys.map(({ adding }) => adding), ...triggers("ENABLE")].join(";"));
  return result;
}

async function fill(
  records: Backup["records"],
  tables: Table[],
  { session, journalFolder }: Target,
): Promise<Loaded> {
  const loader = rowLoader(session, tables);
  for await (const record of records) {
    if (Array.isArray(record)) await loader.add(record);
    else if ("table" in record) await loader.begin(record.table, record.columns);
    else if ("sequence" in record) {
      // One that came with someone else's table is not here, and setval of null does nothing.
      const sql = "SELECT setval(to_regclass(quote_ident($1)), $2::text::bigint)";
      await session.run(sql, record.sequence, record.value);
    } else {
      appendFileSync(join(journalFolder, record.journal), `${record.line}\n`);
    }
  }
  return loader.end();
}
