import { cpus } from "node:os";
import type { ReadingContext } from "@/lib/interpreter/intent/context";
import { openingContext } from "@/lib/interpreter/intent/context";
import { interpret } from "@/lib/interpreter/interpret";
import { warmUpReader } from "@/lib/interpreter/warm-up";
import { conversationsIn, LANGUAGES, read, TODAY } from "../test/interpreter/conversations";
import { CORPUS, rowsIn } from "../training/corpus";
import { contextOf } from "../training/scene";

// Times the built-in parser: `npm run bench:parse`. Fails if it is slow, or grows out of
// proportion with the length of a message.

const ROUNDS = 5;
const P95_LIMIT_MS = 10;
const LONG_CHARACTERS = 4000;
const SHORT_CHARACTERS = 250;
/** How much dearer a character of a long message may be, which allows for noise. */
const PROPORTION_LIMIT = 2;

/** Processor time, which other work on the machine does not stretch. */
function startTimer(): () => number {
  const [cpu, wall] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.min((user + system) / 1000, performance.now() - wall);
  };
}

function costMs(text: string, context: ReadingContext): number {
  const stop = startTimer();
  read(text, context);
  return stop();
}

function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(share * (samples.length - 1))] ?? 0;
}

function medianCostMs(texts: string[], context: ReadingContext): number {
  const totals: number[] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    let total = 0;
    for (const text of texts) total += costMs(text, context);
    totals.push(total);
  }
  return percentile(totals, 0.5);
}

type Figures = { p50Ms: number; p95Ms: number; longMs: number; proportion: number };

function measure(language: string): Figures {
  const context = openingContext(TODAY, language);
  const texts = conversationsIn(language).flatMap(({ turns }) => turns);
  medianCostMs(texts, context);
  const samples: number[] = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const text of texts) samples.push(costMs(text, context));
  }
  const long = texts.join(". ").repeat(10).slice(0, LONG_CHARACTERS);
  const pieces = long.match(new RegExp(`.{${SHORT_CHARACTERS}}`, "gs")) ?? [];
  const longMs = medianCostMs([long], context);
  return {
    p50Ms: percentile(samples, 0.5),
    p95Ms: percentile(samples, 0.95),
    longMs,
    proportion: longMs / medianCostMs(pieces, context),
  };
}

/** Grammar, topics and ranker together, on a sample of the corpus with its cards on show. */
async function midConversationCostsMs(): Promise<number[]> {
  const samples: number[] = [];
  for (const { text, scene, locale } of rowsIn(CORPUS).filter((_, at) => at % 10 === 0)) {
    const context = contextOf(scene, locale);
    const stop = startTimer();
    await interpret(text, context);
    samples.push(stop());
  }
  return samples.slice(samples.length / 10);
}

const started = performance.now();
warmUpReader();
console.log(`${cpus()[0]?.model}, Node ${process.versions.node}`);
console.log(`Indexes built in ${Math.round(performance.now() - started)} ms`);
for (const language of LANGUAGES) {
  const { p50Ms, p95Ms, longMs, proportion } = measure(language);
  console.log(
    `${language}: p50 ${p50Ms.toFixed(2)} ms, p95 ${p95Ms.toFixed(2)} ms; ` +
      `${LONG_CHARACTERS} characters ${longMs.toFixed(0)} ms, ` +
      `${proportion.toFixed(2)} times the cost of the same text in short messages`,
  );
  if (p95Ms > P95_LIMIT_MS || proportion > PROPORTION_LIMIT) process.exitCode = 1;
}
const costs = await midConversationCostsMs();
const [p50Ms, p95Ms] = [percentile(costs, 0.5), percentile(costs, 0.95)];
console.log(`In mid-conversation: p50 ${p50Ms.toFixed(2)} ms, p95 ${p95Ms.toFixed(2)} ms`);
if (p95Ms > P95_LIMIT_MS) process.exitCode = 1;
