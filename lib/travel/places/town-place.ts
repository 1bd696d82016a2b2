import { distanceKm } from "../geo";
import type { Place } from "../place";
import { mainAirportOf, theAtlas } from "./atlas";
import type { Airport, Town } from "./sources";

// A large airport at home is worth a longer drive than an airstrip or one across a border.
const SMALL_AIRPORT_PENALTY = 2.2;
const BORDER_PENALTY = 1.8;

function handiestAirport(town: Town): Airport {
  const cost = (airport: Airport): number =>
    distanceKm(town.center, airport.location) *
    (airport.isLarge ? 1 : SMALL_AIRPORT_PENALTY) *
    (airport.countryCode === town.countryCode ? 1 : BORDER_PENALTY);
  return [...theAtlas().airports.values()]
    .map((airport) => ({ airport, cost: cost(airport) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).airport;
}

/** The town as somewhere to fly to, by `airportCode` when one airport was named. */
export function placeOf(town: Town, airportCode?: string): Place {
  const atlas = theAtlas();
  const code = airportCode ?? town.code ?? town.listedCode ?? town.destination?.gateway;
  const airport = (code && mainAirportOf(atlas, code)) || handiestAirport(town);
  const drive = {
    name: airport.name,
    distanceKm: Math.round(distanceKm(town.center, airport.location)),
  };
  // A resort's airport may be listed under a longer name: Bahías de Huatulco.
  const isThisTown = (served: string): boolean =>
    town.destination ? served.includes(town.name) : served === town.name;
  // Newark's airport is sold under New York's city code, and is still Newark's.
  const hasAirport = town.code ?? airportCode ?? airport.serves.some(isThisTown);
  const region = atlas.provinces.get(town.province)?.name;
  return {
    name: town.name,
    ...(town.localNames && { localNames: town.localNames }),
    code: code ?? airport.code,
    countryCode: town.countryCode,
    ...(region && { region }),
    timeZone: airport.timeZone,
    center: town.center,
    ...(!hasAirport && { airport: drive }),
  };
}

export function placeForCode(code: string): Place | undefined {
  const town = theAtlas().townsByCode.get(code);
  return town && placeOf(town, code);
}
