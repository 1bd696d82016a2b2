import { onDemandJobs } from "@/lib/composition/jobs";
import { startRuntime } from "@/lib/composition/start-runtime";
import { warmUpReader } from "@/lib/interpreter/warm-up";
import type { Runtime } from "@/lib/platform/runtime";
import { readSettings, type Settings } from "@/lib/platform/settings";
import { startSandbox } from "@/sandbox/server";

/** No scenario makes a supplier hang, so a timeout could only be a busy machine's. */
const PATIENT = { SUPPLIER_READ_TIMEOUT_MS: "120000", SUPPLIER_SEARCH_DEADLINE_MS: "120000" };

/**
 * An installation of its own, in memory. Of the user's settings it takes only the model and the
 * price of a search, so it can touch no database, cache, mail server or supplier of theirs.
 */
export async function startBenchRuntime(
  own: Pick<Settings, "mode" | "model" | "searchCost">,
): Promise<{ runtime: Runtime; stop(): Promise<void> }> {
  if (own.mode === "live") {
    throw new Error("The benchmark cannot run in live mode. Run it with HOLDFAST_MODE=sandbox.");
  }
  const read = readSettings(PATIENT);
  if (read.kind === "invalid") throw new Error(read.problem);
  const settings = { ...read.settings, model: own.model, searchCost: own.searchCost };
  const sandbox = await startSandbox();
  const [started] = await Promise.all([
    startRuntime({
      settings,
      jobs: onDemandJobs,
      nodeId: "bench",
      // There is no app to call back, and no world of the benchmark sends webhooks.
      sandbox: { url: sandbox.url, appUrl: sandbox.url },
    }),
    warmUpReader(),
  ]);
  if (started.kind === "failed") throw new Error(started.problem);
  return {
    runtime: started.runtime,
    async stop() {
      await started.stop();
      await sandbox.close();
    },
  };
}
