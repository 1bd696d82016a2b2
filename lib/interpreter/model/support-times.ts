import { legsOf, spanOf } from "@/lib/travel/itinerary";
import type { Day } from "@/lib/travel/time";
import { addDays, daySchema, daysBetween, weekdayOf } from "@/lib/travel/time";
import type { DatesEntity } from "../grammar/date-ranges";
import type { DateSpec } from "../grammar/date-spec";
import { says } from "../roles/message";
import { lengthsOf, withMovesMarked } from "../roles/stay";
import { is, isUnknown } from "../words/word";
import { hasCue } from "./evidence";
import type { Grounds, Support } from "./grounds";
import { needs, unread } from "./grounds";
import type { Cue } from "./sendable";

// Whether the words bear a day, an hour or a length of time.

const LENGTH: Cue[] = ["unit:night", "unit:day", "unit:week", "unit:fortnight", "unit:month"];
const RELATIVE_DAY: Cue[] = [
  ...LENGTH,
  ...(["entity:count", "entity:portion", "weekend", "step", "sameDay", "shift"] as const),
  ...(["putOff", "bringForward", "prefer:earlier", "prefer:later"] as const),
];
const ANY_DAY: Cue[] = [...RELATIVE_DAY, "entity:dates", "ordinal", "number", "month", "weekday"];
const HOURS: Cue[] = ["entity:time", "dayPart", "number", "prefer", "extreme", "timeOfDay"];

const HALF_DAY_MINUTES = 720;

export function day(value: unknown, grounds: Grounds, field = ""): Support {
  const { message, plan, wished, isAddition, isForeign } = grounds;
  const date = daySchema.safeParse(value).data;
  if (!date) return needs(ANY_DAY)(value, grounds);
  const isSaid = (spec: DateSpec | undefined): boolean => {
    if (!spec) return false;
    if (spec.anchor) return !spec.weekday || spec.weekday === weekdayOf(date);
    if (spec.day && !spec.daysLater) {
      const [, month, dayOfMonth] = date.split("-").map(Number);
      const isSwapped = !!spec.isSwappable && spec.day === month && spec.month === dayOfMonth;
      return isSwapped || (spec.day === dayOfMonth && (spec.month ?? month) === month);
    }
    if (spec.weekday) return spec.weekday === weekdayOf(date);
    return (
      (spec.month ?? Number(date.slice(5, 7))) === Number(date.slice(5, 7)) || !!spec.daysLater
    );
  };
  const dates = wished.flatMap(({ entity }) => (entity?.type === "dates" ? [entity] : []));
  // A range gives a stay or a car its first day first. A leg may be either end of one.
  const endsOf = ({ first, last }: DatesEntity): (DateSpec | undefined)[] => {
    if (!last || field === "date" || dates.length > 1 || isAddition) return [first, last];
    return [/checkOut|dropOff/.test(field) ? last : first];
  };
  if (dates.flatMap(endsOf).some(isSaid)) return "stated";
  if (wished.some((it) => (it.ordinal ?? it.number) === Number(date.slice(8)))) return "stated";
  const days = [
    ...legsOf(plan).map((leg) => leg.date),
    ...plan.parts.flatMap((part) => Object.values(spanOf(plan, part))),
  ];
  if (days.includes(date) && isAddition) return "stated";
  const [length, another] = lengthsOf(message);
  if (dates.length === 0 && length && !another && !isForeign) {
    const gaps = [...days, message.context.today].flatMap((from) =>
      from ? daysBetween(from, date) : [],
    );
    // A night in the air, or a count of days for nights, puts a new part's sum out by one.
    const isCounted = (gap: number): boolean =>
      Math.abs((length.shift ? gap * length.shift : Math.abs(gap)) - length.days) <=
      Number(isAddition);
    if (!gaps.some(isCounted)) return "none";
  }
  const isWorkedOut =
    hasCue(wished, [...RELATIVE_DAY, "before", "after"]) ||
    (days.includes(date) && hasCue(wished, ["until", "same", "keep"])) ||
    (dates.length > 0 && hasCue(message.items, ["same"]));
  // A holiday or a saying that we do not know, in answer to "when?".
  const isAnswer = message.context.asked.length > 0 && dates.length === 0;
  return isWorkedOut || isForeign ? "inferred" : isAnswer ? unread(grounds) : "none";
}

/** "No mornings" bounds the hour by refusing it, so the refused words count too. */
export function hour(value: unknown, grounds: Grounds, field = ""): Support {
  const { quoted, message, isForeign } = grounds;
  const said = quoted.flatMap(({ entity }) => (entity?.type === "time" ? entity.minutes : []));
  const isLoose = isForeign || says(message, "occasion", "around", "dayPart", "prefer", "center");
  if (said.length !== 1 || isLoose) return needs(HOURS)(value, { ...grounds, wished: quoted });
  const [hours = 0, minutes = 0] = String(value).split(":").map(Number);
  const isSaid = (hours * 60 + minutes - Number(said[0])) % HALF_DAY_MINUTES === 0;
  // An hour that is mentioned in a story leaves the limit to be worked out.
  if (!isSaid) return hasCue(quoted, ["before", "after", "by"]) ? "none" : unread(grounds);
  const bound = quoted[quoted.findIndex(({ entity }) => entity?.type === "time") - 1];
  const opposite = field === "departAfter" ? "before" : field && "after";
  const isPlain =
    !says(message, "not", "remove", "act:reject", "unfit") && !message.items.some(isUnknown);
  return opposite && isPlain && is(bound, opposite) ? "none" : "stated";
}

/** A named day is more often one leg's than a move of the whole trip. */
export function shift(value: unknown, grounds: Grounds): Support {
  const { message, plan, wished, isForeign } = grounds;
  const [length, another] = lengthsOf(withMovesMarked(message));
  const moved = length?.shift ?? length?.change;
  const isDated = hasCue(wished, ["entity:dates"]);
  if (isDated && !length && !isForeign) {
    const ends = plan.parts.flatMap((part) => Object.values(spanOf(plan, part)));
    const landsOn = (end?: Day): boolean =>
      !!end && day(addDays(end, Number(value)), grounds) === "stated";
    if (!ends.some(landsOn) && !hasCue(wished, ["before", "after", "monthAfter"])) return "none";
  }
  if (length && moved && !another && !isDated && !isForeign) {
    // One more night may be had at either end, and so in either direction.
    const isTurned =
      length.shift && Math.sign(Number(value)) !== length.shift && !says(message, "eachEnd");
    return Math.abs(Number(value)) === length.days && !isTurned ? "stated" : "none";
  }
  const others = wished.filter(({ entity }) => entity?.type !== "count");
  if (length || hasCue(others, RELATIVE_DAY)) return "stated";
  return isForeign || hasCue(others, ANY_DAY) ? "inferred" : "none";
}

export function nights(value: unknown, grounds: Grounds): Support {
  const { message, isForeign } = grounds;
  const [length, another] = lengthsOf(message);
  const isWorkedOut = hasCue(message.items, ["entity:dates", "entity:portion", "rest", "halves"]);
  if (!length || another || length.change || length.shift || isWorkedOut || isForeign)
    return needs(ANY_DAY)(value, grounds);
  return value === length.days || (!length.isNights && value === length.days - 1)
    ? "stated"
    : "none";
}
