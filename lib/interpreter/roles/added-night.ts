import { firstPart } from "@/lib/travel/plan";
import { addDays, weekdayOf } from "@/lib/travel/time";
import type { CountEntity } from "../grammar/counts";
import type { DateMention } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import { datesOf } from "../intent/trip-in-hand";
import { is } from "../words/word";
import type { Message } from "./message";
import { entitiesOf, productOf, says } from "./message";

// A night that is named by its day. "Sunday night as well" lengthens the stay in hand, at whichever
// end that night lies, and "only Sunday night" is the whole of it.

const NEAREST_NIGHTS = [0, 1, 2];

/** Read from the text, since "la noche" is as often taken for a time of day. */
const NIGHT = /\b(night|nite|noche)\b|晚|夜/i;

export function addsNight(message: Message): boolean {
  const { plan } = message.context;
  const isAdded = NIGHT.test(message.text) && says(message, "too", "add", "more");
  const isOfOther = says(
    message,
    "product:flight",
    "product:car",
    "back",
    "leave",
    "checkIn",
    "checkOut",
    "until",
    "not",
  );
  // Beside a flight, "Thursday night works too" may be about when to fly.
  const isOfStay =
    !firstPart(plan, "flight") ||
    says(message, "product:hotel", "hint:hotel", "stay", "unit:room", "add");
  return (
    isAdded &&
    !isOfOther &&
    isOfStay &&
    !!firstPart(plan, "hotel") &&
    entitiesOf(message, "dates").length === 1
  );
}

export function addedNightIn(
  message: Message,
  [said, other]: DateMention[],
): DateMention | undefined {
  if (!said || other || !addsNight(message)) return undefined;
  const { plan } = message.context;
  const { start, end } = datesOf(plan, "hotel");
  const spec = entitiesOf(message, "dates")[0]?.[0].first;
  const isSeveral = entitiesOf(message, "count").some(isLength);
  if (!start || !end || !spec || isSeveral) return undefined;
  const beside = NEAREST_NIGHTS.flatMap((days) => [addDays(end, days), addDays(start, -1 - days)]);
  const night = beside.find((day) =>
    spec.weekday && !spec.day ? weekdayOf(day) === spec.weekday : day === bestDayOf(said.when),
  );
  if (!night) return undefined;
  const [role, day] =
    night < start ? (["start", night] as const) : (["end", addDays(night, 1)] as const);
  return { role, product: "hotel", when: { kind: "day", day } };
}

/** Both ends of a stay for "the night of April 9", or for "just Friday night". */
export function soleNightIn(message: Message, [said, other]: DateMention[]): DateMention[] {
  const { items, context } = message;
  const [[, at = 0] = []] = entitiesOf(message, "dates");
  if (said?.when.kind !== "day" || other || entitiesOf(message, "count").some(isLength)) return [];
  const isNightOf =
    NIGHT.test(items[at - 2]?.text ?? "") && /^(of|del?)$/i.test(items[at - 1]?.text ?? "");
  const isOnly = says(message, "only") && (isNightOf || is(items[at + 1], "unit:night"));
  const kinds = new Set(items.flatMap((item) => productOf(item) ?? []));
  const isOfStay =
    kinds.size > 0
      ? kinds.size === 1 && kinds.has("hotel")
      : firstPart(context.plan, "hotel") && (isOnly || !firstPart(context.plan, "flight"));
  const isOneEnd = says(
    message,
    "checkIn",
    "checkOut",
    "arrive",
    "leave",
    "back",
    "start",
    "until",
  );
  const isFrom = items.slice(Math.max(0, at - 4), at - 1).some((it) => is(it, "from"));
  if (!(isOnly || isNightOf) || !isOfStay || isOneEnd || isFrom || says(message, "not", "remove"))
    return [];
  const { day } = said.when;
  return [
    { role: "start", product: "hotel", when: { kind: "day", day } },
    { role: "end", product: "hotel", when: { kind: "day", day: addDays(day, 1) } },
  ];
}

function isLength([{ unit, count }]: [CountEntity, number]): boolean {
  return unit === "week" || ((unit === "night" || unit === "day") && count > 1);
}
