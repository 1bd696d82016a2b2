import { createReadStream, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { pino } from "pino";
import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { restoreBackup } from "@/lib/composition/restore";
import { BackupRefusal } from "@/lib/platform/backup/format";
import { checkMigrations } from "@/lib/platform/backup/load";
import { openBackup } from "@/lib/platform/backup/read";
import { readMigrations } from "@/lib/platform/database/migrate";
import { openDatabase } from "@/lib/platform/database/open";
import {
  appendRevocations,
  parseRevocations,
  REVOCATION_LOG,
  type Revocation,
} from "@/lib/platform/revocations";
import { describeContents, removeOnExit } from "./backup-files";
import { claimDataFolder } from "./hosting";
import { loadSettings } from "./load-settings";
import { causeOf, readNamedFile } from "./read-named-file";

export async function run({ options, file }: Invocation): Promise<void> {
  await restore(file, String(options.data), options.revocations).catch((error) =>
    fail(`Cannot restore ${file}: ${causeOf(error)}.`),
  );
}

async function restore(file: string, dataFolder: string, otherLog?: string): Promise<void> {
  const { databaseUrl: url, supplierWriteTimeoutMs: writeTimeoutMs } = loadSettings();
  const backup = await openBackup(file === "-" ? process.stdin : createReadStream(file));
  const migrations = await readMigrations();
  checkMigrations(backup.header, migrations);
  const ownLog = join(dataFolder, REVOCATION_LOG);
  const own = existsSync(ownLog) ? revocationsIn(ownLog) : [];
  const given = otherLog === undefined ? [] : revocationsIn(otherLog);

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
  const target = { db, migrations, journalFolder, writeTimeoutMs, revocations: [...own, ...given] };
  const loaded = await restoreBackup(backup, target).finally(close);
  const worlds = addJournals(journalFolder, join(data, "sandbox"));
  if (!url) renameSync(folder, join(data, "database"));
  // So that a later restore into this folder replays them too.
  const unlogged = given.filter((one) => !own.some((known) => isDeepStrictEqual(known, one)));
  if (unlogged.length > 0) await appendRevocations(ownLog, unlogged);

  const contents = describeContents({ rows: loaded.rows, worlds });
  console.log(`Restored ${contents} to ${url ? "DATABASE_URL" : data}.`);
  if (loaded.skippedTables.length > 0) {
    console.log(`Left out, as not Holdfast's tables: ${loaded.skippedTables.join(", ")}.`);
  }
  console.log(`The backup is from ${backup.header.createdAt}: any later trip is not in it.`);
  console.log("At the next start, every trip that is still open is checked with its suppliers,");
  console.log("and each later payment or order that carries our reference gets a case.");
  console.log(
    existsSync(ownLog) || otherLog
      ? `People erased again: ${loaded.erased}.`
      : `No ${REVOCATION_LOG} was found, so any account, password or membership that was removed since is back. If the old data folder has one, restore again with --revocations FILE.`,
  );
  console.log("Every account is signed out.");
  if (loaded.unapproved > 0) {
    console.log(
      `Staff to approve again: ${loaded.unapproved}. Make one admin with \`holdfast admin create\`, who approves the rest at /admin/people.`,
    );
  }
}

function revocationsIn(file: string): Revocation[] {
  const revocations = parseRevocations(readNamedFile(file));
  if (Array.isArray(revocations)) return revocations;
  throw new BackupRefusal(`line ${revocations.badLine} of ${file} is not a revocation`);
}

/** A world that is there already is kept, since suppliers do not go back in time. */
function addJournals(from: string, to: string): number {
  const missing = readdirSync(from).filter((name) => !existsSync(join(to, name)));
  if (missing.length > 0) mkdirSync(to, { recursive: true });
  for (const name of missing) renameSync(join(from, name), join(to, name));
  return missing.length;
}
