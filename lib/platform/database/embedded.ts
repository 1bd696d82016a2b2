import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { packagePath } from "../package-root";

export type EmbeddedDatabase = { url: string; close(): Promise<void> };

/**
 * PostgreSQL in a worker thread; in memory when no folder is given. The caller must hold the
 * folder's lock, since a second process would corrupt it in silence.
 */
export async function startEmbeddedDatabase(folder?: string): Promise<EmbeddedDatabase> {
  const worker = new Worker(packagePath("lib/platform/database/embedded-worker.mjs"), {
    workerData: { folder },
    execArgv: [],
  });
  const [address] = await once(worker, "message");
  return {
    url: `postgresql://postgres@${address}/postgres?sslmode=disable`,
    async close() {
      worker.postMessage("close");
      await once(worker, "message");
      await worker.terminate();
    },
  };
}
