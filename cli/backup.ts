import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createWriteStream, existsSync, lstatSync, renameSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Writable } from "node:stream";
import { pino } from "pino";
import type { Invocation } from "@/bin/commands.mjs";
import { fail } from "@/bin/process.mjs";
import { writeBackup } from "@/lib/platform/backup/dump";
import type { Contents } from "@/lib/platform/backup/format";
import { openDatabase } from "@/lib/platform/database/open";
import { describeContents, removeOnExit } from "./backup-files";
import { claimDataFolder } from "./hosting";
import { loadSettings } from "./load-settings";
import { causeOf } from "./read-named-file";

export async function run({ options, file }: Invocation): Promise<void> {
  const { databaseUrl: url } = loadSettings();
  const data = resolve(String(options.data));
  const folder = join(data, "database");
  const isPiped = file === "-";
  if (isPiped && process.stdout.isTTY) fail("A backup is not text. Name a file, or pipe it.");
  if (!isPiped) checkIsNew(file);
  if (!url && !existsSync(folder)) {
    fail(`There is no database in ${data}. Name the data folder with --data, or set DATABASE_URL.`);
  }
  // A database server takes a second client. The embedded one would be corrupted by it.
  if (!url) await claimDataFolder(data, "Stop it first");

  async function write(outlet: Writable): Promise<Contents> {
    const { pool, close } = await openDatabase({ url, folder }, pino({ level: "silent" }));
    return writeBackup({ pool, journalFolder: join(data, "sandbox") }, outlet).finally(close);
  }
  const contents = await (isPiped ? write(process.stdout) : writeWhole(file, write)).catch(
    (error) => fail(`Cannot back up ${url ? "DATABASE_URL" : data} to ${file}: ${causeOf(error)}.`),
  );
  if (!isPiped) console.log(`Backed up ${describeContents(contents)} to ${file}.`);
}

function checkIsNew(file: string): void {
  const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
  const parent = file.endsWith("/") ? file : dirname(file);
  if (isFolder(file)) fail(`Cannot write ${file}: it is a folder. Name a file in it.`);
  if (!isFolder(parent)) fail(`Cannot write ${file}: there is no folder ${parent}.`);
  if (lstatSync(file, { throwIfNoEntry: false })) {
    fail(`Cannot write ${file}: it exists, and a backup never replaces a file.`);
  }
}

/** The file gets its name only once all of it is on the disk. */
async function writeWhole(
  file: string,
  write: (outlet: Writable) => Promise<Contents>,
): Promise<Contents> {
  const draft = removeOnExit(`${file}.${randomUUID()}.part`);
  // It holds travelers' details and the installation's keys.
  const outlet = createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true });
  await once(outlet, "open");
  const contents = await write(outlet);
  checkIsNew(file);
  renameSync(draft, file);
  return contents;
}
