import type { WorldEvent } from "../control/schema";
import { FAMILIES } from "../flights/fare-families";
import { HOUR_MS, MINUTE_MS } from "../support/time";
import type { World } from "../world/world";
import { expectedSlices, type FlightOrder } from "./order";
import { saveOrder } from "./state";
import { standingOf } from "./statuses";

const DEFAULT_DELAY_MINUTES = 90;
/** Nearer to departure than this, an airline runs a flight late rather than retime it. */
const ON_THE_DAY_MS = 6 * HOUR_MS;

const LONG_DELAY_MINUTES = 180;
const MIN_CONNECTION_MS = 40 * MINUTE_MS;

export type Disruption = { kind: "applied" } | { kind: "refused"; reason: string };

/** Something that the airline or hotel does to an order, unasked. It strikes the next segment. */
export function disrupt(world: World, { type, locator, minutes }: WorldEvent): Disruption {
  const order = world.orders.get(locator);
  const kind = type === "hotel_lost_booking" ? "hotel" : "flight";
  if (order?.kind !== kind) {
    return { kind: "refused", reason: `this world has no ${kind} order ${locator}` };
  }
  const flights = order.kind === "flight" ? expectedSlices(order).flat() : [];
  const segment = order.statuses.findIndex((status, index) => {
    const hasLeft = (flights[index]?.departsAtMs ?? Number.POSITIVE_INFINITY) < world.nowMs();
    return standingOf(status) !== "failed" && !hasLeft;
  });
  if (segment < 0) return { kind: "refused", reason: `${locator} has nothing left to disrupt` };

  if (order.kind === "flight" && type === "flight_delayed") {
    const soFar = order.delay?.segment === segment ? order.delay.minutes : 0;
    const status = order.statuses[segment] ?? "";
    const isOnTheDay =
      status !== "TK" && (flights[segment]?.departsAtMs ?? 0) - world.nowMs() < ON_THE_DAY_MS;
    order.delay = { segment, minutes: soFar + (minutes ?? DEFAULT_DELAY_MINUTES), isOnTheDay };
    if (!isOnTheDay && standingOf(status) === "confirmed") order.statuses[segment] = "TK";
  } else {
    order.statuses[segment] = order.kind === "flight" ? "UN" : "HX";
  }
  saveOrder(world, order);
  return { kind: "applied" };
}

/** Any fare is refunded once the airline has cancelled, run hours late or broken a connection. */
export function isOwedRefund({ fare, statuses, delay }: FlightOrder): boolean {
  if (FAMILIES[fare.family].isRefundable || statuses.includes("UN")) return true;
  const late = delay && fare.slices.flat()[delay.segment];
  if (!late) return false;
  const slice = fare.slices.find((flights) => flights.includes(late)) ?? [];
  const onward = slice[slice.indexOf(late) + 1];
  const landsAtMs = late.arrivesAtMs + delay.minutes * MINUTE_MS;
  const isMissed = onward !== undefined && onward.departsAtMs - landsAtMs < MIN_CONNECTION_MS;
  return isMissed || delay.minutes >= LONG_DELAY_MINUTES;
}
