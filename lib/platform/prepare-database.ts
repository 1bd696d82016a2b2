import { migrate } from "./database/migrate";
import type { OpenDatabase } from "./database/open";
import { type Mode, modeConflictOf } from "./database-mode";

/** Migrates a database for use in this mode. Gives the sentence that says why not, if it cannot. */
export async function prepareDatabase(
  { pool, isEmbedded }: OpenDatabase,
  { mode, folder }: { mode: Mode; folder?: string },
): Promise<string | undefined> {
  const place = isEmbedded ? `The database in ${folder}` : "The database at DATABASE_URL";
  try {
    const conflict = await modeConflictOf(pool, mode);
    if (conflict) return `${place} ${conflict}.`;
    const result = await migrate(pool);
    if (result.kind === "current") return undefined;
    return `${place} was made by another version of Holdfast (migration ${result.migration} differs). Run that version, or start on a new database.`;
  } catch (error) {
    // A refused connection to a name with two addresses has a code and no message.
    const { message, code } = Object(error);
    return `${place} cannot be used: ${message || code}.`;
  }
}
