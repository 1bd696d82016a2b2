import { isLandmark } from "@/lib/travel/places/landmarks";
import { is } from "../words/word";
import { isNameable, isOdd, MAX_NAME_WORDS, runsFrom, startsPlace } from "./name-runs";
import { type Rule, type Scene, saidIn } from "./rules";

export type LandmarkEntity = { type: "landmark"; text: string };

function followsNear({ words }: Scene, at: number): boolean {
  return is(words[at - 1], "near") || (is(words[at - 1], "the") && is(words[at - 2], "near"));
}

const known: Rule<LandmarkEntity> = (scene, at) => {
  const word = scene.words[at];
  const isCued = followsNear(scene, at) || is(scene.words[at - 1], "in", "at", "on", "to");
  const isPlain = isCued || is(word, "landmark") || isOdd(scene, word);
  return runsFrom(scene, at)
    .filter(({ key, next }) => isLandmark(key) && (isPlain || next > at + 1))
    .map(({ key, next }) => ({ value: { type: "landmark", text: key }, next }));
};

/** Whatever one wants to be near, so that we can own up to not knowing it. */
const unknown: Rule<LandmarkEntity> = (scene, at) => {
  const { words, tongue } = scene;
  if (tongue !== "zh" && !followsNear(scene, at)) return [];
  let next = at;
  while (next < at + MAX_NAME_WORDS && isNameable(words[next]) && !startsPlace(scene, next))
    next += 1;
  // Chinese says "near" after the name: 外滩附近.
  const isNamed = followsNear(scene, at) || (is(words[next], "near") && next > at + 1);
  if (!isNamed || words.slice(at, next).every((word) => is(word, "center", "descriptor")))
    return [];
  return [{ value: { type: "landmark", text: saidIn(scene, at, next) }, next }];
};

export const landmark: Rule<LandmarkEntity> = (scene, at) => {
  const matches = known(scene, at);
  return matches.length > 0 ? matches : unknown(scene, at);
};
