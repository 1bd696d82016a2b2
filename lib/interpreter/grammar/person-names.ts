import { renownOf } from "@/lib/travel/places/names";
import { is, isBreak, isUnknown, type Word } from "../words/word";
import { isChinese } from "./name-parts";
import { isNameable, isOdd, MAX_NAME_WORDS, startsPlace } from "./name-runs";
import { place } from "./places";
import type { ParseInput, Rule } from "./rules";

/** Someone's name. It is found only so that Sydney, Austin and April are not read as the trip's. */
export type PersonEntity = { type: "person"; isSpeaker: boolean };

function isPersonNoun(word: Word | undefined): boolean {
  const isOne = is(word, "unit:companion", "unit:child", "unit:infant", "unit:person");
  // 大 and 小 are people only when counted.
  return isOne && !is(word, "measure") && (word?.text.length ?? 0) > 1;
}

type Introduction = "self" | "named" | "is" | "beside";

/** How the words before a position lead up to a name: "my wife is called", "is", or "my wife,". */
function introductionTo({ words }: ParseInput, at: number): Introduction | undefined {
  const [last, earlier, earliest] = [words[at - 1], words[at - 2], words[at - 3]];
  if (is(last, "called")) {
    const subject = is(earlier, "copula", "of") ? earliest : earlier;
    if (is(last, "self") || is(subject, "my", "self")) return "self";
    // With its apostrophe gone, "husband's" is in no lexicon.
    const isOwner = isUnknown(subject) && is(earliest, "my");
    return isOwner || isPersonNoun(subject) ? "named" : undefined;
  }
  // "She is" leads to an age or to a name.
  if (is(last, "aged")) return "is";
  if (is(last, "copula", "pluralCopula", "colon")) return isPersonNoun(earlier) ? "is" : undefined;
  const [owner, noun] = is(last, "comma") ? [earliest, earlier] : [earlier, last];
  return is(owner, "my") && isPersonNoun(noun) && !is(noun, "plural") ? "beside" : undefined;
}

function endOfPersonName(input: ParseInput, from: number, mayBeMonth: boolean): number {
  const { words } = input;
  const isPart = (at: number): boolean => {
    const isMonth = is(words[at], "month") && !is(words[at + 1], "number", "ordinal");
    return isNameable(words[at]) || (mayBeMonth && isMonth);
  };
  const isList = is(words[from - 2], "plural");
  let next = from;
  while (next < from + MAX_NAME_WORDS) {
    const isHyphen = is(words[next], "dash") && words[next]?.start === words[next - 1]?.end;
    // "María del Carmen", but not "Ana de Madrid".
    const isParticle = is(words[next], "of") && renownOf(words[next + 1]?.text ?? "") !== "famous";
    const isLink = isHyphen || isParticle || (isList && is(words[next], "and"));
    if (isPart(next)) next += 1;
    else if (next > from && isLink && isPart(next + 1)) next += 2;
    else break;
  }
  return next;
}

/** "My wife is afraid of heights" and "my son is hungry" name nobody. */
function looksLikeName(input: ParseInput, from: number, next: number): boolean {
  return input.words.slice(from, next).some((word, index) => {
    if (is(word, "descriptor")) return false;
    const isRare = isOdd(input, word) || startsPlace(input, from + index);
    return isRare || is(word, "month") || isChinese(word);
  });
}

/** Cities that people are called after. Taken for a name, the worst is a question. */
const GIVEN_NAMES = new Set(
  `adelaide alexandria austin charlotte florence geneva jackson madison orlando regina salvador
  santiago savannah sofia sydney victoria`.split(/\s+/),
);

function isOnlyATown(word: Word | undefined): boolean {
  return word !== undefined && renownOf(word.text) === "famous" && !GIVEN_NAMES.has(word.text);
}

/** In "me and my wife, Boston" and "my son Boston to Denver", the name is a town's after all. */
function isTownInstead(input: ParseInput, from: number, next: number): boolean {
  const { words } = input;
  if (is(words[next], "copula", "joining", "aged")) return false;
  const opensRoute = is(words[next], "to", "dash", "slash") && startsPlace(input, next + 1);
  if (opensRoute && startsPlace(input, next - 1)) {
    const hasOrigin = words.some((it, at) => is(it, "from") && startsPlace(input, at + 1));
    const isGivenName = next === from + 1 && GIVEN_NAMES.has(words[from]?.text ?? "");
    return is(words[from - 1], "comma") || !(hasOrigin || isGivenName);
  }
  const [town] = place(input, from);
  if (!town || town.value.isGuess) return false;
  if (town.next >= next) return next > from + 1 || is(words[from - 1], "comma");
  return is(words[town.next], "dash") || words.slice(from, next).every(isOnlyATown);
}

export const personName: Rule<PersonEntity> = (input, at) => {
  const { words } = input;
  const introduction = introductionTo(input, at);
  if (!introduction && !isBreak(words[at - 1])) return [];
  const isNamed = introduction === "self" || introduction === "named";
  const next = endOfPersonName(input, at, isNamed || introduction === "is");
  // "Victoria Lane is my wife".
  const isClaimed =
    is(words[next], "copula") && is(words[next + 1], "my") && isPersonNoun(words[next + 2]);
  if (next === at || !(introduction || isClaimed)) return [];
  if (!isNamed && !looksLikeName(input, at, next)) return [];
  if (introduction === "beside" && isTownInstead(input, at, next)) return [];
  return [{ value: { type: "person", isSpeaker: introduction === "self" }, next }];
};
