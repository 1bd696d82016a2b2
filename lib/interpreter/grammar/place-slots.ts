import { answerTo, expects } from "../intent/expectations";
import { is, isBreak, isUnknown } from "../words/word";
import { isNameable, startsPlace } from "./name-runs";
import type { ParseInput, Run } from "./rules";

// The positions in a sentence that make a doubtful word a place, from the loosest to the tightest.

const CUES = ["from", "to", "in", "at", "near", "go", "leave", "via", "onward"] as const;

function isOnRoute(input: ParseInput, { from, next }: Run): boolean {
  const { words } = input;
  // In "for Mary Jones to Denver", Jones opens no route.
  const isOpening =
    !isUnknown(words[from - 1]) && !is(words[from - 1], "self", "and", "with", "my");
  if (is(words[next], "to", "dash", "slash") && startsPlace(input, next + 1)) return isOpening;
  return is(words[from - 1], "dash", "slash") && startsPlace(input, from - 2);
}

/** "To X", "X to Denver", or a bare answer to "where?". */
export function isCued(input: ParseInput, run: Run): boolean {
  const { words, context } = input;
  const isArticled = is(words[run.from - 1], "the") && is(words[run.from - 2], "from", "to");
  const isBound = is(words[run.from - 1], "for") && is(words[run.from - 2], "leave");
  const isHedged = run.from === 1 && is(words[0], "filler") && !isNameable(words[0]);
  const isAnswer = (isHedged || isBreak(words[run.from - 1])) && isBreak(words[run.next]);
  const isAsked = isAnswer && expects(context, "place");
  // "Swap Florence for Siena".
  const isSwapped =
    is(words[run.from - 1], "for", "with") &&
    startsPlace(input, run.from - 2) &&
    is(words[run.from - 3], "rebook");
  if (isSwapped) return true;
  return (
    is(words[run.from - 1], ...CUES) || isArticled || isBound || isAsked || isOnRoute(input, run)
  );
}

/** An everyday word with nothing after it for it to describe: "to Nice in May". */
export function standsAlone(input: ParseInput, run: Run): boolean {
  const { words, context, baseLanguage } = input;
  const [before, after] = [words[run.from - 1], words[run.next]];
  // "Split that in two".
  if (is(words[run.from], "divide") && is(after, "this")) return false;
  const opensDate = baseLanguage === "es" && is(after, "dayArticle");
  const goesOn = isNameable(after) || is(after, "the", "a", "my", "hint", "lodging", "filler");
  if (goesOn && !opensDate && !is(after, "please") && !startsPlace(input, run.next)) return false;
  if (run.from === 0 && context.shown.length === 0) return true;
  // "Then it's Nice from the 25th".
  const isNextStop = [before, words[run.from - 2]].some((it) => is(it, "onward"));
  if (isNextStop && is(after, "from", "until", "month")) return true;
  const isInfinitive = is(before, "to") && is(words[run.from - 2], "want", "filler");
  return isCued(input, run) && !isInfinitive;
}

/** "Fly to SAT" and "de LA a Miami": a word of the grammar, where only a place fits. */
export function fillsPlaceSlot(input: ParseInput, { from: at, key }: Run): boolean {
  const { words, context } = input;
  const [before, word, after] = [words[at - 1], words[at], words[at + 1]];
  if (words.length === 1) return answerTo(context.asked[0]?.field) === "place" && !is(word, "act");
  if (key === "us") return is(before, "the");
  const isCity = key === "la" && (isBreak(after) || is(after, "to", "dayArticle", "number"));
  if (!is(word, "weekday", "month") && !isCity) return false;
  if (is(after, "to", "dash") && startsPlace(input, at + 2)) {
    return is(before, "from") || before === undefined;
  }
  const followsOrigin = startsPlace(input, at - 2) || startsPlace(input, at - 3);
  return is(before, "to") && (followsOrigin || is(words[at - 2], "product:flight", "go"));
}
