import { receivePaymentWebhook } from "@/lib/booking/engine/payment-webhook";
import { webhookRoute } from "../../webhook-route";

export const POST = webhookRoute("Stripe-Signature", (scope, { body, signature }) =>
  receivePaymentWebhook(scope, { body: body.toString(), signature }),
);
