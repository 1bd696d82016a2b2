import type { Listing } from "@/lib/travel/offer";
import { HOUR_MS } from "@/lib/travel/time";
import { lostCreateOf, type Trip } from "../trip/trip";

const FIRST_AFTER_MS = HOUR_MS;
const MIN_INTERVAL_MS = 6 * HOUR_MS;
const MAX_INTERVAL_MS = 7 * 24 * HOUR_MS;
/** An undone trip is checked once more after the watch for late arrivals has ended. */
const UNDONE_CHECKED_FOR_MS = 25 * HOUR_MS;
/** An order that was sent and never found is then still sought once a day. */
const UNFOUND_SOUGHT_FOR_MS = 7 * 24 * HOUR_MS;
const DAILY_MS = 24 * HOUR_MS;

export function firstReconciliationAt(now: number): number {
  return now + FIRST_AFTER_MS;
}

/** A booked trip is checked more often as it nears, until it begins. */
export function nextReconciliationAt(trip: Trip, now: number): number | undefined {
  if (trip.status !== "confirmed") {
    const lastAt = trip.createdAt + UNDONE_CHECKED_FOR_MS;
    if (now < lastAt) return lastAt;
    const isAnyUnfound = trip.items.some((item) => lostCreateOf(trip, item));
    return isAnyUnfound && now < trip.createdAt + UNFOUND_SOUGHT_FOR_MS
      ? now + DAILY_MS
      : undefined;
  }
  const untilStartMs = startOf(trip) - now;
  if (untilStartMs <= MIN_INTERVAL_MS) return undefined;
  return now + Math.min(Math.max(Math.round(untilStartMs / 2), MIN_INTERVAL_MS), MAX_INTERVAL_MS);
}

export function startOf({ items }: Trip): number {
  return Math.min(...items.map(({ offer }) => Date.parse(beginningOf(offer))));
}

function beginningOf(listing: Listing): string {
  if (listing.kind === "flight") return listing.slices[0].segments[0].departure.at;
  return listing.kind === "hotel" ? listing.checkIn : listing.pickUp.at;
}
