import type { Listing } from "@/lib/travel/offer";
import { HOUR_MS } from "@/lib/travel/time";

/** A stay's zone is not on record, so its first day is counted from midday in Greenwich. */
const CHECK_IN_MS = 12 * HOUR_MS;

export function hasBegun(listing: Listing, now: number): boolean {
  if (listing.kind === "hotel") return now >= Date.parse(listing.checkIn) + CHECK_IN_MS;
  const start = listing.kind === "car" ? listing.pickUp : listing.slices[0].segments[0].departure;
  return now >= Date.parse(start.at);
}
