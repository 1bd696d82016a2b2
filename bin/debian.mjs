import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, runProgram, stage } from "./process.mjs";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} Debian keeps PostgreSQL's own programs off PATH. */
export function findInitdb() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const packaged = versions.map((version) => join(DEBIAN_POSTGRES, version, "bin/initdb"));
  return findOnPath("initdb") ?? packaged.find(existsSync);
}

/**
 * Does nothing unless this is root on a machine that has apt.
 * @param {string[]} packages
 * @returns {Promise<void>}
 */
export async function installFromDebian(...packages) {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return;
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await runProgram(["apt-get", "update"], { env });
  await runProgram(["apt-get", "install", "-y", "--no-install-recommends", ...packages], { env });
}

/** @returns {Promise<void>} */
export async function ensureServers() {
  const hasBoth = () => findInitdb() && findOnPath("redis-server");
  if (hasBoth()) return;
  await stage("Installing PostgreSQL and Redis", async () => {
    await installFromDebian("postgresql", "redis-server");
    if (!hasBoth()) fail("This needs PostgreSQL and Redis: apt install postgresql redis-server");
  });
}
