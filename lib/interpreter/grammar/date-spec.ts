/** A date as it was said. calendar.ts works out which day it is. */
export type DateSpec = Partial<{
  year: number;
  month: number;
  monthOffset: number;
  day: number;
  /** Written as 3/4, so day and month may be the other way round. */
  isSwappable: boolean;
  weekday: number;
  weekOffset: number;
  lean: "this" | "next";
  /** The second Monday is 2, and the last is -1. */
  nth: number;
  holiday: string;
  dayOffset: number;
  /** "In a week": counted from the trip's start when it is the trip's end. */
  daysAhead: number;
  /** Added at the end: "a week from Friday". */
  daysLater: number;
  /** The weekday is the one before or after `anchor`, or else the day that the trip has now. */
  side: 1 | -1;
  anchor: DateSpec;
  span: "month" | "early" | "mid" | "late" | "week" | "weekend";
}>;

export const LENGTH_UNITS = ["night", "day", "week", "fortnight", "month"] as const;
export const DAYS_IN = { night: 1, day: 1, week: 7, fortnight: 14, month: 30 };
