import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findInitdb, findOnPath } from "@/bin/debian.mjs";

const redisProgram = findOnPath("redis-server");
const initdbProgram = findInitdb();

export const hasRedis = redisProgram !== undefined;
export const hasPostgres = initdbProgram !== undefined;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = Object(server.address());
  await once(server.close(), "close");
  return port;
}

/** A server that a test can take away and bring back at the same address. */
async function startService(url: string, folder: string, ready: RegExp, run: () => ChildProcess) {
  let child: ChildProcess;
  const up = () =>
    new Promise<void>((resolve, reject) => {
      child = run();
      let output = "";
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on("data", (text) => {
          output += text;
          if (ready.test(output)) resolve();
        });
      }
      child.on("close", () => reject(new Error(`The server for ${url} ended:\n${output}`)));
    });
  const down = async () => {
    if (child.kill("SIGINT")) await once(child, "close");
  };
  await up();
  return {
    url,
    up,
    down,
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async stop() {
      await down();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function startRedis() {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "holdfast-redis-"));
  const args = ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""];
  return startService(`redis://127.0.0.1:${port}`, folder, /ready to accept/i, () =>
    spawn(`${redisProgram}`, args, { cwd: folder }),
  );
}

export async function startPostgres() {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "holdfast-postgres-"));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const setUp = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"];
  execFileSync(`${initdbProgram}`, setUp, options);
  const args = ["-D", "data", "-p", `${port}`, "-h", "127.0.0.1", "-k", "", "-F"];
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  return startService(url, folder, /ready to accept connections/, () =>
    spawn(join(dirname(`${initdbProgram}`), "postgres"), args, options),
  );
}
