import { z } from "zod";
import type { GroupRules } from "@/lib/shopping/pricing/rules";
import {
  type GroupStay,
  groupAnswerSchema,
  groupStaySchema,
  type WrittenQuote,
} from "@/lib/suppliers/group-sales/port";
import { type Money, moneySchema } from "@/lib/travel/money";

// Pure: the rules by which one hotel is bargained with.

export const talksSchema = z.object({
  stay: groupStaySchema,
  /** The best price at which anyone could book this hotel. */
  publicTotal: moneySchema,
  target: moneySchema,
  /** The most that is ever bid or accepted. */
  walkAway: moneySchema,
  mostCounters: z.int(),
  /** Only the last can be without its answer. */
  rounds: z.array(z.object({ bid: moneySchema.optional(), answer: groupAnswerSchema.optional() })),
});
export type Talks = z.infer<typeof talksSchema>;

export type TalksOutcome =
  { kind: "agreed"; quote: WrittenQuote } | { kind: "too_dear" | "declined" | "silent" };

export type TalksMove = { kind: "ask"; bid?: Money } | { kind: "wait" } | TalksOutcome;

export function openTalks(stay: GroupStay, publicTotal: Money, rules: GroupRules): Talks {
  // Whatever the rules say, a group rate has to beat the public one.
  const less = (percent: number): Money => ({
    ...publicTotal,
    minor: publicTotal.minor - Math.max(1, Math.ceil((publicTotal.minor * percent) / 100)),
  });
  const [target, walkAway] = [less(rules.targetPercent), less(rules.leastPercent)];
  return { stay, publicTotal, target, walkAway, mostCounters: rules.counters, rounds: [] };
}

export function nextMove(talks: Talks): TalksMove {
  const last = talks.rounds.at(-1);
  if (!last) return { kind: "ask" };
  if (!last.answer) return { kind: "wait" };
  const bid = last.answer.kind === "quoted" ? counterTo(talks) : undefined;
  return bid ? { kind: "ask", bid } : endingOf(talks);
}

/** How the talks stand if they end now. A written quote outlives a refused counter-offer. */
export function endingOf(talks: Talks): TalksOutcome {
  const best = bestOf(quotesIn(talks));
  if (!best) return { kind: talks.rounds[0]?.answer?.kind === "declined" ? "declined" : "silent" };
  if (best.total.minor > talks.walkAway.minor) return { kind: "too_dear" };
  const { total, rateCode, expiresAt } = best;
  return { kind: "agreed", quote: { total, rateCode, expiresAt } };
}

/** The first counter is the target. Each after it concedes a step toward what would be accepted. */
function counterTo(talks: Talks): Money | undefined {
  const { target, walkAway, mostCounters, rounds } = talks;
  const quotes = quotesIn(talks);
  const [best, before] = [bestOf(quotes), bestOf(quotes.slice(0, -1))];
  const made = rounds.length - 1;
  const hasStoppedMoving = best === before;
  if (!best || hasStoppedMoving || made >= mostCounters) return undefined;
  const ceiling = Math.min(walkAway.minor, best.total.minor);
  const conceded = target.minor + Math.floor(((ceiling - target.minor) * made) / mostCounters);
  const minor = Math.max(conceded, target.minor, rounds.at(-1)?.bid?.minor ?? 0);
  return minor < best.total.minor ? { minor, currency: target.currency } : undefined;
}

/** A quote in another currency cannot be compared, so it counts for nothing. */
function quotesIn({ rounds, target }: Talks): WrittenQuote[] {
  return rounds.flatMap(({ answer }) =>
    answer?.kind === "quoted" && answer.total.currency === target.currency ? [answer] : [],
  );
}

function bestOf(quotes: WrittenQuote[]): WrittenQuote | undefined {
  return quotes.toSorted((a, b) => a.total.minor - b.total.minor)[0];
}
