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

/** Complete means every segment confirmed and, for a flight, a ticket for every flyer. */
export function judgeOrder(order: SupplierOrder, bought: Listing, flyers: number): OrderVerdict {
  const flaw = GRAVEST_FIRST.find((status) => order.segments.some((s) => s.status === status));
  if (flaw) return flaw;
  const expectedSegments = bought.kind === "flight" ? segmentsOf(bought).length : 1;
  if (order.segments.length < expectedSegments) return "cancelled";
  if (bought.kind !== "flight") return "complete";

  const issued = order.tickets.filter(({ status }) => status === "issued");
  if (issued.length === 0) return "held";
  const holders = new Set(issued.map(({ travelerIndex, number }) => travelerIndex ?? number));
  return holders.size >= flyers ? "complete" : "partly_ticketed";
}
