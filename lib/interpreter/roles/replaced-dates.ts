import type { Day } from "@/lib/travel/time";
import { weekdayOf } from "@/lib/travel/time";
import type { DatesEntity } from "../grammar/date-ranges";
import type { DateSpec } from "../grammar/date-spec";
import type { End } from "../intent/trip-in-hand";
import { datesOf, leadKindOf } from "../intent/trip-in-hand";
import { is } from "../words/word";
import type { Message } from "./message";
import { after, before, endsClause, entitiesOf, holds, messageWith, says } from "./message";

// "Saturday, not Friday" names a day that is given up, and so says which end of the trip moves.

const NEGATION_REACH = 5;

/** "Not Friday", "I can't leave on the 13th", "the 13th doesn't work", "instead of Friday". */
export function isDateGivenUp(message: Message, at: number): boolean {
  const { items } = message;
  const lead = before(
    message,
    at,
    (it) => endsClause(it) || holds(it, "dates") || is(it, "insteadOf"),
  );
  const [cue, verb] = before(message, at).filter((it) => !is(it, "on", "the") || is(it, "of"));
  if (is(cue, "insteadOf") || (is(cue, "of", "than") && is(verb, "change"))) return true;
  const refusal = lead.slice(0, NEGATION_REACH).findIndex((it) => is(it, "not", "act:reject"));
  const between = lead.slice(0, Math.max(refusal, 0));
  // The "no" of "no May 5" may turn down the last answer, with the comma left out.
  const isOpening =
    lead[refusal] === items[0] &&
    is(items[0], "act:no") &&
    entitiesOf(message, "dates").length === 1;
  // "I can't leave until Friday" is to leave on Friday.
  const isOfDate = between.every(
    (it) =>
      !is(it, "until", "before", "after", "by") &&
      is(
        it,
        "on",
        "in",
        "a",
        "the",
        "leave",
        "go",
        "back",
        "arrive",
        "start",
        "checkIn",
        "checkOut",
        "filler",
        "copula",
      ),
  );
  if (refusal >= 0 && isOfDate && !isOpening) return true;
  const trail = after(message, at, endsClause);
  return trail.some((it) => is(it, "unfit")) || (trail.length === 1 && is(trail[0], "not"));
}

function fits({ weekday, day, month }: DateSpec, held: Day | undefined): boolean {
  if (!held || (month && month !== Number(held.slice(5, 7)))) return false;
  return day ? day === Number(held.slice(8)) : weekday === weekdayOf(held);
}

/** The end of the trip in hand that falls on this date, if only one does. */
export function endOn({ context: { plan } }: Message, spec: DateSpec): End | undefined {
  const { start, end } = datesOf(plan, leadKindOf(plan));
  const [isStart, isEnd] = [fits(spec, start), fits(spec, end)];
  return isStart === isEnd ? undefined : isStart ? "start" : "end";
}

export function endGivenUp(message: Message): End | undefined {
  const [old] = entitiesOf(message, "dates").find(([, at]) => isDateGivenUp(message, at)) ?? [];
  return old && endOn(message, old.first);
}

/** "The 6th to the 9th, a month later" names its month by the trip in hand. */
export function withMonthCounted(message: Message): Message {
  const { items, context } = message;
  const [[dates, at] = [], another] = entitiesOf(message, "dates");
  const [length, lengthAt = 0] =
    entitiesOf(message, "count").find(([it]) => it.unit === "month") ?? [];
  const side = items[lengthAt + 2];
  const { start } = datesOf(context.plan, leadKindOf(context.plan));
  const isBare = dates && !another && Object.keys(dates.first).join() === "day";
  if (!isBare || !length || !start || !is(side, "prefer:later", "prefer:earlier")) return message;
  const date = new Date(start);
  date.setUTCMonth(date.getUTCMonth() + (is(side, "prefer:later") ? 1 : -1) * length.count, 1);
  const entity = { ...dates, first: { ...dates.first, month: date.getUTCMonth() + 1 } };
  const dated = items.map((item, index) => (index === at ? { ...item, entity } : item));
  return messageWith(message, dated.toSpliced(lengthAt, 3));
}

/** "The same dates in June" keeps the trip's days, and "in June, the 3rd to the 7th" gives others. */
export function withMonthSettled(message: Message): Message {
  const dates = entitiesOf(message, "dates");
  const [named, at] =
    dates.find(([{ first }, index]) => first.span === "month" && !isDateGivenUp(message, index)) ??
    [];
  if (!named) return message;
  const { span, ...month } = named.first;
  const { plan } = message.context;
  const { start, end } = datesOf(plan, leadKindOf(plan));
  const [bare, bareAt] =
    dates.find(([{ first }]) => first.day && !first.month && first.monthOffset === undefined) ?? [];
  const isKept =
    says(message, "same") ||
    message.items.some(
      (it) =>
        is(it, "month") ||
        (holds(it, "dates") && says(message, "not") && it !== message.items[at ?? 0]),
    );
  const dayOf = (day: Day): DateSpec => ({ day: Number(day.slice(8)) });
  const days =
    bare ??
    (start && isKept ? { first: dayOf(start), last: end ? dayOf(end) : undefined } : undefined);
  if (!days) return message;
  const entity: DatesEntity = { type: "dates", ...days, first: { ...days.first, ...month } };
  const items = message.items.flatMap((item, index) => {
    if (index === (bareAt ?? at)) return { ...item, entity };
    return index === at ? [] : item;
  });
  return messageWith(message, items);
}
