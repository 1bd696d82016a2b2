export type Point = { latitude: number; longitude: number };

export const KM_PER_MILE = 1.609344;
export const KM_PER_DEGREE = 111.195;
const RADIANS = Math.PI / 180;

export function distanceKm(a: Point, b: Point): number {
  const north = Math.sin(((b.latitude - a.latitude) * RADIANS) / 2);
  const east = Math.sin(((b.longitude - a.longitude) * RADIANS) / 2);
  const narrowing = Math.cos(a.latitude * RADIANS) * Math.cos(b.latitude * RADIANS);
  const halfChord = Math.min(1, Math.sqrt(north ** 2 + narrowing * east ** 2));
  return (2 * Math.asin(halfChord) * KM_PER_DEGREE) / RADIANS;
}

export const wrapLongitude = (degrees: number): number => ((degrees + 540) % 360) - 180;

/** A point a few kilometres away, to five decimals. */
export function offsetPoint(from: Point, km: number, bearingRadians: number): Point {
  const north = (km * Math.cos(bearingRadians)) / KM_PER_DEGREE;
  const east = (km * Math.sin(bearingRadians)) / KM_PER_DEGREE / Math.cos(from.latitude * RADIANS);
  return {
    latitude: Number((from.latitude + north).toFixed(5)),
    longitude: Number(wrapLongitude(from.longitude + east).toFixed(5)),
  };
}

export function nearest<T extends Point>(to: Point, candidates: Iterable<T>): T | undefined {
  let best: T | undefined;
  let bestKm = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const km = distanceKm(to, candidate);
    if (km < bestKm) [best, bestKm] = [candidate, km];
  }
  return best;
}
