import { holds } from "../../roles/message";
import { BOTH_ENDS, FIXED, WAY_BACK, WAY_OUT } from "./phrases";
import type { Stretch, Text } from "./text";
import { apartFrom, clauseOf, find, has, itemsIn } from "./text";

// Which end of the trip some words are about.

export type End = "out" | "back";

function cuesIn(text: Text, within?: Stretch): (Stretch & { of: End })[] {
  const cues = [
    ...find(text, WAY_OUT, within).map((it) => ({ ...it, of: "out" as const })),
    ...find(text, WAY_BACK, within).map((it) => ({ ...it, of: "back" as const })),
  ];
  return apartFrom(cues, find(text, BOTH_ENDS)).sort((a, b) => a.start - b.start);
}

/** By the nearest cue of its clause: the one before it, or in Chinese one that follows at once. */
export function endOf(text: Text, stretch: Stretch): End | undefined {
  const cues = apartFrom(cuesIn(text, clauseOf(text, stretch)), [stretch]);
  const [before, after] = [
    cues.findLast(({ end }) => end <= stretch.start),
    cues.find(({ start }) => start >= stretch.end),
  ];
  const follows = text.message.baseLanguage === "zh" && after && after.start - stretch.end <= 2;
  return (follows ? after : (before ?? after))?.of ?? endLeadingTo(text, stretch);
}

/** In "the way back is open, any day that weekend" the first clause says what the second is about. */
function endLeadingTo(text: Text, stretch: Stretch): End | undefined {
  const { start } = clauseOf(text, stretch);
  const previous = text.clauses.findLast((it) => it.end <= start && it.end - it.start > 1);
  if (!previous || has(text, FIXED, previous)) return undefined;
  const isWhole = itemsIn(text, previous).some((it) => holds(it, "dates", "place"));
  const [cue, other] = cuesIn(text, previous);
  return isWhole || other ? undefined : cue?.of;
}

/** "The outbound is fixed", "I have to be back on the 7th". `open` are the words that say otherwise. */
export function fixedEndIn(text: Text, open: Stretch[]): End | undefined {
  const firm = apartFrom(text.clauses, open).filter((clause) => has(text, FIXED, clause));
  return firm.flatMap((clause) => cuesIn(text, clause))[0]?.of;
}

/** The one end that the message speaks of, if it speaks of just one. */
export function onlyEndIn(text: Text): End | undefined {
  const [only, other] = new Set(cuesIn(text).map((cue) => cue.of));
  return other ? undefined : only;
}
