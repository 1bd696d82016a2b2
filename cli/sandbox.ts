import { join } from "node:path";
import type { Invocation } from "@/bin/commands.mjs";
import { startSandbox } from "@/sandbox/server";
import { isLoopback } from "./front-door";
import { claimDataFolder, failToListen, stopOnSignal } from "./hosting";
import { loadSettings } from "./load-settings";
import { passcodeFor } from "./passcode";

export async function run({ options }: Invocation): Promise<void> {
  const host = String(options.host);
  const port = Number(options.port ?? 0);
  const dataDir = options.data && join(await claimDataFolder(options.data), "sandbox");
  const passcode = isLoopback(host) ? undefined : passcodeFor(loadSettings(), host);
  const sandbox = await startSandbox({ host, port, dataDir, passcode }).catch((error) =>
    failToListen(error, host, port),
  );
  stopOnSignal(sandbox.close);
  console.log(`The sandbox is ready at ${sandbox.url}`);
}
