import { DBOS } from "@dbos-inc/dbos-sdk";
import type { Pool } from "pg";
import { MINUTE_MS } from "@/lib/travel/time";

const KEEP_FINISHED_MS = 10 * MINUTE_MS;
const BATCH_SIZE = 1_000;
const MOST_BATCHES = 100;

/** The rows and the audit trail keep the history; a finished run adds nothing to them. */
export async function deleteFinishedWorkflows(now: Date): Promise<void> {
  for (let batch = 0; batch < MOST_BATCHES; batch++) {
    const finished = await DBOS.listWorkflows({
      status: ["SUCCESS", "ERROR", "CANCELLED"],
      completedBefore: new Date(now.getTime() - KEEP_FINISHED_MS).toISOString(),
      limit: BATCH_SIZE,
      loadInput: false,
      loadOutput: false,
    });
    if (finished.length === 0) return;
    await DBOS.deleteWorkflows(finished.map((run) => run.workflowID));
  }
}

/** DBOS resumes a node's runs only when that node returns, and it may never. */
export async function adoptAbandonedWorkflows(startedBefore: Date): Promise<void> {
  const pending = await DBOS.listWorkflows({
    status: "PENDING",
    endTime: startedBefore.toISOString(),
    limit: BATCH_SIZE,
    loadInput: false,
    loadOutput: false,
  });
  const abandoned = pending.filter((run) => run.executorId !== DBOS.executorID);
  if (abandoned.length > 0) await DBOS.resumeWorkflows(abandoned.map((run) => run.workflowID));
}

/** The embedded database has no autovacuum, so its tables would bloat and its plans go stale. */
export async function vacuum(pool: Pool): Promise<void> {
  await pool.query("VACUUM ANALYZE");
}
