import { firstPart } from "@/lib/travel/plan";
import { addDays, weekdayOf } from "@/lib/travel/time";
import type { DateMention } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import { datesOf } from "../intent/trip-in-hand";
import type { Message } from "./message";
import { entitiesOf, says } from "./message";

// "Sunday night as well" lengthens the stay in hand, at whichever end that night lies.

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
  const isSeveral = entitiesOf(message, "count").some(
    ([it]) => it.unit === "night" && it.count > 1,
  );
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
