import { type FlightListing, type Listing, lastSegmentOf } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import { minutesBetween } from "@/lib/travel/time";

/** The whole journey, connections included. */
export function travelMinutes({ slices }: FlightListing): number {
  return slices
    .map((slice) => minutesBetween(slice.segments[0].departure.at, lastSegmentOf(slice).arrival.at))
    .reduce((total, minutes) => total + minutes);
}

/** How well an offer suits a preference, lower being better. Null where it has no bearing. */
export function measure(
  preference: Preference,
  listing: Listing,
  distanceKm?: number,
): number | null {
  if (preference === "cheaper") return listing.price.total.minor;
  if (listing.kind === "hotel") {
    if (preference === "closer") return distanceKm ?? null;
    return preference === "better" ? -(listing.property.stars ?? 0) : null;
  }
  if (listing.kind === "car") return preference === "better" ? -(listing.seats ?? 0) : null;
  const departure = Date.parse(listing.slices[0].segments[0].departure.at);
  if (preference === "earlier") return departure;
  if (preference === "later") return -departure;
  return preference === "closer" ? null : travelMinutes(listing);
}

/** Stable, lowest first. */
export function sortBy<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, value: scoreOf(item) }))
    .sort((a, b) => a.value - b.value)
    .map(({ item }) => item);
}
