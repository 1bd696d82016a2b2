import { ASPECTS, isCovered } from "@/lib/interpreter/ranker/ballots";
import { effectOf } from "@/lib/interpreter/ranker/reconsider";
import type { Reading } from "@/lib/interpreter/reader/read-message";
import type { Example } from "./corpus";

type Verdict = "right" | "missed" | "wrong";

/** An answer that nobody asked for changes nothing, so it is no fault. */
export function verdictOf({ answers, context }: Example, { commands }: Reading): Verdict {
  const effect = effectOf(commands, context);
  const judged = ASPECTS.map((aspect, at) => {
    const [claim, answer] = [aspect.claimOf(effect), answers[at]];
    const changes = !!claim && aspect.family !== "question";
    return { changes, isRight: answer ? isCovered(claim, answer.key) : !changes };
  });
  if (judged.every(({ isRight }) => isRight)) return "right";
  return judged.some(({ changes }) => changes) ? "wrong" : "missed";
}

/** In per cent. */
export function sharesOf(
  examples: Example[],
  read: (example: Example) => Reading,
): Record<Verdict | "rows", number> {
  const verdicts = examples.map((it) => verdictOf(it, read(it)));
  const share = (verdict: Verdict): number =>
    Math.round((1000 * verdicts.filter((it) => it === verdict).length) / verdicts.length) / 10;
  return {
    rows: verdicts.length,
    right: share("right"),
    missed: share("missed"),
    wrong: share("wrong"),
  };
}
