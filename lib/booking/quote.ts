import { z } from "zod";
import { policyNameSchema } from "@/lib/policy/name";
import { ticketedName } from "@/lib/suppliers/names";
import { supplierOrderSchema } from "@/lib/suppliers/outcomes";
import { add, moneySchema } from "@/lib/travel/money";
import { listingSchema, offerSchema } from "@/lib/travel/offer";
import { manifestSchema } from "@/lib/travel/party";
import { instantSchema } from "@/lib/travel/time";
import { undoSchema } from "@/lib/travel/undo";
import { planOf } from "./plan";
import type { QuoteSummary } from "./summary";

/** One supplier order, as it was agreed. */
export const quotedItemSchema = z.object({
  position: z.number().int(),
  /** What the traveler chose, which is what a supplier prices. */
  sale: offerSchema,
  /** The part of it that this order buys: all of it, or one room. */
  offer: offerSchema,
  /** Its place among the orders that the sale splits into. */
  share: z.number().int(),
  can: z.object({
    hold: z.boolean(),
    void: z.boolean(),
    cancel: z.boolean(),
    readBack: z.boolean(),
    findByReference: z.boolean(),
  }),
  undo: undoSchema,
  /** An order that outlived an earlier trip. It is paid for, and not bought again. */
  kept: z.object({ reference: z.string(), order: supplierOrderSchema }).optional(),
});
export type QuotedItem = z.infer<typeof quotedItemSchema>;

export const quoteSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  items: z.array(quotedItemSchema).min(1),
  manifest: manifestSchema,
  policy: policyNameSchema,
  dueNow: moneySchema,
  dueLater: moneySchema,
  termsDigest: z.string(),
  expiresAt: instantSchema,
  /** The subject of the case that booking this quote settles. */
  settlesCaseOf: z.string().optional(),
});
export type Quote = z.infer<typeof quoteSchema>;

export function summarizeQuote(quote: Quote): QuoteSummary {
  const { id, items, dueNow, dueLater, expiresAt } = quote;
  return {
    id,
    dueNow,
    dueLater,
    total: add(dueNow, dueLater),
    expiresAt,
    items: items
      .filter(({ kept, share }) => kept || share === 0)
      .map(({ kept, offer, sale, undo }) => ({
        listing: listingSchema.parse(kept ? offer : sale),
        undo,
        isKept: kept !== undefined,
      })),
    ticketedNames: quote.manifest.travelers
      .map(ticketedName)
      .map(({ givenName, familyName }) => `${givenName} ${familyName}`),
    plan: planOf(items, dueNow.minor > 0).map(({ op, item }) => ({ op, kind: item?.offer.kind })),
    irreversibleParts: items.filter(({ undo, kept }) => undo === "none" && !kept).length,
  };
}
