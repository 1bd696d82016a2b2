import { z } from "zod";
import { zero } from "@/lib/travel/money";
import { instantSchema } from "@/lib/travel/time";
import { cancellationLineSchema, lineSummarySchema, refundOf } from "./cancellation-line";
import type { QuoteSummary } from "./summary";

/** A quote that buys nothing, and only gives orders up. */
export const cancelQuoteSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  cancels: z.tuple([cancellationLineSchema], cancellationLineSchema),
  termsDigest: z.string(),
  expiresAt: instantSchema,
});
export type CancelQuote = z.infer<typeof cancelQuoteSchema>;

export function summarizeCancelQuote({ id, cancels, expiresAt }: CancelQuote): QuoteSummary {
  const nothing = zero(cancels[0].paid.currency);
  return {
    id,
    purpose: "cancel",
    dueNow: nothing,
    dueLater: nothing,
    total: nothing,
    refund: refundOf(cancels, nothing.currency),
    expiresAt,
    items: [],
    warnings: [],
    cancels: cancels.map((line) => lineSummarySchema.parse(line)),
    ticketedNames: [],
    plan: [],
    irreversibleParts: 0,
  };
}
