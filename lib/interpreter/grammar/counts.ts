import type { Field } from "@/lib/commands/question";
import { isNightsAnswer } from "../intent/expectations";
import type { Unit } from "../lexicon/tags";
import { choiceOf, is, isBreak, isUnknown, type Word } from "../words/word";
import { LENGTH_UNITS } from "./date-spec";
import { isOdd, startsPlace } from "./name-runs";
import { type ParseInput, type Rule, word } from "./rules";

/** Takes in the number alone: the words after it may say more ("two economy tickets"). */
export type CountEntity = {
  type: "count";
  count: number;
  unit: Unit;
  /** Said with "a", which is weaker than "one". */
  isArticle?: boolean;
  /** More, or fewer. */
  change?: 1 | -1;
};

const MAX_COUNT = 999;
const MAX_MODIFIERS = 3;
/** How far back a noun may be that a later count leaves out. */
export const ECHO_WORDS = 14;
const PEOPLE = ["adult", "child", "infant", "companion"] as const;
const UNITS: Unit[] = [
  ...PEOPLE,
  "room",
  "ticket",
  "person",
  "star",
  ...LENGTH_UNITS,
  "year",
  "stop",
  "other",
];
const MODIFIERS = [
  ...(["descriptor", "cabin", "oneWay", "roundTrip", "nonstop", "product", "airline"] as const),
  ...(["dash", "more", "fewer", "measure", "amenity", "wish", "lap", "back", "seat"] as const),
];
const ASKED_UNITS: Partial<Record<Field, Unit>> = {
  "flight.travelers": "person",
  "hotel.adults": "person",
  "hotel.children": "child",
  "hotel.rooms": "room",
  "hotel.nights": "night",
  "hotel.stars": "star",
};

type Noun = { unit: Unit; at: number };

/** The noun that a number counts, through a few words that describe it. */
function countedNoun(input: ParseInput, from: number): Noun | undefined {
  const { words } = input;
  for (let at = from; at <= from + MAX_MODIFIERS; at += 1) {
    const [it, next] = [words[at], words[at + 1]];
    const unit = choiceOf(it, "unit", UNITS);
    // 位 is "persons" unless a word for people follows it.
    if (unit && !(is(it, "measure") && choiceOf(next, "unit", PEOPLE))) return { unit, at };
    // "Three one-way flights" are three seats.
    if (is(it, "product:flight") && is(it, "plural") && at > from) return { unit: "ticket", at };
    const isAdjective = isUnknown(it) && !isOdd(input, it) && is(next, "unit:room", "unit:ticket");
    if (!is(it, ...MODIFIERS) && !isAdjective && it?.text !== "+") return undefined;
  }
  return undefined;
}

function quantityOf(it: Word, unit: Unit, isAdjacent: boolean): number | undefined {
  if (it.number !== undefined) return Number.isInteger(it.number) ? it.number : undefined;
  // "A second room" makes two.
  if (it.ordinal !== undefined) return unit === "room" && it.ordinal > 1 ? it.ordinal : undefined;
  if (is(it, "not")) return (unit === "child" || unit === "infant") && isAdjacent ? 0 : undefined;
  return ["ticket", "star", "year"].includes(unit) || (unit === "person" && !is(it, "more"))
    ? undefined
    : 1;
}

/** "One more night", "una noche menos", but not "2 adultos más 1 niño". */
function changeOf({ words }: ParseInput, at: number, noun: Noun): CountEntity["change"] {
  const isJoining = is(words[noun.at + 2], "number", "descriptor", "a");
  const from = at > 0 && !is(words[at - 1], "with") ? at - 1 : at;
  const beside = words.slice(from, noun.at + (isJoining ? 1 : 2));
  if (beside.some((it) => is(it, "fewer"))) return -1;
  return is(words[at - 1], "add") || beside.some((it) => is(it, "more")) ? 1 : undefined;
}

/** "3 nights in Rome and 2 in Florence" leaves out the noun that it has just said. */
function echoedUnit(input: ParseInput, at: number): Unit | undefined {
  const { words } = input;
  const isPlaced =
    (is(words[at + 1], "in") && startsPlace(input, at + 2)) ||
    (is(words[at - 1], "for") && startsPlace(input, at - 2) && !is(words[at + 1], "ofUs"));
  if (!isPlaced) return undefined;
  const lead = words.slice(Math.max(0, at - ECHO_WORDS), at);
  const noun = lead.findLastIndex((it) => is(it, "unit"));
  const isListed = lead.slice(noun).some((it) => is(it, "and", "comma", "onward"));
  return isListed ? choiceOf(lead[noun], "unit", ["night", "day", "star"]) : undefined;
}

/** "Three nights is too short, make it five", "two will do". */
function correctedUnit({ words }: ParseInput, at: number): Unit | undefined {
  const isSet =
    is(words[at - 1], "change") &&
    (isBreak(words[at + 1]) || is(words[at + 1], "please", "change"));
  if (!isSet && !is(words[at + 1], "enough")) return undefined;
  const noun = words.slice(Math.max(0, at - ECHO_WORDS), at).findLast((it) => is(it, "unit"));
  return choiceOf(noun, "unit", ["night", "day", "room", "person", "adult"]);
}

/** "For two", "a party of 4", "three of us", or a number that answers "how many?". */
function impliedUnit(input: ParseInput, at: number): Unit | undefined {
  const { words, context } = input;
  if (isNightsAnswer(input)) return "night";
  const [before, it, after] = [words[at - 1], words[at], words[at + 1]];
  if (is(after, "ofUs") || is(before, "partyOf")) return "person";
  // "LHR-JFK x2".
  const isMultiple = before?.text === "x" && !is(words[at - 2], "unit", "number", "wish", "hint");
  if (isMultiple && isBreak(after)) return "person";
  if (is(after, "month", "option", "colon", "measure", "of")) return undefined;
  if (is(before, "the", "this", "any", "seek", "at") || (is(before, "to") && !is(before, "for")))
    return undefined;
  const isPronoun =
    is(it, "option") && !isBreak(after) && !is(after, "from", "on", "in", "to", "and");
  const asked = context.asked.map(({ field }) => ASKED_UNITS[field]).find(Boolean);
  return isPronoun ? undefined : (asked ?? (is(before, "for") ? "person" : undefined));
}

function countAt(it: Word, input: ParseInput, at: number): CountEntity | undefined {
  const noun = countedNoun(input, at + 1);
  if (noun) {
    // 第四间 is the fourth hotel on show, and only 第二间房 another room.
    const isOption = input.words[at + 1]?.text === "间" && noun.at === at + 1;
    if (is(it, "ordinal") && isOption && !input.words[at + 2]?.text.startsWith("房"))
      return undefined;
    const count = quantityOf(it, noun.unit, noun.at === at + 1);
    if (count === undefined) return undefined;
    return {
      type: "count",
      count,
      unit: noun.unit,
      isArticle: is(it, "a"),
      change: changeOf(input, at, noun),
    };
  }
  if (it.number === undefined || !Number.isInteger(it.number)) return undefined;
  const unit = echoedUnit(input, at) ?? correctedUnit(input, at) ?? impliedUnit(input, at);
  return unit && { type: "count", count: it.number, unit };
}

export const count: Rule<CountEntity> = word((it, input, at) => {
  const found = is(it, "number", "ordinal", "a", "not") ? countAt(it, input, at) : undefined;
  return found && found.count <= MAX_COUNT ? found : undefined;
});
