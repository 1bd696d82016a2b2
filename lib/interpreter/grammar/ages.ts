import { wasAsked } from "../intent/expectations";
import { is, isBreak, type Word } from "../words/word";
import {
  either,
  integer,
  longest,
  optional,
  type ParseInput,
  phrase,
  precededBy,
  provided,
  type Rule,
  sequence,
  tagged,
  unless,
  word,
} from "./rules";

export type AgesEntity = { type: "ages"; ages: number[] };

const MAX_LISTED = 12;
const MAX_AGE = 120;

/** `isMarked` is an age that says so itself: "5 years old". */
type Age = { years: number; isMarked: boolean };

const dash = optional(tagged("dash"));
const old = optional(phrase(dash, tagged("old")));
const age = either<Age>(
  sequence(
    [precededBy("aged"), integer(18, 99), provided(({ words }, at) => isBreak(words[at]))],
    ([, years]) => ({ years, isMarked: false }),
  ),
  sequence([word((it) => it.number), dash, tagged("unit:year"), old], ([years]) => ({
    years: Math.floor(years),
    isMarked: true,
  })),
  sequence(
    [integer(0, 36), optional(tagged("dash", "measure")), tagged("unit:month"), old],
    ([months, , , isOld]) => ({
      years: Math.floor(months / 12),
      isMarked: isOld !== undefined,
    }),
  ),
  sequence(
    [
      integer(0, 17),
      unless(
        phrase(
          optional(tagged("descriptor")),
          tagged("unit", "month", "measure", "slash", "colon", "am", "pm", "daySign"),
        ),
      ),
    ],
    ([years]) => ({ years, isMarked: false }),
  ),
);
const nextAge = sequence(
  [optional(tagged("comma")), optional(tagged("and")), optional(tagged("a", "of")), age],
  ([, , , it]) => it,
);

function areAgesExpected({ words, context }: ParseInput, at: number): boolean {
  if (wasAsked(context, "party.childAges")) return true;
  // "The kids are coming too, 7 and 10".
  const isListed = is(words[at - 1], "comma") && is(words[at + 1], "and") && isBreak(words[at + 3]);
  if (isListed && words.slice(0, at).some((it) => is(it, "unit:child"))) return true;
  const isLink = (it: Word): boolean =>
    is(it, "comma", "bracket", "colon", "of", "asking", "filler");
  const before = words
    .slice(Math.max(0, at - 3), at)
    .findLast((it) => is(it, "aged") || !isLink(it));
  return is(before, "aged", "unit:child", "unit:infant", "twins");
}

export const ages: Rule<AgesEntity> = (input, at) => {
  const found: Age[] = [];
  let next = at;
  for (let match = longest(age(input, at)); match; match = longest(nextAge(input, next))) {
    found.push(match.value);
    next = match.next;
    if (found.length > MAX_LISTED) break;
  }
  const years = found.map((it) => it.years);
  const areAges =
    found.some((it) => it.isMarked) || (found.length > 0 && areAgesExpected(input, at));
  return areAges && years.every((it) => it < MAX_AGE)
    ? [{ value: { type: "ages", ages: years }, next }]
    : [];
};
