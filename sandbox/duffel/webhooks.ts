import { isoInstant } from "../support/time";
import { credentialsOf } from "../world/credentials";
import { deliver } from "../world/deliver";
import type { World } from "../world/world";
import { orderIdOf } from "./order-id";

type EventType = "order.created" | "order.airline_initiated_change_detected";

/** Tells of a flight order, if it is Duffel's and the world has a webhook. */
export function announceOrder(world: World, type: EventType, locator: string): void {
  const url = world.settings.duffelWebhook?.url;
  const order = world.orders.get(locator);
  if (!url || order?.supplier !== "duffel" || order.kind !== "flight") return;
  const orderId = orderIdOf(order);
  const payload = JSON.stringify({
    id: `wev_${world.increase("duffel events")}`,
    type,
    api_version: "v2",
    live_mode: false,
    created_at: isoInstant(world.nowMs()),
    data: {
      object:
        type === "order.created"
          ? { id: orderId }
          : { id: `aic_0000${locator}`, order_id: orderId },
    },
  });
  const secret = credentialsOf(world).duffel.webhookSecret;
  deliver(world, { url, header: "x-duffel-signature", secret }, payload);
}
