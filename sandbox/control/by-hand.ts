import { cancelOrder } from "../duffel/manage-orders";
import type { Disruption } from "../orders/disruptions";
import { advanceOf, type Order } from "../orders/order";
import { cancelSegments } from "../orders/undo";
import { refundableMinor } from "../stripe/intent";
import { refund } from "../stripe/payments";
import type { World } from "../world/world";
import type { WorldEvent } from "./schema";

/** Something that a person does in a supplier's terminal or Stripe's dashboard, and not in the app. */
export function doByHand(world: World, { type, locator }: WorldEvent): Disruption {
  const order = world.orders.get(locator);
  if (!order) return { kind: "refused", reason: `this world has no order ${locator}` };
  return (type === "refunded_by_hand" ? refundByHand : cancelByHand)(world, order);
}

function cancelByHand(world: World, order: Order): Disruption {
  if (order.statuses.length === 0) {
    return { kind: "refused", reason: `${order.locator} is cancelled already` };
  }
  if (order.kind === "flight" && order.supplier === "duffel") cancelOrder(world, order);
  else cancelSegments(world, order);
  return { kind: "applied" };
}

/** Refunds what the order cost on booking, out of the payment whose reference it carries. */
function refundByHand(world: World, order: Order): Disruption {
  const intent = [...world.intents.values()].find(
    ({ metadata: { reference } }) => reference && order.remarks[0]?.startsWith(reference),
  );
  const amountMinor = intent ? Math.min(advanceOf(order).minor, refundableMinor(intent)) : 0;
  if (!intent || amountMinor === 0) {
    return { kind: "refused", reason: `nothing that was paid for ${order.locator} is left` };
  }
  refund(world, intent, { amountMinor, metadata: {}, status: "succeeded" });
  return { kind: "applied" };
}
