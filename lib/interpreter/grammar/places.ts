import {
  airportAt,
  isAirportOf,
  mayLieIn,
  qualifies,
  type Renown,
  renownOf,
  respell,
} from "@/lib/travel/places/names";
import { HAN } from "@/lib/travel/scripts";
import { expects } from "../intent/expectations";
import { isNearTrip } from "../intent/towns";
import { is, isBreak, isUnknown } from "../words/word";
import { isNameable, isOdd, MAX_NAME_WORDS, runsFrom, startsPlace } from "./name-runs";
import { fillsPlaceSlot, isCued, standsAlone } from "./place-slots";
import { type Match, type ParseInput, type Rule, type Run, saidIn } from "./rules";

/** `isGuess` is a word that no gazetteer knows, standing where a place should. */
export type PlaceEntity = { type: "place"; text: string; isGuess?: boolean };

/** A name shorter than this that opens with a word of the grammar is not worth respelling. */
const LONG_NAME_LETTERS = 10;

/** The less a name is known, and the more it is an everyday word, the firmer a cue it needs. */
function isPlaceWord(input: ParseInput, run: Run, renown: Renown): boolean {
  const { words, context } = input;
  const word = words[run.from];
  if (is(word, "place")) return true;
  if (!isNameable(word))
    return renown !== "obscure" && renown !== "known" && fillsPlaceSlot(input, run);
  if (renown === "famous") {
    // Whether "my wife Boston" names her has been settled by the rule for names, which goes first.
    const isPerson = is(words[run.from - 1], "called");
    return !isPerson && (isUnknown(word) || standsAlone(input, run));
  }
  const isMajor = renown === "known" || renown === "large_code";
  // Mary is a city, but not in "Mary Jones".
  const isSurnamed =
    isOdd(input, words[run.next]) && renownOf(words[run.next]?.text ?? "") !== "famous";
  const isPersonal =
    renown === "known" && (isSurnamed || is(words[run.from - 1], "with", "called"));
  if (isOdd(input, word)) return (isMajor && !isPersonal) || isCued(input, run);
  if (words.length === 1) return expects(context, "place");
  if (!isUnknown(word)) return false;
  // On a trip to London, "two nights in Bath" is the town.
  if (!isMajor)
    return is(words[run.from - 1], "in") && standsAlone(input, run) && isNearTrip(run.key, context);
  // "Denver April 5 and Boulder April 7".
  const isListed =
    is(words[run.from - 1], "and", "comma", "onward") &&
    is(words[run.next], "month") &&
    is(words[run.next + 1], "number", "ordinal");
  if (isListed && renown === "known" && words.slice(0, run.from).some((it) => is(it, "month")))
    return true;
  // "BOS, ORD, DEN".
  const isInList =
    is(words[run.from - 1], "comma") &&
    words[run.from - 2]?.text.length === 3 &&
    renownOf(words[run.from - 2]?.text ?? "") !== undefined &&
    (isBreak(words[run.next]) || is(words[run.next], "and", "onward", "month"));
  const isPaired = isInList || startsPlace(input, run.next) || startsPlace(input, run.from - 1);
  return (renown === "large_code" && isPaired) || (isCued(input, run) && standsAlone(input, run));
}

function isPlace(input: ParseInput, run: Run, renown: Renown): boolean {
  const words = input.words.slice(run.from, run.next);
  if (words.length === 1) return isPlaceWord(input, run, renown);
  if (renown === "famous") return true;
  const hasName = words.some(isNameable);
  if (renown === "known") return hasName || isCued(input, run);
  const isPlainName = words.every(isNameable) || words.some((word) => isOdd(input, word));
  return isPlainName && isCued(input, run);
}

/** In "London on Friday" and "Portland or Seattle", the short word is no province. */
function isProvinceCode(input: ParseInput, { from, next }: Run): boolean {
  const { words } = input;
  if (isBreak(words[next]) || is(words[next], "from", "to", "on")) return true;
  const goesOn = is(words[from], "on", "in", "self") || startsPlace(input, next);
  return is(words[from - 1], "comma") && !goesOn;
}

/** The region or country after a town's name, if it is one that the town lies in. */
function qualifierAfter(input: ParseInput, { key, from, next }: Run): Run | undefined {
  const { words } = input;
  if (!words.slice(from, next).some(isNameable)) return undefined;
  const isLinked = is(words[next], "comma", "bracket", "in", "of");
  return runsFrom(input, isLinked ? next + 1 : next).find(
    (run) =>
      qualifies(key, run.key) &&
      (run.next > run.from + 1 || isNameable(words[run.from]) || isProvinceCode(input, run)),
  );
}

/** "London Heathrow" and "JFK (New York)" are one place: the airport. */
function townWithAirport(input: ParseInput, first: Run): Match<PlaceEntity> | undefined {
  const from = is(input.words[first.next], "bracket", "comma") ? first.next + 1 : first.next;
  for (const second of runsFrom(input, from)) {
    const [town, airport] = airportAt(first.key) ? [second, first] : [first, second];
    const isName = isNameable(input.words[airport.from]) || airport.next > airport.from + 1;
    if (isName && isAirportOf(town.key, airport.key)) {
      return { value: { type: "place", text: airport.key }, next: second.next };
    }
  }
  return undefined;
}

/** Chinese names the country or state before the town: 日本大阪. */
function townInArea(input: ParseInput, area: Run): Match<PlaceEntity> | undefined {
  if (!HAN.test(area.key)) return undefined;
  const from = is(input.words[area.next], "of") ? area.next + 1 : area.next;
  const town = runsFrom(input, from).find(({ key }) => mayLieIn(key, area.key));
  if (!town) return undefined;
  const text = qualifies(town.key, area.key) ? `${town.key}, ${area.key}` : town.key;
  return { value: { type: "place", text }, next: town.next };
}

function knownPlace(input: ParseInput, at: number): Match<PlaceEntity> | undefined {
  for (const run of runsFrom(input, at)) {
    const renown = renownOf(run.key);
    if (!renown) continue;
    const name = saidIn(input, at, run.next);
    const pair = townWithAirport(input, run) ?? townInArea(input, run);
    const region = qualifierAfter(input, run);
    if (pair && pair.next >= (region?.next ?? 0)) return pair;
    if (region)
      return { value: { type: "place", text: `${name}, ${region.key}` }, next: region.next };
    if (isPlace(input, run, renown))
      return { value: { type: "place", text: name }, next: run.next };
  }
  return undefined;
}

function misspeltPlace(input: ParseInput, at: number): Match<PlaceEntity> | undefined {
  for (const run of runsFrom(input, at).slice(-3)) {
    const words = input.words.slice(at, run.next);
    const hasSlip = words.some((word) => isOdd(input, word) && renownOf(word.text) !== "famous");
    if (!hasSlip || HAN.test(run.key) || !isNameable(words.at(-1))) continue;
    if (!isNameable(words[0]) && run.key.length < LONG_NAME_LETTERS) continue;
    const spelling = respell(run.key, words.length === 1 && isCued(input, run) ? "all" : "famous");
    if (spelling) return { value: { type: "place", text: spelling }, next: run.next };
  }
  return undefined;
}

function guessedPlace(input: ParseInput, from: number): Match<PlaceEntity> | undefined {
  const { words } = input;
  let next = from;
  while (next < from + MAX_NAME_WORDS && isUnknown(words[next]) && !startsPlace(input, next))
    next += 1;
  const text = saidIn(input, from, next);
  const isName = text.length > 1 && words.slice(from, next).some((word) => isOdd(input, word));
  if (!isName || is(words[from - 1], "near", "at", "onward", "act:book")) return undefined;
  if (!isCued(input, { key: text, from, next })) return undefined;
  return { value: { type: "place", text, isGuess: true }, next };
}

export const place: Rule<PlaceEntity> = (input, at) => {
  const known = knownPlace(input, at);
  const couldBeSlip = isOdd(input, input.words[at]) || isOdd(input, input.words[at + 1]);
  const misspelt = couldBeSlip ? misspeltPlace(input, at) : undefined;
  const found = misspelt && (!known || misspelt.next > known.next) ? misspelt : known;
  const best = found ?? guessedPlace(input, at);
  return best ? [best] : [];
};
