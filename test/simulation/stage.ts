import { createReadStream, createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { jobs } from "@/lib/composition/jobs";
import { restoreBackup } from "@/lib/composition/restore";
import { writeBackup } from "@/lib/platform/backup/dump";
import { openBackup } from "@/lib/platform/backup/read";
import { readMigrations } from "@/lib/platform/database/migrate";
import { type OpenDatabase, openDatabase } from "@/lib/platform/database/open";
import { startTestApp } from "../support/app";

/** A fault that hangs lasts as long as these, in real time. */
const TIMEOUTS = { SUPPLIER_WRITE_TIMEOUT_MS: "6000", SUPPLIER_READ_TIMEOUT_MS: "6000" };

/** The app in this process, ready to be played on. */
export async function startStage(env: Record<string, string> = {}, databaseFolder?: string) {
  const app = await startTestApp({ env: { ...TIMEOUTS, ...env }, jobs, databaseFolder });
  // The first search loads the places and the hotels, which would time out any call beside it.
  const chat = await app.visitor().converse({ world: await app.world(), policy: "leisure" });
  await chat.say("Fly from Chicago to Madrid in two weeks, back a week later, with a hotel");
  return app;
}

/** The same with its database on disk, where it can be backed up, lost and restored. */
export async function startRestorableStage(env: Record<string, string> = {}) {
  const home = mkdtempSync(join(tmpdir(), "holdfast-"));
  const [folder, file, journalFolder] = ["database", "backup.gz", "sandbox"].map((name) =>
    join(home, name),
  );
  const app = await startStage(env, folder);
  const { stop } = app;

  async function withDatabase(work: (database: OpenDatabase) => Promise<unknown>) {
    const database = await openDatabase({ folder }, pino({ level: "silent" }));
    await work(database).finally(database.close);
  }
  const write = ({ pool }) => writeBackup({ pool, journalFolder }, createWriteStream(file));
  async function load({ db }) {
    const writeTimeoutMs = Number(TIMEOUTS.SUPPLIER_WRITE_TIMEOUT_MS);
    const target = { db, migrations: await readMigrations(), journalFolder, writeTimeoutMs };
    await restoreBackup(await openBackup(createReadStream(file)), target);
  }
  return Object.assign(app, {
    async backUp() {
      await app.whileStopped(() => withDatabase(write));
      return () =>
        app.whileStopped(() => {
          rmSync(folder, { recursive: true });
          return withDatabase(load);
        });
    },
    stop: () => stop().finally(() => rmSync(home, { recursive: true, force: true })),
  });
}
