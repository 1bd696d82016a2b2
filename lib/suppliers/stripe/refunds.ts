import type Stripe from "stripe";
import { z } from "zod";
import type { Limits } from "../context";
import { ok, UNREADABLE } from "../parsing";
import type { RefundPort, RefundState } from "../refunds";
import { readFailureOf, refusalOf } from "./errors";

export const MAX_PAGE = 100;

const refundSchema = z
  .object({
    id: z.string().min(1),
    status: z.string(),
    amount: z.int(),
    currency: z.string().length(3).toUpperCase(),
    created: z.number(),
    metadata: z.object({ key: z.string(), positions: z.string() }).partial().nullish(),
  })
  .transform(
    ({ id, status, amount, currency, created, metadata }): RefundState => ({
      refundId: id,
      key: metadata?.key,
      status: statusOf(status),
      amount: { minor: amount, currency },
      madeAt: created * 1000,
      positions: metadata?.positions?.match(/\d+/g)?.map(Number) ?? [],
    }),
  );

const listSchema = z.object({ data: z.array(refundSchema) });

export function stripeRefunds({ refunds }: Stripe, limits: Limits): RefundPort {
  return {
    async send({ intentId, amount, key, positions }) {
      // Stripe forgets an idempotency key after a day. In the metadata it can always be found.
      const metadata = { key, ...(positions.length > 0 && { positions: positions.join() }) };
      const request = { payment_intent: intentId, amount: amount.minor, metadata };
      try {
        const reply = await refunds.create(request, { idempotencyKey: key });
        const refund = refundSchema.safeParse(reply).data;
        return refund
          ? { kind: "accepted", refund }
          : { kind: "unknown", cause: "unreadable_reply" };
      } catch (thrown) {
        return refusalOf(thrown);
      }
    },
    async list(intentId) {
      const query = { payment_intent: intentId, limit: MAX_PAGE };
      try {
        const list = listSchema.safeParse(
          await refunds.list(query, { timeout: limits.readMs }),
        ).data;
        return list ? ok(list.data) : UNREADABLE;
      } catch (thrown) {
        return readFailureOf(thrown);
      }
    },
  };
}

/** A status that we do not know is no ending. */
function statusOf(status: string): RefundState["status"] {
  if (status === "succeeded") return "succeeded";
  return status === "failed" || status === "canceled" ? "failed" : "pending";
}
