import { drawLetters } from "../support/draw";
import { MINUTE_MS } from "../support/time";
import { credentialsOf } from "../world/credentials";
import { deliver } from "../world/deliver";
import type { World } from "../world/world";
import { unixSeconds } from "./objects";

const API_VERSION = "2026-12-16.endive";
const LATE_BY_MS = 30 * MINUTE_MS;

export const newStripeId = (world: World, prefix: string): string =>
  `${prefix}_${drawLetters(14, world.id, prefix)}${world.increase(`stripe ${prefix}`)}`;

function send(world: World, payload: string): void {
  const url = world.settings.stripeWebhook?.url;
  const secret = credentialsOf(world).stripe.webhookSecret;
  if (url) deliver(world, { url, header: "stripe-signature", secret }, payload);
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
