import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";

/**
 * A new database, in `folder` or in memory. `initdb` takes seconds, so what it makes is kept in
 * `cacheFolder` and copied from then on.
 * @param {string | undefined} folder
 * @param {string} cacheFolder
 * @returns {Promise<PGlite>}
 */
export async function createEmptyDatabase(folder, cacheFolder) {
  const manifest = new URL("../package.json", import.meta.resolve("@electric-sql/pglite"));
  const { version } = JSON.parse(await readFile(manifest, "utf8"));
  const file = join(cacheFolder, `pglite-${version}.tar`);
  const kept = await readFile(file).catch(() => null);
  if (kept) return PGlite.create({ dataDir: folder, loadDataDir: new Blob([kept]) });

  const db = await PGlite.create(folder);
  const draft = `${file}.${randomUUID()}`;
  try {
    await mkdir(cacheFolder, { recursive: true });
    await writeFile(draft, await (await db.dumpDataDir("none")).bytes());
    await rename(draft, file);
  } catch {
    // A read-only installation, or a full disk, only costs time.
    await rm(draft, { force: true }).catch(() => {});
  }
  return db;
}
