import { distanceKm } from "../geo";
import type { Place } from "../place";
import { mainAirportOf, theAtlas } from "./atlas";
import { METRO_AIRPORTS } from "./tables/airports";

/** The farthest that anyone drives to an airport for a fare. */
export const DRIVEN_KM = 400;
/** The first of these that holds another airport is what "nearby" means for a town. */
const NEARBY_KM = [100, 200];
/** A small airport any farther out is seldom worth the drive, and may be on an island. */
const SMALL_AIRPORT_KM = 85;

/** From the middle of a town to an airport, or to a city's main one. */
export function kmToAirport({ center }: Place, code: string): number {
  const airport = mainAirportOf(theAtlas(), code);
  return airport ? distanceKm(center, airport.location) : Infinity;
}

/** The airports that a search for a place takes in, the nearest first. */
export function airportsOf(place: Place): string[] {
  const codes = METRO_AIRPORTS[place.code]?.split(" ") ?? [place.code];
  return codes.sort((a, b) => kmToAirport(place, a) - kmToAirport(place, b));
}

/** By its town, unless that goes by another code: Burbank, but Gatwick. */
export function airportName(code: string): Pick<Place, "name" | "localNames"> {
  const { townsByCode, airports } = theAtlas();
  const [town, airport] = [townsByCode.get(code), airports.get(code)];
  if (town && (town.code === code || !airport))
    return { name: town.name, localNames: town.localNames };
  return { name: airport?.name.replace(/( International)? Airport$/, "") ?? code };
}

/** Whether a search for a place already takes in an airport, as one for London does Gatwick. */
export function isSearchedWith(place: Place, code: string): boolean {
  return place.code === code || (METRO_AIRPORTS[place.code]?.includes(code) ?? false);
}

/** The other airports around a town in its own country, the large ones first and then the nearest. */
export function airportsAround(place: Place): string[] {
  const others = [...theAtlas().airports.values()]
    .filter(
      ({ code, countryCode }) => countryCode === place.countryCode && !isSearchedWith(place, code),
    )
    .map(({ code, isLarge, location }) => ({
      code,
      isLarge,
      km: distanceKm(place.center, location),
    }))
    .sort((a, b) => Number(b.isLarge) - Number(a.isLarge) || a.km - b.km);
  const rings = NEARBY_KM.map((reach) =>
    others.filter(({ km, isLarge }) => km <= (isLarge ? reach : SMALL_AIRPORT_KM)),
  );
  return (rings.find(({ length }) => length > 0) ?? []).map(({ code }) => code);
}
