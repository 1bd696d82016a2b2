// A worker thread's entry, run as it is: PostgreSQL's work must not block the server's thread.
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

/**
 * Creates the folder under another name, so that a killed first start leaves no half of one.
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function initialize(folder) {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** @type {{ folder?: string }} */
const { folder } = workerData;
if (folder && !existsSync(folder)) await initialize(folder);

const db = await PGlite.create(folder);
const server = new PGLiteSocketServer({ db, host: "127.0.0.1", port: 0 });
await server.start();

parentPort?.once("message", async () => {
  await server.stop();
  await db.close();
  parentPort?.postMessage("closed");
});
parentPort?.postMessage(server.getServerConn());
