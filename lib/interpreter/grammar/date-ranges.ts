import { expects } from "../intent/expectations";
import { is, isBreak, isDigits, isUnknown } from "../words/word";
import { dayArticle, dayNumber, month } from "./calendar-dates";
import type { DateSpec } from "./date-spec";
import { oneDay, span } from "./dates";
import type { ParseInput } from "./rules";
import { either, longest, optional, phrase, type Rule, sequence, tagged } from "./rules";

export type DatesEntity = { type: "dates"; first: DateSpec; last?: DateSpec };

const bareDay = sequence([optional(dayArticle), dayNumber], ([, day]): DateSpec => ({ day }));
const endpoint = either(oneDay, bareDay);

/** A range that ends on a greater number is seldom of hours, or of options. */
const LAST_HOUR = 12;

function hasMonth({ month, monthOffset }: DateSpec): boolean {
  return month !== undefined || monthOffset !== undefined;
}

/** "3rd to 12th" and "the 7-21" are no options on show. */
function looksLikeDays({ words, baseLanguage }: ParseInput, at: number): boolean {
  // "How about 14-21?"
  const isProposed = is(words[at - 1], "change") && (words[at + 2]?.number ?? 0) > LAST_HOUR;
  if (
    isProposed &&
    isDigits(words[at]) &&
    (isBreak(words[at + 3]) || is(words[at + 3], "onward", "change"))
  )
    return true;
  const hasArticle = is(words[at], "dayArticle");
  const [first, link, ...rest] = words.slice(at + Number(hasArticle), at + 5);
  const isDashed = hasArticle && baseLanguage === "en" && is(link, "dash") && isBreak(rest[1]);
  return isDigits(first) && (isDashed || rest.some((it) => isDigits(it) && is(it, "ordinal")));
}

const range: Rule<DatesEntity> = (input, at) => {
  const before = input.words[at - 1];
  const link = either<unknown>(
    tagged("to", "until", "dash"),
    phrase(tagged("and"), tagged("until")),
    ...(is(before, "between") ? [tagged("and")] : []),
  );
  // Two bare numbers are days only as "del 3 al 7", or in answer to a question about dates.
  const isExpected = expects(input.context, "start", "end") && !is(before, "aged", "unit:child");
  const isAnchored = oneDay(input, at).length > 0 || isExpected || looksLikeDays(input, at);
  const ranges = sequence(
    [endpoint, link, endpoint],
    ([first, , last]): DatesEntity => ({ type: "dates", first, last }),
  )(input, at);
  const isBare = (spec?: DateSpec): boolean => !!spec && Object.keys(spec).join() === "day";
  return ranges.filter(({ value: { first, last }, next }) => {
    const areNumbers = isBare(first) && (isBare(last) || last?.day === undefined);
    return isAnchored || !areNumbers || (isBare(last) && continuesMonth(input, at, next));
  });
};

/** "Charleston May 20 to 23, then Savannah 23 to 25" names its month once. */
function continuesMonth(input: ParseInput, at: number, next: number): boolean {
  const { words } = input;
  const [before, after] = [words[at - 1], words[next]];
  const standsAlone =
    (isUnknown(before) || is(before, "comma", "onward")) &&
    (isBreak(after) || is(after, "in", "and"));
  return standsAlone && words.slice(0, at).some((_, index) => month(input, index).length > 0);
}

// "November between 19 and 20"
const monthThenDays = sequence(
  [
    month,
    optional(tagged("comma")),
    tagged("between", "from"),
    bareDay,
    tagged("and", "to", "until", "dash"),
    bareDay,
  ],
  ([named, , , first, , last]): DatesEntity => ({
    type: "dates",
    first: { ...named, ...first },
    last,
  }),
);

const single = sequence(
  [either(oneDay, span)],
  ([first]): DatesEntity => ({ type: "dates", first }),
);

export const dates: Rule<DatesEntity> = (input, at) => {
  const best = longest(either(range, monthThenDays, single)(input, at));
  if (!best) return [];
  const { first, last } = best.value;
  // "12-15 May" and "5月12日到15日" name the month once.
  const isShared = last && first.day !== undefined && !hasMonth(first) && hasMonth(last);
  if (last?.year && last.month && first.month && !first.year) {
    const year = last.year - Number(first.month > last.month);
    return [{ ...best, value: { type: "dates", first: { ...first, year }, last } }];
  }
  if (!isShared || last.day === undefined) return [best];
  return [{ ...best, value: { type: "dates", first: borrowMonth(first, last), last } }];
};

/** A first day this much greater than the last lies in the month before: "28 to 3 May". */
const MONTH_TURN_DAYS = 10;

function borrowMonth(first: DateSpec, last: DateSpec): DateSpec {
  const back = (first.day ?? 0) - (last.day ?? 0) >= MONTH_TURN_DAYS ? 1 : 0;
  if (last.month === undefined) return { ...first, monthOffset: (last.monthOffset ?? 0) - back };
  const turnsYear = back === 1 && last.month === 1;
  const year = last.year && last.year - Number(turnsYear);
  return { ...first, month: turnsYear ? 12 : last.month - back, year };
}
