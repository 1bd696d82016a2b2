import { existsSync } from "node:fs";
import { findOnPath, installFromDebian } from "./debian.mjs";
import { fail, programOf, runProgram, stage } from "./process.mjs";

// The shell comes first: it has no browser window to build for each test.
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** @returns {string | undefined} Undefined leaves Playwright to use its own download. */
function findChromium() {
  return process.env.CHROMIUM_PATH || findOnPath(...PROGRAMS);
}

export const BROWSER_LAUNCH = {
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
  ],
};

/** @returns {Promise<void>} */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() || existsSync(chromium.executablePath())) return;
  await stage("Installing Chromium", async () => {
    // A bare container lacks the libraries that Playwright's download needs; the package has them.
    await installFromDebian("chromium-headless-shell");
    if (findChromium()) return;
    const download = await runProgram([
      ...programOf("@playwright/test", "playwright"),
      "install",
      "chromium",
    ]);
    if (download.succeeded) return;
    console.error(download.output.trimEnd());
    fail(
      "Chromium could not be installed. On Debian: sudo apt install chromium-headless-shell. Elsewhere, put one on PATH or name it in CHROMIUM_PATH.",
    );
  });
}
