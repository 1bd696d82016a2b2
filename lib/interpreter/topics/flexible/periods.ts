import type { DayRange } from "@/lib/commands/flex-command";
import type { Day } from "@/lib/travel/time";
import { addDays } from "@/lib/travel/time";
import { month } from "../../grammar/calendar-dates";
import type { DateSpec } from "../../grammar/date-spec";
import { is } from "../../words/word";
import { amountIn, NUMBER } from "./amounts";
import type { Stretch, Text } from "./text";
import { anyOf, find, lead, overlaps, trail } from "./text";

// Months, parts of months and seasons: "the first three weeks of June", "a fines de mayo", 暑假.

export type Period = Stretch & DayRange;

const FIRST = "first|1st|primer[oa]?s?|前|头";
const LAST = "last|final|ultim[oa]s?|最后|后";
const NTH = [
  "first|1st|primera|一",
  "second|2nd|segunda|二",
  "third|3rd|tercera|三",
  "fourth|4th|cuarta|四",
];
const UNIT = "weeks?|days|semanas?|dias|个?(?:周|星期|礼拜)(?![一二三四五六日天末])|天";

/** Each way to name part of a month, and its first and last day in a month of `length` days. */
const PARTS: [pattern: string, days: (said: string, length: number) => [number, number]][] = [
  ["first half|primera (?:quincena|mitad)|上半个?月|前半个?月?", () => [1, 15]],
  [
    "(?:second|last|latter|back) half|(?:segunda|ultima) (?:quincena|mitad)|下半个?月|后半个?月?",
    (_, n) => [16, n],
  ],
  ...NTH.map((nth, at): (typeof PARTS)[number] => [
    `(?:第|(?=[a-z\\d]))(?:${nth}) ?(?:week|semana|个?(?:周|星期|礼拜)(?![一二三四五六日天末]))`,
    () => [7 * at + 1, 7 * at + 7],
  ]),
  [`(?:${NUMBER} )?(?:${FIRST}) ?(?:${NUMBER} ?)?(?:${UNIT})`, (said) => [1, daysIn(said)]],
  [
    `(?:${NUMBER} )?(?:${LAST}) ?(?:${NUMBER} ?)?(?:${UNIT})`,
    (said, n) => [n - daysIn(said) + 1, n],
  ],
  ["(?:early|beginning|start) (?:to|or) mid|上中旬", () => [1, 20]],
  ["mid(?:dle)? (?:to|or) (?:late|end)|中下旬", (_, n) => [11, n]],
  ["early|beginning|start|principios?|inicios?|comienzos?|初|上旬", () => [1, 10]],
  ["mid|middle|mediados|中旬?", () => [11, 20]],
  ["late|end|fines|finales|final|底|末|下旬", (_, n) => [21, n]],
];
const PARTS_BEFORE = PARTS.map(
  ([it]) => new RegExp(`\\b(?:${it})[ -](?:(?:of|in|de|del mes de) )?$`),
);
const PARTS_AFTER = PARTS.map(([it]) => new RegExp(`^份?的?(?:${it})`));

function daysIn(said: string): number {
  return amountIn(said.replace(/1st/, ""))?.most ?? (/days|dias/.test(said) ? 10 : 7);
}

/** The first month of each in the north, and how many it has. */
const SEASONS: [pattern: RegExp, month: number, months: number][] = [
  [anyOf("(?<=(?:the|this|next|in) )spring(?! break)|primavera|春天|春季"), 3, 3],
  [anyOf("summer|verano|夏天|夏季"), 6, 3],
  [anyOf("(?<=(?:the|this|next|in) )fall|autumn|otono|秋天|秋季"), 9, 3],
  [anyOf("winter|invierno|冬天|冬季"), 12, 3],
  [anyOf("暑假"), 7, 2],
];

function monthsFrom(year: number, first: number, count: number): DayRange {
  const startOf = (it: number): Day => new Date(Date.UTC(year, it - 1)).toISOString().slice(0, 10);
  return { first: startOf(first), last: addDays(startOf(first + count), -1) };
}

export function monthAround(day: Day): DayRange {
  return monthsFrom(Number(day.slice(0, 4)), Number(day.slice(5, 7)), 1);
}

/** The next such months that are not yet over. */
function comingMonths(today: Day, first: number, count: number): DayRange {
  const year = Number(today.slice(0, 4));
  const open = [year - 1, year].map((it) => monthsFrom(it, first, count));
  return open.find(({ last }) => last > today) ?? monthsFrom(year + 1, first, count);
}

function rangeOf(
  { month: named, monthOffset = 0 }: DateSpec,
  year: string | undefined,
  today: Day,
): DayRange {
  if (!named)
    return monthsFrom(Number(today.slice(0, 4)), Number(today.slice(5, 7)) + monthOffset, 1);
  return year ? monthsFrom(Number(year), named, 1) : comingMonths(today, named, 1);
}

/** "May" and "march" are verbs too. */
const BEFORE_A_MONTH =
  /\b(?:in|of|for|during|through|throughout|or|to|and|between|about|this|next|early|mid|late|all|any|until)[ -]$/;

/** The months of `dated` are those of single days. `isSouthern` turns the seasons round. */
export function periodsIn(text: Text, dated: Stretch[], isSouthern: boolean): Period[] {
  const { message } = text;
  const { words, context } = message;
  const months = words.flatMap((word, at): Period[] => {
    const [match] = month(message, at);
    if (!match || is(word, "the")) return [];
    const stretch = { start: word.start, end: words[match.next - 1]?.end ?? word.end };
    if (dated.some((day) => overlaps(day, stretch))) return [];
    const [before, after] = [lead(text, stretch), trail(text, stretch)];
    const isVerb = is(word, "homonym") && !BEFORE_A_MONTH.test(before);
    if (isVerb && !/^ ?(?:[,.;!?]|$|or |is |works|would|weekend)/.test(after)) return [];
    const year = /^ (?:of |de )?(20\d\d)\b/.exec(after);
    const range = rangeOf(match.value, year?.[1], context.today);
    return [
      partOf({ ...range, ...stretch, end: stretch.end + (year?.[0].length ?? 0) }, before, after),
    ];
  });
  const seasons = SEASONS.flatMap(([pattern, first, count]) =>
    find(text, pattern).map(({ start, end }) => {
      const own = isSouthern ? ((first + 5) % 12) + 1 : first;
      return { start, end, ...comingMonths(context.today, own, count) };
    }),
  );
  return (months.length > 0 ? months : seasons).map((it) => asDeadline(text, it));
}

/** "Before June" and "by the end of May" run from today. */
function asDeadline(text: Text, period: Period): Period {
  if (!/\b(?:before|by|antes de) (?:the )?$/.test(lead(text, period))) return period;
  const isOfEnd = period.first.slice(8) > "20";
  const last = isOfEnd ? period.last : addDays(period.first, -1);
  return { ...period, first: text.message.context.today, last };
}

function partOf(whole: Period, before: string, after: string): Period {
  const length = Number(whole.last.slice(8));
  for (const [at, [, days]] of PARTS.entries()) {
    const [early = "", late = ""] = [
      PARTS_BEFORE[at]?.exec(before)?.[0],
      PARTS_AFTER[at]?.exec(after)?.[0],
    ];
    if (!early && !late) continue;
    const [first, last] = days(early || late, length);
    return {
      start: whole.start - early.length,
      end: whole.end + late.length,
      first: addDays(whole.first, Math.max(1, first) - 1),
      last: addDays(whole.first, Math.min(length, last) - 1),
    };
  }
  return whole;
}
