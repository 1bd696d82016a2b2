import { createReadStream, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { restoreBackup } from "@/lib/composition/restore";
import { BackupRefusal } from "@/lib/platform/backup/format";
import { checkMigrations } from "@/lib/platform/backup/load";
import { openBackup } from "@/lib/platform/backup/read";
import { readMigrations } from "@/lib/platform/database/migrate";
import { openDatabase } from "@/lib/platform/database/open";
import { describeContents, removeOnExit } from "./backup-files";
import { claimDataFolder } from "./hosting";
import { loadSettings } from "./load-settings";
import { causeOf } from "./read-named-file";

export async function run({ options, file }: Invocation): Promise<void> {
  await restore(file, String(options.data)).catch((error) =>
    fail(`Cannot restore ${file}: ${causeOf(error)}.`),
  );
}

async function restore(file: string, dataFolder: string): Promise<void> {
  const { databaseUrl: url, supplierWriteTimeoutMs: writeTimeoutMs } = loadSettings();
  const backup = await openBackup(file === "-" ? process.stdin : createReadStream(file));
  const migrations = await readMigrations();
  checkMigrations(backup.header, migrations);

  const isNew = !existsSync(dataFolder);
  const data = await claimDataFolder(dataFolder, "Stop it first");
  // All is made here and moved into place last, so that a failure leaves the folder as it was.
  const draft = removeOnExit(join(data, "restoring"));
  if (isNew)
    process.on("exit", () => readdirSync(data).length > 0 || rmSync(data, { recursive: true }));
  if (!url && existsSync(join(data, "database"))) {
    throw new BackupRefusal(
      `${data} has a database already. Move ${join(data, "database")} away, or choose another folder with --data`,
    );
  }
  rmSync(draft, { recursive: true, force: true });
  const [folder, journalFolder] = [join(draft, "database"), join(draft, "sandbox")];
  mkdirSync(journalFolder, { recursive: true });

  const { db, close } = await openDatabase({ url, folder }, pino({ level: "silent" }));
  const target = { db, migrations, journalFolder, writeTimeoutMs };
  const loaded = await restoreBackup(backup, target).finally(close);
  const worlds = addJournals(journalFolder, join(data, "sandbox"));
  if (!url) renameSync(folder, join(data, "database"));

  const contents = describeContents({ rows: loaded.rows, worlds });
  console.log(`Restored ${contents} to ${url ? "DATABASE_URL" : data}.`);
  if (loaded.skippedTables.length > 0) {
    console.log(`Left out, as not Holdfast's tables: ${loaded.skippedTables.join(", ")}.`);
  }
  console.log(`The backup is from ${backup.header.createdAt}: any later trip is not in it.`);
  console.log("At the next start, every trip that is still open is checked with its suppliers.");
}

/** A world that is there already is kept, since suppliers do not go back in time. */
function addJournals(from: string, to: string): number {
  const missing = readdirSync(from).filter((name) => !existsSync(join(to, name)));
  if (missing.length > 0) mkdirSync(to, { recursive: true });
  for (const name of missing) renameSync(join(from, name), join(to, name));
  return missing.length;
}
