import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { lockFolder } from "@/bin/lock.mjs";
import { fail } from "@/bin/process.mjs";

// A process that was just killed takes a moment to die.
const TAKEOVER_PATIENCE_MS = 1_000;
// Someone is waiting at Ctrl-C. An orchestrator usually allows SIGTERM 30 seconds.
const PATIENCE_MS = { SIGINT: 2_000, SIGTERM: 22_000 };
const CLOSING_MS = 6_000;

/** Makes a data folder ours until this process ends, and gives its full path. */
export async function claimDataFolder(
  path: string,
  ifInUse = "Stop that one, or choose another folder with --data",
): Promise<string> {
  const folder = resolve(path);
  try {
    // It holds travelers' details and the installation's keys.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    const { code, message } = Object(error);
    const cause = code === "EEXIST" ? "it is a file" : message;
    fail(`Cannot use ${folder} as the data folder: ${cause}.`);
  }
  if (await lockFolder(folder, "data", TAKEOVER_PATIENCE_MS)) return folder;
  return fail(`The data folder ${folder} is in use by another Holdfast. ${ifInUse}.`);
}

export function failToListen(error: unknown, host: string, port: number): never {
  const { code, syscall, message } = Object(error);
  if (code === "EADDRINUSE") {
    fail(`Port ${port} is already in use on ${host}. Free it, or choose another with --port.`);
  }
  if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo") {
    fail(`${host} is not an address of this machine. Choose another with --host.`);
  }
  return fail(`Cannot listen on port ${port} of ${host}: ${message}.`);
}

/**
 * `stop` may wait for work under way until `timeUp`. That is a courtesy: all that is stored
 * survives SIGKILL, so a slow stop is cut short.
 */
export function stopOnSignal(stop: (timeUp: Promise<void>) => Promise<void>): void {
  let isStopping = false;
  for (const [signal, patienceMs] of Object.entries(PATIENCE_MS)) {
    process.on(signal, () => {
      // Ctrl-C arrives twice under npm: from the terminal, and passed on.
      if (isStopping) return;
      isStopping = true;
      setTimeout(() => process.exit(0), patienceMs + CLOSING_MS);
      stop(delay(patienceMs)).finally(() => process.exit(0));
    });
  }
}
