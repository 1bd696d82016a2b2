import { z } from "zod";
import { moneySchema } from "./money";
import { instantSchema } from "./time";

/** What giving up an order's tickets would bring, in the supplier's own currency. */
export const ticketTermsSchema = z.discriminatedUnion("way", [
  z.object({ way: z.literal("void"), until: instantSchema.optional() }),
  z.object({ way: z.literal("refund"), penalty: moneySchema.optional() }),
  z.object({ way: z.literal("credit"), credit: moneySchema }),
  z.object({ way: z.literal("forfeit") }),
  /** The supplier names no firm terms, or will not act on them by API. */
  z.object({ way: z.literal("desk") }),
]);
export type TicketTerms = z.infer<typeof ticketTermsSchema>;
