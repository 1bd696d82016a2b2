import { z } from "zod";
import { kindSchema } from "@/lib/travel/offer";
import { instantSchema } from "@/lib/travel/time";

/** A kind of product, or the budget of the trip as a whole. */
export const aboutSchema = z.enum([...kindSchema.options, "trip"]);
export type About = z.infer<typeof aboutSchema>;

export const statusSchema = z.enum([
  "pending",
  "granted",
  "declined",
  "lapsed",
  "withdrawn",
  "expired",
  "revoked",
]);
export type Status = z.infer<typeof statusSchema>;

/** All that a traveler is shown of a request. `until` is its deadline, then its grant's expiry. */
export const exceptionSummarySchema = z.object({
  id: z.string(),
  about: aboutSchema,
  /** The part of the plan. Absent when it is about the trip. */
  partId: z.string().optional(),
  status: statusSchema,
  until: instantSchema,
});
export type ExceptionSummary = z.infer<typeof exceptionSummarySchema>;
