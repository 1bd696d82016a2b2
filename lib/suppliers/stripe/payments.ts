import http from "node:http";
import https from "node:https";
import Stripe from "stripe";
import { z } from "zod";
import { UNCHARGEABLE_CURRENCIES } from "@/lib/platform/credential-settings";
import type { Credentials } from "@/lib/platform/credentials";
import type { Limits } from "../context";
import { waitOutThrottle } from "../http/gateway";
import type { PaymentState, PaymentWrite, Read } from "../outcomes";
import { failed, ok, UNREADABLE } from "../parsing";
import type { PaymentGateway } from "../ports";
import { readFailureOf, refusalOf } from "./errors";
import { paymentStateOf } from "./payment-state";
import { MAX_PAGE, stripeRefunds } from "./refunds";

/** The charge says when the authorization lapses. */
const WITH_CHARGE = { expand: ["latest_charge"] };

const eventSchema = z.object({
  id: z.string(),
  data: z.object({
    object: z.object({
      id: z.string().optional(),
      object: z.string().optional(),
      payment_intent: z.string().nullish(),
      metadata: z
        .object({ reference: z.string().optional(), key: z.string().optional() })
        .nullish(),
    }),
  }),
});

export function stripePayments(credentials: Credentials["stripe"], limits: Limits): PaymentGateway {
  const client = clientFor(credentials, limits);
  const { paymentIntents, webhooks } = client;

  async function read(intentId: string): Promise<Read<PaymentState>> {
    const outcome = await settle(
      paymentIntents.retrieve(intentId, WITH_CHARGE, { timeout: limits.readMs }),
    );
    if (outcome.kind === "accepted") return ok(outcome.payment);
    return outcome.kind === "rejected" ? failed("supplier_error") : failed(outcome.cause);
  }

  return {
    async authorize({ amount, paymentMethod, reference, key }) {
      if (UNCHARGEABLE_CURRENCIES.includes(amount.currency)) {
        return { kind: "rejected", reason: "invalid" };
      }
      const intent: Stripe.PaymentIntentCreateParams = {
        amount: amount.minor,
        currency: amount.currency.toLowerCase(),
        payment_method: paymentMethod,
        automatic_payment_methods: { enabled: true, allow_redirects: "never" },
        capture_method: "manual",
        confirm: true,
        // The browser completes 3-D Secure through Stripe.js.
        use_stripe_sdk: true,
        metadata: { reference },
        ...WITH_CHARGE,
      };
      return settle(paymentIntents.create(intent, { idempotencyKey: key }));
    },
    async read(intentId) {
      const first = await read(intentId);
      if (first.kind === "ok" || first.cause !== "rate_limited") return first;
      await waitOutThrottle();
      return read(intentId);
    },
    async listSince(since) {
      const query = { created: { gte: Math.floor(since.getTime() / 1000) }, limit: MAX_PAGE };
      const found: (PaymentState & { reference: string })[] = [];
      try {
        const request = { ...query, expand: ["data.latest_charge"] };
        for await (const intent of paymentIntents.list(request, { timeout: limits.readMs })) {
          const { reference } = intent.metadata;
          if (!reference) continue;
          const payment = paymentStateOf(intent);
          if (!payment) return UNREADABLE;
          found.push({ ...payment, reference });
        }
        return ok(found);
      } catch (thrown) {
        return readFailureOf(thrown);
      }
    },
    capture: (intentId, key, amount) =>
      settle(
        paymentIntents.capture(
          intentId,
          { ...WITH_CHARGE, amount_to_capture: amount?.minor },
          { idempotencyKey: key },
        ),
      ),
    release: (intentId, key) =>
      settle(paymentIntents.cancel(intentId, WITH_CHARGE, { idempotencyKey: key })),
    refunds: stripeRefunds(client, limits),
    readWebhook(body, signature) {
      try {
        const signed = webhooks.constructEvent(body, signature, credentials.webhookSecret);
        const { id: eventId, data } = eventSchema.parse(signed);
        const { id, object, payment_intent, metadata } = data.object;
        const intentId = object === "payment_intent" ? id : (payment_intent ?? undefined);
        const refundKey = object === "refund" ? metadata?.key : undefined;
        return { eventId, intentId, reference: metadata?.reference, refundKey };
      } catch {
        return null;
      }
    },
  };
}

function clientFor({ baseUrl, secretKey }: Credentials["stripe"], limits: Limits): Stripe {
  const url = new URL(baseUrl);
  const isSecure = url.protocol === "https:";
  return new Stripe(secretKey, {
    host: url.hostname,
    port: url.port || (isSecure ? 443 : 80),
    protocol: isSecure ? "https" : "http",
    httpAgent: new (isSecure ? https : http).Agent({ keepAlive: false }),
    // The engine decides when to ask again, and records each time that it does.
    maxNetworkRetries: 0,
    timeout: limits.writeMs,
    telemetry: false,
  });
}

async function settle(request: Promise<unknown>): Promise<PaymentWrite> {
  try {
    const payment = paymentStateOf(await request);
    return payment ? { kind: "accepted", payment } : { kind: "unknown", cause: "unreadable_reply" };
  } catch (thrown) {
    return refusalOf(thrown);
  }
}
