import { DAY_MS } from "../support/time";
import { type Intent, type Refund, refundedMinor } from "./intent";

export const AUTHORIZATION_LIFETIME_MS = 7 * DAY_MS;

export const unixSeconds = (atMs: number): number => Math.floor(atMs / 1000);

const chargeIdOf = ({ id }: Intent): string => id.replace(/^pi_/, "ch_");
export const intentIdOfCharge = (chargeId: string): string => chargeId.replace(/^ch_/, "pi_");

export function chargeObject(intent: Intent): object {
  const { authorizedAtMs = intent.createdAtMs, capturedMinor } = intent;
  const isMastercard = intent.paymentMethod === "pm_card_mastercard";
  // Stripe reports a released authorization as a refunded charge that was never captured.
  const returnedMinor = intent.canceled ? intent.amountMinor : refundedMinor(intent);
  return {
    id: chargeIdOf(intent),
    object: "charge",
    amount: intent.amountMinor,
    amount_captured: capturedMinor,
    amount_refunded: returnedMinor,
    captured: capturedMinor > 0,
    created: unixSeconds(authorizedAtMs),
    currency: intent.currency,
    livemode: false,
    metadata: intent.metadata,
    paid: true,
    payment_intent: intent.id,
    payment_method: intent.paymentMethod,
    payment_method_details: {
      type: "card",
      card: {
        brand: isMastercard ? "mastercard" : "visa",
        last4: isMastercard ? "4444" : "4242",
        capture_before: unixSeconds(authorizedAtMs + AUTHORIZATION_LIFETIME_MS),
      },
    },
    refunded: returnedMinor > 0 && returnedMinor >= capturedMinor,
    status: "succeeded",
  };
}

function nextAction({ status, challengeUrl, returnUrl }: Intent): object | null {
  if (status !== "requires_action") return null;
  const redirect = { url: challengeUrl, return_url: returnUrl ?? null };
  return { type: "redirect_to_url", redirect_to_url: redirect };
}

export function intentObject(intent: Intent, expand: readonly string[] = []): object {
  const charge = expand.includes("latest_charge") ? chargeObject(intent) : chargeIdOf(intent);
  return {
    id: intent.id,
    object: "payment_intent",
    amount: intent.amountMinor,
    amount_capturable: intent.status === "requires_capture" ? intent.amountMinor : 0,
    amount_received: intent.capturedMinor,
    canceled_at: intent.canceled ? unixSeconds(intent.canceled.atMs) : null,
    cancellation_reason: intent.canceled?.reason ?? null,
    capture_method: intent.captureMethod,
    client_secret: `${intent.id}_secret_sandbox`,
    confirmation_method: "automatic",
    created: unixSeconds(intent.createdAtMs),
    currency: intent.currency,
    description: intent.description ?? null,
    last_payment_error: intent.lastError ? { type: "card_error", ...intent.lastError } : null,
    latest_charge: intent.authorizedAtMs === undefined ? null : charge,
    livemode: false,
    metadata: intent.metadata,
    next_action: nextAction(intent),
    payment_method: intent.paymentMethod ?? null,
    payment_method_types: ["card"],
    status: intent.status,
  };
}

export function refundObject(intent: Intent, refund: Refund): object {
  return {
    id: refund.id,
    object: "refund",
    amount: refund.amountMinor,
    charge: chargeIdOf(intent),
    created: unixSeconds(refund.createdAtMs),
    currency: intent.currency,
    ...(refund.status === "failed" && { failure_reason: "declined" }),
    metadata: refund.metadata,
    payment_intent: intent.id,
    status: refund.status,
  };
}
