import { z } from "zod";
import { digestOf } from "@/lib/platform/digest";
import { moneySchema } from "@/lib/travel/money";
import { cabinSchema, carClassSchema, fareFamilySchema } from "@/lib/travel/offer";
import { placeSchema } from "@/lib/travel/place";

/** What changes for a journey whose longest flight lasts at least so long. */
const longFlightSchema = z.object({
  fromMinutes: z.number().int(),
  cabins: z.array(cabinSchema).optional(),
  maxPerSegment: moneySchema.optional(),
});
export type LongFlight = z.infer<typeof longFlightSchema>;

const cityCapSchema = z.object({
  /** Words that name this city and no other: "Portland, Maine, US". */
  label: z.string(),
  place: placeSchema.pick({ name: true, localNames: true, center: true }),
  maxNightly: moneySchema,
});
export type CityCap = z.infer<typeof cityCapSchema>;

/** An organization's rules as they are stored, with nothing left to interpret. Absent allows all. */
export const rulebookSchema = z.object({
  flights: z.object({
    cabins: z.array(cabinSchema).optional(),
    fareFamilies: z.array(fareFamilySchema).optional(),
    maxPerSegment: moneySchema.optional(),
    /** Shortest first. */
    longFlights: z.array(longFlightSchema).optional(),
    preferredCarriers: z.array(z.string()).optional(),
    blockedCarriers: z.array(z.string()).optional(),
    advanceDays: z.number().int().optional(),
    /** For one seat on one flight. Zero allows only free seats. */
    maxSeatFee: moneySchema.optional(),
    /** For each traveler, beyond those that the fare includes. */
    maxPaidBags: z.number().int().optional(),
  }),
  hotels: z.object({
    maxNightly: moneySchema.optional(),
    cities: z.array(cityCapSchema).optional(),
  }),
  cars: z.object({ classes: z.array(carClassSchema).optional() }),
  tripBudget: moneySchema.optional(),
  personalTrips: z.boolean(),
});
export type Rulebook = z.infer<typeof rulebookSchema>;

/** Follows from the rules, so that the audit trail names exactly those in force. */
export function versionOf(rules: Rulebook): string {
  return digestOf(rules).slice(0, 8);
}
