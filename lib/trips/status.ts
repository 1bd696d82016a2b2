import type { TripStatus } from "@/lib/booking/summary";
import type { TripItem } from "@/lib/booking/trip/trip";
import { segmentsOf } from "@/lib/travel/offer";
import { addDays } from "@/lib/travel/time";
import type { Journey } from "./journey";
import { currentOrders, type JourneyOrder } from "./orders";

const GRAVEST_FIRST = ["booking", "pending", "disrupted", "needs_agent", "confirmed"] as const;

export function statusOf({ trips }: Journey): TripStatus {
  return GRAVEST_FIRST.find((status) => trips.some((t) => t.status === status)) ?? "cancelled";
}

export function wasBooked({ trips }: Journey): boolean {
  return trips.some(({ confirmedAt }) => confirmedAt !== undefined);
}

/** A booking for it failed with something bought, or perhaps bought, which a person now has. */
export function hasLooseEnd({ trips }: Journey): boolean {
  return trips.some(
    ({ status, confirmedAt }) => status === "needs_agent" && confirmedAt === undefined,
  );
}

/** Not cancelled, and not yet over. */
export function isUpcoming(journey: Journey, now: Date): boolean {
  const isAhead = ({ item }: JourneyOrder): boolean => !item.ended && now.getTime() < endOf(item);
  return statusOf(journey) !== "cancelled" && currentOrders(journey).some(isAhead);
}

function endOf({ offer, revised }: TripItem): number {
  if (offer.kind === "hotel") return Date.parse(addDays(offer.checkOut, 1));
  if (offer.kind === "car") return Date.parse(offer.dropOff.at);
  const flights = segmentsOf({ ...offer, slices: revised ?? offer.slices });
  return Math.max(...flights.map(({ arrival }) => Date.parse(arrival.at)));
}
