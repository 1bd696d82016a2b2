import type { FareFamily } from "@/lib/travel/offer";

// The first match wins: "Basic Economy" and "Business Light" are basic, "Main Flex" is flexible.
const BRAND_WORDS: readonly (readonly [RegExp, FareFamily])[] = [
  [/BASIC|(?<!F|DE)LIGHT|\bLITE\b|SAVER|HAND BAG|^VALUE$/, "basic"],
  [/(?<!NON? ?|SEMI ?|IN)(FLEX|REFUNDABLE)|LATITUDE/, "flexible"],
  [/^MAIN|STANDARD|CLASSIC|COMFORT|\b(ECONOMY|PREMIUM|BUSINESS|FIRST)\b/, "standard"],
];

const STRICTEST_FIRST: readonly FareFamily[] = ["basic", "standard", "flexible"];

/** A journey is as strict as its strictest fare. Null if any brand is absent or unrecognised. */
export function fareFamilyOf(brands: readonly (string | undefined)[]): FareFamily | null {
  const families = brands.map(familyOfBrand);
  if (families.includes(null)) return null;
  return STRICTEST_FIRST.find((family) => families.includes(family)) ?? null;
}

function familyOfBrand(brand = ""): FareFamily | null {
  const words = brand
    .toUpperCase()
    .replace(/[^A-Z]+/g, " ")
    .trim();
  return BRAND_WORDS.find(([pattern]) => pattern.test(words))?.[1] ?? null;
}
