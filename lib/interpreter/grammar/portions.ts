import type { Portion } from "../intent/step";
import { choiceOf, is, isBreak } from "../words/word";
import { month, the } from "./calendar-dates";
import { ECHO_WORDS } from "./counts";
import type { Rule } from "./rules";
import {
  either,
  integer,
  optional,
  phrase,
  provided,
  sequence,
  tagged,
  unless,
  word,
} from "./rules";

/** Some of a trip's nights or days: "the first two nights", "la última noche", 后两晚. */
export type PortionEntity = { type: "portion" } & Portion;

const end = word((it): Portion["end"] | undefined => {
  if (it.ordinal === 1 || is(it, "leading")) return "first";
  return is(it, "last", "trailing") ? "last" : undefined;
});
const howMany = integer(1, 60);
/** "The first day of May" is a date. */
const notOfMonth = unless(
  phrase(optional(tagged("of", "in")), either<unknown>(month, phrase(the, tagged("unit:month")))),
);
/** "The last two of those nights", 后两个晚上. */
const link = either<unknown>(
  tagged("measure"),
  phrase(tagged("of"), tagged("the", "my", "filler")),
);
const nights = phrase(optional(link), tagged("unit:night", "unit:day"), notOfMonth);

const WEEKS = { early: "first", mid: "rest", late: "last" } as const;
const week = word((it) =>
  is(it, "weekPart") ? choiceOf(it, "monthPart", ["early", "mid", "late"] as const) : undefined,
);

/** "The first week in Madrid and the second in Seville". */
const secondWeek = word((it, { words }, at) => {
  const isEchoed = words
    .slice(Math.max(0, at - ECHO_WORDS), at)
    .some((said) => is(said, "weekPart"));
  return (it.ordinal === 2 && is(words[at + 1], "in") && isEchoed) || undefined;
});

/** "The first three nights in London and the last two in Bath". */
const sameUnit = provided(
  ({ words }, at) =>
    (is(words[at], "in") || isBreak(words[at])) &&
    words.slice(Math.max(0, at - ECHO_WORDS), at).some((it) => is(it, "unit:night")),
);

export const portion: Rule<PortionEntity> = either<PortionEntity>(
  sequence([tagged("arrivalNight")], () => ({ type: "portion", end: "first", nights: 1 })),
  sequence([tagged("departureNight")], () => ({ type: "portion", end: "last", nights: 1 })),
  sequence([tagged("the"), week, notOfMonth], ([, it]) => ({
    type: "portion",
    end: WEEKS[it],
    nights: 7,
  })),
  sequence([tagged("the"), secondWeek], () => ({ type: "portion", end: "rest", nights: 7 })),
  sequence([the, end, howMany, either<unknown>(nights, sameUnit)], ([, at, count]) => ({
    type: "portion",
    end: at,
    nights: count,
  })),
  sequence(
    [the, end, unless(word((it) => it.text.endsWith("s") || undefined)), nights],
    ([article, at], { baseLanguage }) =>
      // With no article, "last night" was yesterday.
      article || at === "first" || baseLanguage === "zh"
        ? { type: "portion", end: at, nights: 1 }
        : undefined,
  ),
  sequence([the, howMany, end, nights], ([, count, at]) => ({
    type: "portion",
    end: at,
    nights: count,
  })),
  sequence([tagged("rest"), optional(howMany), nights], ([, count]) => ({
    type: "portion",
    end: count ? "last" : "rest",
    nights: count ?? 0,
  })),
);
