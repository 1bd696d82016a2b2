import { z } from "zod";
import { tripStatusSchema, tripSummarySchema } from "@/lib/booking/summary";
import { moneySchema } from "@/lib/travel/money";
import { instantSchema } from "@/lib/travel/time";

// A traveler's trips and receipts, as a browser is given them.

const partSchema = tripSummarySchema.shape.items.element.extend({ id: z.string() });

const journeySchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  title: z.string(),
  status: tripStatusSchema,
  isUpcoming: z.boolean(),
  /** It has a receipt and a calendar file. */
  wasBooked: z.boolean(),
  travelers: z.array(z.string()),
  parts: z.array(partSchema),
  /** Captured less refunded. */
  charged: moneySchema,
  /** Owed to the card, and not yet there, be that a refund on its way or one that failed. */
  refundDue: moneySchema,
  dueLater: moneySchema,
});
export type JourneyView = z.infer<typeof journeySchema>;

/** Upcoming trips, soonest first, and then the others, latest first. */
export const tripListSchema = z.object({ trips: z.array(journeySchema) });
export type TripList = z.infer<typeof tripListSchema>;

export const receiptSchema = z.object({
  tripId: z.string(),
  title: z.string(),
  /** What the card's statement shows. */
  reference: z.string(),
  issuedAt: instantSchema,
  travelers: z.array(z.string()),
  email: z.string(),
  /** Every order that was bought, replaced ones too. `total` is its price less its discount. */
  parts: z.array(partSchema.extend({ total: moneySchema })),
  /** The parts' totals, and also `dueLater` + `noLongerDue` + the payments. */
  total: moneySchema,
  dueLater: moneySchema,
  /** What cancelled parts would have cost on site. */
  noLongerDue: moneySchema,
  payments: z.array(z.object({ reference: z.string(), amount: moneySchema, at: instantSchema })),
  refunds: z.array(
    z.object({ id: z.string(), amount: moneySchema, at: instantSchema, isMade: z.boolean() }),
  ),
  /** What the traveler is still owed of refunds that failed. */
  outstanding: moneySchema,
  /** The payments less the refunds that have been made. */
  paid: moneySchema,
});
export type Receipt = z.infer<typeof receiptSchema>;
