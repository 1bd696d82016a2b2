import { z } from "zod";
import { DAY_MS, MINUTE_MS } from "../support/time";
import { refundableMinor } from "./intent";
import { amountParam, metadataParam, noSuch } from "./intent-endpoints";
import { intentIdOfCharge, refundObject } from "./objects";
import { refund } from "./payments";
import { invalid, ok, stripeEndpoint } from "./protocol";

const PENDING_MINUTES = 60;
const BOUNCES_AFTER_MS = 2 * DAY_MS;

export const createRefund = stripeEndpoint({
  op: "payment.refund",
  params: z.object({
    payment_intent: z.string().optional(),
    charge: z.string().optional(),
    amount: amountParam.optional(),
    metadata: metadataParam,
  }),
  answer({ world, fault }, params) {
    const id = params.payment_intent ?? intentIdOfCharge(params.charge ?? "");
    const intent = world.intents.get(id);
    if (!intent) return noSuch("payment_intent", id, 400);
    if (intent.status !== "succeeded") {
      const message = "Nothing has been captured. Cancel the PaymentIntent instead.";
      return invalid("payment_intent_unexpected_state", message);
    }
    const leftMinor = refundableMinor(intent);
    if (leftMinor === 0) return invalid("charge_already_refunded", "Already refunded in full.");
    const { amount: amountMinor = leftMinor, metadata } = params;
    if (amountMinor > leftMinor) {
      const message = "The refund is more than what is left of the charge.";
      return invalid("amount_too_large", message, { param: "amount" });
    }
    if (fault?.do === "pending") {
      const willFail = fault.then === "sold_out";
      const made = refund(world, intent, { amountMinor, metadata, status: "pending", willFail });
      const settlesAtMs = made.createdAtMs + (fault.minutes ?? PENDING_MINUTES) * MINUTE_MS;
      world.schedule("settle_refund", made.id, settlesAtMs);
      return ok(refundObject(intent, made));
    }
    const status = fault?.do === "declined" ? "failed" : "succeeded";
    const willFail = status === "succeeded" && intent.paymentMethod === "pm_card_refundFail";
    const made = refund(world, intent, { amountMinor, metadata, status, willFail });
    if (willFail) world.schedule("settle_refund", made.id, made.createdAtMs + BOUNCES_AFTER_MS);
    return ok(refundObject(intent, made));
  },
});

export const listRefunds = stripeEndpoint({
  op: "payment.read",
  params: z.object({ payment_intent: z.string() }),
  answer({ world }, { payment_intent: id }) {
    const intent = world.intents.get(id);
    if (!intent) return noSuch("payment_intent", id, 400);
    const data = intent.refunds.map((each) => refundObject(intent, each)).reverse();
    return ok({ object: "list", data, has_more: false, url: "/v1/refunds" });
  },
});
