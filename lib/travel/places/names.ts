import { addTo, lazy } from "../lazy";
import type { Place } from "../place";
import { HAN } from "../scripts";
import { type Area, areasByKey, qualifiersOf } from "./areas";
import { theAtlas } from "./atlas";
import type { Town } from "./sources";
import { keyOf, spellChecker } from "./spelling";
import { AIRPORT_NICKNAMES } from "./tables/airports";
import { placeForCode, placeOf } from "./town-place";

/**
 * How surely a word names a place: one that everybody knows, a city or one with an airport, any
 * other town, or an airport code.
 */
export type Renown = "famous" | "known" | "obscure" | "large_code" | "small_code";

const CITY_POPULATION = 100_000;
const AIRPORT_WEIGHT = 6;
/** A resort is named by travelers as often as a city of this size is. */
const DESTINATION_WEIGHT = 700_000;
/** Namesakes within this factor of each other are worth a question. */
const COMPARABLE = { listed: 12, unlisted: 4 };
export const MAX_CHOICES = 4;

const airportsByKey = lazy(() => {
  const index = new Map<string, string>();
  for (const { code, name } of [...theAtlas().airports.values()].reverse()) {
    const short = name.replace(" International", "");
    // "London Airport" is in Ontario, but nobody who types it means that.
    const famous = townsAt(keyOf(short.replace(" Airport", ""))).find((it) => it.listedCode);
    if (famous && famous !== theAtlas().townsByCode.get(code)) continue;
    index.set(keyOf(name), code).set(keyOf(short), code);
  }
  for (const [code, names] of Object.entries(AIRPORT_NICKNAMES)) {
    for (const name of names.split(";")) index.set(keyOf(name), code);
  }
  return index;
});

function townsAt(key: string): Town[] {
  return theAtlas().townsByKey.get(key) ?? [];
}

const townsByFirstWord = lazy(() => {
  const index = new Map<string, [key: string, town: Town][]>();
  for (const [key, towns] of theAtlas().townsByKey) {
    const [first = "", second] = key.split(" ");
    if (second) for (const town of towns) addTo(index, first, [key, town]);
  }
  return index;
});

/** The towns whose names go on from these words, the largest first. */
export function townsBeginningWith(key: string): Town[] {
  const named = townsByFirstWord().get(key.split(" ")[0] ?? "") ?? [];
  return named
    .flatMap(([name, town]) => (name.startsWith(`${key} `) ? town : []))
    .sort((a, b) => b.population - a.population);
}

/** The one airport that a code or an airport's name means. A city's name or code means none. */
export function airportAt(key: string): string | undefined {
  const code = airportsByKey().get(key) ?? key.toUpperCase();
  const isCity = townsAt(key).some((town) => town.listedCode);
  return !isCity && theAtlas().airports.has(code) ? code : undefined;
}

/** Whether two names in a row are a town and its airport: "London Heathrow", 上海浦东. */
export function isAirportOf(townKey: string, airportKey: string): boolean {
  const served = theAtlas().townsByCode.get(airportAt(airportKey) ?? "");
  return served !== undefined && townsAt(townKey).includes(served);
}

function renownOfCode(key: string): Renown | undefined {
  const { townsByCode, airports } = theAtlas();
  const code = key.toUpperCase();
  if (!townsByCode.has(code)) return undefined;
  return airports.get(code)?.isLarge === false ? "small_code" : "large_code";
}

export function renownOf(key: string): Renown | undefined {
  const towns = townsAt(key);
  if (areasByKey().has(key) || towns.some((town) => town.listedCode)) return "famous";
  if (airportsByKey().has(key)) return "known";
  const isKnown = towns.some(
    (town) => town.code || town.destination || town.population >= CITY_POPULATION,
  );
  return renownOfCode(key) ?? (isKnown ? "known" : towns[0] && "obscure");
}

function keysOf(renown: Renown): string[] {
  const keys = [...theAtlas().townsByKey.keys(), ...areasByKey().keys()];
  return keys.filter((key) => renownOf(key) === renown);
}

const famousKeys = lazy(() => keysOf("famous"));
const checkers = {
  famous: lazy(() => spellChecker(famousKeys())),
  // The famous come first, so that they win when a slip lies between two names.
  all: lazy(() => spellChecker([...famousKeys(), ...keysOf("known")])),
};

export function respell(key: string, among: "famous" | "all"): string | undefined {
  return checkers[among]()(key);
}

const nameWords = lazy(() => {
  const provinces = [...theAtlas().provinces.values()].map(({ name }) => keyOf(name));
  return new Set([...famousKeys(), ...provinces].flatMap((key) => key.split(" ")));
});

/** Whether a word belongs to the name of a famous place or a province, and so is no slip. */
export function isInPlaceName(word: string): boolean {
  return nameWords().has(word);
}

/** Chinese has no spaces, so a reader needs the names beforehand to find where words end. */
export function chinesePlaceKeys(): string[] {
  const keys = [...theAtlas().townsByKey.keys(), ...areasByKey().keys(), ...airportsByKey().keys()];
  return keys.filter((key) => HAN.test(key));
}

function qualifiedTowns(key: string, qualifier: string): Town[] {
  return townsAt(key).filter((town) => qualifiersOf(town).includes(qualifier));
}

export function qualifies(key: string, qualifier: string): boolean {
  return qualifiedTowns(key, qualifier).length > 0;
}

/** Whether a town may lie in an area. We know a region's country, and not its borders. */
export function mayLieIn(key: string, areaKey: string): boolean {
  const gateways = (areasByKey().get(areaKey) ?? []).map((it) =>
    theAtlas().townsByCode.get(it.gateway),
  );
  return townsAt(key).some((town) => gateways.some((it) => it?.countryCode === town.countryCode));
}

function weightOf(town: Town): number {
  if (town.destination) return Math.max(town.population * AIRPORT_WEIGHT, DESTINATION_WEIGHT);
  return Math.max(town.population, 5000) * (town.code && !town.listedCode ? AIRPORT_WEIGHT : 1);
}

/** The likeliest of some namesakes, and any that rival it. */
function contenders(towns: Town[], home?: Place): Town[] {
  const listed = towns.filter((town) => town.listedCode);
  const ranked = (listed.length > 0 ? listed : [...towns]).sort(
    (a, b) => weightOf(b) - weightOf(a),
  );
  const least = Math.max(...ranked.map(weightOf)) / COMPARABLE[listed[0] ? "listed" : "unlisted"];
  const rivals = ranked.filter((town) => weightOf(town) >= least).slice(0, MAX_CHOICES);
  const atHome = rivals.filter((town) => town.countryCode === home?.countryCode);
  return listed.length === 0 && atHome.length > 0 ? atHome : rivals;
}

function placeOfArea({ named, gateway }: Area): Place[] {
  const place = placeForCode(gateway);
  return place ? [{ ...place, standsFor: named }] : [];
}

/** What a name can mean, the likeliest first. More than one is worth a question. */
export function placesAt(key: string, home?: Place): Place[] {
  const towns = townsAt(key);
  const areas = areasByKey().get(key) ?? [];
  if (!towns.some((town) => town.listedCode)) {
    const listed = areas.filter((area) => area.kind === "listed").slice(0, 1);
    if (areas.length > 0) return (listed.length > 0 ? listed : areas).flatMap(placeOfArea);
    const airport = placeForCode(airportsByKey().get(key) ?? key.toUpperCase());
    if (airport) return [airport];
  }
  return contenders(towns, home).map((town) => placeOf(town));
}

export function qualifiedPlacesAt(key: string, qualifier: string): Place[] {
  const towns = qualifiedTowns(key, qualifier);
  // One province has one town of a name that anybody flies to.
  const distinct = contenders(towns).filter(
    (town, index, all) => all.findIndex((it) => it.province === town.province) === index,
  );
  return distinct.map((town) => placeOf(town));
}
