import type { Logger } from "pino";
import { type CacheStore, createMemoryCache } from "@/lib/platform/cache";
import { type OpenDatabase, openDatabase } from "@/lib/platform/database/open";
import { defaultOrganizationIdOf } from "@/lib/platform/default-organization";
import { createLimits, type Limits } from "@/lib/platform/limits";
import { createLog } from "@/lib/platform/log";
import { mailGapOf } from "@/lib/platform/mail/gap";
import { createOnce } from "@/lib/platform/once";
import { prepareDatabase } from "@/lib/platform/prepare-database";
import { connectRedis } from "@/lib/platform/redis";
import { redisCache } from "@/lib/platform/redis-cache";
import { type Runtime, type SandboxLink, setCurrentRuntime } from "@/lib/platform/runtime";
import { createScopeFinder } from "@/lib/platform/scopes";
import type { Settings } from "@/lib/platform/settings";
import { relaySignals } from "@/lib/platform/signal-relay";
import { createSignals, type Signals } from "@/lib/platform/signals";
import { createWorkflowEngine, type WorkflowEngine } from "@/lib/platform/workflow-engine";
import type { Jobs } from "@/lib/platform/workflows";
import { ensureWorld } from "@/lib/platform/worlds";
import { learnDuffelAccount } from "@/lib/suppliers/connect/learn-account";
import { schedulesOf } from "./schedules";

type Options = {
  settings: Settings;
  jobs: Jobs;
  /** Distinct among the nodes that share a database server, and the same after a restart. */
  nodeId: string;
  /** Absent in live mode. */
  sandbox?: SandboxLink;
  /** Where the embedded database lives. Without it, in memory. */
  databaseFolder?: string;
  revocationLog?: string;
};

type Connections = {
  database: OpenDatabase;
  cache: CacheStore;
  log: Logger;
  signals: Signals;
  limits: Limits;
};

export type RuntimeStart =
  | {
      kind: "started";
      runtime: Runtime;
      /** Resolves when no booking is being moved by this process. */
      drain(): Promise<void>;
      stop(): Promise<void>;
      crashed: OpenDatabase["crashed"];
    }
  | { kind: "failed"; problem: string };

// Slow enough for a visitor to see the work being done.
const DEFAULT_WORLD = { latencyMs: 600, latencyJitterMs: 600, writeLatencyMs: 500 };

/** Opens and migrates the database, resumes interrupted work and sets the current runtime. */
export async function startRuntime(options: Options): Promise<RuntimeStart> {
  const { settings, databaseFolder } = options;
  const log = createLog(settings.logLevel);
  const database = await openDatabase({ url: settings.databaseUrl, folder: databaseFolder }, log);
  const problem =
    (await prepareDatabase(database, { mode: settings.mode, folder: databaseFolder })) ??
    (await prepareDefaultOrganization(database, options.sandbox));
  if (problem) {
    await database.close();
    return { kind: "failed", problem };
  }

  const mailGap = mailGapOf(settings);
  if (mailGap) log.warn(mailGap);
  const redis = settings.redisUrl ? await connectRedis(settings.redisUrl, log) : undefined;
  const cache = redis ? redisCache(redis) : createMemoryCache();
  const limits = createLimits(settings.safety, redis);
  const ownSignals = createSignals(log);
  const relay = database.isEmbedded ? undefined : await relaySignals(ownSignals, database, log);
  const signals = relay ?? ownSignals;
  const { runtime, workflows } = assemble(options, { database, cache, log, signals, limits });
  setCurrentRuntime(runtime);
  await learnDuffelAccount(runtime);
  await workflows.launch(schedulesOf(runtime, database));
  return {
    kind: "started",
    runtime,
    drain: workflows.drain,
    crashed: database.crashed,
    async stop() {
      // Work that is cut short here fails noisily, and resumes at the next start.
      log.level = "silent";
      await workflows.stop();
      cache.close();
      await relay?.close();
      await database.close();
    },
  };
}

function assemble(
  { settings, jobs, nodeId, sandbox, revocationLog }: Options,
  { database, cache, log, signals, limits }: Connections,
): { runtime: Runtime; workflows: WorkflowEngine } {
  const workflows = createWorkflowEngine({
    database,
    log,
    // One process at a time has the embedded database, so all its unfinished work is ours.
    nodeId: database.isEmbedded ? "embedded" : nodeId,
    definitions: jobs.workflows,
    scopeFor: (id) => scopeFor(id),
  });
  const shared = { settings, db: database.db, log, signals };
  const scopeFor = createScopeFinder({ ...shared, workflows, cache }, sandbox?.url);
  const runtime: Runtime = {
    ...shared,
    sandbox,
    revocationLog,
    limits,
    jobs,
    scopeFor,
    defaultOrganizationId: defaultOrganizationIdOf(sandbox !== undefined),
    sweep: (organizationId) => jobs.sweep({ db: database.db, scopeFor, organizationId }),
    once: createOnce(),
  };
  return { runtime, workflows };
}

async function prepareDefaultOrganization(
  { db }: OpenDatabase,
  sandbox: SandboxLink | undefined,
): Promise<string | undefined> {
  const id = defaultOrganizationIdOf(sandbox !== undefined);
  if (!sandbox) {
    await db.organization.createMany({ data: { id }, skipDuplicates: true });
    return undefined;
  }
  const answer = await ensureWorld(db, sandbox, id, DEFAULT_WORLD);
  if (answer.kind === "answered") return undefined;
  if (answer.kind === "refused" && answer.status === 403) {
    return `The sandbox at ${sandbox.url} needs its passcode in HOLDFAST_SANDBOX_PASSCODE.`;
  }
  return `No sandbox answers at ${sandbox.url}. Run \`holdfast sandbox\` there, or unset SANDBOX_URL.`;
}
