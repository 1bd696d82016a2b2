import { ticketStatusesOf } from "@/lib/suppliers/order-checks";
import type { SupplierOrder } from "@/lib/suppliers/outcomes";

// Whatever is not known to be dead counts as live, so an unknown code is never left behind.

export function hasLiveTickets(order: SupplierOrder): boolean {
  return ticketStatusesOf(order).some((status) => status !== "voided" && status !== "refunded");
}

export function isLive(order: SupplierOrder): boolean {
  const hasSeats = order.segments.some((s) => s.status !== "refused" && s.status !== "cancelled");
  return hasSeats || hasLiveTickets(order);
}

export function ticketNumbersOf(order: SupplierOrder, status: "issued" | "voided"): string[] {
  const tickets = order.tickets.filter((ticket) => ticket.status === status);
  return [...new Set(tickets.map(({ number }) => number))];
}
