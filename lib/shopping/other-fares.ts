import { z } from "zod";
import { travelDaysSchema } from "@/lib/travel/flexible-days";
import { moneySchema } from "@/lib/travel/money";
import { supplierNameSchema } from "@/lib/travel/offer";

// What a survey finds. Browsers load these schemas, so they are apart from the searching.

export const dayFareSchema = travelDaysSchema.extend({ total: moneySchema });
export type DayFare = z.infer<typeof dayFareSchema>;

/** One supplier's answer, which the conversation has stored. */
export const answerRefSchema = z.object({ supplier: supplierNameSchema, queryKey: z.string() });
export type AnswerRef = z.infer<typeof answerRefSchema>;

export const airportFareSchema = z.object({
  /** The end of the first leg that it would stand in for. */
  end: z.enum(["from", "to"]),
  code: z.string(),
  /** In a straight line, from the middle of that end's town. */
  distanceKm: z.number(),
  /** The lowest seen that policy allows, not yet verified. Absent where there was none. */
  total: moneySchema.optional(),
});
export type AirportFare = z.infer<typeof airportFareSchema>;
