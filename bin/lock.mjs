import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, constants, openSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** @typedef {{ release(): void }} Lock */

const RETRY_MS = 100;
// BSD's flag to open and lock at once, which Node passes on but does not name.
const O_EXLOCK = 0x20;

/**
 * Takes a named lock on a folder. The operating system holds it, and so frees it the moment its
 * owner dies: there is no stale lock to detect and no process id to be reused.
 * @param {string} folder
 * @param {string} name
 * @param {number} patienceMs How long to wait for another owner to let go.
 * @returns {Promise<Lock | null>} Null when it is still another's.
 */
export async function lockFolder(folder, name, patienceMs) {
  const deadlineMs = performance.now() + patienceMs;
  const take = ["linux", "win32"].includes(process.platform) ? claimSocketName : lockFile;
  do {
    try {
      return await take(folder, name);
    } catch (error) {
      if (!["EADDRINUSE", "EAGAIN"].includes(Object(error).code)) throw error;
      await pause(RETRY_MS);
    }
  } while (performance.now() < deadlineMs);
  return null;
}

/** @type {(folder: string, name: string) => Promise<Lock>} */
async function claimSocketName(folder, name) {
  // By identity rather than by path, so that a link to the folder is the same folder.
  const { dev, ino } = statSync(folder, { bigint: true });
  const id = createHash("sha256").update(`${dev} ${ino} ${name}`).digest("hex");
  const namespace = process.platform === "linux" ? "\0" : "\\\\.\\pipe\\";
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(`${namespace}holdfast-${id}`), "listening");
  return { release: () => void server.close() };
}

/** @type {(folder: string, name: string) => Promise<Lock>} */
async function lockFile(folder, name) {
  const flags = constants.O_CREAT | constants.O_RDWR | constants.O_NONBLOCK | O_EXLOCK;
  const descriptor = openSync(join(folder, `.${name}.lock`), flags);
  return { release: () => closeSync(descriptor) };
}
