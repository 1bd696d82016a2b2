import { ticketStatusesOf } from "@/lib/suppliers/order-checks";
import { isLive } from "../liveness";
import { type Trip, type TripItem, verdictOf } from "./trip";

// What a supplier's record proves about an order that we did not give up. An empty record proves
// nothing: it looks the same whoever cancelled, and on whatever terms.

/** The supplier has marked it cancelled with a code of its own, or the watch has seen a long delay. */
export function isSuppliersFault(trip: Trip, item: TripItem): boolean {
  const verdict = verdictOf(trip, item);
  const isMarked = item.order?.segments.some(({ status }) => status === verdict) === true;
  const isDropped = isMarked && (verdict === "cancelled" || verdict === "refused");
  return item.isRefundOwed === true || (isDropped && !item.isTakenBack);
}

/** It is gone, and its tickets were voided or its free cancellation has yet to end. */
export function wasCancelledFree({ order, offer }: TripItem, now: number): boolean {
  if (!order || isLive(order)) return false;
  if (offer.kind === "flight") {
    const statuses = ticketStatusesOf(order);
    return statuses.length > 0 && statuses.every((status) => status === "voided");
  }
  const { cancellation } = offer.terms;
  return cancellation.kind === "free" && now < Date.parse(cancellation.until);
}

/** No flight, room or car is left on its record, though a ticket may be. */
export function isEmptied({ order }: TripItem): boolean {
  return order?.segments.length === 0;
}
