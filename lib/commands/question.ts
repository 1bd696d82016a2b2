import { z } from "zod";
import { placeSchema } from "@/lib/travel/place";
import { partIdSchema } from "@/lib/travel/plan";
import { daySchema } from "@/lib/travel/time";

export const fieldSchema = z.enum([
  "flight.from",
  "flight.to",
  "flight.departDate",
  "flight.returnDate",
  "flight.travelers",
  "flight.cabin",
  "flight.airline",
  "hotel.city",
  "hotel.checkIn",
  "hotel.checkOut",
  "hotel.nights",
  "hotel.rooms",
  "hotel.adults",
  "hotel.children",
  "hotel.stars",
  "hotel.maxNightly",
  "car.city",
  "car.dropOffCity",
  "car.pickUpDate",
  "car.dropOffDate",
  "party.childAges",
  "party.lapInfants",
]);
export type Field = z.infer<typeof fieldSchema>;

/** One field of one part. A flight's places and dates name their leg; the party names no part. */
export const slotSchema = z.object({
  field: fieldSchema,
  partId: partIdSchema.optional(),
  leg: z.number().int().optional(),
});
export type Slot = z.infer<typeof slotSchema>;

export const dateDoubtSchema = z.enum(["weekday_mismatch", "day_month_order", "vague"]);

/** The questions that only a reader of words can raise. */
export const readerQuestionSchema = z.discriminatedUnion("type", [
  /** `nights` and `isOneWay` keep what was said of a trip's end before its start was known. */
  slotSchema.extend({
    type: z.literal("missing"),
    nights: z.number().int().min(0).max(9999).optional(),
    isOneWay: z.boolean().optional(),
  }),
  /** "Make it Friday" on a return trip. */
  slotSchema.extend({ type: z.literal("which_leg"), day: daySchema }),
]);

/** Something to settle before searching. */
export const questionSchema = z.discriminatedUnion("type", [
  ...readerQuestionSchema.options,
  slotSchema.extend({ type: z.literal("which_place"), choices: z.array(placeSchema) }),
  slotSchema.extend({ type: z.literal("unknown_place"), said: z.string() }),
  slotSchema.extend({ type: z.literal("same_place") }),
  /** "Somewhere warm". */
  slotSchema.extend({ type: z.literal("place_ideas"), choices: z.array(placeSchema) }),
  slotSchema.extend({
    type: z.literal("which_date"),
    why: dateDoubtSchema,
    choices: z.array(daySchema),
  }),
  slotSchema.extend({
    type: z.literal("impossible_date"),
    why: z.enum(["no_such_day", "past", "reversed", "too_far_ahead"]),
    said: z.string().optional(),
  }),
  slotSchema.extend({
    type: z.literal("impossible_party"),
    why: z.enum(["nobody", "no_adult", "too_many", "too_many_laps", "too_many_rooms"]),
  }),
]);
export type Question = z.infer<typeof questionSchema>;

export function isSameSlot(a: Slot, b: Slot): boolean {
  return a.field === b.field && a.partId === b.partId && a.leg === b.leg;
}
