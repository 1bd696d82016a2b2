import { type Airport, allAirports } from "../geography/airports";
import { distanceKm, nearest, type Point, wrapLongitude } from "../geography/distance";
import { labelOf, type Town, townAt, townsWithin } from "../geography/towns";
import { memoize } from "../support/lazy";
import { first, sortBy } from "../support/lists";

/** A town, or a patch of country between towns, with the hotels that stand in it. */
export type Locality = Point & {
  /** The serial number of its first hotel; the others follow. */
  firstSerial: number;
  label: string;
  country: string;
  region: string;
  population: number;
  isRural: boolean;
  hotelCount: number;
  spreadKm: number;
};

type Size = [population: number, hotelCount: number, spreadKm: number];
const SIZES: readonly Size[] = [
  [3_000_000, 190, 8],
  [750_000, 120, 6],
  [200_000, 60, 4],
  [40_000, 20, 2.5],
  [0, 10, 1.4],
];

const SERIALS_PER_TOWN = 200;
const FIRST_RURAL_SERIAL = 40_000_000;
const RURAL_HOTELS = 8;
const PATCHES_PER_DEGREE = 40;
const PATCH_COLUMNS = 360 * PATCHES_PER_DEGREE;
const MOST_TOWNS = 30;

export const townLocality = memoize((town: Town): Locality => {
  const [, hotelCount, spreadKm] = first(SIZES.filter(([least]) => town.population >= least));
  const { index, name, ...place } = town;
  const identity = { firstSerial: index * SERIALS_PER_TOWN, label: labelOf(name) };
  return { ...place, ...identity, isRural: false, hotelCount, spreadKm };
});

/** The place data stops at towns of 1,000 people, so beaches and lodges live on a grid instead. */
function ruralLocality(patch: number): Locality | undefined {
  const centre = {
    latitude: (Math.floor(patch / PATCH_COLUMNS) + 0.5) / PATCHES_PER_DEGREE - 90,
    longitude: ((patch % PATCH_COLUMNS) + 0.5) / PATCHES_PER_DEGREE - 180,
  };
  if (Math.abs(centre.latitude) > 85) return undefined;
  const airfields = allAirports()
    .filter((airport) => Math.abs(airport.latitude - centre.latitude) < 1)
    .map((airport) => ({ ...airport, name: airport.city, region: "" }));
  const neighbour = nearest(centre, [...townsWithin(centre, 100), ...airfields]);
  if (!neighbour || distanceKm(centre, neighbour) > 100) return undefined;
  return {
    ...centre,
    firstSerial: FIRST_RURAL_SERIAL + patch * RURAL_HOTELS,
    label: labelOf(neighbour.name),
    country: neighbour.country,
    region: neighbour.region,
    population: 0,
    isRural: true,
    hotelCount: RURAL_HOTELS,
    spreadKm: 1.4,
  };
}

function patchOf({ latitude, longitude }: Point): number {
  const row = Math.floor((latitude + 90) * PATCHES_PER_DEGREE);
  return row * PATCH_COLUMNS + Math.floor((wrapLongitude(longitude) + 180) * PATCHES_PER_DEGREE);
}

export function localityOfSerial(serial: number): Locality | undefined {
  if (serial >= FIRST_RURAL_SERIAL) {
    return ruralLocality(Math.floor((serial - FIRST_RURAL_SERIAL) / RURAL_HOTELS));
  }
  const town = townAt(Math.floor(serial / SERIALS_PER_TOWN));
  return town && townLocality(town);
}

/** The localities nearest to a point whose hotels may lie within the radius. */
export function localitiesNear(centre: Point, radiusKm: number): Locality[] {
  const gapKm = (locality: Locality): number => distanceKm(centre, locality) - locality.spreadKm;
  const towns = townsWithin(centre, Math.min(radiusKm, 100) + first(SIZES)[2]).map(townLocality);
  const near = sortBy(towns, gapKm).slice(0, MOST_TOWNS);
  const isInTown = near.some((town) => gapKm(town) < 0);
  const rural = isInTown ? undefined : ruralLocality(patchOf(centre));
  return rural ? [rural, ...near] : near;
}

/** The airport that gives a locality its city code and its clock. */
export const airportNear = memoize((locality: Locality): Airport => {
  const atHome = allAirports().filter(({ country }) => country === locality.country);
  const weight = { large: 0.35, medium: 1, small: 3 };
  const remoteness = (airport: Airport): number =>
    distanceKm(locality, airport) * (airport.isServed ? weight[airport.size] : 6);
  return first(sortBy(atHome.length > 0 ? atHome : allAirports(), remoteness));
});
