import { type Airport, airportsOf } from "../geography/airports";
import { daysBetween, wallTime } from "../support/time";

export type Slice = { from: Airport[]; to: Airport[]; date: string };

const SALES_OPEN_DAYS = 361;

export function sliceOf(fromCode: string, toCode: string, date: string): Slice {
  return { from: airportsOf(fromCode), to: airportsOf(toCode), date };
}

type SliceFlaw = { kind: "place" | "date"; message: string };

/** Why a search cannot be run at all, as opposed to finding nothing. */
export function sliceFlaw(slices: readonly Slice[], nowMs: number): SliceFlaw | undefined {
  for (const [index, { from, to, date }] of slices.entries()) {
    const [origin] = from;
    if (!origin || to.length === 0) return { kind: "place", message: "Unknown city or airport" };
    if (from.some((airport) => to.includes(airport))) {
      return { kind: "place", message: "Origin and destination overlap" };
    }
    const daysAhead = daysBetween(wallTime(nowMs, origin.zone).date, date);
    if (daysAhead < 0) return { kind: "date", message: `${date} is in the past` };
    if (daysAhead > SALES_OPEN_DAYS) return { kind: "date", message: `${date} is too far ahead` };
    if (date < (slices[index - 1]?.date ?? date)) {
      return { kind: "date", message: "The dates are not in order" };
    }
  }
  return undefined;
}
