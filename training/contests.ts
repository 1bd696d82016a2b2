import { type Claim, FAMILIES } from "@/lib/interpreter/ranker/aspects/aspect";
import type { Ballot } from "@/lib/interpreter/ranker/ballots";
import { ASPECTS, familiesOf, isCovered, pollFor } from "@/lib/interpreter/ranker/ballots";
import { effectOf } from "@/lib/interpreter/ranker/reconsider";
import { isRankable } from "@/lib/interpreter/ranker/scope";
import type { Example } from "./corpus";
import type { Contest } from "./fit";

/** Undefined if no candidate is the labelled answer, since nothing can then be learned. */
function contestOf({ heard, entries }: Ballot, answer: Claim | undefined): Contest | undefined {
  if (!answer) return { candidates: entries, isRight: [] };
  const isOffered = entries.some(({ claim }) => claim.key === answer.key);
  const isRight = entries.map(({ claim }) => {
    if (claim === heard && isCovered(heard, answer.key)) return true;
    return isOffered ? claim.key === answer.key : isCovered(answer, claim.key);
  });
  return isRight.includes(true) ? { candidates: entries, isRight } : undefined;
}

/** Of the families that neither the label nor the grammar speaks of, one in so many stands for all. */
const SAMPLE = 3;

export function contestsOf({ reading, message, context, answers, isBeyond }: Example): Contest[] {
  const effect = effectOf(reading.commands, context);
  if (!isRankable(message, effect)) return [];
  const { beyond, mixes, heard, ballotsOf } = pollFor(message, effect);
  const ofScope = { candidates: [beyond], isRight: [isBeyond] };
  if (isBeyond) return [ofScope];
  const labelled = familiesOf(answers);
  const contests = FAMILIES.flatMap((family, at) => {
    const weight = [...labelled, ...heard].includes(family) ? 1 : SAMPLE;
    if ((message.text.length + at) % weight !== 0) return [];
    return ballotsOf(family).flatMap((ballot) => {
      const contest = contestOf(ballot, answers[ASPECTS.indexOf(ballot.aspect)]);
      return contest && ballot.entries.length > 0 ? { ...contest, weight } : [];
    });
  });
  const isRight = mixes.map(({ families }) => families.join() === labelled.join());
  return [
    ofScope,
    ...contests,
    ...(isRight.includes(true) ? [{ candidates: mixes, isRight }] : []),
  ];
}
