import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { openDatabase } from "@/lib/platform/database/open";
import { launch } from "@/testing/process";
import { Visitor } from "@/testing/visitor";
import { createWorld } from "@/testing/world";
import { startWire } from "../recovery/wire";
import { startPostgres, startRedis } from "../support/services";

/** Names the node that a request must go to. */
export const NODE_HEADER = "x-test-node";

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
export type Node = Cluster["nodes"][number];

/** Real app processes on one PostgreSQL, Redis and sandbox, behind a balancer with no memory. */
export async function startCluster(size: number) {
  const [postgres, redis, wire] = await Promise.all([startPostgres(), startRedis(), startWire()]);
  const cwd = mkdtempSync(join(tmpdir(), "holdfast-cluster-"));
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, SANDBOX_URL: wire.url };
  // All at once, so that they also race to migrate and to make the installation's keys.
  const nodes = await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const running = launch(["start", "--port", "0", "--data", `node-${index}`], { env, cwd });
      return { ...running, url: await running.address(), isInService: true };
    }),
  );
  const balancer = await startBalancer(() => nodes.filter((node) => node.isInService));
  const database = await openDatabase({ url: postgres.url }, pino({ level: "silent" }));

  return {
    nodes,
    postgres,
    redis,
    wire,
    db: database.db,
    visitor: () => new Visitor(balancer.url),
    world: (options) => createWorld(balancer.url, options),
    async stop() {
      balancer.stop();
      await Promise.all([database.close(), ...nodes.map((node) => node.end("SIGKILL"))]);
      await Promise.all([postgres.stop(), redis.stop(), wire.stop()]);
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}

/** Each request goes to the next node in turn. */
async function startBalancer(inService: () => { url: string }[]) {
  let count = 0;
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
    const nodes = inService();
    const { method, headers, url: path } = incoming;
    const target = (headers[NODE_HEADER] ?? nodes[count++ % nodes.length].url) + path;
    const onward = request(target, { method, headers, agent: false }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
