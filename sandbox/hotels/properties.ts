import { LRUCache } from "lru-cache";
import { z } from "zod";
import { distanceKm, offsetPoint, type Point } from "../geography/distance";
import { cityCodeOf } from "../geography/metro-areas";
import { draw, drawBetween, drawInt } from "../support/draw";
import { cycle, sortBy, words } from "../support/lists";
import { slug } from "../support/text";
import { airportNear, type Locality, localitiesNear, localityOfSerial } from "./localities";
import { nameStyleOf } from "./name-styles";

const AMENITIES = ["wifi", "restaurant", "parking", "gym", "pool", "spa", "pets"] as const;
export type Amenity = (typeof AMENITIES)[number];

export const hotelSchema = z.object({
  /** Unique on the planet. Each supplier derives its own hotel code from it. */
  serial: z.int(),
  name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  stars: z.int(),
  street: z.string(),
  city: z.string(),
  cityCode: z.string(),
  state: z.string().optional(),
  country: z.string(),
  zone: z.string(),
  amenities: z.array(z.enum(AMENITIES)),
  isRural: z.boolean(),
  /** An ordinary night in the simplest room, before tax. */
  nightlyDollars: z.number(),
});
export type Hotel = z.infer<typeof hotelSchema>;

/** Where a hotel stands and what it is called: cheap enough to compute for a whole region. */
type Site = Point & { locality: Locality; index: number; name: string };

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Shares no factor with the 192 names of a style, so no two hotels of a town have the same. */
const NAME_STRIDE = 59;
const RURAL_PATTERNS = ["* Retreat @", "* Hideaway @", "* Resort @", "* Rooms @"];
const STARS = [3, 4, 2, 3, 5, 3, 4];
const DOLLARS_BY_STARS = [0, 0, 72, 108, 168, 335];
const DEAR_COUNTRIES = new Set(words("US CA GB IE FR NL CH DK NO SE IS AU SG HK AE IL MC"));
const MIDDLING_COUNTRIES = new Set(words("DE AT BE IT ES PT FI LU JP KR NZ QA SA GR"));

function siteAt(seed: number, locality: Locality, index: number): Site {
  const town = [seed, locality.firstSerial];
  // A sunflower spiral covers the town evenly, a little denser in the middle.
  const km = locality.spreadKm * ((index + draw(index, ...town)) / locality.hotelCount) ** 0.6;
  const bearing = index * GOLDEN_ANGLE + 7 * draw("turn", ...town);
  const style = nameStyleOf(locality.country);
  const patterns = locality.isRural ? RURAL_PATTERNS : style.patterns;
  const nth = drawInt(1000, "name", ...town) + index * NAME_STRIDE;
  const name = cycle(patterns, nth)
    .replace("*", cycle(style.words, Math.floor(nth / patterns.length)))
    .replace("@", locality.label);
  return { ...offsetPoint(locality, km, bearing), locality, index, name };
}

export function sitesOf(seed: number, locality: Locality): Site[] {
  return Array.from({ length: locality.hotelCount }, (_, index) => siteAt(seed, locality, index));
}

function costOfLiving({ country, population }: Locality): number {
  const level = DEAR_COUNTRIES.has(country) ? 1.2 : MIDDLING_COUNTRIES.has(country) ? 1 : 0.72;
  return level * (population > 750_000 ? 1.18 : population > 200_000 ? 1 : 0.9);
}

export function hotelOn(seed: number, { locality, index, ...site }: Site): Hotel {
  const serial = locality.firstSerial + index;
  const stars = cycle(STARS, index + drawInt(STARS.length, seed, locality.firstSerial));
  const style = nameStyleOf(locality.country);
  const airport = airportNear(locality);
  const character = drawBetween(0.85, 1.2, seed, "price", serial);
  return {
    ...site,
    serial,
    stars,
    street: style.street
      .replace("#", String(1 + drawInt(240, seed, "door", serial)))
      .replace("*", cycle(style.words, drawInt(100, seed, "street", serial))),
    city: locality.label,
    cityCode: cityCodeOf(airport.code),
    ...(locality.country === "US" && locality.region ? { state: locality.region } : {}),
    country: locality.country,
    zone: airport.zone,
    amenities: AMENITIES.filter((name) => name === "wifi" || draw(seed, name, serial) < stars / 6),
    isRural: locality.isRural,
    nightlyDollars: cycle(DOLLARS_BY_STARS, stars) * costOfLiving(locality) * character,
  };
}

export function findHotel(seed: number, serial: number): Hotel | undefined {
  const locality = Number.isInteger(serial) && serial >= 0 ? localityOfSerial(serial) : undefined;
  const index = serial - (locality?.firstSerial ?? 0);
  if (!locality || index >= locality.hotelCount) return undefined;
  return hotelOn(seed, siteAt(seed, locality, index));
}

const MOST_HOTELS = 200;

// Every search of every supplier asks, and the answer depends on nothing that a world changes.
const neighbourhoods = new LRUCache<string, Hotel[]>({ max: 100 });

/** The hotels within a radius, nearest first. */
export function hotelsNear(seed: number, centre: Point, radiusKm: number): Hotel[] {
  const key = `${seed} ${centre.latitude} ${centre.longitude} ${radiusKm}`;
  const hotels = neighbourhoods.get(key) ?? layOut(seed, centre, radiusKm);
  neighbourhoods.set(key, hotels);
  return [...hotels];
}

function layOut(seed: number, centre: Point, radiusKm: number): Hotel[] {
  const sites = localitiesNear(centre, radiusKm)
    .flatMap((locality) => sitesOf(seed, locality))
    .filter((site) => distanceKm(centre, site) <= radiusKm);
  return sortBy(sites, (site) => distanceKm(centre, site))
    .slice(0, MOST_HOTELS)
    .map((site) => hotelOn(seed, site));
}

/** One id for a hotel, whoever sells it. */
export const propertyIdOf = ({ name, latitude, longitude }: Hotel): string =>
  `${slug(name)}@${latitude.toFixed(2)},${longitude.toFixed(2)}`;

/** Guests' mean score out of 10, which leans on the stars. A few hotels are too new for one. */
export function reviewsOf({ name, serial, stars }: Hotel): { score: number; count: number } | null {
  if (draw("new", name, serial) < 0.06) return null;
  const score = 6.1 + 0.4 * stars + drawBetween(0, 1.7, "score", name, serial);
  return { score: Math.round(score * 10) / 10, count: 40 + drawInt(2400, "reviews", name, serial) };
}
