import type { Language } from "@/lib/travel/language";
import { formatMoney, type Money } from "@/lib/travel/money";
import { type Day, type Instant, localDayOf, localTimeOf } from "@/lib/travel/time";

const KM_PER_MILE = 1.609344;
const MILE_REGIONS = ["US", "GB", "LR", "MM"];

export type Formats = {
  money(amount: Money): string;
  moneyInColumn(amount: Money): string;
  day(day: Day): string;
  /** With its year, and its month in words, so that 03/04 cannot be misread. */
  birthday(day: Day): string;
  dayRange(first: Day, last: Day): string;
  /** On the wall where the instant's own offset applies, such as at the airport. */
  localTime(instant: Instant): string;
  localDay(instant: Instant): string;
  monthDay(instant: Instant): string;
  /** On the reader's own clock. */
  time(instant: Instant): string;
  date(instant: Instant): string;
  deadline(instant: Instant): string;
  minutes(count: number): string;
  seconds(durationMs: number): string;
  distance(km: number): string;
  list(items: string[]): string;
};

/** The conversation's language with the habits of the browser's region: "es" in "en-US" is "es-US". */
export function localeOf(language: Language, browserLocale: string): string {
  const region = /-([A-Z]{2}|\d{3})(?:-|$)/.exec(browserLocale)?.[1];
  return region ? `${language}-${region}` : language;
}

export function formatsFor(locale: string): Formats {
  const dates = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, options);
  const monthDay = { month: "short", day: "numeric" } as const;
  const clock = { hour: "numeric", minute: "2-digit" } as const;
  const calendar = dates({ ...monthDay, weekday: "short", timeZone: "UTC" });
  const shortDay = dates({ ...monthDay, timeZone: "UTC" });
  const wall = dates({ ...clock, timeZone: "UTC" });
  const ownClock = dates(clock);
  const measure = (value: number, unit: string, unitDisplay: "short" | "narrow"): string =>
    value.toLocaleString(locale, { style: "unit", unit, unitDisplay, maximumFractionDigits: 1 });
  const usesMiles = MILE_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? "");

  return {
    money: (amount) => formatMoney(amount, locale),
    moneyInColumn: (amount) => formatMoney(amount, locale, true),
    day: (day) => calendar.format(new Date(day)),
    birthday: (day) => dates({ dateStyle: "long", timeZone: "UTC" }).format(new Date(day)),
    dayRange: (first, last) =>
      [first, last].map((day) => calendar.format(new Date(day))).join(" – "),
    // A narrow card must not leave "PM" on a line of its own.
    localTime: (instant) =>
      wall.format(new Date(`1970-01-01T${localTimeOf(instant)}Z`)).replace(/\s/g, "\u00a0"),
    localDay: (instant) => calendar.format(new Date(localDayOf(instant))),
    monthDay: (instant) => shortDay.format(new Date(localDayOf(instant))),
    time: (instant) => ownClock.format(new Date(instant)),
    date: (instant) => dates(monthDay).format(new Date(instant)),
    deadline: (instant) =>
      dates({ ...monthDay, ...clock, timeZoneName: "short" }).format(new Date(instant)),
    minutes: (count) =>
      [
        count >= 60 && measure(Math.floor(count / 60), "hour", "narrow"),
        (count % 60 > 0 || count === 0) && measure(count % 60, "minute", "narrow"),
      ]
        .filter(Boolean)
        .join(" "),
    seconds: (durationMs) => measure(Math.max(durationMs / 1000, 0.1), "second", "narrow"),
    distance: (km) =>
      measure(
        Math.max(usesMiles ? km / KM_PER_MILE : km, 0.1),
        usesMiles ? "mile" : "kilometer",
        "short",
      ),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
}
