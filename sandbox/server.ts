import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { amadeusRoutes } from "./amadeus/routes";
import { requirePasscode } from "./control/passcode";
import { problem } from "./control/problem";
import { controlRoutes } from "./control/routes";
import { duffelRoutes } from "./duffel/routes";
import { groupSalesRoutes } from "./hotels/group-sales";
import { photoRoutes } from "./hotels/illustrations";
import { sabreRoutes } from "./sabre/routes";
import { stripeRoutes } from "./stripe/routes";
import type { Env } from "./world/gate";
import { Worlds } from "./world/worlds";

export type Sandbox = { url: string; close(): Promise<void> };

function createApp(worlds: Worlds, passcode?: string): Hono<Env> {
  return new Hono<Env>()
    .use((http, next) => {
      http.set("worlds", worlds);
      return next();
    })
    .get("/health", (http) => http.json({ status: "ok" }))
    .use("/worlds/*", requirePasscode(passcode))
    .route("/", controlRoutes)
    .route("/", stripeRoutes)
    .route("/amadeus", amadeusRoutes)
    .route("/sabre", sabreRoutes)
    .route("/duffel", duffelRoutes)
    .route("/group-sales", groupSalesRoutes)
    .route("/photos", photoRoutes)
    .notFound(({ req }) => problem(404, `The sandbox has no route ${req.method} ${req.path}`))
    .onError((error) => {
      console.error(error);
      return problem(500, `The sandbox failed: ${error.message}`);
    });
}

/** Starts the simulated suppliers. Without `dataDir`, worlds last only until it closes. */
export async function startSandbox(
  options: { port?: number; host?: string; dataDir?: string; passcode?: string } = {},
): Promise<Sandbox> {
  const { port = 0, host = "127.0.0.1", dataDir, passcode } = options;
  const worlds = new Worlds(dataDir);
  // The sandbox often shares a process with its client, whose globals must stay as they are.
  const listener = getRequestListener(createApp(worlds, passcode).fetch, {
    overrideGlobalObjects: false,
  });
  // An idle connection closed just as a client reuses it would be a fault that nobody asked for.
  const server = createServer({ keepAliveTimeout: 0 }, listener).listen(port, host);
  await once(server, "listening");

  const address = server.address();
  const boundPort = typeof address === "object" && address ? address.port : port;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${boundPort}`,
    async close() {
      worlds.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
