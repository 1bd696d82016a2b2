import { join } from "node:path";
import type { Invocation } from "@/bin/commands.mjs";
import { startSandbox } from "@/sandbox/server";
import { claimDataFolder, failToListen, stopOnSignal } from "./hosting";

export async function run({ options }: Invocation): Promise<void> {
  const host = String(options.host);
  const port = Number(options.port ?? 0);
  const dataDir = options.data && join(await claimDataFolder(options.data), "sandbox");
  const sandbox = await startSandbox({ host, port, dataDir }).catch((error) =>
    failToListen(error, host, port),
  );
  stopOnSignal(sandbox.close);
  console.log(`The sandbox is ready at ${sandbox.url}`);
}
