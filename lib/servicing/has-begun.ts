import { listingOf } from "@/lib/booking/trip/summarize";
import type { Item } from "@/lib/booking/trip/trip";
import { HOUR_MS } from "@/lib/travel/time";

/** A stay's zone is not on record, so its first day is counted from midday in Greenwich. */
const CHECK_IN_MS = 12 * HOUR_MS;

/** A flight that the airline cancelled, or a room that the hotel lost, never begins. */
export function hasBegun(item: Item, now: number): boolean {
  const status = item.order?.segments[0]?.status;
  if (status === "cancelled" || status === "refused") return false;
  const listing = listingOf(item);
  if (listing.kind === "hotel") return now >= Date.parse(listing.checkIn) + CHECK_IN_MS;
  const start = listing.kind === "car" ? listing.pickUp : listing.slices[0].segments[0].departure;
  return now >= Date.parse(start.at);
}
