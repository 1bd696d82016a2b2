import { z } from "zod";
import type { Failed, PaymentWrite } from "../outcomes";
import { detailOf, failed } from "../parsing";

const errorSchema = z.object({
  type: z.string().startsWith("Stripe"),
  statusCode: z.number().optional(),
  code: z.string().nullish(),
  requestId: z.string().optional(),
  payment_intent: z.object({ id: z.string() }).nullish().catch(null),
  detail: z.object({ code: z.string() }).nullish().catch(null),
});

export type PaymentRefusal = Exclude<PaymentWrite, { kind: "accepted" }>;

/** What an error thrown by the SDK means for a write. Any other error is a bug, and is rethrown. */
export function refusalOf(thrown: unknown): PaymentRefusal {
  const error = errorSchema.safeParse(thrown).data;
  if (!error) throw thrown;
  const refusal = meaningOf(error);
  const detail = detailOf(error.code ?? "", error.requestId);
  return detail ? { ...refusal, detail } : refusal;
}

function meaningOf(error: z.infer<typeof errorSchema>): PaymentRefusal {
  const { type, statusCode, code, detail } = error;
  if (type === "StripeConnectionError") {
    return { kind: "unknown", cause: detail?.code === "ETIMEDOUT" ? "timeout" : "connection_lost" };
  }
  if (statusCode === 401 || statusCode === 403) return { kind: "not_sent", cause: "unauthorized" };
  if (statusCode === 429) return { kind: "not_sent", cause: "rate_limited" };
  // A 409 says that an earlier request with this key is still running.
  if (statusCode === 409) return { kind: "unknown", cause: "supplier_error" };
  if (statusCode && statusCode >= 500) return { kind: "unknown", cause: "server_error" };
  if (!statusCode || statusCode < 400) return { kind: "unknown", cause: "unreadable_reply" };
  const intent = error.payment_intent && { intentId: error.payment_intent.id };
  if (statusCode === 402) return { kind: "rejected", reason: "declined", ...intent };
  const isWrongState = code === "payment_intent_unexpected_state";
  return { kind: "rejected", reason: isWrongState ? "wrong_state" : "invalid", ...intent };
}

export function readFailureOf(thrown: unknown): Failed {
  const refusal = refusalOf(thrown);
  return failed(refusal.kind === "rejected" ? "supplier_error" : refusal.cause);
}
