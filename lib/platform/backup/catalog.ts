import type { Session } from "../database/session";

/** `columns` maps each name to its type. */
export type Table = { name: string; columns: Record<string, string> };

export const HISTORY_TABLE = "_prisma_migrations";

/** A value's text is then the same on every server, and a slow disk does not end the transaction. */
export const SESSION_SETTINGS = `
  SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = 'UTC';
  SET LOCAL bytea_output = hex; SET LOCAL extra_float_digits = 1;
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

/** Those of our schema, less any that belong to an extension. */
export function tablesOf(session: Session): Promise<Table[]> {
  return session.read(`
    SELECT relname::text AS name,
      json_object_agg(attname, format_type(atttypid, atttypmod) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = to_regnamespace(quote_ident(current_schema())) AND relkind = 'r'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
      AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
    GROUP BY relname ORDER BY relname`);
}
