import type { World } from "../world/world";
import type { CardError, Intent, Refund } from "./intent";
import { AUTHORIZATION_LIFETIME_MS, chargeObject, intentObject, refundObject } from "./objects";
import { announce, newStripeId } from "./webhooks";

export const DECLINED: CardError = {
  code: "card_declined",
  decline_code: "generic_decline",
  message: "Your card was declined.",
};

type Step = { event: string; ledgerState?: string; atMs?: number };

function save(world: World, intent: Intent, step: Step): void {
  const { event, ledgerState, atMs = world.nowMs() } = step;
  if (ledgerState) intent.history.push({ state: ledgerState, ...world.stamp(atMs) });
  if (intent.status !== "requires_capture") world.unschedule("lapse_authorization", intent.id);
  world.intents.set(intent.id, intent);
  announce(world, `payment_intent.${event}`, intentObject(intent), atMs);
}

export function authorize(world: World, intent: Intent): void {
  const atMs = world.nowMs();
  intent.status = "requires_capture";
  intent.authorizedAtMs = atMs;
  intent.lastError = undefined;
  world.schedule("lapse_authorization", intent.id, atMs + AUTHORIZATION_LIFETIME_MS);
  save(world, intent, { event: "amount_capturable_updated", ledgerState: "authorized" });
  if (intent.captureMethod !== "manual") capture(world, intent, intent.amountMinor);
}

export function decline(world: World, intent: Intent, error: CardError): void {
  intent.status = "requires_payment_method";
  intent.paymentMethod = undefined;
  intent.lastError = error;
  save(world, intent, { event: "payment_failed", ledgerState: "declined" });
}

export function challenge(world: World, intent: Intent, url: string): void {
  intent.status = "requires_action";
  intent.challengeUrl = url;
  intent.lastError = undefined;
  save(world, intent, { event: "requires_action" });
}

export function finishChallenge(world: World, intent: Intent, isApproved: boolean): void {
  if (isApproved) {
    authorize(world, intent);
    return;
  }
  const message = "The cardholder did not pass authentication.";
  decline(world, intent, { code: "payment_intent_authentication_failure", message });
}

/** There is one capture. What it leaves of the authorization is released. */
export function capture(world: World, intent: Intent, amountMinor: number): void {
  intent.status = "succeeded";
  intent.capturedMinor = amountMinor;
  save(world, intent, { event: "succeeded", ledgerState: "captured" });
}

export function cancel(world: World, intent: Intent, reason: string | null, atMs: number): void {
  const ledgerState = intent.status === "requires_capture" ? "released" : undefined;
  intent.status = "canceled";
  intent.canceled = { atMs, reason };
  save(world, intent, { event: "canceled", ledgerState, atMs });
}

export function lapseAuthorization(world: World, intentId: string, atMs: number): void {
  const intent = world.intents.get(intentId);
  if (intent?.status === "requires_capture") cancel(world, intent, "automatic", atMs);
}

export function refund(
  world: World,
  intent: Intent,
  details: Omit<Refund, "id" | "createdAtMs">,
): Refund {
  const made = { ...details, id: newStripeId(world, "re"), createdAtMs: world.nowMs() };
  intent.refunds.push(made);
  saveRefund(world, intent, made, made.createdAtMs);
  return made;
}

export function settleRefund(world: World, refundId: string, atMs: number): void {
  for (const intent of world.intents.values()) {
    const made = intent.refunds.find(({ id }) => id === refundId);
    if (!made) continue;
    made.hasBounced = made.willFail && made.status === "succeeded";
    made.status = made.willFail ? "failed" : "succeeded";
    saveRefund(world, intent, made, atMs);
  }
}

function saveRefund(world: World, intent: Intent, made: Refund, atMs: number): void {
  if (made.status === "succeeded") {
    intent.history.push({ state: "refunded", ...world.stamp(atMs) });
    announce(world, "charge.refunded", chargeObject(intent), atMs);
  } else if (made.status === "failed") {
    announce(world, "refund.failed", refundObject(intent, made), atMs);
  }
  world.intents.set(intent.id, intent);
}
