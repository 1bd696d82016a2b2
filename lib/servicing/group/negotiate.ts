import type { AuditEntry } from "@/lib/audit/entry";
import type { GroupQuote } from "@/lib/shopping/group-rate";
import { sortBy } from "@/lib/shopping/ranking";
import type { GroupAnswer, GroupSales } from "@/lib/suppliers/group-sales/port";
import { endingOf, nextMove, type Talks } from "./talks";

/** Takes one hotel's talks as far as they go: to their end, or to an answer that comes later. */
export async function negotiate(sales: GroupSales, reference: string, from: Talks): Promise<Talks> {
  let talks = from;
  for (let move = nextMove(talks); move.kind === "ask"; move = nextMove(talks)) {
    const { stay, rounds } = talks;
    const answer = await sales.ask({ reference, stay, round: rounds.length + 1, bid: move.bid });
    talks = { ...talks, rounds: [...rounds, { bid: move.bid, answer: answer ?? undefined }] };
  }
  return talks;
}

export function withAnswer(talks: Talks, answer: GroupAnswer): Talks {
  const rounds = talks.rounds.map((round) => ({ ...round, answer: round.answer ?? answer }));
  return { ...talks, rounds };
}

/** The quotes worth having, cheapest first. */
export function agreedQuotes(all: Talks[]): GroupQuote[] {
  const quotes = all.flatMap((talks): GroupQuote[] => {
    const ending = endingOf(talks);
    if (ending.kind !== "agreed") return [];
    return [
      { ...ending.quote, propertyId: talks.stay.property.id, publicTotal: talks.publicTotal },
    ];
  });
  return sortBy(quotes, ({ total }) => total.minor);
}

/** Every bid and answer of one hotel's talks, and how they ended. */
export function talksEntry(reference: string, talks: Talks): AuditEntry {
  const { stay, publicTotal, target, walkAway } = talks;
  const rounds = talks.rounds.map(({ bid, answer }) => ({
    bid,
    answer: answer?.kind ?? "silent",
    quoted: answer?.kind === "quoted" ? answer.total : undefined,
  }));
  return {
    type: "group_talks",
    data: { reference, publicTotal, target, walkAway, rounds, ending: endingOf(talks).kind },
    personal: { hotel: stay.property.name },
  };
}
