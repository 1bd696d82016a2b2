import { is, isBreak, isUnknown } from "../words/word";
import { answerTo, expects } from "./expectations";
import { isNameable, startsPlace } from "./name-runs";
import type { Run, Scene } from "./rules";

// The positions in a sentence that make a doubtful word a place, from the loosest to the tightest.

const CUES = ["from", "to", "in", "at", "near", "go", "leave", "via", "onward"] as const;

function isOnRoute(scene: Scene, { from, next }: Run): boolean {
  const { words } = scene;
  // In "for Mary Jones to Denver", Jones opens no route.
  const isOpening =
    !isUnknown(words[from - 1]) && !is(words[from - 1], "self", "and", "with", "my");
  if (is(words[next], "to", "dash", "slash") && startsPlace(scene, next + 1)) return isOpening;
  return is(words[from - 1], "dash", "slash") && startsPlace(scene, from - 2);
}

/** "To X", "X to Denver", or a bare answer to "where?". */
export function isCued(scene: Scene, run: Run): boolean {
  const { words, context } = scene;
  const isArticled = is(words[run.from - 1], "the") && is(words[run.from - 2], "from", "to");
  const isBound = is(words[run.from - 1], "for") && is(words[run.from - 2], "leave");
  const isAnswer = isBreak(words[run.from - 1]) && isBreak(words[run.next]);
  const isAsked = isAnswer && expects(context, "place");
  return (
    is(words[run.from - 1], ...CUES) || isArticled || isBound || isAsked || isOnRoute(scene, run)
  );
}

/** An everyday word with nothing after it for it to describe: "to Nice in May". */
export function standsAlone(scene: Scene, run: Run): boolean {
  const { words, context, tongue } = scene;
  const [before, after] = [words[run.from - 1], words[run.next]];
  const opensDate = tongue === "es" && is(after, "dayArticle");
  const goesOn = isNameable(after) || is(after, "the", "a", "my", "hint", "lodging", "filler");
  if (goesOn && !opensDate && !is(after, "please") && !startsPlace(scene, run.next)) return false;
  if (run.from === 0 && context.shown.length === 0) return true;
  const isInfinitive = is(before, "to") && is(words[run.from - 2], "want", "filler");
  return isCued(scene, run) && !isInfinitive;
}

/** "Fly to SAT" and "de LA a Miami": a word of the grammar, where only a place fits. */
export function fillsPlaceSlot(scene: Scene, { from: at, key }: Run): boolean {
  const { words, context } = scene;
  const [before, word, after] = [words[at - 1], words[at], words[at + 1]];
  if (words.length === 1) return answerTo(context.asked[0]) === "place" && !is(word, "act");
  if (key === "us") return is(before, "the");
  const isCity = key === "la" && (isBreak(after) || is(after, "to", "dayArticle", "number"));
  if (!is(word, "weekday", "month") && !isCity) return false;
  if (is(after, "to", "dash") && startsPlace(scene, at + 2)) {
    return is(before, "from") || before === undefined;
  }
  const followsOrigin = startsPlace(scene, at - 2) || startsPlace(scene, at - 3);
  return is(before, "to") && (followsOrigin || is(words[at - 2], "product:flight", "go"));
}
