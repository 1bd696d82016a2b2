import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SETTING_NAMES } from "@/lib/platform/settings";

/** This file and its bundle are both one folder below the package. */
const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

export type Launch = { env?: Record<string, string>; cwd?: string; root?: string };

export type Output = { stdout: string; stderr: string };
export type Ending = Output & { code: number | null };

export type Launched = {
  child: ChildProcessWithoutNullStreams;
  output: Output;
  ended: Promise<Ending>;
  /** The address that the command says it is ready at. */
  address(): Promise<string>;
  end(signal: NodeJS.Signals): Promise<Ending>;
};

/** Starts the real command line. Of the settings it sees only those given, whoever runs this. */
export function launch(args: string[], options: Launch = {}): Launched {
  const { env, cwd = tmpdir(), root = PACKAGE_ROOT } = options;
  const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));
  const child = spawn(process.execPath, [join(root, "bin/holdfast.mjs"), ...args], {
    cwd,
    env: { ...process.env, ...unset, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return {
    child,
    output,
    ended,
    address: () =>
      new Promise((resolve, reject) => {
        child.stdout.on("data", () => {
          const url = /ready at (\S+)\s/.exec(output.stdout)?.[1];
          if (url) resolve(url);
        });
        ended.then(() => reject(new Error(`holdfast ${args[0]} ended early:\n${output.stderr}`)));
      }),
    end(signal) {
      child.kill(signal);
      return ended;
    },
  };
}
