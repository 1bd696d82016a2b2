import { DAY_PARTS, type TimeEntity } from "../grammar/clock";
import type { Item } from "../grammar/entities";
import type { TimeWish } from "../intent/intent";
import { datesOf } from "../intent/trip-in-hand";
import { choiceOf, is, isUnknown } from "../words/word";
import type { PlacedDate } from "./dates";
import { after, before, endsClause, holds, isNegated, type Message, says } from "./message";

const HOUR = 60;
const EXACT_MINUTES = 30;
const AROUND_MINUTES = 2 * HOUR;
const RIDE_MINUTES = HOUR;
const WINDOWS = {
  morning: { departAfter: "05:00", departBefore: "12:00" },
  noon: { departAfter: "11:00", departBefore: "14:00" },
  afternoon: { departAfter: "12:00", departBefore: "18:00" },
  evening: { departAfter: "17:00" },
};

export function clock(minutes: number): string {
  const within = Math.min(Math.max(minutes, 0), 24 * HOUR - 1);
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${pad(Math.floor(within / HOUR))}:${pad(within % HOUR)}`;
}

/** Unless told, travelers mean waking hours: "before 7" is the morning, "after 6" the evening. */
function minutesOf(
  { minutes, isPlain }: TimeEntity,
  cue: Item | undefined,
  isLate: boolean,
): number {
  const latestEveningHour = isLate ? 11 : is(cue, "after") ? 7 : 4;
  return isPlain && minutes < (latestEveningHour + 1) * HOUR ? minutes + 12 * HOUR : minutes;
}

/** "Downtown by 10" must land earlier than that. */
export function isDueDowntown(message: Message, at: number): boolean {
  const [cue, place] = before(message, at);
  return holds(message.items[at], "time") && is(cue, "by") && is(place, "center");
}

/** "5 or later" is "after 5". */
function boundAfter([link, side]: Item[]): Item | undefined {
  if (!side || !is(link, "or") || !is(side, "prefer:later", "prefer:earlier")) return undefined;
  return { ...side, tags: new Set([is(side, "prefer:later") ? "after" : "before"]) };
}

function timeWishAt(
  message: Message,
  at: number,
  said: TimeEntity,
  leg: TimeWish["leg"],
): TimeWish {
  const { items, baseLanguage } = message;
  const stops = (item: Item): boolean => endsClause(item) || holds(item, "time");
  const [lead, trail] = [before(message, at, stops), after(message, at, stops)];
  // Chinese says "before" and the verb after the hour: 10点前到.
  const clause = baseLanguage === "zh" ? [...trail, ...lead] : lead;
  const cue = boundAfter(trail) ?? clause.find((it) => !(is(it, "the") && is(it, "at")));
  const isRefusal = clause.some((it) => is(it, "not"));
  const isLate = [...lead.slice(0, 2), ...trail.slice(0, 1)].some((it) =>
    is(it, "dayPart:afternoon", "dayPart:evening"),
  );
  const minutes = minutesOf(said, cue, isLate || (isRefusal && is(cue, "after")));
  const time = clock(minutes);
  const isLimit = is(cue, "before", "by", "for", "until");
  if (isRefusal && (isLimit || is(cue, "after"))) {
    return {
      leg: leg === "outbound" ? "both" : leg,
      [isLimit ? "departAfter" : "departBefore"]: time,
    };
  }
  if (is(cue, "after", "between", "from")) return { leg, departAfter: time };
  const verb = clause.find(
    (it) => is(it, "arrive", "leave") || (baseLanguage === "zh" && it.text === "到"),
  );
  if (verb ? !is(verb, "leave") : is(cue, "by")) {
    return { leg, arriveBy: clock(minutes - (isDueDowntown(message, at) ? RIDE_MINUTES : 0)) };
  }
  const closesRange = is(items[at - 1], "and", "to", "dash") && holds(items[at - 2], "time");
  if (isLimit || closesRange) return { leg, departBefore: time };
  // The hour of a meeting is one to be there by, or to leave after, and none to fly at.
  if (
    !verb &&
    [...lead, ...trail.slice(0, baseLanguage === "zh" ? 2 : 1)].some((it) => is(it, "occasion"))
  ) {
    const isOver = says(message, "after", "onward") && !says(message, "before", "by");
    return isOver ? { leg, departAfter: time } : { leg, arriveBy: time };
  }
  const slack = is(cue, "the") ? EXACT_MINUTES : AROUND_MINUTES;
  return { leg, departAfter: clock(minutes - slack), departBefore: clock(minutes + slack) };
}

type DayPart = (typeof DAY_PARTS)[number];

/** "Morning or afternoon" is from the start of one to the end of the other. */
function spanning(...parts: DayPart[]): Omit<TimeWish, "leg"> {
  const [first = "morning", last = first] = DAY_PARTS.filter((it) => parts.includes(it));
  return { departBefore: undefined, ...WINDOWS[last], departAfter: WINDOWS[first].departAfter };
}

function dayPartWishAt(message: Message, at: number, leg: TimeWish["leg"]): TimeWish | undefined {
  const { items } = message;
  const [previous, item] = [items[at - 1], items[at]];
  const part = choiceOf(item, "dayPart", DAY_PARTS);
  // "Friday night" is an hour, and "one night" a stay.
  const isStay =
    holds(previous, "count") ||
    (is(item, "unit") && !holds(previous, "dates") && message.baseLanguage !== "zh");
  if (!part || isStay || holds(previous, "time") || holds(items[at + 1], "time")) return undefined;
  if (isNegated(message, at)) {
    return part === "evening"
      ? { leg: "both", departBefore: "21:00" }
      : { leg: "both", departAfter: "12:00" };
  }
  const isArrival =
    part !== "evening" && before(message, at, endsClause).some((it) => is(it, "arrive"));
  const isDeadline = part === "noon" && before(message, at, endsClause).some((it) => is(it, "by"));
  if (isArrival) return { leg, arriveBy: isDeadline ? "12:00" : WINDOWS[part].departBefore };
  const other = is(previous, "or") ? choiceOf(items[at - 2], "dayPart", DAY_PARTS) : undefined;
  return { leg, ...(other ? spanning(part, other) : WINDOWS[part]) };
}

function legAt(message: Message, at: number, dates: PlacedDate[]): TimeWish["leg"] {
  const trail = after(message, at, (it) => endsClause(it) || holds(it, "dates"));
  const clause = [...before(message, at, endsClause), ...trail];
  // Of a trip that has its return, "return flight" is the way back and no longer the round trip.
  const hasReturn = datesOf(message.context.plan, "flight").end !== undefined;
  const isBack = (it: Item): boolean => is(it, "back") || (hasReturn && is(it, "roundTrip"));
  const isLastDay = ({ entity }: Item): boolean =>
    entity?.type === "portion" && entity.end === "last";
  if (clause.some((it) => isBack(it) || isLastDay(it))) return "return";
  const reach = before(message, at, (it) => is(it, "stop", "leave", "arrive", "comma")).length;
  const nearest = dates.findLast((it) => it.at < at && it.at >= at - reach);
  return nearest?.role === "end" ? "return" : "outbound";
}

/**
 * "Call me at 3": the hour is of a deed that we do not know. Beside a trip's facts it stays the
 * flight's, which the traveler sees, since leaving it out there would go unsaid.
 */
function isOfOtherDeed(message: Message, at: number): boolean {
  const lead = before(message, at, endsClause);
  const isOfTrip = (it: Item): boolean =>
    holds(it, "place", "dates", "airline") ||
    is(it, "product", "leave", "arrive", "go", "back", "change", "occasion");
  return is(lead[0], "at") && lead.some(isUnknown) && !message.items.some(isOfTrip);
}

/** Times of day, which only flights heed. */
export function timesIn(message: Message, dates: PlacedDate[]): TimeWish[] {
  return message.items.flatMap((item, at) => {
    const { entity } = item;
    if (!is(item, "dayPart") && entity?.type !== "time") return [];
    const lead = before(message, at, endsClause);
    if (lead.some((it) => is(it, "pickUp", "dropOff", "checkIn", "checkOut"))) return [];
    if (isOfOtherDeed(message, at)) return [];
    const leg = legAt(message, at, dates);
    if (entity?.type === "time") return timeWishAt(message, at, entity, leg);
    return dayPartWishAt(message, at, leg) ?? [];
  });
}
