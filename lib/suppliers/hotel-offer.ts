import { type Coordinates, distanceKm } from "@/lib/travel/geo";
import type { Amenity, HotelOffer } from "@/lib/travel/offer";
import type { Read } from "./outcomes";
import { ok } from "./parsing";

const AMENITY_WORDS: readonly (readonly [Amenity, RegExp])[] = [
  ["wifi", /wi-?fi|wireless/i],
  ["breakfast", /breakfast/i],
  ["pool", /\bpools?\b(?! table)/i],
  ["gym", /\bgym|fitness|health club/i],
  ["parking", /parking/i],
  ["spa", /\bspa\b/i],
  ["pets", /\bpets?\b/i],
  ["restaurant", /restaurant/i],
  ["airport_shuttle", /airport (shuttle|transfer)/i],
  ["accessible", /wheel ?chair|accessible|accessibility mobility|disabled/i],
];

/** Reads a supplier's words or codes: "Outdoor pool", "PETS_ALLOWED". */
export function amenitiesIn(descriptions: readonly string[]): Amenity[] {
  const offered = descriptions
    .map((words) => words.replaceAll("_", " "))
    .filter((words) => !/\b(no|not)\b/i.test(words))
    .join("\n");
  return AMENITY_WORDS.filter(([, words]) => words.test(offered)).map(([amenity]) => amenity);
}

export function nearestFirst(offers: Read<HotelOffer[]>, center: Coordinates): Read<HotelOffer[]> {
  if (offers.kind === "failed") return offers;
  const away = ({ property }: HotelOffer): number => distanceKm(center, property.location);
  return ok(offers.value.toSorted((a, b) => away(a) - away(b)));
}
