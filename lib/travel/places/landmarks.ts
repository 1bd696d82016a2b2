import { distanceKm } from "../geo";
import { addTo, lazy } from "../lazy";
import type { Landmark, Place } from "../place";
import { mainAirportOf, theAtlas } from "./atlas";
import { placeNear } from "./gazetteer";
import { keyOf, spellChecker } from "./spelling";
import { LANDMARKS } from "./tables/landmarks";
import { rowsOf } from "./tables/rows";
import { placeForCode } from "./town-place";

type Listed = { landmark: Landmark; code: string };

const SAME_CITY_KM = 60;
/** Beyond this from its airport's city, a landmark is in a town of its own: Gion is in Kyoto. */
const OWN_TOWN_KM = 38;

const landmarksByKey = lazy(() => {
  const index = new Map<string, Listed[]>();
  for (const { head, named, names } of rowsOf(LANDMARKS)) {
    const [code = "", latitude, longitude] = head.split(" ");
    const location = { latitude: Number(latitude), longitude: Number(longitude) };
    const listed = { code, landmark: { ...named, location } };
    for (const name of names) addTo(index, keyOf(name), listed);
  }
  return index;
});

export function landmarkKeys(): string[] {
  return [...landmarksByKey().keys()];
}

const checker = lazy(() => spellChecker(landmarkKeys()));

export function isLandmark(key: string): boolean {
  return landmarksByKey().has(key);
}

export function isWithinReach(landmark: Landmark, place: Place): boolean {
  return distanceKm(landmark.location, place.center) <= SAME_CITY_KM;
}

/** A well-known landmark and its city. Of namesakes, the one in `city` if there is one. */
export function findLandmark(
  text: string,
  city?: Place,
): { landmark: Landmark; city: Place } | undefined {
  const index = landmarksByKey();
  const typed = keyOf(text);
  const key = index.has(typed) ? typed : checker()(typed);
  const namesakes = index.get(key ?? "") ?? [];
  const found = namesakes.find((it) => city && isWithinReach(it.landmark, city)) ?? namesakes[0];
  const served = found && placeForCode(found.code);
  if (!found || !served) return undefined;
  const { landmark } = found;
  const isOutside = distanceKm(landmark.location, served.center) > OWN_TOWN_KM;
  return { landmark, city: isOutside ? placeNear(landmark.location) : served };
}

export function airportLandmark({ code }: Place): Landmark | undefined {
  const airport = mainAirportOf(theAtlas(), code);
  return airport && { name: airport.name, location: airport.location };
}
