import { distanceKm } from "../geo";
import { addTo, lazy } from "../lazy";
import { type Airport, loadAirports, loadTowns, type Town } from "./sources";
import { keyOf } from "./spelling";
import { METRO_AIRPORTS } from "./tables/airports";
import { CITIES_OF_THE_AMERICAS } from "./tables/cities-americas";
import { CITIES_OF_ASIA_AND_THE_PACIFIC } from "./tables/cities-asia-pacific";
import { CITIES_OF_EUROPE_AND_AFRICA } from "./tables/cities-europe-africa";
import { DESTINATIONS } from "./tables/destinations";
import { type Row, rowsOf } from "./tables/rows";

// Joins the packages' airports and towns with our own tables.

type Atlas = {
  airports: Map<string, Airport>;
  /** The largest first. */
  towns: Town[];
  townsByKey: Map<string, Town[]>;
  /** The town that each airport or city code serves. */
  townsByCode: Map<string, Town>;
  provinces: Map<string, NonNullable<Airport["region"]>>;
};

const IN_TOWN_KM = 12;
const SERVED_WITHIN_KM = 110;
const SAME_DESTINATION_KM = 25;
const LISTED_WITHIN_KM = 160;

export function mainAirportOf({ airports }: Atlas, code: string): Airport | undefined {
  return airports.get(METRO_AIRPORTS[code]?.slice(0, 3) ?? code);
}

function findNear(
  atlas: Atlas,
  names: string[],
  airport: Pick<Airport, "location">,
  km: number,
): Town | undefined {
  return names
    .flatMap((name) => atlas.townsByKey.get(keyOf(name)) ?? [])
    .find((town) => distanceKm(town.center, airport.location) <= km);
}

/** For an island or resort that the town list lacks. */
function addTownAt(atlas: Atlas, airport: Airport, name: string): Town {
  const { countryCode, location } = airport;
  const town = { name, countryCode, center: location, population: 0, province: airport.code };
  atlas.towns.push(town);
  addTo(atlas.townsByKey, keyOf(name), town);
  return town;
}

function addListedTown(atlas: Atlas, { head: code, named, names }: Row): void {
  const airport = mainAirportOf(atlas, code);
  if (!airport) return;
  const town =
    findNear(atlas, names, airport, LISTED_WITHIN_KM) ??
    findNear(atlas, airport.serves, airport, SERVED_WITHIN_KM) ??
    addTownAt(atlas, airport, named.name);
  Object.assign(town, named, { listedCode: code });
  for (const name of names) addTo(atlas.townsByKey, keyOf(name), town);
}

/** The town list codes its provinces but does not name them; an airport's record does. */
function sharesProvince(town: Town, { region, location }: Airport): boolean {
  if (town.countryCode === "US") return town.province === `US-${region?.code}`;
  return region?.name.includes(town.name) || distanceKm(town.center, location) <= IN_TOWN_KM;
}

function linkAirport(atlas: Atlas, airport: Airport): void {
  const [servedName = airport.name] = airport.serves;
  const town =
    atlas.townsByCode.get(airport.code) ??
    findNear(atlas, airport.serves, airport, SERVED_WITHIN_KM) ??
    addTownAt(atlas, airport, servedName);
  atlas.townsByCode.set(airport.code, town);
  if (!town.listedCode) town.code ??= airport.code;
  if (airport.region && !atlas.provinces.has(town.province) && sharesProvince(town, airport)) {
    atlas.provinces.set(town.province, airport.region);
  }
}

/** Of the listed towns that fly from one code, the first owns it: Osaka, and not Kyoto. */
function claimCodes(atlas: Atlas, rows: Row[]): void {
  for (const { head: code, named } of rows) {
    const town = atlas.townsByKey.get(keyOf(named.name))?.find((it) => it.listedCode === code);
    if (!town || atlas.townsByCode.has(code)) continue;
    town.code = code;
    for (const owned of [code, ...(METRO_AIRPORTS[code]?.split(" ") ?? [])]) {
      if (!atlas.townsByCode.has(owned)) atlas.townsByCode.set(owned, town);
    }
  }
}

function addDestination(atlas: Atlas, { head, named, names }: Row): void {
  const [province = "", latitude, longitude, code = ""] = head.split(" ");
  const countryCode = province.slice(0, 2);
  const center = { latitude: Number(latitude), longitude: Number(longitude) };
  const known = findNear(atlas, names, { location: center }, SAME_DESTINATION_KM);
  const town = known ?? { name: named.name, countryCode, center, population: 0, province };
  if (!known) atlas.towns.push(town);
  const gateway = atlas.airports.has(code) ? code : undefined;
  Object.assign(town, named, { center, destination: { gateway } });
  for (const key of new Set(names.map(keyOf)))
    if (!atlas.townsByKey.get(key)?.includes(town)) addTo(atlas.townsByKey, key, town);
}

export function listedCityRows(): Row[] {
  const tables = [
    CITIES_OF_THE_AMERICAS,
    CITIES_OF_EUROPE_AND_AFRICA,
    CITIES_OF_ASIA_AND_THE_PACIFIC,
  ];
  return tables.flatMap(rowsOf);
}

export const theAtlas = lazy((): Atlas => {
  const airports = loadAirports().sort((a, b) => Number(b.isLarge) - Number(a.isLarge));
  const atlas: Atlas = {
    airports: new Map(airports.map((airport) => [airport.code, airport])),
    towns: loadTowns(),
    townsByKey: new Map(),
    townsByCode: new Map(),
    provinces: new Map([["US-DC", { name: "District of Columbia", code: "DC" }]]),
  };
  for (const town of atlas.towns) addTo(atlas.townsByKey, keyOf(town.name), town);
  const rows = listedCityRows();
  for (const row of rows) addListedTown(atlas, row);
  claimCodes(atlas, rows);
  for (const airport of airports) linkAirport(atlas, airport);
  for (const row of rowsOf(DESTINATIONS)) addDestination(atlas, row);
  return atlas;
});
