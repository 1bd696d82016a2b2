import { firstTravelDay } from "@/lib/travel/itinerary";
import { expects, isNightsAnswer, wasAsked } from "../intent/expectations";
import { is, isDigits } from "../words/word";
import { paddedMinute } from "./clock";
import type { DateSpec } from "./date-spec";
import {
  either,
  inLanguage,
  integer,
  optional,
  type ParseInput,
  phrase,
  provided,
  type Rule,
  sequence,
  tagged,
  unless,
  valued,
  word,
} from "./rules";

// Dates that name a day of a month: "May 12", "el 12 de mayo", 5月12日, 2027-05-12, "the 12th".

/** Days that no month has are read too, so that "32 May" can be called impossible. */
const MAX_DAY = 39;
/** Up to this many options are on show, so a higher ordinal can only be a day. */
const MAX_OPTIONS = 9;

const MOVE_WORDS = 10;

export const the = optional(tagged("the"));

/** What shows that the number before it counts something, or is a time or a price. */
const counted = either<unknown>(
  tagged("am", "pm", "oClock", "currency", "ofUs", "measure"),
  phrase(tagged("colon"), paddedMinute),
  phrase(optional(tagged("descriptor", "more")), tagged("unit")),
);

const year = sequence([integer(2000, 2099), unless(tagged("currency"))], ([it]) => it);
export const yearAfter = optional(
  sequence([optional(tagged("comma", "of", "dash", "slash")), year], ([, it]) => it),
);

const ordinalDay = word(({ ordinal }) => (ordinal && ordinal <= MAX_DAY ? ordinal : undefined));
const signedDay = sequence([integer(1, MAX_DAY), tagged("daySign")], ([day]) => day);
export const dayNumber = either(
  signedDay,
  sequence([ordinalDay, optional(tagged("unit:day"))], ([day]) => day),
  sequence([integer(1, MAX_DAY), unless(counted)], ([day]) => day),
);

/** "The", "el día". */
export const dayArticle = phrase(tagged("dayArticle"), optional(tagged("unit:day")));

export const month = either<DateSpec>(
  sequence([valued("month")], ([it]) => ({ month: it })),
  sequence([the, valued("monthOffset")], ([, monthOffset]) => ({ monthOffset })),
  sequence([the, tagged("monthAfter")], (_, { context }) => {
    const current = Number((firstTravelDay(context.plan) ?? context.today).slice(5, 7));
    return { month: (current % 12) + 1 };
  }),
  sequence([inLanguage("zh"), integer(1, 12), tagged("unit:month")], ([, it]) => ({ month: it })),
);

const yearBefore = optional(sequence([year, optional(tagged("unit:year"))], ([it]) => it));
const afterMonth = phrase(optional(tagged("dash", "slash", "comma")), optional(dayArticle));
const monthFirst = sequence(
  [yearBefore, month, afterMonth, dayNumber, yearAfter],
  ([before, named, , day, after]): DateSpec => ({ ...named, day, year: before ?? after }),
);

const beforeMonth = optional(phrase(tagged("of", "in", "dash", "slash"), the));
// In "for 2 May 12" the month belongs to the 12.
const anotherDay = phrase(dayNumber, unless(phrase(beforeMonth, month)));
const dayFirst = sequence(
  [optional(dayArticle), dayNumber, beforeMonth, month, unless(anotherDay), yearAfter],
  ([, day, , named, , it]): DateSpec => ({ ...named, day, year: it }),
);

const digits = word((it) => (/^\d{1,2}$/.test(it.text) ? it.number : undefined));
const anyYear = either(
  year,
  sequence([digits], ([it]) => 2000 + it),
);
const divider = tagged("slash", "dash", "dot");
const decimal = word((it) => /^(\d\d?)\.(\d\d?)$/.exec(it.text)?.slice(1).map(Number));

function eitherOrder(first: number, second: number, inYear?: number): DateSpec | undefined {
  if (Math.min(first, second) > 12 || Math.min(first, second) < 1) return undefined;
  if (second > 12) return { month: first, day: second, year: inYear };
  return { day: first, month: second, year: inYear, isSwappable: first <= 12 && first !== second };
}

const figures = either<DateSpec>(
  sequence([year, divider, digits, divider, digits], ([y, , m, , day]) => ({
    year: y,
    month: m,
    day,
  })),
  sequence([digits, divider, digits, divider, anyYear], ([a, one, b, two, y]) =>
    one.text === two.text ? eitherOrder(a, b, y) : undefined,
  ),
  sequence([digits, tagged("slash"), digits, unless(counted)], ([a, , b]) => eitherOrder(a, b)),
  // "17 del 11"
  sequence(
    [inLanguage("es"), digits, tagged("of"), integer(1, 12), yearAfter],
    ([, day, of, m, y]) => (is(of, "the") ? { day, month: m, year: y } : undefined),
  ),
  // 5.12 is a Chinese way to write 12 May.
  sequence(
    [inLanguage("zh"), decimal, unless(counted), optional(tagged("daySign"))],
    ([, [m, day]]) => ({ month: m, day }),
  ),
);
const inFigures = sequence([optional(dayArticle), figures], ([, date]) => date);

const DAY_CUES = [
  "on",
  "from",
  "until",
  "between",
  "leave",
  "back",
  "checkIn",
  "checkOut",
] as const;

/** "The second" is a day where a day is looked for, and otherwise one of some choices. */
function isDayExpected({ words, context }: ParseInput, at: number, day: number): boolean {
  // "The outbound from the first and the return from the second" are cards.
  const isSpelt = !isDigits(words[at]) && !isDigits(words[at + 1]);
  if (
    isSpelt &&
    context.shown.length > 0 &&
    day <= MAX_OPTIONS &&
    words.some((it) => is(it, "outbound"))
  )
    return false;
  if (is(words[at - 1], ...DAY_CUES, "weekday") || expects(context, "start", "end")) return true;
  if (is(words[at - 2], "unit:night") && is(words[at - 1], "of")) return true;
  if (expects(context, "place") && words.length <= 2) return false;
  // "No puedo el 3" is said of a day.
  if (!isSpelt && words.some((it) => is(it, "unfit") && is(it, "not"))) return true;
  // "Move the second flight to the 5th" has named what it moves.
  const lead = words.slice(Math.max(0, at - MOVE_WORDS), at);
  const isMoved =
    lead.some((it) => is(it, "change", "move")) &&
    lead.some((it) => is(it, "product", "legWord", "back", "place"));
  if ((isMoved || is(words[at - 1], "product:flight")) && !isSpelt && !is(words[at + 2], "option"))
    return true;
  const isOfRange = is(words[at + 2], "to", "until") && words.slice(at + 3, at + 5).some(isDigits);
  const isOfMove = is(words[at + 1], "daySign") && is(words[at + 2], "rebook", "go", "back");
  return context.shown.length === 0 || day > MAX_OPTIONS || (!isSpelt && (isOfRange || isOfMove));
}

/** "The second hotel", "the first two nights". */
const namesAThing = either<unknown>(
  phrase(
    unless(tagged("go", "leave", "checkIn")),
    tagged("option", "product", "hint", "unit", "cabin", "month", "legWord"),
  ),
  phrase(tagged("number"), tagged("unit:night", "unit:day")),
);
/** "The one" and "the two" are no days, though "el dos" is. */
const isSpeltCount = provided(
  ({ words, baseLanguage }, at) =>
    baseLanguage === "en" && is(words[at], "number") && !isDigits(words[at]),
);
const isWholeAnswer = provided(
  ({ words, context }) =>
    words.length <= 2 && expects(context, "start", "end") && !wasAsked(context, "hotel.nights"),
);
const ordinalInFigures = word((it) => (isDigits(it) ? it.ordinal : undefined));

const dayAlone = either(
  signedDay,
  sequence([dayArticle, unless(isSpeltCount), dayNumber, unless(namesAThing)], ([, , day]) => day),
  sequence([ordinalInFigures, unless(namesAThing)], ([day]) => day),
  sequence([isWholeAnswer, dayNumber], ([, day], input) =>
    isNightsAnswer(input) ? undefined : day,
  ),
);
const loneDay: Rule<DateSpec> = (input, at) =>
  dayAlone(input, at)
    .filter(({ value: day }) => day <= 31 && isDayExpected(input, at, day))
    .map(({ value: day, next }) => ({ value: { day }, next }));

export const calendarDate = either(inFigures, monthFirst, dayFirst, loneDay);
