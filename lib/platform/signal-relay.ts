import { randomUUID } from "node:crypto";
import { Client, type Pool } from "pg";
import type { Logger } from "pino";
import type { Signals } from "./signals";

const CHANNEL = "holdfast_signals";
const RECONNECT_DELAY_MS = 1_000;

export type RelayedSignals = Signals & { close(): Promise<void> };

/**
 * Carries signals between the nodes of one PostgreSQL server. One that is lost, as in an outage,
 * costs only time: every listener also looks for itself now and then.
 */
export async function relaySignals(
  local: Signals,
  { url, pool }: { url: string; pool: Pool },
  log: Logger,
): Promise<RelayedSignals> {
  const node = randomUUID();
  let listener: Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  async function listen(): Promise<void> {
    const client = new Client({ connectionString: url, keepAlive: true });
    listener = client;
    const lose = (error: Error): void => {
      if (listener !== client) return;
      log.debug(`Not hearing other nodes: ${error.message}`);
      listener = undefined;
      void client.end();
      retry = setTimeout(listen, RECONNECT_DELAY_MS);
    };
    client.on("error", lose).on("notification", ({ payload = "" }) => {
      const [sender, topic] = payload.split(" ");
      if (sender !== node && topic) local.publish(topic);
    });
    await client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}`))
      .catch(lose);
  }

  await listen();
  return {
    subscribe: local.subscribe,
    publish(topic) {
      local.publish(topic);
      pool
        .query("SELECT pg_notify($1, $2)", [CHANNEL, `${node} ${topic}`])
        .catch((error) => log.debug(`Other nodes were not told: ${error.message}`));
    },
    async close() {
      clearTimeout(retry);
      const client = listener;
      listener = undefined;
      await client?.end();
    },
  };
}
