import { z } from "zod";
import type { PaymentState } from "../outcomes";

const STATUSES: Readonly<Record<string, PaymentState["status"]>> = {
  requires_payment_method: "declined",
  requires_confirmation: "needs_authentication",
  requires_action: "needs_authentication",
  processing: "processing",
  requires_capture: "authorized",
  succeeded: "captured",
  canceled: "released",
};

const chargeSchema = z.object({
  payment_method_details: z.object({ card: z.object({ capture_before: z.number() }) }),
});

const intentSchema = z.object({
  id: z.string().min(1),
  status: z.string(),
  currency: z.string().length(3),
  amount: z.int(),
  amount_capturable: z.int().default(0),
  amount_received: z.int().default(0),
  client_secret: z.string().nullish(),
  latest_charge: chargeSchema.nullish().catch(null),
});

/** Null for anything but a payment intent in a state that we know. */
export function paymentStateOf(reply: unknown): PaymentState | null {
  const intent = intentSchema.safeParse(reply).data;
  const status = intent && STATUSES[intent.status];
  if (!intent || !status) return null;
  const currency = intent.currency.toUpperCase();
  const captureBefore = intent.latest_charge?.payment_method_details.card.capture_before;
  const authorized = status === "captured" ? intent.amount : intent.amount_capturable;
  return {
    intentId: intent.id,
    status,
    authorized: { minor: authorized, currency },
    captured: { minor: intent.amount_received, currency },
    ...(captureBefore && { captureBefore: new Date(captureBefore * 1000).toISOString() }),
    ...(status === "needs_authentication" &&
      intent.client_secret && { clientSecret: intent.client_secret }),
  };
}
