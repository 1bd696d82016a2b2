// A worker thread's entry, run as it is: PostgreSQL's work must not block the server's thread.
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { createEmptyDatabase } from "./empty-database.mjs";

/** @type {{ folder?: string, cacheFolder: string }} */
const { folder, cacheFolder } = workerData;

/**
 * Creates the folder under another name, so that a killed first start leaves no half of one.
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function initialize(folder) {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await createEmptyDatabase(draft, cacheFolder)).close();
  await rename(draft, folder);
}

/**
 * PostgreSQL aborts when it cannot write its log, as on a full disk. PGlite then spins for ever,
 * so only the main thread can end this one.
 * @param {string} line
 * @returns {boolean} That PGlite need not handle it.
 */
function reportCrash(line) {
  const cause = /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
  if (cause) parentPort?.postMessage({ cause });
  return false;
}

if (folder && !existsSync(folder)) await initialize(folder);

// The default of 128 MB would slowly fill with pages that the system's file cache holds as well.
const startParams = [...PGlite.defaultStartParams, "-c", "shared_buffers=24MB"];
const db = await (folder
  ? PGlite.create(folder, { startParams, onStderr: reportCrash })
  : createEmptyDatabase(undefined, cacheFolder));

/**
 * @param {Uint8Array[]} messages Of PostgreSQL's wire protocol, each one whole.
 * @returns {Promise<Uint8Array>}
 */
async function answer(messages) {
  /** @type {Uint8Array[]} */
  const parts = [];
  for (const message of messages) {
    // The data is a view of memory that PostgreSQL reuses.
    await db.execProtocolRawStream(message, { onRawData: (data) => parts.push(data.slice()) });
  }
  return new Uint8Array(Buffer.concat(parts));
}

parentPort?.on("message", async (order) => {
  if (order !== "close") return serve(order);
  await db.close();
  parentPort?.postMessage("closed");
});
parentPort?.postMessage("ready");

/** @param {import("node:worker_threads").MessagePort} port */
function serve(port) {
  port.on("message", (messages) =>
    db.runExclusive(async () => port.postMessage(await answer(messages))),
  );
  // As a server does for a client that has gone.
  port.on("close", () => db.closed || (db.isInTransaction() && db.exec("ROLLBACK")));
}
