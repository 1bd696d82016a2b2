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
 * Does nothing without apt, or for a user who is not root and whom sudo would ask for a password.
 * @param {string[]} packages
 * @returns {Promise<void>}
 */
export async function installFromDebian(...packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  if (!findOnPath("apt-get") || (asRoot.length > 0 && !findOnPath("sudo"))) return;
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  await runProgram([...apt, "update"]);
  const install = await runProgram([
    ...apt,
    "install",
    "-y",
    "--no-install-recommends",
    ...packages,
  ]);
  if (!install.succeeded) console.error(install.output.trimEnd());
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
