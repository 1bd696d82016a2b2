import { isLandmark } from "@/lib/travel/places/landmarks";
import { is } from "../words/word";
import { isNameable, isOdd, MAX_NAME_WORDS, runsFrom, startsPlace } from "./name-runs";
import { type ParseInput, type Rule, saidIn } from "./rules";

export type LandmarkEntity = { type: "landmark"; text: string };

function followsNear({ words }: ParseInput, at: number): boolean {
  return is(words[at - 1], "near") || (is(words[at - 1], "the") && is(words[at - 2], "near"));
}

const known: Rule<LandmarkEntity> = (input, at) => {
  const word = input.words[at];
  const isCued = followsNear(input, at) || is(input.words[at - 1], "in", "at", "on", "to");
  const isPlain = isCued || is(word, "landmark") || isOdd(input, word);
  return runsFrom(input, at)
    .filter(({ key, next }) => isLandmark(key) && (isPlain || next > at + 1))
    .map(({ key, next }) => ({ value: { type: "landmark", text: key }, next }));
};

/** Whatever one wants to be near, so that we can own up to not knowing it. */
const unknown: Rule<LandmarkEntity> = (input, at) => {
  const { words, baseLanguage } = input;
  if (baseLanguage !== "zh" && !followsNear(input, at)) return [];
  let next = at;
  while (next < at + MAX_NAME_WORDS && isNameable(words[next]) && !startsPlace(input, next))
    next += 1;
  // Chinese says "near" after the name: 外滩附近.
  const isNamed = followsNear(input, at) || (is(words[next], "near") && next > at + 1);
  if (!isNamed || words.slice(at, next).every((word) => is(word, "center", "descriptor")))
    return [];
  return [{ value: { type: "landmark", text: saidIn(input, at, next) }, next }];
};

export const landmark: Rule<LandmarkEntity> = (input, at) => {
  const matches = known(input, at);
  return matches.length > 0 ? matches : unknown(input, at);
};
