import type { Kind } from "@/lib/travel/offer";
import { addDays, type Day, daysBetween } from "@/lib/travel/time";
import { bestDayOf, type When } from "../intent";
import type { Question } from "../reading";
import {
  DATE_FIELDS,
  type Draft,
  datesOf,
  ensureHomeward,
  leadProductOf,
  type Slot,
  settle,
} from "./draft";

export type End = "start" | "end";

/** A start moved further than this takes the whole trip with it. */
const WHOLE_MOVE_DAYS = 14;

export function doubtAbout(slot: Slot, when: When): Question | undefined {
  if (when.kind === "day") return undefined;
  return when.kind === "doubt"
    ? { type: "which_date", ...slot, why: when.why, choices: when.choices }
    : { type: "impossible_date", ...slot, why: when.why, said: when.said };
}

export function write({ request }: Draft, kind: Kind, end: End, day: Day | undefined): void {
  const { flight, hotel, car } = request;
  if (kind === "flight" && flight) {
    const slice = end === "start" ? flight.slices[0] : ensureHomeward(flight);
    if (slice) slice.date = day;
  }
  if (kind === "hotel" && hotel) {
    Object.assign(hotel, end === "start" ? { checkIn: day } : { checkOut: day, nights: undefined });
  }
  if (kind === "car" && car) car[end === "start" ? "pickUpDate" : "dropOffDate"] = day;
}

/** Whatever was stated apart from the lead product moves with it. */
function moveFollowers({ request }: Draft, days: number): void {
  const move = (day: Day | undefined): Day | undefined => day && addDays(day, days);
  const { flight, hotel, car } = request;
  if (flight && hotel)
    Object.assign(hotel, { checkIn: move(hotel.checkIn), checkOut: move(hotel.checkOut) });
  if ((flight ?? hotel) && car) {
    Object.assign(car, { pickUpDate: move(car.pickUpDate), dropOffDate: move(car.dropOffDate) });
  }
}

/** Sets a product's end from its length, or keeps the length until its start is sure. */
export function setLength(draft: Draft, kind: Kind, nights: number): void {
  const { flight, hotel } = draft.request;
  const slot = { field: DATE_FIELDS[kind].end };
  if (kind === "hotel" && hotel) {
    const isCountedBack = !hotel.checkIn && !flight;
    Object.assign(hotel, { nights, checkOut: isCountedBack ? hotel.checkOut : undefined });
    settle(draft, slot);
    return;
  }
  const isDoubted = draft.doubts.some((it) => it.field === DATE_FIELDS[kind].start);
  const start = isDoubted ? undefined : datesOf(draft.request, kind).start;
  write(draft, kind, "end", start && addDays(start, nights));
  settle(draft, slot, start ? undefined : { type: "missing", ...slot, nights });
}

/** A start that passes the end, or moves far, keeps the trip's length. */
export function setDate(draft: Draft, kind: Kind, end: End, when: When): void {
  const before = datesOf(draft.request, kind);
  const day = bestDayOf(when);
  const slot = { field: DATE_FIELDS[kind][end] };
  write(draft, kind, end, day);
  settle(draft, slot, doubtAbout(slot, when));
  if (end === "end" || !before.start) return;
  const moved = day ? daysBetween(before.start, day) : 0;
  if (kind === leadProductOf(draft.request)) moveFollowers(draft, moved);
  const isCounted = kind === "hotel" && draft.request.hotel?.checkOut === undefined;
  if (!before.end || before.end < before.start || isCounted) return;
  if (day && day < before.end && Math.abs(moved) <= WHOLE_MOVE_DAYS) return;
  write(draft, kind, "end", undefined);
  setLength(draft, kind, daysBetween(before.start, before.end));
}
