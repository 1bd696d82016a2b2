import { escapeIdentifier } from "pg";
import type { Session } from "../database/session";
import type { Table } from "./catalog";
import { BackupRefusal, type Row } from "./format";

type RowLoader = {
  /** The rows that follow are this table's. */
  begin(name: string, columns: string[]): Promise<void>;
  add(row: Row): Promise<void>;
  end(): Promise<{ rows: number; skippedTables: string[] }>;
};

const BATCH_CHARACTERS = 1_000_000;

/** Inserts rows in batches of a bounded size. */
export function rowLoader(session: Session, tables: Table[]): RowLoader {
  const skippedTables: string[] = [];
  let insert: string | undefined;
  let batch: string[] = [];
  let characters = 0;
  let rows = 0;

  async function flush(): Promise<void> {
    if (insert && batch.length > 0) await session.run(insert, `[${batch}]`);
    rows += batch.length;
    batch = [];
    characters = 0;
  }

  return {
    async begin(name, columns) {
      await flush();
      const table = tables.find((candidate) => candidate.name === name);
      if (!table) skippedTables.push(name);
      insert = table && insertInto(table, columns);
    },
    async add(row) {
      if (!insert) return;
      const json = JSON.stringify(row);
      batch.push(json);
      characters += json.length;
      if (characters >= BATCH_CHARACTERS) await flush();
    },
    async end() {
      await flush();
      return { rows, skippedTables };
    },
  };
}

/** Only names and types from the database's own catalog reach the SQL. */
function insertInto({ name, columns: types }: Table, columns: string[]): string {
  const values = columns.map((column, index) => {
    if (Object.hasOwn(types, column)) return `(row ->> ${index})::${types[column]}`;
    throw new BackupRefusal(`its table ${name} has a column, ${column}, that no migration makes`);
  });
  return `INSERT INTO ${escapeIdentifier(name)} (${columns.map(escapeIdentifier)})
    OVERRIDING SYSTEM VALUE SELECT ${values} FROM jsonb_array_elements($1::text::jsonb) AS row`;
}
