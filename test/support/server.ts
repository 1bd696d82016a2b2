import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "@/lib/platform/package-root";
import { SETTING_NAMES } from "@/lib/platform/settings";
import { createWorld, Visitor } from "./client";

type Launch = { env?: Record<string, string>; cwd?: string; root?: string };

/** Starts the real command line. Of the settings it sees only those given, whoever runs this. */
export function launch(args: string[], { env, cwd = tmpdir(), root = packagePath() }: Launch = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name));
  const child = spawn(process.execPath, [join(root, "bin/holdfast.mjs"), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return {
    child,
    output,
    ended,
    /** The address that the command says it is ready at. */
    address: () =>
      new Promise<string>((resolve, reject) => {
        child.stdout.on("data", () => {
          const url = /ready at (\S+)\s/.exec(output.stdout)?.[1];
          if (url) resolve(url);
        });
        ended.then(() => reject(new Error(`holdfast ${args[0]} ended early:\n${output.stderr}`)));
      }),
    end(signal: NodeJS.Signals) {
      child.kill(signal);
      return ended;
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** A real `holdfast start` on a data folder of its own. It builds the app first if it must. */
export async function startTestServer({ env }: { env?: Record<string, string> } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
  const dataDir = join(cwd, "data");
  const startOn = (port: string, root?: string) =>
    launch(["start", "--port", port, "--data", dataDir], { env, cwd, root });
  let running = startOn("0");
  const url = await running.address();

  return {
    url,
    dataDir,
    output: () => running.output,
    visitor: () => new Visitor(url),
    world: (options?: Parameters<typeof createWorld>[1]) => createWorld(url, options),
    /** Ends the process and keeps its data. */
    end: (signal: NodeJS.Signals) => running.end(signal),
    /** On the same folder and port, so that visitors and worlds go on working. */
    async restart(signal: NodeJS.Signals = "SIGKILL", { root }: Pick<Launch, "root"> = {}) {
      await running.end(signal);
      running = startOn(new URL(url).port, root);
      await running.address();
    },
    /** Ends the process and removes its data. */
    async stop() {
      await running.end("SIGKILL");
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
