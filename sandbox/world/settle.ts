import { announceOrder } from "../duffel/webhooks";
import { runOrderTimer } from "../orders/timers";
import { lapseAuthorization, settleRefund } from "../stripe/payments";
import { sendLateWebhook } from "../stripe/webhooks";
import { sortBy } from "../support/lists";
import type { Timer } from "./records";
import type { World } from "./world";

function nextDue(world: World): Timer | undefined {
  const nowMs = world.nowMs();
  const due = [...world.timers.values()].filter(({ atMs }) => atMs <= nowMs);
  return sortBy(due, ({ atMs }) => atMs)[0];
}

/** Catches a world up with its clock. Nothing runs between calls, so each call begins with this. */
export function settle(world: World): void {
  for (let timer = nextDue(world); timer; timer = nextDue(world)) {
    const { type, target, atMs } = timer;
    world.unschedule(type, target);
    if (type === "lapse_authorization") lapseAuthorization(world, target, atMs);
    else if (type === "settle_refund") settleRefund(world, target, atMs);
    else if (type === "send_webhook") sendLateWebhook(world, target);
    else runOrderTimer(world, type, target, atMs);
    if (type === "appear" || type === "confirm") announceOrder(world, "order.created", target);
  }
  world.journal.commit();
}
