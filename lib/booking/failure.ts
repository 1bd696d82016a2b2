import { z } from "zod";
import { ruleSchema } from "@/lib/policy/rules";
import { moneySchema } from "@/lib/travel/money";

const failureCauseSchema = z.enum([
  // One of the offers.
  "sold_out",
  "offer_expired",
  "price_changed",
  "terms_changed",
  "out_of_policy",
  "traveler_data",
  "supplier_error",
  "unreachable",
  "waitlisted",
  "not_accepted",
  "schedule_changed",
  "cancelled_by_supplier",
  "unrecognized_status",
  "not_found",
  "unverifiable",
  "not_ticketed",
  "partly_ticketed",
  // The payment.
  "declined",
  "not_authenticated",
  "payment_lapsed",
  "payment_unreachable",
  "payment_error",
  "uncollected",
  // Neither.
  "stopped",
  "stalled",
]);
export type TripFailureCause = z.infer<typeof failureCauseSchema>;

/** Why a trip cannot be completed. */
export const failureSchema = z.object({
  cause: failureCauseSchema,
  /** The item that failed, if one did. */
  position: z.number().int().optional(),
  /** The agreed total and the new one, where the supplier named it. */
  price: z.object({ was: moneySchema, now: moneySchema }).optional(),
  rules: z.array(ruleSchema).optional(),
});
export type TripFailure = z.infer<typeof failureSchema>;
