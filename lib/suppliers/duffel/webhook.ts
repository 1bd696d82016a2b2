import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import type { OrderEvent } from "../ports";

const SIGNATURE = /^t=(\d+),\s*v1=([0-9a-f]{64})$/i;

const id = z.string().optional().catch(undefined);
const eventSchema = z.object({ data: z.object({ object: z.object({ id, order_id: id }) }) });

/** Null unless the signature holds. Its age is not checked: a replay would only cause a read. */
export function readWebhook(
  secret: string | undefined,
  body: Buffer,
  signature: string,
): OrderEvent | null {
  const [, timestamp, given] = SIGNATURE.exec(signature) ?? [];
  if (!secret || !given) return null;
  const expected = createHmac("sha256", secret).update(`${timestamp}.`).update(body).digest();
  if (!timingSafeEqual(expected, Buffer.from(given, "hex"))) return null;
  const about = eventSchema.safeParse(JSON.parse(body.toString())).data?.data.object;
  // An airline's change and a cancellation have ids of their own, and name their order.
  return { orderId: about?.order_id ?? about?.id };
}
