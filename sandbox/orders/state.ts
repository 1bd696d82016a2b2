import { fleetKey } from "../cars/rentals";
import type { OrderState } from "../control/schema";
import { seatsNeeded } from "../flights/fares";
import { seatKeys } from "../flights/shop";
import { roomKeys } from "../hotels/shop";
import { sell } from "../world/market";
import type { World } from "../world/world";
import { seatKeysOf } from "./extras";
import { type FlightOrder, liveTickets, type Order } from "./order";
import { allStand } from "./statuses";

const isGone = ({ statuses }: Order): boolean =>
  statuses.length === 0 || allStand(statuses, "failed");

/** Tickets are money, so they decide the state whatever has become of the seats. */
function ticketState(order: FlightOrder): OrderState {
  if (order.isForfeited) return "cancelled";
  const live = liveTickets(order).length;
  if (live > 0) return live === order.travelers.length ? "ticketed" : "pending";
  return order.tickets.some(({ status }) => status === "refunded") ? "refunded" : "voided";
}

function stateOf(order: Order): OrderState {
  if (order.kind === "flight" && order.tickets.length > 0) return ticketState(order);
  if (allStand(order.statuses, "confirmed")) return order.kind === "flight" ? "held" : "confirmed";
  if (!isGone(order)) return "pending";
  const wasNeverSold =
    order.history.length === 0 ||
    order.state === "refused" ||
    (order.state === "pending" && order.statuses.includes("UC"));
  return wasNeverSold ? "refused" : "cancelled";
}

function keepStock(world: World, order: Order): void {
  if (order.holdsStock !== isGone(order)) return;
  order.holdsStock = !order.holdsStock;
  const sign = order.holdsStock ? 1 : -1;
  if (order.kind === "flight") {
    sell(world, seatKeys(order.fare), sign * seatsNeeded(order.fare.party));
    sell(world, seatKeysOf(order.fare, order.extras), sign);
  }
  if (order.kind === "car") sell(world, [fleetKey(order.rental)], sign);
  if (order.kind === "hotel") {
    sell(world, roomKeys(order.rate.hotel, order.rate), sign * order.rate.stay.rooms);
  }
}

/** Saves a changed order. Its state, history, stock and timers all follow from here. */
export function saveOrder(world: World, order: Order, atMs = world.nowMs()): void {
  const state = stateOf(order);
  if (state !== order.history.at(-1)?.state) order.history.push({ state, ...world.stamp(atMs) });
  order.state = state;
  keepStock(world, order);
  if (isGone(order)) {
    for (const type of ["confirm", "refuse", "issue_tickets"] as const) {
      world.unschedule(type, order.locator);
    }
  }
  if (order.kind === "flight" && !isGone(order) && liveTickets(order).length === 0) {
    world.schedule("lapse_hold", order.locator, Math.max(order.ticketByMs, atMs));
  } else {
    world.unschedule("lapse_hold", order.locator);
  }
  world.orders.set(order.locator, order);
}

export function findOrder(world: World, supplier: string, locator: string): Order | undefined {
  const order = world.orders.get(locator);
  return order?.supplier === supplier ? order : undefined;
}
