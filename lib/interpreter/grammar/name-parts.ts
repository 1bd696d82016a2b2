import { isLandmark } from "@/lib/travel/places/landmarks";
import { renownOf } from "@/lib/travel/places/names";
import { HAN } from "@/lib/travel/scripts";
import { is, isUnknown, type Word } from "../words/word";
import { isNameable, keyOfWords, MAX_NAME_WORDS, startsPlace } from "./name-runs";
import type { ParseInput } from "./rules";

// Which words can belong to a hotel's name.

/** A Chinese sentence may name its hotel in Latin letters, so the word's own script decides. */
export function isChinese(word: Word | undefined): boolean {
  return HAN.test(word?.text ?? "");
}

export function isNamePart(word: Word | undefined): boolean {
  if (isNameable(word) || is(word, "brand")) return true;
  // Chinese names are full of characters that are small words by themselves: 和平, 白天鹅.
  const isCharacter = isChinese(word) && word?.text.length === 1;
  return isCharacter && is(word, "unit", "and", "monthPart", "daySign");
}

/** The end of the run of words that could belong to a name, with "del" and dashes inside it. */
export function endOfName(input: ParseInput, from: number): number {
  let next = from;
  for (let at = from; at < from + MAX_NAME_WORDS; at += 1) {
    const word = input.words[at];
    const isArticle =
      input.baseLanguage === "es" && is(word, "of", "the") && !startsPlace(input, at + 1);
    const isLink = at > from && (is(word, "dash") || word?.text === "&");
    if (isChinese(word) !== isChinese(input.words[from]) && !isLink) break;
    if (isNamePart(word) || (at > from && is(word, "townWord"))) next = at + 1;
    else if (!isLink && !isArticle) break;
  }
  return next;
}

/**
 * The words of a run that neither describe a hotel nor say where it is. A lesser town counts as a
 * name when the place is said after it: "Hotel Miramar in Barcelona".
 */
export function properWords(input: ParseInput, from: number, to: number): Word[] {
  const { words } = input;
  const afterName = is(words[to], "lodging") ? to + 1 : to;
  const isPlacedLater = is(words[afterName], "in", "comma") && startsPlace(input, afterName + 1);
  const where = isPlacedLater ? [] : ["famous", "known", "large_code"];
  const saysWhere = (run: Word[]): boolean =>
    isLandmark(keyOfWords(run)) || where.includes(renownOf(keyOfWords(run)) ?? "");
  const proper: Word[] = [];
  for (let at = from; at < to; ) {
    let next = to;
    while (next > at && !saysWhere(words.slice(at, next))) next -= 1;
    const word = words[at];
    if (word && next === at && (isUnknown(word) || is(word, "brand"))) proper.push(word);
    at = Math.max(next, at + 1);
  }
  return proper;
}
