import { kindSchema, type Listing, lastSegmentOf } from "./offer";
import { type Day, type Instant, localDayOf } from "./time";

/** A part's first and last days, on the local clocks. */
export function daysOf(listing: Listing): { start: Day; end: Day } {
  if (listing.kind === "hotel") return { start: listing.checkIn, end: listing.checkOut };
  const last =
    listing.kind === "car"
      ? listing.dropOff
      : lastSegmentOf(listing.slices.at(-1) ?? listing.slices[0]).arrival;
  return { start: localDayOf(beginningOf(listing)), end: localDayOf(last.at) };
}

/** A stay has only a day. */
export function beginningOf(listing: Listing): Instant | Day {
  if (listing.kind === "flight") return listing.slices[0].segments[0].departure.at;
  return listing.kind === "hotel" ? listing.checkIn : listing.pickUp.at;
}

/** By first day. Within a day, flights come before stays and stays before cars. */
export function inTravelOrder<T>(items: readonly T[], listingOf: (item: T) => Listing): T[] {
  return items.toSorted((first, second) => {
    const [a, b] = [listingOf(first), listingOf(second)];
    return (
      daysOf(a).start.localeCompare(daysOf(b).start) ||
      kindSchema.options.indexOf(a.kind) - kindSchema.options.indexOf(b.kind) ||
      Date.parse(beginningOf(a)) - Date.parse(beginningOf(b))
    );
  });
}
