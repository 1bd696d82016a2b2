import { AsyncLocalStorage } from "node:async_hooks";
import { DBOS } from "@dbos-inc/dbos-sdk";
import type { Logger } from "pino";
import { isDatabaseOutage } from "./database/errors";
import { oneNodeAtATime } from "./database/one-node-at-a-time";
import type { OpenDatabase } from "./database/open";
import type { Scope } from "./scope";
import type { StartedWorkflow, Step, Workflow, WorkflowInput, Workflows } from "./workflows";

export type Schedule = { name: string; cron: string; run(): Promise<void> };

type EngineOptions = {
  database: OpenDatabase;
  /** A restarted node resumes the work that it left under the same id. */
  nodeId: string;
  log: Logger;
  definitions: Record<string, Workflow>;
  scopeFor(organizationId: string): Promise<Scope | null>;
};

export type WorkflowEngine = Workflows & {
  launch(schedules: Schedule[]): Promise<void>;
  /** Takes no more scheduled work, and resolves when the jobs and runs that it began have ended. */
  drain(): Promise<void>;
  stop(): Promise<void>;
};

type Registered = (input: WorkflowInput) => Promise<void>;

// By default DBOS derives this from the compiled code, and a rebuild would strand running work.
const APPLICATION_VERSION = "1";
const STOP_WAIT_MS = 2_000;
// About five minutes in all. A longer outage fails the run, and the sweep starts it anew.
const OUTAGE_RETRIES = {
  retriesAllowed: true,
  shouldRetry: isDatabaseOutage,
  intervalSeconds: 0.5,
  backoffRate: 1.2,
  maxAttempts: 27,
};

export function createWorkflowEngine(options: EngineOptions): WorkflowEngine {
  const registered = new Map<string, Registered>();
  const running = new Map<string, Promise<StartedWorkflow>>();
  const ticking = new Set<Promise<void>>();
  let isDraining = false;
  // DBOS would make a workflow started from within another its child, or refuse it in a step.
  const outsideWorkflows = AsyncLocalStorage.snapshot();

  async function begin(name: string, id: string, input: WorkflowInput): Promise<StartedWorkflow> {
    try {
      const workflow = registered.get(name);
      if (!workflow) throw new Error(`No workflow is named ${name}`);
      const handle = await DBOS.startWorkflow(workflow, { workflowID: id })(input);
      const ended = handle.getResult().catch((error) => forgetFailure(id, error, options.log));
      return { finished: ended.finally(() => running.delete(id)) };
    } catch (error) {
      queueMicrotask(() => running.delete(id));
      throw error;
    }
  }

  /** A tick has nothing worth recording: if it fails or is cut short, the next does its work. */
  function registerTick({ name, run }: Schedule): () => Promise<void> {
    async function tick(): Promise<void> {
      if (isDraining) return;
      const work = outsideWorkflows(run).catch((err) =>
        options.log.error({ err }, `The ${name} job failed`),
      );
      ticking.add(work);
      await work;
      ticking.delete(work);
    }
    return DBOS.registerWorkflow(tick, { name });
  }

  return {
    start(name, id, input) {
      const run = running.get(id) ?? outsideWorkflows(() => begin(name, id, input));
      running.set(id, run);
      return run;
    },
    async launch(schedules) {
      configure(options);
      for (const [name, workflow] of Object.entries(options.definitions)) {
        registered.set(name, register(name, workflow, options));
      }
      const ticks = schedules.map((schedule) => ({
        scheduleName: schedule.name,
        schedule: schedule.cron,
        workflowFn: registerTick(schedule),
      }));
      // DBOS takes no lock of its own for its migrations.
      await oneNodeAtATime(options.database, async () => {
        await DBOS.launch();
        await DBOS.applySchedules(ticks);
      });
    },
    async drain() {
      isDraining = true;
      await Promise.all(ticking);
      while (running.size > 0) {
        await Promise.allSettled([...running.values()].map(async (run) => (await run).finished));
      }
    },
    stop: () => DBOS.shutdown({ deregister: true, workflowCompletionTimeoutMS: STOP_WAIT_MS }),
  };
}

function configure({ database, nodeId, log }: EngineOptions): void {
  DBOS.setConfig({
    name: "holdfast",
    applicationVersion: APPLICATION_VERSION,
    enablePatching: true,
    executorID: nodeId,
    systemDatabaseUrl: database.url,
    systemDatabasePool: database.pool,
    useListenNotify: !database.isEmbedded,
    logger: {
      debug: (entry) => log.debug(entry),
      info: (entry) => log.debug(entry),
      warn: (entry) => log.warn(entry),
      error: (entry) => log.error(entry),
    },
  });
}

function register(name: string, workflow: Workflow, { scopeFor }: EngineOptions): Registered {
  async function run({ organizationId, subjectId }: WorkflowInput): Promise<void> {
    const step: Step = (stepName, work) =>
      DBOS.runStep(
        async () => {
          const scope = await scopeFor(organizationId);
          if (!scope) throw new Error(`No organization has the id ${organizationId}`);
          return work(scope);
        },
        { name: stepName, ...OUTAGE_RETRIES },
      );
    await workflow(subjectId, step);
  }
  return DBOS.registerWorkflow(run, { name });
}

/** DBOS never reruns an id that ended in an error, so its record has to go. */
async function forgetFailure(workflowId: string, error: unknown, log: Logger): Promise<void> {
  if (!DBOS.isInitialized()) return;
  log.error({ err: error, workflowId }, "A workflow failed");
  try {
    const record = await DBOS.getWorkflowStatus(workflowId);
    if (record?.status === "ERROR") await DBOS.deleteWorkflow(workflowId);
  } catch (cause) {
    log.error({ err: cause, workflowId }, "A failed workflow is still on record");
  }
}
