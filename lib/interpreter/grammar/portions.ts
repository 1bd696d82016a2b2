import type { Portion } from "../intent/step";
import { is } from "../words/word";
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
const nights = phrase(
  optional(tagged("measure")),
  tagged("unit:night", "unit:day"),
  // "The first day of May" is a date.
  unless(phrase(tagged("of", "in"), either<unknown>(month, phrase(the, tagged("unit:month"))))),
);

/** "The first three nights in London and the last two in Bath". */
const sameUnit = provided(
  ({ words }, at) =>
    is(words[at], "in") &&
    words.slice(Math.max(0, at - ECHO_WORDS), at).some((it) => is(it, "unit:night")),
);

export const portion: Rule<PortionEntity> = either<PortionEntity>(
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
