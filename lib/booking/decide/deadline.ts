import { HOUR_MS, type Instant, MINUTE_MS } from "@/lib/travel/time";
import { hasLiveTickets, isLive } from "../liveness";
import { PATIENCE_MS } from "../timing";
import type { Trip, TripItem } from "../trip/trip";
import type { RetryLimit } from "./retries";

/** Left for the undos themselves, and for a few tries of each. */
const MARGIN_MS = 20 * MINUTE_MS;
const LONGEST_WAIT_MS = 24 * HOUR_MS;

/** The last moment at which the trip can still be undone as planned, less a margin. */
export function deadlineOf({ items, payment, createdAt, replaces }: Trip): number {
  // A change is worth making only while the old parts can still be given up as quoted.
  const deadlines = [
    ...items.flatMap(deadlinesOf),
    ...replaces.map(({ until }) => until),
    payment?.state?.captureBefore,
  ]
    .filter((instant) => instant !== undefined)
    .map((instant) => Date.parse(instant) - MARGIN_MS);
  return Math.min(createdAt + LONGEST_WAIT_MS, ...deadlines);
}

export function buyingLimitOf(trip: Trip): RetryLimit {
  return { patienceMs: PATIENCE_MS.buying, deadline: deadlineOf(trip) };
}

function deadlinesOf({ offer, order, undo }: TripItem): (Instant | undefined)[] {
  if (!order || !isLive(order)) return [];
  const { cancellation, voidableUntil } = offer.terms;
  if (offer.kind !== "flight") {
    return undo === "free" && cancellation.kind === "free" ? [cancellation.until] : [];
  }
  const departure = offer.slices[0].segments[0].departure.at;
  if (!hasLiveTickets(order)) return [departure, order.ticketBy];
  return [departure, undo === "void" ? voidableUntil : undefined];
}
