import type { DayRange, FlexDates } from "@/lib/commands/flex-command";
import type { FlexibleDays, Nights } from "@/lib/travel/flexible-days";
import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween, laterDay, weekdayOf } from "@/lib/travel/time";
import { expects } from "../../intent/expectations";
import { says } from "../../roles/message";
import type { End } from "./ends";
import { endOf, fixedEndIn, onlyEndIn } from "./ends";
import type { Named } from "./named-days";
import { isJoinedByOr, isListedAfter } from "./named-days";
import { monthAround } from "./periods";
import * as PHRASES from "./phrases";
import type { Leeway, Signs } from "./signs";
import type { Stretch, Text } from "./text";
import { clauseOf, has, lead, trail } from "./text";

// Weighs the signs: whether the days are open at all, and if so which would do.

type Window = Pick<FlexDates, "depart" | "return" | "nights">;

/** What "my dates are flexible" is taken to mean, which is also what one search can cover. */
const USUAL_LEEWAY = 3;
/** With no day at all to go by. */
const WEEKS_AHEAD = 4;
const WEEK = [1, 2, 3, 4, 5, 6, 7];
const WEEKENDS = {
  short: { weekdays: [5], nights: 2 },
  long: { weekdays: [4, 5], nights: 3 },
};

const exactly = (nights: number): Nights => ({ least: nights, most: nights });
const atLeast = (nights: number): Nights => ({ least: Math.ceil(nights), most: 365 });
const only = (day: Day): DayRange => ({ first: day, last: day });

/** Undefined for a message whose days are not open. */
export function windowIn(text: Text, signs: Signs): Window | undefined {
  const { open, anyTime, leeways, days, length, weekend, isMidweek } = signs;
  const earlier = wideWindowOf(text);
  const isOpen = open.length + anyTime.length > 0;
  const isPriced = has(text, PHRASES.PRICE);
  const hasShape = !!(length ?? weekend) || days.some(({ weekdays }) => weekdays?.length === 2);

  const periods = periodsOf(text, signs);
  if (periods.length > 0) {
    const isLoose = signs.periods.length < periods.length || (hasShape && !isOneWeek(periods));
    const isMeant = isOpen || isPriced || isLoose || !!earlier || leeways.length > 0;
    return isMeant ? withinPeriods(text, signs, periods, earlier) : undefined;
  }
  const { departDate } = signs.held;
  const isOfLength = length && length.least < length.most && days.length + leeways.length === 0;
  if (isOfLength && departDate && open.length === 0 && (isPriced || isOpen))
    return { depart: [only(departDate)], nights: length };
  const isUndated = days.every(({ weekdays }) => weekdays) && leeways.length === 0;
  const wantsAnother = open.length > 0 || (!!earlier && !says(text.message, "more", "fewer"));
  if (isUndated && wantsAnother && (length ?? weekend))
    return withinPeriods(text, signs, [earlier?.range ?? usualPeriod(text, signs)], earlier);
  const isRough = isPriced && (isMidweek || days.some((day) => isAround(text, day)));
  const isMeant = leeways.length > 0 || open.length > 0 || isRough || hasChoiceOfDays(text, days);
  if (!isMeant && !days.some((day) => isWindow(text, signs, day))) return undefined;
  return signs.held.departDate || days.length > 0
    ? aroundDays(text, signs)
    : leeways.length > 0 && open.length === 0 && !vagueDayOf(text)
      ? undefined
      : withinPeriods(text, signs, [usualPeriod(text, signs)]);
}

function isOneWeek([period, other]: DayRange[]): boolean {
  return (
    !!period &&
    !other &&
    daysBetween(period.first, period.last) < 7 &&
    weekdayOf(period.first) === 1 &&
    weekdayOf(period.last) === 7
  );
}

type Earlier = { range: DayRange; days: FlexibleDays };

/** A month or so that is already being compared, which "make it a week" or "and June?" goes on from. */
function wideWindowOf({ message }: Text): Earlier | undefined {
  const days = firstPart(message.context.plan, "flight")?.flexibleDays;
  const [first, last] = [days?.departDays[0], days?.returnDays?.at(-1) ?? days?.departDays.at(-1)];
  const isWide = first && daysBetween(first, days?.departDays.at(-1) ?? first) > 14;
  return days && first && last && isWide ? { days, range: { first, last } } : undefined;
}

function vagueDayOf({ message }: Text): Day | undefined {
  const doubt = message.context.questions.find((it) => it.type === "which_date");
  return doubt?.choices[0];
}

function usualPeriod(text: Text, { held }: Signs): DayRange {
  const day = held.departDate ?? vagueDayOf(text);
  const { today } = text.message.context;
  return day ? monthAround(day) : { first: today, last: addDays(today, 7 * WEEKS_AHEAD) };
}

/** Months and the like, and a run of days that a shorter trip is to fit in. */
function periodsOf(text: Text, signs: Signs): Signs["periods"] {
  const { periods, days, length, weekend, held } = signs;
  const nights = length?.most ?? (weekend && WEEKENDS[weekend].nights);
  const runs = days.filter((day) => {
    if (!day.isRange || day.weekdays || day.of) return false;
    const room = daysBetween(day.first, day.last);
    const isLoose = isBetween(text, day) || signs.open.length + signs.anyTime.length > 0;
    if (nights) return isLoose && room > nights + 1;
    return isWindow(text, signs, day) && !(held.returnDate && isOfReturn(signs, [day]));
  });
  const isDated = days.some((day) => !day.weekdays && day.of !== "back" && !runs.includes(day));
  // Beside a day of departure, a month can only be the return's.
  return [...periods.filter(({ of }) => !isDated || of === "back"), ...runs];
}

/** "Any day from the 6th to the 9th" is a choice, where "the 6th to the 9th" is a trip. */
function isWindow(text: Text, { open, anyTime, days, held }: Signs, day: Named): boolean {
  if (!day.isRange) return false;
  const clause = clauseOf(text, day);
  const isBeside = ({ start, end }: Stretch): boolean =>
    (start < clause.end && end > clause.start) || (isBetween(text, day) && !day.of);
  const isAnyOf = [...open, ...anyTime].some(
    (cue) => isBeside(cue) && !/flexib|around/.test(cue.said) && !/^[找挑选]/.test(cue.said),
  );
  // A flight that is to stay one way has no use for a second day.
  const isOneWay =
    says(text.message, "oneWay") ||
    (!held.returnDate &&
      !!held.departDate &&
      /\b(?:can|could|puedo|podemos)\b/.test(lead(text, day)));
  const hasBothEnds = days.some(({ of, isRange }) => of === "back" && isRange);
  return (
    isAnyOf ||
    (isBetween(text, day) && !!day.of) ||
    isOneWay ||
    (!!day.of && hasBothEnds && days.length > 1)
  );
}

function isBetween(text: Text, day: Stretch): boolean {
  return /(?:between|entre) ?$/.test(lead(text, day)) || /^ ?之间/.test(trail(text, day));
}

function isAround(text: Text, day: Named): boolean {
  return (
    /(?:around|about|roughly|near|por ahi|alrededor|cerca|hacia|como|大概|大约)(?: del?| el| the)? ?$/.test(
      lead(text, day).replace(/(?:how|what) about (?:the )?$/, ""),
    ) || /^ ?(?:ish|-ish|or so|左右|前后|附近)/.test(trail(text, day))
  );
}

function hasChoiceOfDays(text: Text, days: Named[]): boolean {
  return days.some((day, at) => isJoinedByOr(text, days[at - 1], day));
}

function withinPeriods(
  text: Text,
  signs: Signs,
  periods: Signs["periods"] | DayRange[],
  earlier?: Earlier,
): Window {
  const { held, days, length, weekend, isMidweek, refused, leeways } = signs;
  const ranges = periods.map(({ first, last }) => ({
    first: laterDay(first, addDays(text.message.context.today, 1)),
    last,
  }));
  const isBack = (it: DayRange): boolean => "of" in it && it.of === "back";
  const returns = ranges.filter((_, at) => isBack(periods[at] ?? only("")));
  const departure = days.find((it) => !it.weekdays && it.of !== "back")?.first ?? held.departDate;
  if (returns.length === ranges.length && departure && !weekend)
    return {
      depart: [only(departure)],
      return: returns,
      nights: length ?? atLeast(signs.isOfDeparture ? (heldLength(signs)?.most ?? 0) / 2 : 1),
    };

  const shape = weekdaysIn(text, signs) ?? (weekend && WEEKENDS[weekend]);
  const kept = !length && earlier && [...new Set(earlier.days.departDays.map(weekdayOf))].sort();
  const wanted = shape?.weekdays ?? (isMidweek ? [2, 3, 4] : kept || WEEK);
  const weekdays = wanted.filter((it) => !refused.includes(it));
  const departures =
    returns.length < ranges.length ? ranges.filter((it) => !returns.includes(it)) : ranges;
  const depart = departures.map((it) => ({ ...it, ...(weekdays.length % 7 > 0 && { weekdays }) }));
  if (says(text.message, "oneWay")) return { depart };

  const fixed = fixedEndIn(text, [...signs.open, ...signs.anyTime, ...leeways]);
  const back = days
    .filter((it) => it.of === "back" && !it.weekdays)
    .map(({ first, last }) => ({ first, last }));
  const stated = departures === ranges ? back : returns;
  const nights = shape?.nights && !(weekend && length) ? exactly(shape.nights) : length;
  if (stated.length > 0) return { depart, return: stated, nights: nights ?? atLeast(1) };
  if (fixed === "back" && held.returnDate)
    return { depart, return: [only(held.returnDate)], nights: atLeast(1) };
  const stay = nights ?? earlier?.days.nights ?? heldLength(signs);
  // A trip that is "in May" ends in May, where the period has room to choose.
  const hasRoom =
    stay &&
    ranges.every(
      ({ first, last }) => daysBetween(first, last) > stay.most + (weekdays.length < 7 ? 7 : 1),
    );
  const isInside =
    hasRoom && !signs.isOfDeparture && !periods.some((it) => "of" in it && it.of === "out");
  return { depart, nights: stay, ...(isInside && { return: ranges }) };
}

function heldLength({ held: { departDate, returnDate } }: Signs): Nights | undefined {
  return departDate && returnDate ? exactly(daysBetween(departDate, returnDate)) : undefined;
}

/** "Thursday to Sunday" gives a weekday and a length, and "a Tuesday or a Wednesday" two weekdays. */
function weekdaysIn(
  text: Text,
  { days }: Signs,
): { weekdays: number[]; nights?: number } | undefined {
  const named = days.filter(({ weekdays }) => weekdays);
  const run = named.find(({ isRange }) => isRange);
  if (run?.of === "out" && /(?:between|entre|any ?day(?: from)?) (?:el )?$/.test(lead(text, run))) {
    const count = daysBetween(run.first, run.last) + 1;
    return {
      weekdays: Array.from({ length: count }, (_, nth) => weekdayOf(addDays(run.first, nth))),
    };
  }
  const weekdays = named.flatMap((it) =>
    it.of === "back" && !it.isRange ? [] : (it.weekdays?.[0] ?? []),
  );
  const back = run?.weekdays?.[1] ?? named.find(({ of }) => of === "back")?.weekdays?.[0];
  const [out] = weekdays;
  return out ? { weekdays, nights: back && ((back - out + 7) % 7 || 7) } : undefined;
}

/** Days with no word for their end are the return's if it was asked for, or if they lie beside it. */
function isOfReturn({ held: { departDate, returnDate } }: Signs, days: Named[]): boolean {
  if (!departDate || !returnDate) return false;
  return days.every(({ first }) => {
    const toReturn = Math.abs(daysBetween(first, returnDate));
    return toReturn <= USUAL_LEEWAY && toReturn < daysBetween(departDate, first);
  });
}

/** The days that were named for each end. */
function daysByEnd(text: Text, signs: Signs): Record<End, DayRange[]> & { nights?: Nights } {
  const { context } = text.message;
  const ends: Record<End, DayRange[]> = { out: [], back: [] };
  const trips = signs.days.filter((it) => it.isRange && !isWindow(text, signs, it));
  const fixed = fixedEndIn(text, [
    ...signs.open,
    ...signs.anyTime,
    ...signs.leeways,
    ...signs.days.filter((it) => it.isRange),
  ]);
  const isAskedBack = expects(context, "end") && !expects(context, "start");
  const isBack = isAskedBack || fixed === "out" || isOfReturn(signs, signs.days);
  let end: End = "out";
  for (const [at, day] of signs.days.entries()) {
    const { first, last } = day;
    const isListed =
      isListedAfter(text, signs.days[at - 1], day) &&
      hasChoiceOfDays(text, signs.days.slice(at - 1));
    if (!isListed) end = day.of ?? (isBack || ends.out.length > 0 ? "back" : "out");
    if (trips.includes(day)) {
      ends.out.push(only(first));
      ends.back.push(only(last));
    } else ends[end].push({ first, last });
  }
  const lengths = trips.map(({ first, last }) => daysBetween(first, last));
  const nights =
    lengths.length > 1 ? { least: Math.min(...lengths), most: Math.max(...lengths) } : undefined;
  return { ...ends, nights };
}

function aroundDays(text: Text, signs: Signs): Window | undefined {
  const { held, open, days, length, isMidweek, refused } = signs;
  const named = daysByEnd(text, signs);
  const isChoice = (ranges: DayRange[]): boolean =>
    ranges.length > 1 || ranges.some(({ first, last }) => last > first);
  const hasChoice = isChoice(named.out) || isChoice(named.back);
  const [cue = days[0]] = open;
  const usual: Leeway[] = hasChoice
    ? []
    : [
        {
          start: 0,
          end: 0,
          ...cue,
          offsets: [[-USUAL_LEEWAY, USUAL_LEEWAY]],
          of: open[0] && (endIn(text, open[0]) ?? endOf(text, open[0])),
        },
      ];
  const leeways = (signs.leeways.length > 0 ? signs.leeways : usual).map((it) => ({
    ...it,
    of: it.of ?? impliedEnd(text, signs, it),
  }));
  // "Would the 21st or the 22nd be cheaper?" must not move the trip to a dearer day.
  const keepsOwn =
    has(text, PHRASES.ALSO) ||
    (has(text, PHRASES.SAVING) &&
      says(text.message, "question") &&
      !/whichever|which/.test(text.folded));
  const daysAt = (end: End, own: Day | undefined): DayRange[] => {
    const isOwnKept = own && (named[end].length === 0 || (keepsOwn && isChoice(named[end])));
    const centres = [...named[end], ...(isOwnKept ? [only(own)] : [])];
    const offsets = leeways.filter(({ of = end }) => of === end).flatMap((it) => it.offsets);
    if (offsets.length === 0 || isChoice(named[end])) return centres;
    return centres.flatMap(({ first }) =>
      offsets.map(([from, to]) => ({ first: addDays(first, from), last: addDays(first, to) })),
    );
  };
  const weekdays = (isMidweek ? [2, 3, 4] : WEEK).filter((it) => !refused.includes(it));
  const depart = daysAt("out", held.departDate)
    .slice(0, 8)
    .map((it) => ({ ...it, ...(weekdays.length < 7 && { weekdays }) }));
  const back = daysAt("back", held.returnDate).slice(0, 8);
  if (depart.length === 0) return undefined;
  if (says(text.message, "oneWay")) return { depart };
  if (length && named.back.length === 0) return { depart, nights: length };
  if (back.length === 0) return { depart };

  const [out = "", home = ""] = [
    named.out[0]?.first ?? held.departDate,
    named.back[0]?.first ?? held.returnDate,
  ];
  const nights = named.back.length > 0 ? daysBetween(out, home) : (heldLength(signs)?.most ?? 0);
  const isSlid =
    leeways.length > 0 &&
    leeways.every(({ of }) => !of) &&
    !hasChoice &&
    !has(text, PHRASES.BOTH_ENDS);
  const isOutOnly = fixedEndIn(text, leeways) === "back";
  const isElsewhere =
    named.back.length === 0 &&
    !isOutOnly &&
    named.out.some(
      ({ first, last }) => last >= home || daysBetween(first, held.departDate ?? first) > 7,
    );
  if (isSlid || isElsewhere || has(text, PHRASES.SAME_LENGTH))
    return { depart, nights: exactly(nights) };
  // The cheapest of a wide choice must not be a trip that is over as soon as it begins.
  const least =
    leeways.length > 0 && !leeways.some(({ of }) => of) ? nights / 2 : Math.min(1, nights);
  return { depart, return: back, nights: named.nights ?? length ?? atLeast(least) };
}

/** "My return is flexible" holds the word for its end. */
function endIn(text: Text, { start, end }: Stretch): End | undefined {
  const stretch = { start, end };
  if (has(text, PHRASES.WAY_BACK, stretch)) return "back";
  return has(text, PHRASES.WAY_OUT, stretch) && text.message.baseLanguage !== "zh"
    ? "out"
    : undefined;
}

/** For a leeway with no word for its end in its own clause. Undefined is the whole trip. */
function impliedEnd(text: Text, { days, leeways, open }: Signs, leeway: Leeway): End | undefined {
  if (has(text, PHRASES.BOTH_ENDS)) return undefined;
  const fixed = fixedEndIn(text, [...leeways, ...open]);
  if (fixed) return fixed === "out" ? "back" : "out";
  const before = days.findLast(({ end }) => end <= leeway.start);
  const isBetweenDays = before && !before.isRange && (before !== days.at(-1) || leeways.length > 1);
  if (days.some((day) => day.start > leeway.end && isAround(text, day))) return undefined;
  if (isBetweenDays) return before.of ?? (before === days[0] ? "out" : "back");
  return onlyEndIn(text) === "back" &&
    days.length <= 1 &&
    !days[0]?.isRange &&
    days[0]?.of !== "out"
    ? "back"
    : undefined;
}
