import { z } from "zod";

/** A calendar day with no zone: "2027-03-16". These sort as text. */
export const daySchema = z.iso.date();
export type Day = string;

/** A wall-clock time with no zone: "07:30". */
export const clockTimeSchema = z.string().regex(/^\d{2}:\d{2}$/);

/** An instant. Flight times keep the airport's own offset: "2027-03-16T18:00:00-04:00". */
export const instantSchema = z.iso.datetime({ offset: true });
export type Instant = string;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(first: Day, last: Day): number {
  return Math.round((Date.parse(last) - Date.parse(first)) / DAY_MS);
}

export function earlierDay(a: Day, b: Day): Day {
  return a < b ? a : b;
}

export function laterDay(a: Day, b: Day): Day {
  return a > b ? a : b;
}

/** 1 is Monday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay() || 7;
}

export function onOrAfter(day: Day, weekday: number): Day {
  return addDays(day, (weekday - weekdayOf(day) + 7) % 7);
}

export function minutesBetween(start: Instant, end: Instant): number {
  return Math.round((Date.parse(end) - Date.parse(start)) / MINUTE_MS);
}

/** The day on the wall where the instant's offset applies. */
export function localDayOf(instant: Instant): Day {
  return instant.slice(0, 10);
}

export function localTimeOf(instant: Instant): string {
  return instant.slice(11, 16);
}

export function minutesOfClock(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

export function clockOfMinutes(minutes: number): string {
  return new Date(minutes * MINUTE_MS).toISOString().slice(11, 16);
}

const NIGHT_ENDS_AT = "05:00";

/** The hotel night that is under way or comes next: 02:40 on the 14th is the night of the 13th. */
export function nightOf(instant: Instant): Day {
  const day = localDayOf(instant);
  return localTimeOf(instant) < NIGHT_ENDS_AT ? addDays(day, -1) : day;
}

export function ageOn(bornOn: Day, day: Day): number {
  const years = Number(day.slice(0, 4)) - Number(bornOn.slice(0, 4));
  return day.slice(5) < bornOn.slice(5) ? years - 1 : years;
}
