import { AIRLINES } from "@/lib/travel/airlines";
import { renownOf } from "@/lib/travel/places/names";
import { wasAsked } from "../intent/expectations";
import { wishesInHand } from "../intent/trip-in-hand";
import { is, isBreak, isUnknown, textOf } from "../words/word";
import { isOdd } from "./name-runs";
import type { ParseInput, Rule } from "./rules";

export type AirlineEntity = { type: "airline"; code: string };

/** "On Alaska" is an airline, and "to Alaska" is not. */
function isAirlineExpected({ words, context }: ParseInput, at: number): boolean {
  const [before, word, after] = [words[at - 1], words[at], words[at + 1]];
  if (is(after, "airlineWord") || wasAsked(context, "flight.airline")) return true;
  if (is(before, "to", "from", "in") || isUnknown(after)) return false;
  const isPlace = renownOf(word?.text ?? "") === "famous";
  if (is(after, "product:flight")) return !isPlace;
  const isCued = is(before, "on", "with", "via", "product:flight", "want", "only", "not", "or");
  const isLone = isBreak(before) && isBreak(after) && !isPlace;
  const isFlying =
    wishesInHand(context).flight !== undefined || !words.some((it) => is(it, "elsewhere"));
  return isFlying && (isCued || isLone || is(after, "only", "option", "cabin"));
}

function codeAt(input: ParseInput, at: number): string | undefined {
  const word = input.words[at];
  if (!word || !isUnknown(word) || word.text.length !== 2) return undefined;
  const isPlace = renownOf(word.text) !== undefined;
  const isOnRoute =
    !isPlace && isOdd(input, word) && input.words.some((it) => is(it, "to", "dash"));
  if (!isOnRoute && (isPlace || !isAirlineExpected(input, at))) return undefined;
  return AIRLINES.find(({ code }) => code === word.text.toUpperCase())?.code;
}

export const airline: Rule<AirlineEntity> = (input, at) => {
  const word = input.words[at];
  const isMeant = is(word, "maybeAirline") && isAirlineExpected(input, at);
  const code = textOf(word, isMeant ? "maybeAirline" : "airline") ?? codeAt(input, at);
  const next = is(input.words[at + 1], "airlineWord") ? at + 2 : at + 1;
  return code ? [{ value: { type: "airline", code }, next }] : [];
};
