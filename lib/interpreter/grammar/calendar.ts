import { addDays, type Day, daysBetween, onOrAfter, weekdayOf } from "@/lib/travel/time";
import type { When } from "../intent/intent";
import type { DateSpec } from "./date-spec";
import { holidayFrom } from "./holidays";

// Turns a date as it was said into a day, or into the doubt that it raises.

export type DateContext = {
  today: Day;
  /** How the traveler writes 3/4, if we can tell. */
  order?: "day_first" | "month_first";
  /** For the end of a trip: the day that it starts. */
  after?: Day;
  /** A day in the month under discussion. */
  around?: Day;
  /** The day that this end of the trip has now, when the date is a change to it. */
  held?: Day;
};

const FRIDAY = 5;
/** A day that went by this recently is more likely a slip than a plan for next year. */
const JUST_PAST_DAYS = 14;
/** An end that would lie further than this from its start was meant to lie before it. */
const LONGEST_TRIP_DAYS = 200;
const SPAN_DAYS = {
  month: [1, 8, 15, 22],
  early: [1, 4, 7],
  mid: [12, 15, 18],
  late: [22, 25, 28],
};

function monthStart(day: Day, offset: number): Day {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + offset, 1);
  return date.toISOString().slice(0, 10);
}

function dayInMonth(first: Day, day: number): Day | undefined {
  const found = addDays(first, day - 1);
  return day >= 1 && found.slice(0, 7) === first.slice(0, 7) ? found : undefined;
}

function inWeek(today: Day, weekOffset: number, weekday: number): Day {
  return addDays(today, weekOffset * 7 + weekday - weekdayOf(today));
}

/** The months that a date may lie in, the likeliest first. */
function monthsFor({ year, month, monthOffset }: DateSpec, from: Day, today: Day): Day[] {
  if (monthOffset !== undefined) return [monthStart(today, monthOffset)];
  if (month === undefined) return [0, 1, 2].map((offset) => monthStart(from, offset));
  if (month < 1 || month > 12) return [];
  const thisYear = Number(from.slice(0, 4));
  return (year ? [year] : [thisYear, thisYear + 1]).map((it) =>
    monthStart(`${it}-01-01`, month - 1),
  );
}

function nthWeekday(first: Day, weekday: number, nth: number): Day {
  if (nth < 0) return onOrAfter(addDays(monthStart(first, 1), -7), weekday);
  return addDays(onOrAfter(first, weekday), (nth - 1) * 7);
}

function calendarDay(spec: DateSpec, { today, after, around, held }: DateContext): Day | undefined {
  const isBare = spec.month === undefined && spec.monthOffset === undefined;
  // "The 30th", of a trip that starts on May 2, is in April.
  const nearby = [1, 2, 3, 4, 5].map((back) => held && addDays(held, -back));
  const justBefore = nearby.find(
    (it) => it && Number(it.slice(8)) === spec.day && it > (after ?? today),
  );
  if (isBare && justBefore) return justBefore;
  const discussed = isBare && around && around > today ? monthStart(around, 0) : today;
  const from = after ?? (discussed > today ? discussed : today);
  const days = monthsFor(spec, from, today).flatMap((first) =>
    spec.nth && spec.weekday
      ? nthWeekday(first, spec.weekday, spec.nth)
      : (dayInMonth(first, spec.day ?? 1) ?? []),
  );
  const found = days.find((day) => day >= from) ?? days[0];
  const isTooLong = after && found && daysBetween(after, found) > LONGEST_TRIP_DAYS;
  return isTooLong ? days[0] : found;
}

function weekdayBeside(day: Day, weekday: number, side: 1 | -1): Day {
  return onOrAfter(addDays(day, side > 0 ? 1 : -7), weekday);
}

function weekdayDay(weekday: number, spec: DateSpec, dateContext: DateContext): Day {
  const { today, after, around, held } = dateContext;
  const anchor = spec.anchor ? dayOf(spec.anchor, dateContext) : held;
  if (spec.side && anchor) return weekdayBeside(anchor, weekday, spec.side);
  const nearest = held && onOrAfter(addDays(held, -3), weekday);
  const isBare = !spec.lean && spec.weekOffset === undefined;
  if (nearest && isBare && nearest > (after ?? today)) return nearest;
  if (spec.weekOffset !== undefined) {
    const day = inWeek(today, spec.weekOffset, weekday);
    return day < today ? addDays(day, 7) : day;
  }
  if (after) return onOrAfter(addDays(after, 1), weekday);
  if (around && !spec.lean && inWeek(around, 0, weekday) > today) return inWeek(around, 0, weekday);
  // Nobody calls tomorrow "next Saturday", and a bare "Sunday" on a Sunday is a week away.
  const daysAhead = { this: 0, bare: 1, next: 2 }[spec.lean ?? "bare"];
  return onOrAfter(addDays(today, daysAhead), weekday);
}

function dayOf(spec: DateSpec, dateContext: DateContext): Day | undefined {
  if (spec.dayOffset !== undefined) return addDays(dateContext.today, spec.dayOffset);
  if (spec.daysAhead !== undefined)
    return addDays(dateContext.after ?? dateContext.today, spec.daysAhead);
  if (spec.holiday) return holidayFrom(dateContext.after ?? dateContext.today, spec.holiday);
  if (spec.day !== undefined || spec.nth) return calendarDay(spec, dateContext);
  return spec.weekday ? weekdayDay(spec.weekday, spec, dateContext) : undefined;
}

function spanDays(spec: DateSpec, { today, after }: DateContext): Day[] {
  const from = after ?? today;
  if (spec.span === "week") {
    return [1, 2, 3, 4, 5, 6, 7]
      .map((it) => inWeek(today, spec.weekOffset ?? 0, it))
      .filter((it) => it >= from)
      .slice(0, 5);
  }
  const numbers = spec.span && spec.span !== "weekend" ? SPAN_DAYS[spec.span] : [];
  const months = monthsFor(spec, from, today);
  const left = months.map((first) =>
    numbers.map((it) => addDays(first, it - 1)).filter((it) => it >= from),
  );
  const isThisMonth =
    months[0] === monthStart(from, 0) && spec.span !== "early" && spec.span !== "mid";
  if (isThisMonth && left[0]?.length === 0) return [from];
  return left.find((days) => days.length > 0) ?? [];
}

/** Friday to Sunday, or what is left of them. */
export function weekendOf(spec: DateSpec, dateContext: DateContext): [Day, Day] {
  const { today, after, held } = dateContext;
  const isOfTrip = Object.values(spec).filter((it) => it !== undefined).length === 1;
  const named = isOfTrip ? (held ?? after) : dayOf(spec, dateContext);
  // A holiday on a Monday ends a long weekend.
  if (named && spec.holiday && weekdayOf(named) === 1) return [addDays(named, -3), named];
  const offset = spec.weekOffset ?? Number(spec.lean === "next" && weekdayOf(today) >= FRIDAY - 1);
  const friday = named ? inWeek(named, 0, FRIDAY) : inWeek(today, offset, FRIDAY);
  const start = addDays(friday, Math.max(0, daysBetween(friday, today)));
  const sunday = addDays(friday, 2);
  return start < sunday ? [start, sunday] : [addDays(friday, 7), addDays(sunday, 7)];
}

function bothOrders(spec: DateSpec, dateContext: DateContext, said: string): When {
  const dayFirst = { ...spec, isSwappable: false };
  const monthFirst = { ...dayFirst, day: spec.month, month: spec.day };
  if (dateContext.order)
    return whenOf(dateContext.order === "day_first" ? dayFirst : monthFirst, dateContext, said);
  const days = [monthFirst, dayFirst].flatMap((it) => dayOf(it, dateContext) ?? []).sort();
  const fitting = days.filter(
    (day) =>
      day >= (dateContext.after ?? dateContext.today) &&
      (spec.weekday ?? weekdayOf(day)) === weekdayOf(day),
  );
  const [only, other] = fitting.length > 0 ? fitting : days;
  if (only && !other) return { kind: "day", day: only };
  return { kind: "doubt", why: "day_month_order", choices: days };
}

function mismatch(day: Day, weekday: number, today: Day): When {
  const nearest = onOrAfter(addDays(day, -3), weekday);
  const other = nearest < today ? addDays(nearest, 7) : nearest;
  return { kind: "doubt", why: "weekday_mismatch", choices: [day, other] };
}

export function whenOf(spec: DateSpec, dateContext: DateContext, said: string): When {
  if (spec.span) {
    const choices = spanDays(spec, dateContext);
    if (choices.length > 0) return { kind: "doubt", why: "vague", choices };
    return { kind: "impossible", why: "past", said };
  }
  if (spec.isSwappable) return bothOrders(spec, dateContext, said);
  const found = dayOf(spec, dateContext);
  if (!found) return { kind: "impossible", why: "no_such_day", said };
  const day = addDays(found, spec.daysLater ?? 0);
  const { today } = dateContext;
  if (day < today) return { kind: "impossible", why: "past", said };
  const isRolledOver = spec.month && !spec.year && daysBetween(today, day) > 365 - JUST_PAST_DAYS;
  if (isRolledOver && !dateContext.after) return { kind: "impossible", why: "past", said, day };
  const isMismatched = spec.day && spec.weekday && weekdayOf(day) !== spec.weekday;
  return isMismatched && spec.weekday ? mismatch(day, spec.weekday, today) : { kind: "day", day };
}

/** For "next Saturday" said earlier in that same week: the reading that was not taken. */
export function otherWeekShift(spec: DateSpec, day: Day, today: Day): number | undefined {
  if (spec.lean !== "next" || spec.weekOffset !== undefined || spec.day) return undefined;
  return day <= inWeek(today, 0, 7) ? 7 : undefined;
}
