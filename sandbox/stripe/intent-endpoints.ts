import { z } from "zod";
import { minorFromDollars } from "../support/money";
import type { Call } from "../world/gate";
import { type CardError, type Intent, intentSchema } from "./intent";
import { intentObject, unixSeconds } from "./objects";
import { authorize, cancel, capture, challenge, DECLINED, decline } from "./payments";
import { invalid, ok, type Reply, stripeEndpoint } from "./protocol";
import { newStripeId } from "./webhooks";

const TEST_CARDS = new Map([
  ["pm_card_visa", "approves"],
  ["pm_card_mastercard", "approves"],
  ["pm_card_refundFail", "approves"],
  ["pm_card_chargeDeclined", "declined"],
  ["pm_card_visa_chargeDeclined", "declined"],
  ["pm_card_authenticationRequired", "needs_authentication"],
  ["pm_card_threeDSecure2Required", "needs_authentication"],
]);

const SMALLEST_CHARGE_DOLLARS = 0.5;

export const amountParam = z.coerce.number().int().min(1).max(99_999_999);
export const metadataParam = z.record(z.string().max(40), z.string().max(500));
const expandParams = z.object({ expand: z.array(z.string()) });
const confirmParams = expandParams.extend({
  payment_method: z.string().optional(),
  return_url: z.url().optional(),
});

export const noSuch = (object: string, id: string, status: number): Reply =>
  invalid("resource_missing", `No such ${object}: '${id}'`, { param: object }, status);

function unexpectedState(intent: Intent, action: string): Reply {
  const message = `You cannot ${action} this PaymentIntent: its status is ${intent.status}.`;
  const more = { payment_intent: intentObject(intent) };
  return invalid("payment_intent_unexpected_state", message, more);
}

function cardError(intent: Intent, error: CardError): Reply {
  const details = { type: "card_error", ...error, payment_intent: intentObject(intent) };
  return { status: 402, body: { error: details } };
}

function withIntent<T>(
  act: (call: Call, intent: Intent, params: T) => Reply,
): (call: Call, params: T) => Reply {
  return (call, params) => {
    const id = call.http.req.param("id") ?? "";
    const intent = call.world.intents.get(id);
    return intent ? act(call, intent, params) : noSuch("payment_intent", id, 404);
  };
}

function confirm(call: Call, intent: Intent, params: z.infer<typeof confirmParams>): Reply {
  const { world, http, fault } = call;
  const isOpen = intent.status.startsWith("requires_") && intent.status !== "requires_capture";
  const method = params.payment_method ?? intent.paymentMethod;
  if (!isOpen || !method) return unexpectedState(intent, "confirm");
  if (!TEST_CARDS.has(method)) return noSuch("payment_method", method, 400);
  intent.paymentMethod = method;
  intent.returnUrl = params.return_url ?? intent.returnUrl;

  const answers = [fault?.do, TEST_CARDS.get(method)];
  if (answers.includes("declined")) {
    decline(world, intent, DECLINED);
    return cardError(intent, DECLINED);
  }
  if (answers.includes("needs_authentication")) {
    const path = `/worlds/${world.id}/payments/${intent.id}/authenticate`;
    challenge(world, intent, new URL(path, http.req.url).href);
  } else {
    authorize(world, intent);
  }
  return ok(intentObject(intent, params.expand));
}

export const createIntent = stripeEndpoint({
  op: "payment.authorize",
  params: confirmParams.extend({
    amount: amountParam,
    currency: z.string().length(3).toLowerCase(),
    capture_method: intentSchema.shape.captureMethod.default("automatic_async"),
    confirm: z.stringbool().default(false),
    description: z.string().optional(),
    metadata: metadataParam,
  }),
  reachesBank: (params) => params.confirm && TEST_CARDS.has(params.payment_method ?? ""),
  answer(call, params) {
    const { world } = call;
    const method = params.payment_method;
    if (method && !TEST_CARDS.has(method)) return noSuch("payment_method", method, 400);
    if (params.amount < minorFromDollars(SMALLEST_CHARGE_DOLLARS, params.currency.toUpperCase())) {
      return invalid("amount_too_small", "Amount must be at least 50 cents.", { param: "amount" });
    }
    const intent: Intent = {
      id: newStripeId(world, "pi"),
      amountMinor: params.amount,
      currency: params.currency,
      captureMethod: params.capture_method,
      status: method ? "requires_confirmation" : "requires_payment_method",
      paymentMethod: method,
      description: params.description,
      metadata: params.metadata,
      createdAtMs: world.nowMs(),
      capturedMinor: 0,
      refunds: [],
      history: [],
    };
    world.intents.set(intent.id, intent);
    return params.confirm ? confirm(call, intent, params) : ok(intentObject(intent, params.expand));
  },
});

export const confirmIntent = stripeEndpoint({
  op: "payment.authorize",
  params: confirmParams,
  answer: withIntent(confirm),
});

export const retrieveIntent = stripeEndpoint({
  op: "payment.read",
  params: expandParams,
  answer: withIntent((_call, intent, { expand }) => ok(intentObject(intent, expand))),
});

/** Newest first, as Stripe lists them. */
export const listIntents = stripeEndpoint({
  op: "payment.read",
  params: expandParams.extend({
    "created[gte]": z.coerce.number().default(0),
    limit: z.coerce.number().int().min(1).max(100).default(10),
    starting_after: z.string().optional(),
  }),
  answer({ world }, { "created[gte]": since, limit, starting_after, expand }) {
    const all = [...world.intents.values()]
      .filter(({ createdAtMs }) => unixSeconds(createdAtMs) >= since)
      .reverse();
    const rest = all.slice(all.findIndex(({ id }) => id === starting_after) + 1);
    const fields = expand.map((path) => path.replace(/^data\./, ""));
    const data = rest.slice(0, limit).map((intent) => intentObject(intent, fields));
    return ok({ object: "list", data, has_more: rest.length > limit, url: "/v1/payment_intents" });
  },
});

export const captureIntent = stripeEndpoint({
  op: "payment.capture",
  params: expandParams.extend({ amount_to_capture: amountParam.optional() }),
  answer: withIntent(({ world, fault }, intent, params) => {
    if (intent.status !== "requires_capture") return unexpectedState(intent, "capture");
    const amountMinor = params.amount_to_capture ?? intent.amountMinor;
    if (amountMinor > intent.amountMinor) {
      const message = "The amount to capture is more than was authorized.";
      return invalid("amount_too_large", message, { param: "amount_to_capture" });
    }
    if (fault?.do === "declined") return cardError(intent, DECLINED);
    capture(world, intent, amountMinor);
    return ok(intentObject(intent, params.expand));
  }),
});

export const cancelIntent = stripeEndpoint({
  op: "payment.release",
  params: expandParams.extend({
    cancellation_reason: z
      .enum(["abandoned", "duplicate", "fraudulent", "requested_by_customer"])
      .optional(),
  }),
  answer: withIntent(({ world }, intent, params) => {
    if (!intent.status.startsWith("requires_")) return unexpectedState(intent, "cancel");
    cancel(world, intent, params.cancellation_reason ?? null, world.nowMs());
    return ok(intentObject(intent, params.expand));
  }),
});
