import { z } from "zod";
import { changeSchema } from "../control/schema";
import { sum } from "../support/lists";

const refundSchema = z.object({
  id: z.string(),
  amountMinor: z.int(),
  status: z.enum(["pending", "succeeded", "failed"]),
  /** How it will end. Even one that has succeeded can fail later. */
  willFail: z.boolean().optional(),
  hasBounced: z.boolean().optional(),
  createdAtMs: z.number(),
  metadata: z.record(z.string(), z.string()),
});
export type Refund = z.infer<typeof refundSchema>;

const cardErrorSchema = z.object({
  code: z.string(),
  decline_code: z.string().optional(),
  message: z.string(),
});
export type CardError = z.infer<typeof cardErrorSchema>;

export const intentSchema = z.object({
  id: z.string(),
  amountMinor: z.int(),
  currency: z.string(),
  captureMethod: z.enum(["manual", "automatic", "automatic_async"]),
  status: z.enum([
    "requires_payment_method",
    "requires_confirmation",
    "requires_action",
    "requires_capture",
    "succeeded",
    "canceled",
  ]),
  paymentMethod: z.string().optional(),
  returnUrl: z.string().optional(),
  challengeUrl: z.string().optional(),
  description: z.string().optional(),
  metadata: z.record(z.string(), z.string()),
  createdAtMs: z.number(),
  authorizedAtMs: z.number().optional(),
  canceled: z.object({ atMs: z.number(), reason: z.string().nullable() }).optional(),
  lastError: cardErrorSchema.optional(),
  capturedMinor: z.int(),
  refunds: z.array(refundSchema),
  history: z.array(changeSchema),
});
export type Intent = z.infer<typeof intentSchema>;

export const refundedMinor = ({ refunds }: Intent): number =>
  sum(refunds.filter(({ status }) => status === "succeeded").map(({ amountMinor }) => amountMinor));

/** A pending refund already counts against what is left of the charge. */
export const refundableMinor = ({ capturedMinor, refunds }: Intent): number =>
  capturedMinor -
  sum(refunds.filter(({ status }) => status !== "failed").map(({ amountMinor }) => amountMinor));
