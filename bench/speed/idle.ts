import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startTestServer, type TestServer } from "@/testing/server";
import type { World } from "@/testing/world";
import { type Figure, inTurn, median, ms, ratio } from "./figures";
import { QUICK_WORLD, requestAt, timeTurn } from "./searches";

const STREAMS = 500;
const SETTLE_MS = 15_000;
const IDLE_MS = 40_000;
const TURNS = 12;
const MOST_SHARE = 0.05;
const MOST_SLOWDOWN = 1.3;
/** Linux counts processor time in hundredths of a second. */
const TICK_MS = 10;

type Turns = { processorMs: number; clockMs: number };

/**
 * Travelers wait for an agent with a tab open, on the embedded database. The targets are in the
 * app's processor time, over all its threads, which other work on the machine barely changes.
 */
export async function idleStreams(): Promise<Figure[]> {
  const server = await startTestServer();
  const hangUp = new AbortController();
  try {
    await turnsIn(server, await server.world(QUICK_WORLD));
    const world = await server.world(QUICK_WORLD);
    let open = 0;
    await inTurn(STREAMS, async () => {
      const chat = await server.visitor().converse({ world });
      await chat.act({ type: "handoff" });
      const { ok, body } = await chat.visitor.request(`${chat.path}/events`, hangUp);
      if (!ok || !body) throw new Error("A stream was refused");
      open += 1;
      const close = (): void => void open--;
      body.pipeTo(new WritableStream()).then(close, close);
    });
    const share = await idleShare(server);
    const beside = await turnsIn(server, world);
    if (open < STREAMS) throw new Error(`Only ${open} streams stayed open`);
    // Last, so that a warmer process counts against the streams and not for them.
    hangUp.abort();
    const alone = await turnsIn(server, await server.world(QUICK_WORLD));

    const what = "Another traveler's search beside them, against alone";
    return [
      {
        what: `${STREAMS} idle streams with ${STREAMS} open cases, share of a core`,
        measured: percent(share),
        target: percent(MOST_SHARE),
        isMet: share < MOST_SHARE,
      },
      ratio(`${what}, in processor time`, beside.processorMs, alone.processorMs, MOST_SLOWDOWN),
      {
        what: "The same by the clock",
        measured: `${ms(beside.clockMs)} against ${ms(alone.clockMs)}`,
      },
    ];
  } finally {
    hangUp.abort();
    await server.stop();
  }
}

async function idleShare(server: TestServer): Promise<number> {
  await sleep(SETTLE_MS);
  const start = processorMsOf(server);
  await sleep(IDLE_MS);
  return (processorMsOf(server) - start) / IDLE_MS;
}

/** The processor time is a mean of all that the app did meanwhile, the polling included. */
async function turnsIn(server: TestServer, world: World): Promise<Turns> {
  const chats = await inTurn(TURNS, () => server.visitor().converse({ world }));
  const start = processorMsOf(server);
  const times = [];
  for (const [index, chat] of chats.entries()) {
    times.push((await timeTurn(chat, requestAt(index))).totalMs);
  }
  return { processorMs: (processorMsOf(server) - start) / TURNS, clockMs: median(times) };
}

function processorMsOf(server: TestServer): number {
  const fields =
    readFileSync(`/proc/${server.pid()}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  const [user, system] = fields.slice(11, 13);
  return (Number(user) + Number(system)) * TICK_MS;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
