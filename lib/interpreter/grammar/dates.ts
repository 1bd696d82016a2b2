import { expects } from "../intent/expectations";
import { choiceOf, is, isBreak, isUnknown, numberOf, textOf } from "../words/word";
import { calendarDate, dayNumber, month, the, yearAfter } from "./calendar-dates";
import { DAYS_IN, type DateSpec, LENGTH_UNITS } from "./date-spec";
import {
  either,
  inLanguage,
  integer,
  optional,
  precededBy,
  provided,
  sequence,
  tagged,
  unless,
  valued,
  word,
} from "./rules";

// Weekdays, days counted from today, and stretches of days.

const bareWeekday = word((it, { words }, at) => {
  const [before, after] = [words[at - 1], words[at + 1]];
  const isDated = is(is(after, "comma") ? words[at + 2] : after, "number");
  // "With sun" and "vista al mar" name no day.
  const isNoun = is(before, "with", "the", "any", "in", "and", "want", "of") && !isDated;
  return is(it, "homonym") && (isNoun || isUnknown(after)) ? undefined : numberOf(it, "weekday");
});
const lean = word((it) => (is(it, "next") ? "next" : is(it, "this") ? "this" : undefined));
const week = sequence([optional(tagged("of")), the, valued("weekOffset")], ([, , it]) => it);
const comma = optional(tagged("comma"));

const weekday = either<DateSpec>(
  sequence([valued("weekPrefix"), bareWeekday], ([weekOffset, it]) => ({
    weekday: it,
    weekOffset,
  })),
  sequence([the, optional(lean), bareWeekday, optional(week)], ([, leaning, it, weekOffset]) => ({
    weekday: it,
    lean: leaning,
    weekOffset,
  })),
  sequence([inLanguage("es"), the, bareWeekday, tagged("next")], ([, , it]) => ({
    weekday: it,
    lean: "next",
  })),
  sequence([week, comma, optional(tagged("on")), the, bareWeekday], ([weekOffset, , , , it]) => ({
    weekday: it,
    weekOffset,
  })),
);

const nth = word((it) =>
  is(it, "last") ? -1 : it.ordinal && it.ordinal <= 5 ? it.ordinal : undefined,
);
const weekdayOrWeekend = either<DateSpec>(
  sequence([bareWeekday], ([it]) => ({ weekday: it })),
  sequence([tagged("weekend")], () => ({ weekday: 6, span: "weekend" })),
);
const nthWeekday = either<DateSpec>(
  sequence([the, nth, weekdayOrWeekend, tagged("of", "in"), month], ([, count, day, , named]) => ({
    ...named,
    ...day,
    nth: count,
  })),
  sequence(
    [
      inLanguage("zh"),
      month,
      optional(tagged("of")),
      nth,
      optional(tagged("measure")),
      weekdayOrWeekend,
    ],
    ([, named, , count, , day]) => ({ ...named, ...day, nth: count }),
  ),
);

const howMany = either(
  integer(1, 365),
  sequence([tagged("a")], () => 1),
);
const length = sequence(
  [howMany, optional(tagged("measure")), word((it) => choiceOf(it, "unit", LENGTH_UNITS))],
  ([count, , unit]) => (unit === "night" ? undefined : count * DAYS_IN[unit]),
);
const named = either<DateSpec>(
  sequence([valued("dayOffset")], ([dayOffset]) => ({ dayOffset })),
  sequence([word((it) => textOf(it, "holiday"))], ([holiday]) => ({ holiday })),
);
// "For a week from Friday" is a stay that starts on Friday.
const notAStay = unless(precededBy("for", "stay"));

const comesBack = provided(({ words }, at) =>
  words.slice(Math.max(0, at - 4), at + 2).some((it) => is(it, "back", "roundTrip")),
);

const side = word((it) => (is(it, "after") ? 1 : is(it, "before") ? -1 : undefined));
const anchorDay = either(named, calendarDate);

/** "The Friday before Easter", "two days after May 5", 端午节前一天. */
const besideDay = either<DateSpec>(
  sequence(
    [the, weekdayOrWeekend, side, optional(tagged("of")), anchorDay],
    ([, day, it, , anchor]) => ({ ...day, side: it, anchor }),
  ),
  sequence(
    [
      inLanguage("zh"),
      anchorDay,
      side,
      optional(tagged("of")),
      optional(tagged("this")),
      weekdayOrWeekend,
    ],
    ([, anchor, it, , , day]) => ({ ...day, side: it, anchor }),
  ),
  sequence(
    [
      the,
      bareWeekday,
      side,
      provided(
        ({ words }, at) => isBreak(words[at]) || is(words[at], "and", "change", "this", "please"),
      ),
    ],
    ([, weekday, it]) => ({ weekday, side: it }),
  ),
  sequence([valued("step"), optional(tagged("of")), named], ([daysLater, , day]) => ({
    ...day,
    daysLater,
  })),
  sequence(
    [inLanguage("zh"), named, optional(tagged("of")), valued("step")],
    ([, day, , daysLater]) => ({ ...day, daysLater }),
  ),
  sequence([notAStay, length, side, named], ([, days, it, day]) => ({
    ...day,
    daysLater: days * it,
  })),
  sequence([inLanguage("zh"), named, side, length], ([, day, it, days]) =>
    day.holiday ? { ...day, daysLater: days * it } : undefined,
  ),
);

const relative = either<DateSpec>(
  named,
  besideDay,
  sequence([tagged("ahead"), length, optional(tagged("hence"))], ([, daysAhead]) => ({
    daysAhead,
  })),
  sequence([tagged("sameDay"), comesBack], () => ({ daysAhead: 0 })),
  sequence([the, tagged("next"), tagged("unit:day")], () => ({ daysAhead: 1 })),
  sequence([length, tagged("hence")], ([days, hence]) =>
    is(hence, "after") ? { daysAhead: days } : { dayOffset: days },
  ),
  sequence([the, tagged("unit:day"), tagged("after", "before"), named], ([, , side, day]) => ({
    ...day,
    daysLater: is(side, "after") ? 1 : -1,
  })),
  sequence(
    [notAStay, length, tagged("from", "after"), either(named, weekday)],
    ([, daysLater, , day]) => ({ ...day, daysLater }),
  ),
  // British: "a week tomorrow".
  sequence(
    [inLanguage("en"), notAStay, length, valued("dayOffset")],
    ([, , daysLater, dayOffset]) => (daysLater % 7 === 0 ? { dayOffset, daysLater } : undefined),
  ),
);

const endsDate = provided(
  ({ words }, at) =>
    isBreak(words[at]) || is(words[at], "to", "until", "and", "dash", "from", "back"),
);

/** One day, however it is put. */
export const oneDay = either<DateSpec>(
  nthWeekday,
  sequence(
    [weekday, optional(tagged("comma", "bracket")), either(calendarDate, relative)],
    ([day, , date]) => (date.day === undefined ? date : { ...date, weekday: day.weekday }),
  ),
  sequence([weekday, dayNumber, endsDate], ([{ weekday: it }, day]) => ({ day, weekday: it })),
  sequence(
    [calendarDate, optional(tagged("bracket")), bareWeekday],
    ([date, bracket, it], input) =>
      bracket || input.baseLanguage === "zh" ? { ...date, weekday: it } : undefined,
  ),
  sequence([tagged("dayOffset"), comma, calendarDate], ([, , date]) =>
    date.month ? date : undefined,
  ),
  calendarDate,
  weekday,
  relative,
);

const monthPart = word((it) => choiceOf(it, "monthPart", ["early", "mid", "late"] as const));

/** "May" and "march" are verbs too. */
const isMonth = provided(({ words }, at) => {
  const before = words[at - 1];
  if (!is(words[at], "homonym")) return true;
  const isCued = is(before, "in", "for", "around", "this", "next", "until", "change");
  return (
    isCued ||
    (is(words[at + 1], "not", "change") && is(words[at + 2], "month", "of")) ||
    (isBreak(words[at + 1]) && !is(before, "the"))
  );
});

const isStartAsked = provided(
  ({ words, context }) => words.length <= 3 && expects(context, "start"),
);

/** A stretch of days with none singled out: "mid May", "next week", "this weekend". */
export const span = either<DateSpec>(
  sequence(
    [the, monthPart, optional(tagged("of", "dash", "in")), month, yearAfter],
    ([, part, , it, year]) => ({ ...it, year, span: part }),
  ),
  sequence([inLanguage("zh"), month, monthPart], ([, it, part]) => ({ ...it, span: part })),
  sequence([inLanguage("zh"), tagged("unit:month"), monthPart], ([, , part]) => ({
    monthOffset: 0,
    span: part,
  })),
  sequence([isMonth, month, yearAfter], ([, it, year]) => ({ ...it, year, span: "month" })),
  sequence([the, tagged("weekend"), tagged("of"), calendarDate], ([, , , day]) => ({
    ...day,
    span: "weekend",
  })),
  sequence([the, tagged("weekend"), tagged("of"), named], ([, , , day]) => ({
    ...day,
    span: "weekend",
  })),
  sequence([named, tagged("weekend")], ([day]) =>
    day.holiday ? { ...day, span: "weekend" } : undefined,
  ),
  sequence([isStartAsked, tagged("anyDay")], () => ({ weekOffset: 1, span: "week" })),
  sequence([the, valued("weekOffset")], ([, weekOffset]) => ({ weekOffset, span: "week" })),
  sequence([valued("weekPrefix"), tagged("unit:week", "weekend")], ([weekOffset, it]) => ({
    weekOffset,
    span: is(it, "weekend") ? "weekend" : "week",
  })),
  sequence(
    [
      unless(precededBy("a")),
      the,
      optional(lean),
      tagged("weekend"),
      optional(lean),
      unless(tagged("trip")),
    ],
    ([, , before, , after]) => ({ lean: before ?? after, span: "weekend" }),
  ),
);
