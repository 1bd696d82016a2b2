import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { z } from "zod";
import { type View, viewSchema } from "@/lib/conversation/view/schema";
import { addDays } from "@/lib/travel/time";
import type { TestServer } from "@/testing/server";
import type { Conversation } from "@/testing/visitor";
import type { WorldOptions } from "@/testing/world";

const TODAY = "2027-03-10";

export const QUICK_WORLD: WorldOptions = { seed: 1, now: `${TODAY}T15:00:00Z` };
export const SLOW_WORLD: WorldOptions = { ...QUICK_WORLD, latencyMs: 1_000 };

/** Enough to compile the hot code, and to load every city's hotels. */
const WARM_UP_SEARCHES = 30;

const partSchema = z.object({ type: z.string(), data: z.unknown().optional() });

const ORIGINS = ["Chicago", "New York", "Dallas", "Atlanta", "Boston"];
const DESTINATIONS = ["San Francisco", "Miami", "Denver", "Seattle", "London", "Madrid"];

/** No two of the first 2,400 share a flight, hotel or car search. */
export function requestAt(index: number): string {
  const round = Math.floor(index / DESTINATIONS.length);
  const from = ORIGINS[round % ORIGINS.length];
  const to = DESTINATIONS[index % DESTINATIONS.length];
  const first = addDays(TODAY, 7 + (round % 100));
  const last = addDays(first, 3 + Math.floor(round / 100));
  return `Fly from ${from} to ${to} on ${first}, back on ${last}, with a hotel and a rental car`;
}

export async function warmUp(server: TestServer): Promise<void> {
  const world = await server.world(QUICK_WORLD);
  for (let index = 0; index < WARM_UP_SEARCHES; index++) {
    const chat = await server.visitor().converse({ world });
    await timeTurn(chat, requestAt(index));
  }
}

/** From sending the request to the arrival of each of these. */
export type Timing = { progressMs: number; cardsMs: number; totalMs: number };

/** Streams a turn as the page does. It throws unless every supplier answered and cards came. */
export async function timeTurn(chat: Conversation, text: string): Promise<Timing> {
  const startedAt = performance.now();
  const response = await chat.send({ text }, { accept: "text/event-stream" });
  if (!response.ok || !response.body) throw new Error(`"${text}" got ${response.status}`);
  const firstOf = new Map<string, number>();
  let last: unknown;
  for await (const line of createInterface({ input: Readable.from(response.body.values()) })) {
    if (!line.startsWith("data: {")) continue;
    const { type, data } = partSchema.parse(JSON.parse(line.slice("data: ".length)));
    if (!firstOf.has(type)) firstOf.set(type, performance.now() - startedAt);
    if (type === "data-view") last = data;
  }
  const totalMs = performance.now() - startedAt;
  requireCards(text, viewSchema.parse(last));
  return {
    progressMs: firstOf.get("data-progress") ?? totalMs,
    cardsMs: firstOf.get("data-preview") ?? totalMs,
    totalMs,
  };
}

function requireCards(text: string, { options, messages, reply }: View): void {
  const hasFailed = messages.at(-1)?.progress.some(({ status }) => status === "failed");
  const kinds = new Set(options.map(({ kind }) => kind));
  if (hasFailed || kinds.size < 3) throw new Error(`"${text}" was answered: ${reply}`);
}
