import { z } from "zod";
import { instantSchema } from "@/lib/travel/time";
import { tripAccountsSchema } from "../erased-trip";

const day = z.iso
  .date("Write a date as YYYY-MM-DD")
  .refine((it) => it >= "1970", "That is too early");

export const trailQuerySchema = z
  .object({
    /** Every word must be part of a locator, ticket number, name, email, case or conversation id. */
    q: z.string().max(200).default(""),
    /** Days in UTC, both included, on which something happened. */
    from: day.optional(),
    to: day.optional(),
    page: z.coerce.number().int().min(1).max(100_000).default(1),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ["to"],
    error: "The last day is before the first",
  });
export type TrailQuery = z.infer<typeof trailQuerySchema>;

const foundTrailSchema = z.object({
  id: z.string(),
  title: z.string().nullable(),
  /** Null for a guest. */
  account: z.object({ name: z.string(), email: z.string() }).nullable(),
  travelers: z.array(z.string()),
  locators: z.array(z.string()),
  tripStatus: z.string().nullable(),
  /** Set when its traveler has erased it: what the books keep of each of its trips. */
  erasedTrips: z.array(tripAccountsSchema).optional(),
  events: z.int(),
  lastAt: instantSchema,
});
export type FoundTrail = z.infer<typeof foundTrailSchema>;

/** Latest first. */
export const foundTrailsSchema = z.object({
  trails: z.array(foundTrailSchema),
  total: z.int(),
  hasMore: z.boolean(),
});
export type FoundTrails = z.infer<typeof foundTrailsSchema>;
