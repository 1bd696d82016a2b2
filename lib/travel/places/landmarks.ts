import { distanceKm } from "../geo";
import { lazy } from "../lazy";
import type { Landmark, Place } from "../place";
import { townNameOf } from "./addresses";
import { mainAirportOf, theAtlas } from "./atlas";
import { findPlacesNear, placeNear } from "./gazetteer";
import { isCommonName, landmarkAround, landmarksByKey, SAME_CITY_KM } from "./landmark-index";
import { keyOf, spellChecker } from "./spelling";
import { placeForCode } from "./town-place";

/** Beyond this from its airport's city, a landmark is in a town of its own: Gion is in Kyoto. */
const OWN_TOWN_KM = 38;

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

/** A well-known landmark, or the town of an address, and its city. Of namesakes, the one in `city` if there is one. */
export function findLandmark(
  text: string,
  city?: Place,
): { landmark: Landmark; city: Place } | undefined {
  const townName = townNameOf(text);
  const [town] = townName ? findPlacesNear(townName, city ? [city] : []) : [];
  if (town) {
    const { name, localNames, center: location } = town;
    return { landmark: { name, localNames, location }, city: town };
  }
  const index = landmarksByKey();
  const typed = keyOf(text);
  const key = (index.has(typed) ? typed : checker()(typed)) ?? "";
  const bestKnown = isCommonName(key) ? undefined : index.get(key)?.[0];
  const found = (city && landmarkAround(key, city.center)) ?? bestKnown;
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
