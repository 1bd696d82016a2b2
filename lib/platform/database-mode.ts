import type { ClientBase } from "pg";
import { defaultOrganizationIdOf } from "./default-organization";

export type Mode = "sandbox" | "live";

/**
 * Why a database cannot be used in this mode, to follow its name. It remembers by the organization
 * that its first start made. Ask before migrating, so that a refusal changes nothing.
 */
export async function modeConflictOf(
  database: Pick<ClientBase, "query">,
  mode: Mode,
): Promise<string | undefined> {
  const table = await database.query(`SELECT 1 WHERE to_regclass('"Organization"') IS NOT NULL`);
  if (table.rows.length === 0) return undefined;
  const { rows } = await database.query<{ isLive: boolean | null }>(
    `SELECT bool_or(id = $1) AS "isLive" FROM "Organization"`,
    [defaultOrganizationIdOf(false)],
  );
  const isLive = rows[0]?.isLive ?? null;
  if (isLive === null || isLive === (mode === "live")) return undefined;
  return isLive
    ? "holds live data, which the sandbox would open to anyone. Set HOLDFAST_MODE=live, or use another database"
    : "holds a sandbox, whose accounts anyone could have made. Give live mode a new database, or set HOLDFAST_MODE=sandbox";
}
