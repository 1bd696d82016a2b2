import type { SegmentStatus, SupplierOrder } from "@/lib/suppliers/outcomes";
import { type Listing, segmentsOf } from "@/lib/travel/offer";

/** What an order amounts to. Only "complete" may be called confirmed. */
export type OrderVerdict =
  "complete" | "held" | "partly_ticketed" | Exclude<SegmentStatus, "confirmed">;

// A new time comes with the old flight cancelled or refused beside it, so it is looked for first.
const GRAVEST_FIRST = [
  "retimed",
  "refused",
  "waitlisted",
  "cancelled",
  "unrecognized",
  "passive",
  "requested",
] as const;

/** Complete means every segment confirmed and, for a flight, every flyer free to board. */
export function judgeOrder(order: SupplierOrder, bought: Listing, flyers: number): OrderVerdict {
  const flaw = GRAVEST_FIRST.find((status) => order.segments.some((s) => s.status === status));
  if (flaw) return flaw;
  const expectedSegments = bought.kind === "flight" ? segmentsOf(bought).length : 1;
  if (order.segments.length < expectedSegments) return "cancelled";
  if (bought.kind !== "flight") return "complete";

  if (isFullyTicketed(order, flyers)) return "complete";
  return order.tickets.some(({ status }) => status === "issued") ? "partly_ticketed" : "held";
}

/** Every flyer has a ticket, or the order is paid and its airline has never shown one. */
export function isFullyTicketed({ tickets, ticketless }: SupplierOrder, flyers: number): boolean {
  if (tickets.length === 0) return ticketless === "issued";
  const issued = tickets.filter(({ status }) => status === "issued");
  return new Set(issued.map(({ travelerIndex, number }) => travelerIndex ?? number)).size >= flyers;
}
