import { listingOf } from "@/lib/booking/trip/summarize";
import type { TripItem } from "@/lib/booking/trip/trip";
import { segmentsOf } from "@/lib/travel/offer";
import { HOUR_MS } from "@/lib/travel/time";

/** A stay's zone is not on record, so its first day is counted from midday in Greenwich. */
const CHECK_IN_MS = 12 * HOUR_MS;

export function hasBegun(item: TripItem, now: number): boolean {
  if (isDeadFromTheStart(item)) return false;
  const listing = listingOf(item);
  if (listing.kind === "hotel") return now >= Date.parse(listing.checkIn) + CHECK_IN_MS;
  const start = listing.kind === "car" ? listing.pickUp : listing.slices[0].segments[0].departure;
  return now >= Date.parse(start.at);
}

/** A first flight that the airline cancelled, or a room that the hotel lost, never begins. */
function isDeadFromTheStart({ order, offer }: TripItem): boolean {
  const [first] = order?.segments ?? [];
  if (first?.status !== "cancelled" && first?.status !== "refused") return false;
  if (offer.kind !== "flight") return true;
  // Suppliers drop a flight that has been flown, so the first on record may be the return.
  return first.flight
    ? first.flight.departure.airport === offer.slices[0].segments[0].departure.airport
    : order?.segments.length === segmentsOf(offer).length;
}
