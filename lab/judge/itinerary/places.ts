import { distanceKm, type Point } from "@/sandbox/geography/distance";
import { addDays } from "@/sandbox/support/time";

// The judge's own sense of place and time. It shares nothing with the engine's trip check.

/** A city's hotels and airports lie within this of its main airport. */
const SAME_CITY_KM = 100;
/** About three hours by road or rail. */
const IN_REACH_KM = 300;
/** A flight before this hour belongs to the night before. */
const MORNING = "06:00";

type Timed = { at: string };

export const isInCity = (a: Point, b: Point): boolean => distanceKm(a, b) <= SAME_CITY_KM;
export const isInReach = (a: Point, b: Point): boolean => distanceKm(a, b) <= IN_REACH_KM;

export const dayOf = ({ at }: Timed): string => at.slice(0, 10);

/** The day on which the night before began, for the small hours. Otherwise the day itself. */
export function eveningOf(stop: Timed): string {
  return stop.at.slice(11, 16) < MORNING ? addDays(dayOf(stop), -1) : dayOf(stop);
}
