import { EventEmitter, once } from "node:events";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import { hostname } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Invocation } from "@/bin/commands.mjs";
import { fail, inProject, stage } from "@/bin/process.mjs";
import { buildApp, isPrebuilt, tidyingAfterNext } from "@/bin/stages.mjs";
import { jobs } from "@/lib/composition/jobs";
import { startRuntime } from "@/lib/composition/start-runtime";
import { REVOCATION_LOG } from "@/lib/platform/revocations";
import type { Settings } from "@/lib/platform/settings";
import { startSandbox } from "@/sandbox/server";
import { drainerOf } from "./drain";
import { greet } from "./front-door";
import { claimDataFolder, failToListen, stopOnSignal } from "./hosting";
import { loadSettings } from "./load-settings";
import { passcodeFor } from "./passcode";

type Listener = { server: Server; host: string; port: number; url: string };

// Longer than clients and proxies keep an idle connection, so that they are the ones to close it.
const KEEP_ALIVE_MS = 75_000;
const BOOKINGS = {
  sandbox: "sandbox: nothing real is booked",
  test: "test keys: nothing real is booked",
  real: "live suppliers",
};
const LOOPBACK_OF: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** The app, its database and its sandbox in this one process, so that none can outlive it. */
export async function serve({ options }: Invocation, { isDev }: { isDev: boolean }): Promise<void> {
  // Whatever can be refused is refused before the build, which is the long wait.
  if (isDev && isPrebuilt()) fail("dev needs the sources. Run it in a checkout, or use start.");
  const settings = loadSettings();
  // V8 lets a heap grow to several times what is alive. The embedded app is run on laptops, so it
  // spends some time on collecting sooner.
  if (!settings.databaseUrl) setFlagsFromString("--heap-growing-percent=25");
  const listener = await listen(String(options.host), Number(options.port));
  const folder = await claimDataFolder(String(options.data));

  const drainRequests = drainerOf(listener.server);
  // A request that comes early waits for its answer.
  const startUp = new EventEmitter();
  const handling = once(startUp, "ready");
  let isStarting = true;
  listener.server.on("request", async (request, response) => {
    greet({ settings, host: listener.host, isDev }, request, response);
    // A supervisor that heard nothing would restart the process in mid-migration.
    if (isStarting && request.url === "/api/health/live") return answerAlive(response);
    const [handle] = await handling;
    handle(request, response);
  });

  if (!isDev) await buildApp();
  const services = await startServices(settings, folder, listener);
  startUp.emit("ready", await stage("Starting the web server", () => startNext(listener, isDev)));
  isStarting = false;
  // Next has its own copy of lib/, which only a request can warm.
  await stage("Loading places", () => fetch(`${listener.url}/api/health`));
  stopOnSignal(async (timeUp) => {
    // The last requests can start bookings, so those are waited for a second time.
    const drained = Promise.all([drainRequests(), services.drain()]).then(services.drain);
    await Promise.race([drained, timeUp]);
    await services.stop();
  });
  const suppliers = BOOKINGS[settings.bookings];
  process.stdout.write(`Holdfast is ready at ${listener.url} (${suppliers})\n`);
}

function answerAlive(response: ServerResponse): void {
  response.setHeader("content-type", "application/json").end(JSON.stringify({ status: "ok" }));
}

async function listen(host: string, wantedPort: number): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }).listen(wantedPort, host);
  await once(server, "listening").catch((error) => failToListen(error, host, wantedPort));
  const { port } = Object(server.address());
  const reachable = LOOPBACK_OF[host] ?? host;
  const url = `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
  return { server, host, port, url };
}

async function startServices(
  settings: Settings,
  folder: string,
  listener: Listener,
): Promise<{ drain(): Promise<void>; stop(): Promise<void> }> {
  const isLive = settings.mode === "live";
  const ownSandbox =
    isLive || settings.sandboxUrl
      ? undefined
      : await stage("Starting the sandbox", () =>
          startSandbox({ dataDir: join(folder, "sandbox") }),
        );
  const sandboxUrl = isLive ? undefined : (settings.sandboxUrl ?? ownSandbox?.url);

  const passcode = isLive ? undefined : passcodeFor(settings, listener.host);

  const { drain, stop, crashed } = await stage("Opening and migrating the database", async () => {
    const started = await startRuntime({
      settings,
      jobs,
      nodeId: `${hostname()}:${folder}`,
      sandbox: sandboxUrl ? { url: sandboxUrl, appUrl: listener.url, passcode } : undefined,
      databaseFolder: join(folder, "database"),
      revocationLog: join(folder, REVOCATION_LOG),
    }).catch((error) => fail(`Cannot start on the data in ${folder}: ${error.message}`));
    return started.kind === "started" ? started : fail(started.problem);
  });
  // All that was committed survives, as after SIGKILL, and only a new start can recover it.
  void crashed?.then(({ message }) =>
    fail(`The database in ${folder} has stopped: ${message}. Check its disk, and start again.`),
  );
  return {
    drain,
    async stop() {
      await stop();
      await ownSandbox?.close();
    },
  };
}

async function startNext(
  { server, host, port }: Listener,
  isDev: boolean,
): Promise<RequestListener> {
  // React and Next read this as they load.
  Object.assign(process.env, { NODE_ENV: isDev ? "development" : "production" });
  // Next logs to stdout, where a script expects only our address.
  console.log = console.error;
  const { default: next } = await import("next");
  const app = next({ dev: isDev, dir: inProject(), hostname: host, port, httpServer: server });
  await tidyingAfterNext(process.cwd(), () => app.prepare());
  return app.getRequestHandler();
}
