import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Ticketing deadlines and void windows are kept on the agency's clock, and sent with no zone. */
export const AGENCY_ZONE = "America/Chicago";

export type WallTime = { date: string; time: string; offset: string; dateTime: string };

// Temporal is slow, and one search asks about the same few flights hundreds of times.
const wallTimes = new LRUCache<string, WallTime>({ max: 20_000 });
const instants = new LRUCache<string, number>({ max: 20_000 });

export function wallTime(atMs: number, zone: string): WallTime {
  return remembered(wallTimes, `${atMs} ${zone}`, () => computeWallTime(atMs, zone));
}

export function instantAt(date: string, minuteOfDay: number, zone: string): number {
  const key = `${date} ${minuteOfDay} ${zone}`;
  return remembered(instants, key, () => computeInstant(date, minuteOfDay, zone));
}

function remembered<T extends object | number>(
  cache: LRUCache<string, T>,
  key: string,
  compute: () => T,
): T {
  const value = cache.get(key) ?? compute();
  cache.set(key, value);
  return value;
}

function computeWallTime(atMs: number, zone: string): WallTime {
  const zoned = Temporal.Instant.fromEpochMilliseconds(atMs).toZonedDateTimeISO(zone);
  const dateTime = zoned.toPlainDateTime().toString({ smallestUnit: "second" });
  return { date: dateTime.slice(0, 10), time: dateTime.slice(11), offset: zoned.offset, dateTime };
}

function computeInstant(date: string, minuteOfDay: number, zone: string): number {
  const time = { hour: Math.floor(minuteOfDay / 60), minute: minuteOfDay % 60 };
  return Temporal.PlainDate.from(date).toZonedDateTime({ timeZone: zone, plainTime: time })
    .epochMilliseconds;
}

export const endOfDay = (date: string, zone: string): number =>
  instantAt(date, 23 * 60 + 59, zone) + MINUTE_MS - 1;

export const isoInstant = (atMs: number): string => new Date(atMs).toISOString();

export const addDays = (date: string, days: number): string =>
  isoInstant(Date.parse(date) + days * DAY_MS).slice(0, 10);

export const daysBetween = (from: string, to: string): number =>
  Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

export const isWeekend = (date: string): boolean => new Date(date).getUTCDay() % 6 === 0;

export function isoDuration(minutes: number): string {
  const part = (count: number, unit: string): string => (count > 0 ? `${count}${unit}` : "");
  return `PT${part(Math.floor(minutes / 60), "H")}${part(minutes % 60, "M")}`;
}
