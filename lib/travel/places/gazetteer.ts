import { type Coordinates, distanceKm, isSameTown } from "../geo";
import type { Place } from "../place";
import { theAtlas } from "./atlas";
import { isCommonName, landmarkAround, landmarksByKey } from "./landmark-index";
import {
  MAX_CHOICES,
  placesAt,
  qualifiedPlacesAt,
  qualifies,
  renownOf,
  respell,
  townsBeginningWith,
} from "./names";
import type { Town } from "./sources";
import { keyOf } from "./spelling";
import { SEASONS, type Theme } from "./tables/themes";
import { placeForCode, placeOf } from "./town-place";

const CITY_REACH_KM = 25;
const NEXT_DOOR_KM = 60;
const DAYS_DRIVE_KM = 400;
const IDEAS_SHOWN = 4;

/** Each way to cut "Portland, Maine" or "portland maine" into a name and what follows it. */
function cutsOf(text: string): [name: string, qualifier: string][] {
  const words = text.split(/[\s,，、]+/).slice(0, 10);
  return words
    .map((_, index): [string, string] => [
      keyOf(words.slice(0, index).join(" ")),
      keyOf(words.slice(index).join(" ")),
    ])
    .slice(1)
    .reverse();
}

/**
 * What the words can mean, the likeliest first: none for an unknown place, and more than one only
 * for namesakes that are worth a question.
 */
export function findPlaces(text: string, home?: Place): Place[] {
  const key = keyOf(text);
  const cut = cutsOf(text).find(([name, qualifier]) => qualifies(name, qualifier));
  if (cut && (/[,，]/.test(text) || !renownOf(key))) return qualifiedPlacesAt(...cut);
  // To fly to Shinjuku is to fly to Tokyo.
  const [landmark] = renownOf(key) || isCommonName(key) ? [] : (landmarksByKey().get(key) ?? []);
  const city = landmark && placeForCode(landmark.code);
  if (city) return [city];
  const known = renownOf(key) ? key : respell(key, "all");
  return known ? placesAt(known, home) : [];
}

/**
 * Like `findPlaces`, for a town on a trip that goes to `anchors`. The namesake near the trip wins,
 * even by a longer name: San Pedro, beside Monterrey, is San Pedro Garza García. Where none is near
 * and none is famous, all are worth a question.
 */
export function findPlacesNear(text: string, anchors: Place[], home?: Place): Place[] {
  const found = findPlaces(text, home);
  const key = keyOf(text);
  const namesakes = theAtlas().townsByKey.get(key) ?? [];
  const kmTo = ({ center }: Pick<Place, "center">): number =>
    Math.min(...anchors.map((anchor) => distanceKm(anchor.center, center)));
  const [likeliest] = found;
  const district = districtOf(key, anchors);
  // A town of the same name next door is the district itself, or else the likelier to be meant.
  if (district && !namesakes.some((town) => kmTo(town) <= NEXT_DOOR_KM)) return [district];
  if (!likeliest || anchors.length === 0 || namesakes.length === 0) return found;
  if (found.length === 1 && kmTo(likeliest) <= NEXT_DOOR_KM) return found;
  const isFamous = renownOf(key) === "famous" && found.length === 1;
  const longer = isFamous ? [] : townsBeginningWith(key).filter((it) => kmTo(it) <= NEXT_DOOR_KM);
  const reach = isFamous ? NEXT_DOOR_KM : DAYS_DRIVE_KM;
  const [nearest] = [...namesakes, ...longer.slice(0, 1)]
    .filter((town) => kmTo(town) <= reach)
    .sort((a, b) => kmTo(a) - kmTo(b));
  if (nearest) return [placeOf(nearest)];
  if (isFamous || found.length > 1) return found;
  const others = namesakes.filter((town) => !isSameTown(town, likeliest));
  return [likeliest, ...others.slice(0, MAX_CHOICES - 1).map((town) => placeOf(town))];
}

/** Palermo, on a trip to Buenos Aires. */
function districtOf(key: string, anchors: Place[]): Place | undefined {
  const [district] = anchors.flatMap(({ code, countryCode, region, timeZone, center }) => {
    const found = landmarkAround(key, center)?.landmark;
    if (!found) return [];
    const { location, ...named } = found;
    return { ...named, code, countryCode, region, timeZone, center: location };
  });
  return district;
}

/** The city that a browser's time zone suggests, such as Chicago for "America/Chicago". */
export function placeForTimeZone(timeZone: string): Place | undefined {
  // "UTC" is in no town, which only a look at all of them would show.
  if (!timeZone.includes("/")) return undefined;
  const key = keyOf(timeZone.split("/").at(-1) ?? "");
  const { towns, airports, townsByKey } = theAtlas();
  const isInZone = (town: Town): boolean => airports.get(town.code ?? "")?.timeZone === timeZone;
  const namesakes = townsByKey.get(key) ?? [];
  const town = namesakes.find((it) => it.listedCode ?? isInZone(it)) ?? towns.find(isInZone);
  return town && placeOf(town);
}

/** The town that a point belongs to: a well-known city close by, or else the nearest town. */
export function placeNear(point: Coordinates): Place {
  const measured = theAtlas().towns.map((town) => ({ town, km: distanceKm(point, town.center) }));
  const cities = measured.filter(({ town, km }) => town.listedCode && km <= CITY_REACH_KM);
  const candidates = cities.length > 0 ? cities : measured;
  return placeOf(candidates.reduce((best, next) => (next.km < best.km ? next : best)).town);
}

/** The town whose centre this is, or else the town that the point belongs to. */
export function placeAt(point: Coordinates): Place {
  const town = theAtlas().towns.find(
    ({ center }) => center.latitude === point.latitude && center.longitude === point.longitude,
  );
  return town ? placeOf(town) : placeNear(point);
}

/** A few places that suit a theme in a month (1 to 12). */
export function placeIdeas(theme: Theme, month: number): Place[] {
  return SEASONS[theme]
    .split(",")
    .flatMap((entry) => {
      const [code = "", first, last] = entry.trim().split(/[ -]/);
      const sinceStart = (it: number): number => (it - Number(first) + 12) % 12;
      return sinceStart(month) <= sinceStart(Number(last)) ? (placeForCode(code) ?? []) : [];
    })
    .slice(0, IDEAS_SHOWN);
}
