import { z } from "zod";
import { coordinatesSchema } from "./geo";
import { type Language, languageSchema } from "./language";

const named = {
  /** In English. */
  name: z.string(),
  localNames: z.partialRecord(languageSchema, z.string()).optional(),
};

/** Somewhere to fly to and sleep in. Only the gazetteer makes one; words are mere mentions. */
export const placeSchema = z.object({
  ...named,
  /** The IATA city or airport code that flights use. */
  code: z.string().length(3),
  countryCode: z.string().length(2),
  /** The state or province, which tells namesakes apart. */
  region: z.string().optional(),
  timeZone: z.string(),
  /** Where hotels are sought: the centre of the town, even when an airport was named. */
  center: coordinatesSchema,
  /** Set for a town with no airport of its own. */
  airport: z.object({ name: z.string(), distanceKm: z.number() }).optional(),
  /** Set when a country or region was named and this is its main gateway: "Costa Rica". */
  standsFor: z.object(named).optional(),
});
export type Place = z.infer<typeof placeSchema>;

export const landmarkSchema = z.object({ ...named, location: coordinatesSchema });
export type Landmark = z.infer<typeof landmarkSchema>;

export function nameIn(subject: Pick<Place, "name" | "localNames">, language: Language): string {
  return subject.localNames?.[language] ?? subject.name;
}
