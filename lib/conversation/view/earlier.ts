import type { Formatter } from "@/lib/replies/formatter";
import { say } from "@/lib/replies/statement";
import { partyPhrase } from "@/lib/replies/vocabulary";
import { spanOf } from "@/lib/travel/itinerary";
import { firstPart } from "@/lib/travel/plan";
import { earlierSearches } from "../state/checkpoints";
import { titleOfPlan } from "../state/part-names";
import type { State } from "../state/state";
import type { View } from "./schema";

export function earlierOf(state: State, { write }: Formatter): View["earlier"] {
  return earlierSearches(state).map(({ seq, plan, found = [] }) => {
    const spans = plan.parts.map((part) => spanOf(plan, part));
    const days = spans.flatMap(({ start, end }) => [start ?? [], end ?? []].flat()).sort();
    const range = [...new Set([days[0], days.at(-1)])].flatMap((day) =>
      day ? write({ day }) : [],
    );
    const { cabin } = firstPart(plan, "flight") ?? {};
    const details = [
      range.join(" – "),
      partyPhrase(plan),
      ...(cabin ? [say(`word.${cabin}`)] : []),
    ];
    return {
      seq,
      title: write(titleOfPlan(plan) ?? ""),
      details: details.map(write).join(" · "),
      lowest: found.map(({ kind, lowest: total }) => ({ kind, total })),
    };
  });
}
