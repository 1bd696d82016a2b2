import type { TripRequest } from "@/lib/travel/request";
import { addDays, type Day, daysBetween } from "@/lib/travel/time";
import type { Question } from "@/lib/understanding/reading";
import { firstTravelDay, spanOf } from "../planning/orders";

// Pure: how the dates of a booked trip move together.

const WEEK_DAYS = 7;

/** The whole trip, so many days later, or earlier. */
export function shifted(request: TripRequest, days: number): TripRequest {
  const moved = structuredClone(request);
  const shift = (day: Day | undefined): Day | undefined => day && addDays(day, days);
  const { flight, hotel, car } = moved;
  for (const slice of flight?.slices ?? []) slice.date = shift(slice.date);
  if (hotel?.checkIn) hotel.checkIn = shift(hotel.checkIn);
  if (hotel?.checkOut) hotel.checkOut = shift(hotel.checkOut);
  if (car?.pickUpDate) car.pickUpDate = shift(car.pickUpDate);
  if (car?.dropOffDate) car.dropOffDate = shift(car.dropOffDate);
  return moved;
}

/**
 * "Next week" names no day, but a booked trip has one: it keeps its weekday and its length. Said
 * of a trip that is in that week already, it can only mean the week after.
 */
export function daysToVagueWeek(booked: TripRequest, questions: Question[]): number | undefined {
  const start = firstTravelDay(booked);
  const doubt = questions.find(({ field }) => /departDate|checkIn|pickUpDate/.test(field));
  if (!start || doubt?.type !== "which_date" || doubt.why !== "vague") return undefined;
  const [first] = doubt.choices;
  const last = doubt.choices.at(-1);
  if (!first || !last || daysBetween(first, last) >= WEEK_DAYS) return undefined;
  const monday = (day: Day): Day => addDays(day, -((new Date(day).getUTCDay() + 6) % WEEK_DAYS));
  return monday(first) === monday(last)
    ? daysBetween(monday(start), monday(first)) || WEEK_DAYS
    : undefined;
}

/** A hotel or car whose own dates were the flight's moves with it, as one with none would. */
export function withFollowers(before: TripRequest, after: TripRequest): TripRequest {
  const [was, now] = [spanOf(before, "flight"), spanOf(after, "flight")];
  if (!was.start || !was.end || !now.start || !now.end) return after;
  const moved = structuredClone(after);
  const [byStart, byEnd] = [daysBetween(was.start, now.start), daysBetween(was.end, now.end)];
  for (const kind of ["hotel", "car"] as const) {
    const { start, end } = spanOf(before, kind);
    const isUntouched = JSON.stringify(before[kind]) === JSON.stringify(after[kind]);
    if (!after[kind] || !isUntouched || !start || !end || (byStart === 0 && byEnd === 0)) continue;
    const isTogether = byStart === byEnd;
    // A flight may land the day after it leaves.
    const first =
      isTogether || daysBetween(was.start, start) <= 1 ? addDays(start, byStart) : start;
    const last = isTogether || end === was.end ? addDays(end, byEnd) : end;
    const { hotel, car } = moved;
    if (kind === "car" && car) {
      if (car.pickUpDate) car.pickUpDate = first;
      if (car.dropOffDate) car.dropOffDate = last;
    } else if (hotel) {
      if (hotel.checkIn) hotel.checkIn = first;
      if (hotel.checkOut) hotel.checkOut = last;
      if (hotel.nights) hotel.nights = daysBetween(first, last);
    }
  }
  return moved;
}
