import { keptMinor } from "../hotels/rates";
import { first } from "../support/lists";
import { AGENCY_ZONE, addDays, endOfDay, isWeekend, wallTime } from "../support/time";
import type { World } from "../world/world";
import { isOwedRefund } from "./disruptions";
import { type FlightOrder, liveTickets, type Order, type Ticket } from "./order";
import { saveOrder } from "./state";

/** The ARC rule: until 23:59 on the agency's next business day, holidays aside, or departure. */
export function voidDeadlineMs(order: FlightOrder, { issuedAtMs }: Ticket): number {
  let day = addDays(wallTime(issuedAtMs, AGENCY_ZONE).date, 1);
  while (isWeekend(day)) day = addDays(day, 1);
  return Math.min(endOfDay(day, AGENCY_ZONE), first(first(order.fare.slices)).departsAtMs);
}

export const isVoidable = (world: World, order: FlightOrder, ticket: Ticket): boolean =>
  ticket.status === "issued" && world.nowMs() <= voidDeadlineMs(order, ticket);

/** Takes back the money and leaves the seats as they are. */
export function withdrawTickets(
  world: World,
  order: FlightOrder,
  tickets: readonly Ticket[],
  status: "voided" | "refunded",
): void {
  for (const ticket of tickets) ticket.status = status;
  saveOrder(world, order);
}

/** Gives up the seats or the room, and leaves any ticket as it is, worthless if it returns nothing. */
export function cancelSegments(world: World, order: Order): void {
  if (order.kind === "hotel" && order.state === "confirmed") {
    order.penaltyMinor = keptMinor(order.rate, world.nowMs());
  }
  if (order.kind === "flight" && liveTickets(order).length > 0) {
    const isVoidOpen = order.tickets.some((ticket) => isVoidable(world, order, ticket));
    order.isForfeited ||= !isVoidOpen && !isOwedRefund(order);
  }
  order.statuses = [];
  saveOrder(world, order);
}
