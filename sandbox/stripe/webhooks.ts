import { createHmac } from "node:crypto";
import { drawLetters } from "../support/draw";
import { MINUTE_MS } from "../support/time";
import { credentialsOf } from "../world/credentials";
import type { World } from "../world/world";
import { unixSeconds } from "./objects";

const API_VERSION = "2026-12-16.endive";
const LATE_BY_MS = 30 * MINUTE_MS;
const DELIVERY_TIMEOUT_MS = 5000;

export const newStripeId = (world: World, prefix: string): string =>
  `${prefix}_${drawLetters(14, world.id, prefix)}${world.increase(`stripe ${prefix}`)}`;

async function post(world: World, payload: string): Promise<void> {
  const url = world.settings.stripeWebhook?.url;
  if (!url) return;
  // Signatures are on real time, whatever the world's clock says.
  const timestamp = unixSeconds(Date.now());
  const signature = createHmac("sha256", credentialsOf(world).stripe.webhookSecret)
    .update(`${timestamp}.${payload}`)
    .digest("hex");
  try {
    const reply = await fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json; charset=utf-8",
        "stripe-signature": `t=${timestamp},v1=${signature}`,
      },
      body: payload,
      redirect: "manual",
      signal: AbortSignal.timeout(DELIVERY_TIMEOUT_MS),
    });
    await reply.body?.cancel();
  } catch {
    // An endpoint that is down misses the event, as it would with delivery "never".
  }
}

function send(world: World, payload: string): void {
  world.deliveries = world.deliveries.then(() => post(world, payload));
}

export function announce(world: World, type: string, object: object, atMs: number): void {
  const { stripeWebhook } = world.settings;
  if (!stripeWebhook || stripeWebhook.delivery === "never") return;
  const id = newStripeId(world, "evt");
  const payload = JSON.stringify({
    id,
    object: "event",
    api_version: API_VERSION,
    created: unixSeconds(atMs),
    data: { object },
    livemode: false,
    pending_webhooks: 1,
    request: { id: null, idempotency_key: null },
    type,
  });
  if (stripeWebhook.delivery === "late") {
    world.lateWebhooks.set(id, payload);
    world.schedule("send_webhook", id, atMs + LATE_BY_MS);
    return;
  }
  send(world, payload);
  if (stripeWebhook.delivery === "twice") send(world, payload);
}

export function sendLateWebhook(world: World, eventId: string): void {
  const payload = world.lateWebhooks.get(eventId);
  world.lateWebhooks.delete(eventId);
  if (payload) send(world, payload);
}
