import { z } from "zod";
import { add, type Money, moneySchema, sum } from "@/lib/travel/money";
import { listingSchema } from "@/lib/travel/offer";
import { ticketTermsSchema } from "@/lib/travel/ticket-terms";
import { instantSchema } from "@/lib/travel/time";

/** How an order is given up. */
const waySchema = z.enum([
  "void",
  "free",
  "refund",
  "credit",
  "forfeit",
  /** Its supplier has dropped it already. */
  "gone",
  /** No API can do it, or say what it would cost, so a person does. */
  "desk",
]);

/** What giving up an order does to the money. `refund`, `repaid` and `penalty` add up to `paid`. */
export const settlementSchema = z.object({
  way: waySchema,
  paid: moneySchema,
  refund: moneySchema,
  /** Owed under the terms, and shown by Stripe as refunded already. */
  repaid: moneySchema.optional(),
  /** What does not come back to the card. With a person, that is all until they know better. */
  penalty: moneySchema,
  /** What the airline gives as credit towards its own flights. */
  credit: moneySchema.optional(),
  /** The supplier is at fault, so all is refunded whatever the terms say. */
  isWaived: z.boolean(),
  /** It was cancelled elsewhere, on terms that its record does not show. */
  isAlreadyCancelled: z.boolean().optional(),
  /** When these terms end. */
  until: instantSchema.optional(),
});
export type Settlement = z.infer<typeof settlementSchema>;

/** One order to be given up, as a traveler may see it. */
export const lineSummarySchema = settlementSchema.extend({
  partId: z.string(),
  listing: listingSchema,
  locator: z.string().optional(),
});
export type LineSummary = z.infer<typeof lineSummarySchema>;

export const cancellationLineSchema = lineSummarySchema.extend({
  tripId: z.string(),
  position: z.number().int(),
  /** The supplier's own words for it, which it is held to. */
  ticketTerms: ticketTermsSchema.optional(),
});
export type CancellationLine = z.infer<typeof cancellationLineSchema>;

export function refundOf(lines: Settlement[], currency: string): Money {
  return sum(
    lines.map(({ refund }) => refund),
    currency,
  );
}

/** What the terms give back, whether or not some of it has been refunded already. */
export function entitlementOf({ refund, repaid }: Settlement): Money {
  return repaid ? add(refund, repaid) : refund;
}

/** The first moment at which any of the terms ends. */
export function firstDeadlineOf(lines: Settlement[]): number {
  return Math.min(...lines.flatMap(({ until }) => (until ? Date.parse(until) : [])));
}
