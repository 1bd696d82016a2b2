import { z } from "zod";
import { type Money, moneySchema } from "@/lib/travel/money";
import { propertySchema } from "@/lib/travel/offer";
import { roomSchema } from "@/lib/travel/party";
import { daySchema, instantSchema } from "@/lib/travel/time";

// No supplier publishes a call for group rates, so this port is our own. A hotel answers with a
// price and a rate code; the rooms are then verified and booked under that code like any other.

export const groupStaySchema = z.object({
  property: propertySchema,
  checkIn: daySchema,
  checkOut: daySchema,
  rooms: z.array(roomSchema),
  roomName: z.string(),
  isRefundable: z.boolean(),
  currency: z.string(),
});
export type GroupStay = z.infer<typeof groupStaySchema>;

export const writtenQuoteSchema = z.object({
  /** For all rooms and nights, with every tax and mandatory fee. */
  total: moneySchema,
  rateCode: z.string(),
  expiresAt: instantSchema,
});
export type WrittenQuote = z.infer<typeof writtenQuoteSchema>;

export const groupAnswerSchema = z.discriminatedUnion("kind", [
  writtenQuoteSchema.extend({ kind: z.literal("quoted") }),
  z.object({ kind: z.enum(["declined", "silent"]) }),
]);
export type GroupAnswer = z.infer<typeof groupAnswerSchema>;

/** `round` counts from 1. The first enquiry names no price. */
export type GroupEnquiry = { reference: string; stay: GroupStay; round: number; bid?: Money };

export type GroupSales = {
  /** Null when the answer will come later, by way of a person. */
  ask(enquiry: GroupEnquiry): Promise<GroupAnswer | null>;
};
