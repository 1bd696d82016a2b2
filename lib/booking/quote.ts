import { z } from "zod";
import { policyNameSchema } from "@/lib/policy/name";
import { ticketedName } from "@/lib/suppliers/names";
import { supplierOrderSchema } from "@/lib/suppliers/outcomes";
import { add, type Money, moneySchema, sum } from "@/lib/travel/money";
import { listingSchema, type Offer, offerSchema } from "@/lib/travel/offer";
import { manifestSchema } from "@/lib/travel/party";
import { orderRequestSchema } from "@/lib/travel/special-request";
import { instantSchema } from "@/lib/travel/time";
import { undoSchema } from "@/lib/travel/undo";
import { findingSchema } from "@/lib/trip-check/finding";
import { cancellationLineSchema, lineSummarySchema, refundOf } from "./cancellation-line";
import { type CancelQuote, cancelQuoteSchema, summarizeCancelQuote } from "./cancellation-quote";
import { planOf } from "./plan";
import type { QuoteSummary } from "./summary";

const takenOverSchema = z.object({ reference: z.string(), order: supplierOrderSchema });

/** One supplier order, as it was agreed. */
export const quotedItemSchema = z.object({
  position: z.number().int(),
  /** The part of the plan that it buys. The rooms of one stay share it. */
  partId: z.string(),
  /** Another part has the same name, such as one hotel on other nights. */
  hasNamesake: z.boolean().optional(),
  /** What the traveler chose, which is what a supplier prices. */
  sale: offerSchema,
  /** What this order buys: all of the sale, or one room. */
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
  kept: takenOverSchema.optional(),
  /** Seats that were held before the quote. They are ticketed, and not held again. */
  held: takenOverSchema.optional(),
  /** What a package takes off the card's charge for it. */
  discount: moneySchema.optional(),
  requests: z.array(orderRequestSchema).optional(),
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
  /** What the trip check found doubtful. Confirm accepts these, and no others. */
  warnings: z.array(findingSchema),
  termsDigest: z.string(),
  expiresAt: instantSchema,
  /** The subject of the case that booking this quote settles. */
  settlesCaseOf: z.string().optional(),
  /** For a change: the journey, and the parts of it that are given up once these are booked. */
  journeyId: z.string().optional(),
  replaces: z.array(cancellationLineSchema).optional(),
});
export type Quote = z.infer<typeof quoteSchema>;

/** Whatever a Confirm can be given for. */
export const anyQuoteSchema = z.union([quoteSchema, cancelQuoteSchema]);
export type AnyQuote = Quote | CancelQuote;

export function summarizeQuote(quote: AnyQuote): QuoteSummary {
  if ("cancels" in quote) return summarizeCancelQuote(quote);
  const { id, items, dueNow, dueLater, expiresAt, replaces } = quote;
  return {
    id,
    purpose: replaces?.length ? "change" : "book",
    discount: discountOf(items),
    refund: replaces?.length ? refundOf(replaces, dueNow.currency) : undefined,
    cancels: (replaces ?? []).map((line) => lineSummarySchema.parse(line)),
    dueNow,
    dueLater,
    total: add(dueNow, dueLater),
    expiresAt,
    warnings: quote.warnings,
    items: partsIn(items).map(({ partId, kept, held, listing, undo, discount, requests }) => ({
      partId,
      requests,
      listing: listingSchema.parse(listing),
      undo,
      isKept: kept !== undefined,
      isHeld: held !== undefined,
      discount: kept ? discount : discountOf(items.filter((item) => item.partId === partId)),
    })),
    ticketedNames: quote.manifest.travelers
      .map(ticketedName)
      .map(({ givenName, familyName }) => `${givenName} ${familyName}`),
    birthDates: quote.manifest.travelers.map(({ bornOn }) => bornOn),
    plan: planOf(items, dueNow.minor > 0).map(({ op, item }) => ({
      op,
      kind: item?.offer.kind,
      partId: item?.partId,
    })),
    irreversibleParts: items.filter(({ undo, kept }) => undo === "none" && !kept).length,
  };
}

/** Each part once, as it was chosen. A kept order stands alone, as its fellows may be gone. */
export function partsIn(items: QuotedItem[]): (QuotedItem & { listing: Offer })[] {
  return items
    .filter(({ kept, share }) => kept || share === 0)
    .map((item) => ({ ...item, listing: item.kept ? item.offer : item.sale }));
}

function discountOf(items: QuotedItem[]): Money | undefined {
  const discounts = items.flatMap(({ discount }) => discount ?? []);
  return discounts[0] && sum(discounts, discounts[0].currency);
}
