import { gunzipSync } from "node:zlib";
import type { Database } from "@/lib/platform/database/client";

/**
 * Where each word occurs, as "word in schema.table.column". It asks the database which columns
 * there are, so that a table added later is searched too. Bytes are unzipped first.
 */
export async function findEverywhere(db: Database, words: string[]): Promise<string[]> {
  const columns = await db.$queryRaw`
    SELECT format('%I.%I', table_schema, table_name) AS source, quote_ident(column_name) AS name,
      data_type = 'bytea' AS "isBytes"
    FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_type = 'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema')`;
  const lowered = words.map((word) => word.toLowerCase());
  const asks = columns
    .filter(({ isBytes }) => !isBytes)
    .map(
      ({ source, name }) => `SELECT word || ' in ${source}.${name}' AS hit
        FROM ${source} AS row, unnest($1::text[]) AS word
        WHERE strpos(lower(row.${name}::text), word) > 0`,
    );
  const hits = (await db.$queryRawUnsafe(asks.join(" UNION "), lowered)).map(({ hit }) => hit);
  for (const { source, name } of columns.filter(({ isBytes }) => isBytes)) {
    for (const { bytes } of await db.$queryRawUnsafe(`SELECT ${name} AS bytes FROM ${source}`)) {
      const text = gunzipSync(bytes).toString().toLowerCase();
      const found = lowered.filter((word) => text.includes(word));
      hits.push(...found.map((word) => `${word} in ${source}.${name}`));
    }
  }
  return hits.sort();
}

export function tablesOf(hits: string[]): string[] {
  return [...new Set(hits.map((hit) => / in \w+\."?(\w+)/.exec(hit)[1]))].sort();
}
