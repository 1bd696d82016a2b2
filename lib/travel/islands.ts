import type { Place } from "./place";

/** Countries and regions that no road or railway reaches from outside. */
const ISLANDS = new Set([
  ...["IE", "IS", "MT", "CY", "JP", "TW", "LK", "AU", "NZ", "CU", "JM", "PR", "MG", "MU", "KR"],
  ...["Sardinia", "Sicily", "Corsica", "Crete", "Tasmania", "Jejudo", "Hainan Province"],
]);

/** Those in which each airport may be on an island of its own. */
const ARCHIPELAGOS = new Set([
  ...["BS", "MV", "FJ", "PH", "CV", "AW", "CW", "BB", "KY", "TC", "VI"],
  ...["Islas Baleares", "Canary Islands", "Hawaii", "Okinawa Prefecture"],
  ...["South Aegean", "North Aegean", "Ionian Islands"],
]);

function landOf({ countryCode, region = "", code }: Place): string | undefined {
  if (ARCHIPELAGOS.has(region) || ARCHIPELAGOS.has(countryCode)) return code;
  if (region === "Northern Ireland") return "IE";
  return [region, countryCode].find((area) => ISLANDS.has(area));
}

export function isAcrossWater(a: Place, b: Place): boolean {
  return landOf(a) !== landOf(b);
}
