import { z } from "zod";
import { moneySchema } from "./money";
import { cabinSchema } from "./offer";
import { daySchema } from "./time";

const code = z.string();
const count = z.number().int();

/** The flat, public form of a plan: its first part of each kind. Unknown fields are absent. */
export const requestSummarySchema = z
  .object({
    flight: z
      .object({
        from: code,
        to: code,
        departDate: daySchema,
        returnDate: daySchema,
        travelers: count,
        airline: code,
        nonstop: z.boolean(),
        cabin: cabinSchema,
      })
      .partial(),
    hotel: z
      .object({
        city: code,
        checkIn: daySchema,
        checkOut: daySchema,
        nights: count,
        rooms: count,
        adults: count,
        children: count,
        stars: count,
        maxNightly: moneySchema,
      })
      .partial(),
    car: z.object({ city: code, pickUpDate: daySchema, dropOffDate: daySchema }).partial(),
  })
  .partial();
export type RequestSummary = z.infer<typeof requestSummarySchema>;
