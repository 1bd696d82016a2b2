import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, programOf, runProgram, stage } from "./process.mjs";

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} Undefined leaves Playwright to use its own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findOnPath("chromium", "chromium-browser", "google-chrome");
}

/** @returns {Promise<void>} */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return;
  await stage("Installing Chromium", async () => {
    if (await installFromDebian()) return;
    const download = await runProgram([
      ...programOf("@playwright/test", "playwright"),
      "install",
      "chromium",
    ]);
    if (download.succeeded) return;
    console.error(download.output.trimEnd());
    fail("Chromium could not be installed. Put one on PATH, or name it in CHROMIUM_PATH.");
  });
}

/**
 * A bare container lacks the libraries that Playwright's download needs; the package has them.
 * @returns {Promise<boolean>}
 */
async function installFromDebian() {
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) return false;
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await runProgram(["apt-get", "update"], { env });
  await runProgram(["apt-get", "install", "-y", "--no-install-recommends", "chromium"], { env });
  return findChromium() !== undefined;
}
