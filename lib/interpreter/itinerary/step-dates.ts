import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";
import { weekendOf, whenOf } from "../grammar/calendar";
import type { DateSpec } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import type { When } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { datesOf, leadKindOf } from "../intent/trip-in-hand";
import { dateCueAt } from "../roles/date-cues";
import { dateOrderOf } from "../roles/dates";
import type { Message } from "../roles/message";
import { entitiesOf, says } from "../roles/message";
import { is } from "../words/word";

/** How long before the trip in hand, or after it, a bare "the 5th" may still be one of its days. */
const NEAR_TRIP_DAYS = 14;
/** "Move it to Friday" is the Friday nearest to its present day. */
const HALF_WEEK_DAYS = 4;

type Reference = { previous?: Day; present?: Day };

/** The day from which "the 14th" or "Friday" is counted. */
function countedFrom(
  spec: DateSpec,
  { context }: Message,
  { previous, present }: Reference,
): Day | undefined {
  const { plan, today } = context;
  if (spec.month !== undefined || spec.span) return undefined;
  if (previous) return previous;
  const { start, end } = datesOf(plan, leadKindOf(plan));
  const from = (day: Day | undefined, days: number): Day | undefined =>
    day && addDays(day, -days) > today ? addDays(day, -days) : undefined;
  if (spec.day === undefined) return present ? from(present, HALF_WEEK_DAYS) : from(start, 1);
  if (present || !start) return from(present, NEAR_TRIP_DAYS);
  const within = bestDayOf(whenOf(spec, { today, after: start }, ""));
  const isNear = within && daysBetween(end ?? start, within) <= NEAR_TRIP_DAYS;
  return isNear ? start : from(start, NEAR_TRIP_DAYS);
}

/** A hotel "only on the 19th and 20th" is for those nights, and is left the morning after. */
function asNights(clause: Message, days: Pick<Step, "start" | "end">): Pick<Step, "start" | "end"> {
  const { start, end = start } = days;
  const isRange = entitiesOf(clause, "dates").some(([{ last }]) => last);
  if (
    isRange ||
    says(clause, "from", "until", "checkIn", "checkOut", "start", "after") ||
    end?.kind !== "day"
  )
    return days;
  return { start, end: { kind: "day", day: addDays(end.day, 1) } };
}

/**
 * The days that a clause gives its part. `previous` is the last day said before it, and `present`
 * the day that its leg has now.
 */
export function stepDatesIn(
  clause: Message,
  step: Step,
  reference: Reference,
): Pick<Step, "start" | "end"> {
  const { items, context } = clause;
  const found: Pick<Step, "start" | "end"> = {};
  const claimed = new Set<Item>();
  const base = { today: context.today, order: dateOrderOf(clause) };
  const read = (spec: DateSpec, said: string, isEnd: boolean): When => {
    const start = isEnd ? bestDayOf(found.start) : undefined;
    return whenOf(spec, { ...base, after: start ?? countedFrom(spec, clause, reference) }, said);
  };
  for (const [{ first, last }, at] of entitiesOf(clause, "dates")) {
    const said = items[at]?.text ?? "";
    const isOld =
      is(items[at - 1], "not", "or") || (is(items[at - 1], "of") && is(items[at - 2], "change"));
    if (isOld) continue;
    const { role, item } = dateCueAt(clause, at, claimed);
    if (item) claimed.add(item);
    // "Move it from Tuesday to Friday" names the old day and the new.
    const isMove = is(items[at - 1], "from") && says(clause, "move") && step.kind === "flight";
    if (first.span === "weekend") {
      const [friday, sunday] = weekendOf(first, base);
      Object.assign(found, {
        start: { kind: "day", day: friday },
        end: { kind: "day", day: sunday },
      });
    } else if (last && !isMove) {
      found.start = read(first, said, false);
      found.end = read(last, said, true);
    } else {
      const isLeavingStay = role === "leave" && step.kind !== "flight";
      const isUntil =
        (role === "end" && step.direction !== "homeward" && step.ordinal === undefined) ||
        (role === "end" && step.kind !== "flight");
      const end = found.start || isLeavingStay || isUntil ? "end" : "start";
      found[end] = read(last ?? first, said, end === "end");
    }
  }
  return step.kind === "hotel" && step.isOnly ? asNights(clause, found) : found;
}
