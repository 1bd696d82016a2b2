import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { onDemandJobs } from "@/lib/composition/jobs";
import { startRuntime } from "@/lib/composition/start-runtime";
import { packagePath } from "@/lib/platform/files/package-root";
import { REVOCATION_LOG } from "@/lib/platform/revocations";
import { readSettings } from "@/lib/platform/settings";
import type { Jobs } from "@/lib/platform/workflows";
import { startSandbox } from "@/sandbox/server";
import { createWorld } from "@/testing/world";
import { PatientVisitor } from "./patient-visitor";
import { dispatch } from "./routes";

type Options = {
  /** The only settings there are: the real environment is not read. */
  env?: Record<string, string>;
  /** Keeps the database and the sandbox on disk, for a later app to start on. */
  dataDir?: string;
  /** Keeps only the database on disk. */
  databaseFolder?: string;
  /** Given jobs are swept every five seconds, as in production. By default no sweep races a test. */
  jobs?: Jobs;
};

/** A test that makes a supplier hang sets its own. Any other timeout would be a busy machine's. */
const PATIENT = { SUPPLIER_READ_TIMEOUT_MS: "120000", SUPPLIER_SEARCH_DEADLINE_MS: "120000" };

/**
 * V8 shares compiled WebAssembly while any copy of it is alive. Without this one, the database of
 * each app in a process would spend seconds compiling PostgreSQL again.
 */
const POSTGRES = packagePath("node_modules/@electric-sql/pglite/dist/pglite.wasm");
Object.assign(globalThis, { compiledPostgres: await WebAssembly.compile(readFileSync(POSTGRES)) });

export type TestApp = Awaited<ReturnType<typeof startTestApp>>;
export type TestWorld = Awaited<ReturnType<TestApp["world"]>>;

/**
 * The real runtime, route handlers and sandbox in this process, without Next. DBOS is global,
 * so stop one app before starting another.
 */
export async function startTestApp(options: Options = {}) {
  const { env = {}, dataDir, jobs = onDemandJobs } = options;
  const { databaseFolder = dataDir && join(dataDir, "database") } = options;
  const sandbox = await startSandbox({ dataDir: dataDir && join(dataDir, "sandbox") });
  // In live mode the start asks Duffel about the account, and no test may reach the real one.
  const hosts = { DUFFEL_BASE_URL: `${sandbox.url}/duffel`, STRIPE_BASE_URL: sandbox.url };
  const read = readSettings({ ...PATIENT, ...hosts, ...env });
  if (read.kind === "invalid") {
    await sandbox.close();
    throw new Error(read.problem);
  }
  const { settings } = read;

  const listener = getRequestListener(dispatch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: 0 }, listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const link = {
    url: settings.sandboxUrl ?? sandbox.url,
    appUrl: url,
    passcode: settings.safety.sandboxPasscode,
  };
  const launch = async () => {
    const start = await startRuntime({
      settings,
      jobs,
      nodeId: url,
      sandbox: settings.mode === "sandbox" ? link : undefined,
      databaseFolder,
      revocationLog: dataDir && join(dataDir, REVOCATION_LOG),
    });
    if (start.kind === "failed") throw new Error(start.problem);
    return start;
  };
  let started = await launch();

  return {
    url,
    sandboxUrl: link.url,
    get runtime() {
      return started.runtime;
    },
    get db() {
      return started.runtime.db;
    },
    /** Frees the database for `work`. The address and the sandbox stay as they are. */
    async whileStopped(work: () => Promise<unknown>) {
      await started.drain();
      await started.stop();
      await work();
      started = await launch();
    },
    visitor: () => new PatientVisitor(url),
    /** Its `scope` is the engine's own, with a clock that follows `advanceClock`. */
    async world(options?: Parameters<typeof createWorld>[1]) {
      const world = await createWorld(url, options);
      const scope = await started.runtime.scopeFor(world.id);
      if (!scope) throw new Error(`World ${world.id} has no organization`);
      return { ...world, scope };
    },
    async stop() {
      server.close();
      server.closeAllConnections();
      await started.stop();
      await sandbox.close();
    },
  };
}
