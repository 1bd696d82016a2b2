import { Duplex } from "node:stream";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { packagePath } from "../files/package-root";

export type EmbeddedDatabase = {
  /** What `pg` talks to in place of a socket. Only one may be open at a time. */
  connect(): Duplex;
  /** Resolves if PostgreSQL aborts, as on a full disk. Every query then fails, until a new start. */
  crashed: Promise<Error>;
  close(): Promise<void>;
};

/** PostgreSQL's own code for a crash shutdown, which counts as an outage. */
const CRASHED = "57P02";

/**
 * PostgreSQL in a worker thread; in memory when no folder is given. The caller must hold the
 * folder's lock, since a second process would corrupt it in silence.
 */
export async function startEmbeddedDatabase(folder?: string): Promise<EmbeddedDatabase> {
  const worker = new Worker(packagePath("lib/platform/database/embedded-worker.mjs"), {
    workerData: { folder, cacheFolder: packagePath("node_modules/.cache/holdfast") },
    execArgv: [],
  });
  const sockets = new Set<Duplex>();
  let crash: Error | undefined;
  const crashed = new Promise<Error>((resolve) => {
    worker.on("error", resolve).on("message", ({ cause }) => cause && resolve(new Error(cause)));
  }).then(async (error) => {
    crash = Object.assign(error, { code: CRASHED });
    for (const socket of sockets) socket.destroy(crash);
    await worker.terminate();
    return error;
  });
  const answer = (word: string): Promise<unknown> =>
    Promise.race([
      crashed,
      new Promise((resolve) => worker.on("message", (said) => said === word && resolve(word))),
    ]);

  await answer("ready");
  if (crash) throw crash;
  return {
    crashed,
    connect() {
      const { port1, port2 } = new MessageChannel();
      worker.postMessage(port2, [port2]);
      const socket = socketOver(port1);
      sockets.add(socket.on("close", () => sockets.delete(socket)));
      return crash ? socket.destroy(crash) : socket;
    },
    async close() {
      worker.postMessage("close");
      await answer("closed");
      await worker.terminate();
    },
  };
}

/** A query is one message each way, and no other program on the machine can connect. */
function socketOver(port: MessagePort): Duplex {
  const socket = new Duplex({
    read() {},
    writev(writes, done) {
      // A buffer is a view of a larger pool, all of which would be cloned with it.
      port.postMessage(writes.map(({ chunk }) => new Uint8Array(chunk)));
      done();
    },
    final(done) {
      done();
      socket.destroy();
    },
    destroy(error, done) {
      port.close();
      done(error);
    },
  });
  port.on("message", (bytes: Uint8Array) => socket.push(bytes));
  return Object.assign(socket, {
    connect: () => queueMicrotask(() => socket.emit("connect")),
    setNoDelay() {},
    ref: () => port.ref(),
    unref: () => port.unref(),
  });
}
