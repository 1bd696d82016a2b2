import { type Coordinates, distanceKm } from "../geo";
import type { Place } from "../place";
import { theAtlas } from "./atlas";
import { placesAt, qualifiedPlacesAt, qualifies, renownOf, respell } from "./names";
import type { Town } from "./sources";
import { keyOf } from "./spelling";
import { SEASONS, type Theme } from "./tables/themes";
import { placeForCode, placeOf } from "./town-place";

const CITY_REACH_KM = 25;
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
  const known = renownOf(key) ? key : respell(key, "all");
  return known ? placesAt(known, home) : [];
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
