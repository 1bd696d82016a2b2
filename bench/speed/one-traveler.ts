import { z } from "zod";
import { startTestServer } from "@/testing/server";
import type { Conversation } from "@/testing/visitor";
import { type Figure, inTurn, median, ms, percentile, ratio } from "./figures";
import { requestAt, SLOW_WORLD, timeTurn, warmUp } from "./searches";

const SEARCHES = 30;
const MOST_PROGRESS_MS = 100;
const FOLLOW_UPS = ["Show me those again", "Compare the first two hotels"];

const callSchema = z.object({ supplier: z.string(), op: z.string(), durationMs: z.number() });

/** One conversation at a time, on a real server with the embedded database. */
export async function oneTraveler(): Promise<Figure[]> {
  const server = await startTestServer();
  try {
    await warmUp(server);
    const world = await server.world(SLOW_WORLD);
    const runs = await inTurn(SEARCHES, async (index) => {
      const chat = await server.visitor().converse({ world });
      const search = await timeTurn(chat, requestAt(index));
      const calls = await suppliersTime(chat);
      const followUp = await timeTurn(chat, String(FOLLOW_UPS[index % FOLLOW_UPS.length]));
      return { ...search, ...calls, followUpMs: followUp.totalMs };
    });
    const middle = (key: keyof (typeof runs)[number]): number =>
      median(runs.map((run) => run[key]));
    const progressMs = percentile(
      runs.map((run) => run.progressMs),
      95,
    );
    const totalMs = middle("totalMs");
    return [
      {
        what: "First progress line, p95",
        measured: ms(progressMs),
        target: ms(MOST_PROGRESS_MS),
        isMet: progressMs <= MOST_PROGRESS_MS,
      },
      { what: "First cards, and all cards", measured: `${ms(middle("cardsMs"))}, ${ms(totalMs)}` },
      ratio("All cards against the slowest chain of calls", totalMs, middle("chainMs"), 1.2),
      ratio("All cards against the same calls in turn", totalMs, middle("inTurnMs"), 0.5),
      ratio("A follow-up against the first search", middle("followUpMs"), totalMs, 0.1),
    ];
  } finally {
    await server.stop();
  }
}

/** A chain is one supplier's search for one product, and then its slowest verifying call. */
async function suppliersTime(chat: Conversation): Promise<{ chainMs: number; inTurnMs: number }> {
  const { events } = await chat.audit();
  const calls = events.flatMap(({ type, data }) =>
    type === "supplier_call" ? callSchema.parse(data) : [],
  );
  const chains = calls
    .filter(({ op }) => op.endsWith(".search"))
    .map((search) => {
      const verifying = search.op.replace("search", "verify");
      const checks = calls.filter(
        (call) => call.supplier === search.supplier && call.op === verifying,
      );
      return search.durationMs + Math.max(0, ...checks.map(({ durationMs }) => durationMs));
    });
  const inTurnMs = calls.reduce((total, { durationMs }) => total + durationMs, 0);
  return { chainMs: Math.max(...chains), inTurnMs };
}
