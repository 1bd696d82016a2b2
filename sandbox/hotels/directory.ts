import { distanceKm, type Point } from "../geography/distance";
import { largestTowns, townsLabelled } from "../geography/towns";
import { sortBy, sum, uniqueBy, words } from "../support/lists";
import { slug } from "../support/text";
import type { World } from "../world/world";
import { type Locality, localitiesNear, localityOfSerial, townLocality } from "./localities";
import { type Hotel, hotelOn, sitesOf } from "./properties";

const COMMON_WORDS = new Set(words("the hotel inn house lodge suites resort casa villa de la le"));
const LONGEST_PLACE_WORDS = 6;

const tokensOf = (text: string): string[] => slug(text).split("-").filter(Boolean);
const weightOf = (token: string): number => (COMMON_WORDS.has(token) ? 0.25 : 1);

/** Every hotel's name ends in its place, so the places named in a keyword are where to look. */
function localitiesNamed(world: World, tokens: string[]): Locality[] {
  const labels = tokens.flatMap((_, start) =>
    tokens
      .slice(start, start + LONGEST_PLACE_WORDS)
      .map((_token, extra, phrase) => phrase.slice(0, extra + 1).join("-")),
  );
  const rural = labels
    .flatMap((label) => world.ruralLocalities.get(label) ?? [])
    .flatMap((serial) => localityOfSerial(serial) ?? []);
  return [...labels.flatMap(townsLabelled).map(townLocality), ...rural];
}

/** A rural patch has no entry in the place data, so a world lists those that it has shown. */
export function listInDirectory(world: World, hotels: readonly Hotel[]): void {
  const shown = hotels.find(({ isRural }) => isRural);
  const locality = shown && localityOfSerial(shown.serial);
  if (!locality) return;
  const label = slug(locality.label);
  const known = world.ruralLocalities.get(label) ?? [];
  if (known.includes(locality.firstSerial)) return;
  world.ruralLocalities.set(label, [...known, locality.firstSerial]);
}

/** From 0 to 1. Sharing nothing but words like "hotel" scores 0. */
function likeness(wanted: string[], name: string): number {
  const tokens = tokensOf(name);
  if (tokens.join() === wanted.join()) return 1;
  const shared = wanted.filter((part) =>
    tokens.some((token) => token === part || (part.length >= 4 && token.startsWith(part))),
  );
  if (shared.every((token) => COMMON_WORDS.has(token))) return 0;
  const overlap = (2 * sum(shared.map(weightOf))) / sum([...wanted, ...tokens].map(weightOf));
  return Math.min(0.99, overlap);
}

export type Area = { centre: Point; radiusKm: number };
type NameQuery = { keyword: string; country?: string; area?: Area; limit: number };

/** Hotels whose names resemble the keyword, likeliest first. Near matches are included. */
export function hotelsNamed(world: World, query: NameQuery): { hotel: Hotel; likeness: number }[] {
  const wanted = tokensOf(query.keyword);
  const { area } = query;
  const wellKnown = area
    ? localitiesNear(area.centre, area.radiusKm)
    : largestTowns(10, query.country).map(townLocality);
  const localities = uniqueBy(
    [...localitiesNamed(world, wanted), ...wellKnown],
    ({ firstSerial }) => firstSerial,
  ).filter(({ country }) => !query.country || country === query.country);
  const matches = sortBy(localities, ({ population }) => -population)
    .flatMap((locality) => sitesOf(world.seed, locality))
    .filter((site) => !area || distanceKm(area.centre, site) <= area.radiusKm)
    .map((site) => ({ site, likeness: likeness(wanted, site.name) }))
    .filter((match) => match.likeness > 0);
  return sortBy(matches, (match) => -match.likeness)
    .slice(0, query.limit)
    .map((match) => ({ hotel: hotelOn(world.seed, match.site), likeness: match.likeness }));
}
