import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "@/test/support/services";
import { launch } from "@/testing/process";
import { startTestServer, type TestServer } from "@/testing/server";
import { type Figure, inTurn, ms, percentile, ratio } from "./figures";
import { requestAt, SLOW_WORLD, timeTurn, warmUp } from "./searches";

const WITHIN_MS = 10_000;
const SEARCHES_ALONE = 12;
const STEP = 10;

type Load = { database: string; conversations: number; most: number };

/** As `holdfast start` runs by default: the sandbox shares the app's one thread. */
export async function crowdOnEmbedded(): Promise<Figure[]> {
  const server = await startTestServer();
  const load = { database: "the embedded database", conversations: 20, most: 2 };
  return measure(server, load).finally(server.stop);
}

/** As a pilot runs: the database and the suppliers are other processes. */
export async function crowdOnPostgres(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "holdfast-sandbox-"));
  const postgres = await startPostgres();
  const sandbox = launch(["sandbox", "--port", "0", "--data", folder]);
  try {
    const env = { DATABASE_URL: postgres.url, SANDBOX_URL: await sandbox.address() };
    const server = await startTestServer({ env });
    const load = { database: "PostgreSQL", conversations: 50, most: 1.5 };
    return await measure(server, load).finally(server.stop);
  } finally {
    await Promise.all([sandbox.end("SIGKILL"), postgres.stop()]);
    rmSync(folder, { recursive: true, force: true });
  }
}

async function measure(
  server: TestServer,
  { database, conversations, most }: Load,
): Promise<Figure[]> {
  await warmUp(server);
  const world = await server.world(SLOW_WORLD);
  const alone = await inTurn(SEARCHES_ALONE, async (index) =>
    timeTurn(await server.visitor().converse({ world }), requestAt(index)),
  );
  const aloneMs = percentile(
    alone.map(({ totalMs }) => totalMs),
    95,
  );

  const p95s = new Map<number, number>();
  let isSaturated = false;
  for (let count = 2 * STEP; count <= conversations || !isSaturated; count += STEP) {
    p95s.set(count, await p95Of(server, count));
    isSaturated = Number(p95s.get(count)) > 2 * aloneMs;
  }
  const what = `${conversations} searches in ten seconds on ${database}, p95 against one alone`;
  const steps = [...p95s].map(([count, p95]) => `${count}: ${ms(p95)}`);
  return [
    ratio(what, Number(p95s.get(conversations)), aloneMs, most),
    { what: "p95 by searches in ten seconds, until it doubles", measured: steps.join("; ") },
  ];
}

/** The searches start evenly spaced, in a world whose cache is empty. */
async function p95Of(server: TestServer, count: number): Promise<number> {
  const world = await server.world(SLOW_WORLD);
  const chats = await inTurn(count, () => server.visitor().converse({ world }));
  const times = chats.map(async (chat, index) => {
    await sleep((index * WITHIN_MS) / count);
    return (await timeTurn(chat, requestAt(index))).totalMs;
  });
  return percentile(await Promise.all(times), 95);
}
