import type { TravelDays } from "@/lib/travel/flexible-days";
import type { Day } from "@/lib/travel/time";
import { addDays, onOrAfter } from "@/lib/travel/time";
import { amountIn } from "./amounts";
import { endOf } from "./ends";
import type { Named, Said } from "./named-days";
import type { Period } from "./periods";
import { FROM_NOW, THAT_WEEK } from "./phrases";
import type { Text } from "./text";
import { apartFrom, find, lead, trail } from "./text";

// Periods that hang on a day: "after Easter", "by the 20th", "that week", "the next two weeks".

/** How far "after Easter" reaches. */
const OPEN_ENDED_DAYS = 28;

/** `needsCue` is for words that mostly name a plain day, unless the days are said to be open. */
type Bound = { before: RegExp; after: RegExp; days: [number, number]; needsCue?: true };

const BOUNDS: Bound[] = [
  { before: /\b(?:week of|semana del?) $/, after: /^那一?个?(?:周|星期|礼拜)/, days: [0, 6] },
  {
    before: /\b(?:a partir del?|on or after(?: the)?) $/,
    after: /^(?: onwards?| or later| en adelante|起)/,
    days: [0, OPEN_ENDED_DAYS],
    needsCue: true,
  },
  {
    before: /(?:\b(?:by|up to|no later than|hasta|a mas tardar) (?:the |el )?|最[晚迟])$/,
    after: /^ at the latest/,
    days: [-6, 0],
    needsCue: true,
  },
  {
    before: /\b(?:after|despues del?|pasad[oa]|tras) (?:(?:the|la|el) )?$/,
    after: /^(?:假期)?[之以过]?后/,
    days: [1, OPEN_ENDED_DAYS],
  },
  {
    before: /\b(?:before|antes del?) (?:(?:the|la|el) )?$/,
    after: /^[之以]?前(?!后)/,
    days: [-OPEN_ENDED_DAYS, -1],
  },
];

export function boundsIn(text: Text, named: Named[], isCued: boolean): Period[] {
  return named.flatMap(({ start, end, first, isRange, weekdays }) => {
    const [words, later] = [lead(text, { start, end }), trail(text, { start, end })];
    const bound = BOUNDS.find(({ before, after }) => before.test(words) || after.test(later));
    if (!bound || isRange || weekdays || (bound.needsCue && !isCued)) return [];
    return {
      start,
      end,
      first: addDays(first, bound.days[0]),
      last: addDays(first, bound.days[1]),
    };
  });
}

const mondayOf = (day: Day): Day => onOrAfter(addDays(day, -6), 1);

/** Those that are counted from today, or from the trip in hand. */
export function relativePeriodsIn(text: Text, said: Said[], held: Partial<TravelDays>): Period[] {
  const { today } = text.message.context;
  const dated = said.filter(({ first }) => first.day ?? first.holiday);
  const ahead = find(text, FROM_NOW).map(({ said: words, ...at }) => {
    return { ...at, first: today, last: addDays(today, amountIn(words)?.most ?? 30) };
  });
  const own = find(text, THAT_WEEK).flatMap(({ said: words, ...at }) => {
    const day = endOf(text, at) === "back" ? held.returnDate : held.departDate;
    if (!day || dated.some(({ end }) => end === at.start)) return [];
    const first = addDays(mondayOf(day), /weekend|fin de|周末/.test(words) ? 4 : 0);
    return { ...at, first, last: addDays(mondayOf(day), 6) };
  });
  const weeks = said.flatMap(({ start, end, first: { span, weekOffset = 0 } }) => {
    const first = addDays(mondayOf(today), 7 * weekOffset);
    return span === "week" ? { start, end, first, last: addDays(first, 6) } : [];
  });
  return [...ahead, ...own, ...apartFrom(weeks, [...ahead, ...own])];
}
