import { Temporal } from "temporal-polyfill";
import { memoize } from "./memoize";
import type { Day, Instant } from "./time";

// Apart from time.ts so that the browser, which never converts zones, does not load Temporal.

/** Gives a supplier's bare local time ("2027-03-16T18:00:00") the offset in force there. */
export const inZone = memoize(
  10_000,
  (localDateTime: string, timeZone: string): Instant =>
    Temporal.PlainDateTime.from(localDateTime)
      .toZonedDateTime(timeZone)
      .toString({ timeZoneName: "never", smallestUnit: "second" }),
);

export function dayIn(moment: Date, timeZone: string): Day {
  return Temporal.Instant.fromEpochMilliseconds(moment.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
}

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}
