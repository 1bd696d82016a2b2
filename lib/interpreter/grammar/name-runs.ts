import { renownOf } from "@/lib/travel/places/names";
import { keyOfFolded } from "@/lib/travel/places/spelling";
import { isEverydayWord } from "../words/dictionary";
import { is, isUnknown, type Word } from "../words/word";
import type { ParseInput, Run } from "./rules";

// Names are known by where they stand and never by their capitals, which many people leave out.

export const MAX_NAME_WORDS = 7;

/** A word with no other tags than these may still be, or be part of, a name. */
const NAMEABLE =
  /^(descriptor|maybeAirline|theme|amenity|wish|elsewhere|place|landmark|center|carClass|divide)/;

export function isNameable(word: Word | undefined): boolean {
  if (!word || !/^\p{L}/u.test(word.text)) return false;
  return [...word.tags].every((tag) => NAMEABLE.test(tag));
}

/** In no lexicon and no dictionary: a name, or a slip. */
export function isOdd({ baseLanguage }: ParseInput, word: Word | undefined): boolean {
  return word !== undefined && isUnknown(word) && !isEverydayWord(word.text, baseLanguage);
}

export function keyOfWords(words: Word[]): string {
  return keyOfFolded(words.map((word) => word.text).join(" "));
}

/** For each position, the runs of words from it that could be one name, the longest first. */
export function nameRunsOf(words: Word[]): Run[][] {
  return words.map((_, from) => {
    const runs: Run[] = [];
    for (let next = from + 1; next <= from + MAX_NAME_WORDS; next += 1) {
      const word = words[next - 1];
      if (runs.length > 0 && is(word, "dash")) continue;
      if (!/^[\p{L}\d&]/u.test(word?.text ?? "")) break;
      runs.unshift({ key: keyOfWords(words.slice(from, next)), from, next });
    }
    return runs;
  });
}

export function runsFrom({ runs }: ParseInput, from: number): Run[] {
  return runs[from] ?? [];
}

/** Whether a place's name or code surely begins here. */
export function startsPlace(input: ParseInput, at: number): boolean {
  const word = input.words[at];
  return runsFrom(input, at).some(({ key, next }) => {
    const renown = renownOf(key);
    if (renown === undefined) return false;
    if (next > at + 1) return renown !== "obscure";
    const isPlain = renown === "famous" || renown === "large_code";
    return isOdd(input, word) || (isPlain && (isNameable(word) || key === "la"));
  });
}
