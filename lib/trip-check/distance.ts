import { type Coordinates, distanceKm } from "@/lib/travel/geo";
import { airportLocation } from "@/lib/travel/places/airports";

/** A city's airports and hotels lie within this of each other. */
const METRO_AREA_KM = 100;
/** An ordinary transfer from an airport, such as Rome to Florence. */
export const TRANSFER_KM = 250;
/** An outing by car, or with a free day at each end. */
export const SIDE_TRIP_KM = 600;
/** The most that a day on a train covers. */
export const OVERLAND_KM_A_DAY = 1200;

export type Point = Coordinates | { airport: string };

export function locate(point: Point): Coordinates | undefined {
  return "airport" in point ? airportLocation(point.airport) : point;
}

/** Zero for an airport that we cannot locate, so that ignorance raises no alarm. */
export function kmBetween(a: Point, b: Point): number {
  const [from, to] = [locate(a), locate(b)];
  return from && to ? Math.round(distanceKm(from, to)) : 0;
}

export function isSameMetroArea(a: Point, b: Point): boolean {
  return kmBetween(a, b) <= METRO_AREA_KM;
}
