import { type Coordinates, distanceKm } from "../geo";
import { addTo, lazy } from "../lazy";
import type { Landmark } from "../place";
import { keyOf } from "./spelling";
import {
  ANY_CONVENTION_CENTER,
  COMMON_NAMES,
  CONVENTION_CENTERS,
  DISTRICTS,
} from "./tables/districts";
import { LANDMARKS } from "./tables/landmarks";
import { rowsOf } from "./tables/rows";

/** `code` is the airport or city that serves it. */
export type Listed = { landmark: Landmark; code: string };

export const SAME_CITY_KM = 60;
/** Miami Beach's convention center is Miami's, but not Fort Lauderdale's. */
const OWN_CITY_KM = 22;

export const landmarksByKey = lazy(() => {
  const index = new Map<string, Listed[]>();
  const venues = rowsOf(CONVENTION_CENTERS).map((row) => ({
    ...row,
    names: [...row.names, ...ANY_CONVENTION_CENTER.split(";")],
  }));
  for (const { head, named, names } of [...rowsOf(LANDMARKS), ...rowsOf(DISTRICTS), ...venues]) {
    const [code = "", latitude, longitude] = head.split(" ");
    const location = { latitude: Number(latitude), longitude: Number(longitude) };
    const listed = { code, landmark: { ...named, location } };
    for (const name of names) addTo(index, keyOf(name), listed);
  }
  return index;
});

const commonKeys = lazy(() => new Set(COMMON_NAMES.split(";").map(keyOf)));

export function isCommonName(key: string): boolean {
  return commonKeys().has(key);
}

/** The nearest of that name, if it belongs to the city around a point. */
export function landmarkAround(key: string, center: Coordinates): Listed | undefined {
  const kmTo = ({ landmark }: Listed): number => distanceKm(landmark.location, center);
  return (landmarksByKey().get(key) ?? [])
    .filter((it) => kmTo(it) <= (isCommonName(key) ? OWN_CITY_KM : SAME_CITY_KM))
    .sort((a, b) => kmTo(a) - kmTo(b))[0];
}
