import { legsOf } from "@/lib/travel/itinerary";
import type { Plan } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";
import { weekendOf, whenOf } from "../grammar/calendar";
import type { DateSpec } from "../grammar/date-spec";
import { DAYS_IN } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import type { ReadingContext } from "../intent/context";
import type { When } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import type { End } from "../intent/trip-in-hand";
import { datesOf, leadKindOf } from "../intent/trip-in-hand";
import type { DateCue } from "../roles/date-cues";
import { dateCueAt } from "../roles/date-cues";
import { dateOrderOf } from "../roles/dates";
import type { Message } from "../roles/message";
import { entitiesOf, holds, says } from "../roles/message";
import { is } from "../words/word";
import { namesNight } from "./step-kind";

/** How long before the trip in hand, or after it, a bare "the 5th" may still be one of its days. */
const NEAR_TRIP_DAYS = 14;
/** "Move it to Friday" is the Friday nearest to its present day. */
const HALF_WEEK_DAYS = 4;

type Days = Pick<Step, "start" | "end">;

/** The day that the leg a step points at has now. */
function presentDayOf({ kind, ordinal, direction }: Step, plan: Plan): Day | undefined {
  const position = ordinal ?? (direction && (direction === "homeward" ? -1 : 1));
  if (kind !== "flight" || !position) return undefined;
  return legsOf(plan).at(position > 0 ? position - 1 : -1)?.date;
}

/** The day from which "the 14th" or "Friday" is counted: the one said before it, or the trip's. */
function countedFrom(
  spec: DateSpec,
  step: Step,
  earlier: Step[],
  { plan, today }: ReadingContext,
): Day | undefined {
  if (spec.month !== undefined || spec.span) return undefined;
  const previous = earlier.findLast((it) => it.start && it.direction !== "homeward")?.start;
  // "Flying from Detroit on the 11th", said last, is still where the trip begins.
  const first = bestDayOf(earlier.find((it) => it.start)?.start);
  const opensTrip =
    step.from && !step.place && !step.direction && !step.isOnward && !legsOf(plan)[0]?.from;
  if (first && opensTrip && earlier.every((it) => !it.from) && spec.day !== undefined)
    return addDays(first, -HALF_WEEK_DAYS);
  if (previous) return previous.kind === "doubt" ? previous.choices[0] : previous.day;
  const daysBefore = (day: Day | undefined, days: number): Day | undefined =>
    day && addDays(day, -days) > today ? addDays(day, -days) : undefined;
  const present = presentDayOf(step, plan);
  const { start, end } = datesOf(plan, leadKindOf(plan));
  if (spec.day === undefined)
    return present ? daysBefore(present, HALF_WEEK_DAYS) : daysBefore(start, 1);
  if (present || !start) return daysBefore(present, NEAR_TRIP_DAYS);
  const within = bestDayOf(whenOf(spec, { today, after: start }, ""));
  const isNear = within && daysBetween(end ?? start, within) <= NEAR_TRIP_DAYS;
  return isNear ? start : daysBefore(start, NEAR_TRIP_DAYS);
}

/** "Until the 5th" ends the time spent somewhere. "Back on the 5th" is the day of its own leg. */
function isEnd({ role }: DateCue, { kind, direction, ordinal }: Step): boolean {
  if (kind !== "flight") return role === "end" || role === "leave";
  return role === "end" && direction !== "homeward" && ordinal === undefined;
}

/** A hotel "only on the 19th and 20th" is for those nights, and is left the morning after. */
function asNights(clause: Message, days: Days): Days {
  const { start, end = start } = days;
  const isRange =
    entitiesOf(clause, "dates").some(([{ last }]) => last) ||
    says(clause, "from", "until", "checkIn", "checkOut", "start", "after");
  return isRange || end?.kind !== "day"
    ? days
    : { start, end: { ...end, day: addDays(end.day, 1) } };
}

/** On a trip in hand, "the weekend" is its first, unless it is the one "before" or "after". */
function weekendCountedFrom({ items, context }: Message, spec: DateSpec, at: number): Day {
  const { plan, today } = context;
  const { start, end = start } = datesOf(plan, leadKindOf(plan));
  if (!start || !end || spec.day !== undefined || weekendOf(spec, { today })[1] >= start)
    return today;
  if (is(items[at + 1], "before")) return addDays(start, -DAYS_IN.week);
  return is(items[at + 1], "after") ? end : start;
}

/** The days that a clause gives its part. */
export function stepDatesIn(clause: Message, step: Step, earlier: Step[]): Days {
  const { items, context } = clause;
  const calendar = { today: context.today, order: dateOrderOf(clause) };
  const claimed = new Set<Item>();
  const days: Days = {};
  const read = (end: End, spec: DateSpec, said = ""): void => {
    const after =
      (end === "end" && bestDayOf(days.start)) || countedFrom(spec, step, earlier, context);
    days[end] = whenOf(spec, { ...calendar, after }, said);
  };
  for (const [{ first, last }, at] of entitiesOf(clause, "dates")) {
    const [earlierWord, cueWord, said] = [items[at - 2], items[at - 1], items[at]?.text];
    const isReplaced = is(cueWord, "of", "than") && is(earlierWord, "change");
    if (is(cueWord, "not", "or", "insteadOf") || isReplaced) continue;
    const cue = dateCueAt(clause, at, claimed);
    if (cue.item) claimed.add(cue.item);
    // "Move it from Tuesday to Friday" names the old day and the new.
    const isMove = step.kind === "flight" && is(cueWord, "from") && says(clause, "move");
    if (first.span === "weekend") {
      const today = step.kind === "flight" ? context.today : weekendCountedFrom(clause, first, at);
      [days.start, days.end] = weekendOf(first, { ...calendar, today }).map(
        (day): When => ({ kind: "day", day }),
      );
    } else if (last && !isMove) {
      read("start", first, said);
      read("end", last, said);
    } else {
      // "On Sunday we drive to Austin, before heading home" opens with the day of arrival.
      const opens = step.isOverland && !items.slice(0, at).some((it) => it === cue.item);
      read(days.start || (isEnd(cue, step) && !opens) ? "end" : "start", last ?? first, said);
    }
  }
  // "Thursday and Friday" are two nights.
  const areListed = items.some(
    (it, at) => is(it, "and") && holds(items[at - 1], "dates") && holds(items[at + 1], "dates"),
  );
  const namesNights = step.isOnly || namesNight(clause) || areListed;
  return step.kind === "hotel" && namesNights ? asNights(clause, days) : days;
}
