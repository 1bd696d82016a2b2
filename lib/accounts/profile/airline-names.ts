import { AIRLINES } from "@/lib/travel/airlines";
import { fold } from "@/lib/travel/places/spelling";

const PROGRAMS: Record<string, string[]> = {
  AA: ["AAdvantage"],
  UA: ["MileagePlus", "Mileage Plus", "前程万里"],
  DL: ["SkyMiles", "Sky Miles"],
  WN: ["Rapid Rewards"],
  B6: ["TrueBlue", "True Blue"],
  AS: ["Mileage Plan"],
  AC: ["Aeroplan"],
  AM: ["Club Premier"],
  AV: ["LifeMiles"],
  LA: ["LATAM Pass"],
  BA: ["Executive Club"],
  IB: ["Iberia Plus"],
  AF: ["Flying Blue"],
  LH: ["Miles & More", "Miles and More"],
  EK: ["Skywards"],
  SQ: ["KrisFlyer"],
  CX: ["Asia Miles", "亚洲万里通"],
  CA: ["凤凰知音"],
  MU: ["东方万里行"],
};

/** Each loyalty program's airline, by the program's folded name. */
export const AIRLINE_OF_PROGRAM = new Map(
  Object.entries(PROGRAMS).flatMap(([code, names]) => names.map((name) => [fold(name), code])),
);

/** Each airline's code, by its folded names and by the code itself. */
export const AIRLINE_OF_NAME = new Map(
  AIRLINES.flatMap(({ code, name, aliases }) =>
    [code, name, ...aliases].map((it) => [fold(it.replace("~", "")), code]),
  ),
);

/** The code for an airline's name, its program's name, or any two-character code. */
export function airlineCalled(words: string): string | undefined {
  const key = fold(words.trim());
  const known = AIRLINE_OF_NAME.get(key) ?? AIRLINE_OF_PROGRAM.get(key);
  return known ?? (/^[a-z0-9]{2}$/.test(key) ? key.toUpperCase() : undefined);
}
