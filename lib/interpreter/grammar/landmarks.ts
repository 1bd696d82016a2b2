import { placesVisited } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { streetOf } from "@/lib/travel/places/addresses";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { isCommonName, landmarkAround } from "@/lib/travel/places/landmark-index";
import { isLandmark } from "@/lib/travel/places/landmarks";
import { qualifies, renownOf } from "@/lib/travel/places/names";
import { keyOf } from "@/lib/travel/places/spelling";
import { isNearTrip } from "../intent/towns";
import { is } from "../words/word";
import { isNameable, isOdd, MAX_NAME_WORDS, runsFrom, startsPlace } from "./name-runs";
import { either, type ParseInput, type Rule, saidIn } from "./rules";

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

/** A district outranks a town of its name where its city is on the trip, or in the message. */
const district: Rule<LandmarkEntity> = (input, at) => {
  const { words, context } = input;
  const cue = is(words[at - 1], "the") ? at - 2 : at - 1;
  // "Two nights in Brooklyn" is a stay of its own.
  if (!is(words[cue], "in", "near") || is(words[cue - 1], "unit:night", "unit:day")) return [];
  const cities = (): Place[] => [
    ...placesVisited(context.plan),
    ...input.runs
      .flat()
      .filter(
        ({ key, from }) =>
          from < cue && renownOf(key) === "famous" && !is(words[from - 1], "from") && from > 0,
      )
      .flatMap(({ key }) => findPlaces(key)),
  ];
  // "Chinatown" on a trip to Boise is not the one that the list of towns has.
  const isOfTheTrip = (key: string): boolean =>
    cities().some(({ center }) => landmarkAround(key, center)) ||
    (isCommonName(key) && cities().length > 0 && !isNearTrip(key, context));
  return runsFrom(input, at)
    .filter(({ key }) => isLandmark(key))
    .filter(({ key }) => !renownOf(key) || isOfTheTrip(key))
    .map(({ key, next }) => ({ value: { type: "landmark", text: key }, next }));
};

/** "1603 Orrington Ave, Evanston, IL 60201". A street that is a landmark is read as that. */
const address: Rule<LandmarkEntity> = (input, at) => {
  const { words, text } = input;
  const start = words[at]?.start ?? 0;
  const street = is(words[at - 1], "near", "at") && streetOf(text.slice(start));
  if (!street || isLandmark(keyOf(street.replace(/^\d+ /, "")))) return [];
  const after = words.findIndex((word) => word.start >= start + street.length);
  const from = is(words[after], "comma", "in") ? after + 1 : after;
  const town = runsFrom(input, from).find(({ key }) => renownOf(key));
  if (!town) return [];
  const region = runsFrom(input, town.next + Number(is(words[town.next], "comma"))).find(
    ({ key }) => qualifies(town.key, key),
  );
  const end = (region ?? town).next;
  const next = /^\d{5}$/.test(words[end]?.text ?? "") ? end + 1 : end;
  const parts = [street, town.key, region?.key].filter(Boolean);
  return [{ value: { type: "landmark", text: parts.join(", ") }, next }];
};

/** Somewhere within a town, which is tried before the names of towns. */
export const neighbourhood: Rule<LandmarkEntity> = either(district, address);

export const landmark: Rule<LandmarkEntity> = (input, at) => {
  const matches = known(input, at);
  return matches.length > 0 ? matches : unknown(input, at);
};
