import { segmentsOf } from "@/lib/travel/offer";
import { addDays, HOUR_MS, MINUTE_MS } from "@/lib/travel/time";
import { beginningOf } from "@/lib/travel/travel-order";
import { cardRefundsOf } from "./refund-balance";
import { lostCreateOf, standingItems, type Trip, type TripItem } from "./trip";

// One due time a trip, `reconcileAt`, says when its orders are next reread. Some of those
// rereadings are also full comparisons, which take in the payment and look for stray orders.

/** Short of an hour, so that a sweep that comes late still keeps it hourly. */
const HOURLY_MS = 55 * MINUTE_MS;
const PACES = [
  { withinMs: 6 * HOUR_MS, everyMs: 5 * MINUTE_MS },
  { withinMs: 48 * HOUR_MS, everyMs: 15 * MINUTE_MS },
];
/** After a supplier has not answered, or a sweep has died. */
export const RETRY_MS = 15 * MINUTE_MS;

const COMPARED_EVERY_MS = { least: 6 * HOUR_MS, most: 7 * 24 * HOUR_MS };
/** An undone trip is checked once more after the watch for late arrivals has ended. */
const UNDONE_CHECKED_FOR_MS = 25 * HOUR_MS;
/** An order that was sent and never found is then still sought once a day. */
const UNFOUND_SOUGHT_FOR_MS = 7 * 24 * HOUR_MS;
const DAILY_MS = 24 * HOUR_MS;
/** A bank has 30 days in which to send a refund back to Stripe. */
const REFUND_CAN_FAIL_FOR_MS = 31 * DAILY_MS;

export function firstReconciliationAt(now: number): number {
  return now + HOURLY_MS;
}

/** The parts that the traveler still means to use. */
export function watchedItems(trip: Trip, now: number): TripItem[] {
  return standingItems(trip).filter((item) => !item.leftToDesk && now < endOfWatch(item));
}

/** Undefined once there is nothing left to watch, so that a past trip costs nothing. */
export function nextReconciliationAt(trip: Trip, now: number): number | undefined {
  const orders = trip.confirmedAt === undefined ? nextCheckOfUndone : nextCheckOfBooked;
  return earliestOf([orders(trip, now), nextRefundCheckAt(trip)]);
}

/** A webhook tells of a refund that bounces, but one may never come. The gaps double. */
export function nextRefundCheckAt(trip: Trip): number | undefined {
  const checks = cardRefundsOf(trip).map(({ status, owedAt, reading }) => {
    const { triedAt = owedAt, misses } = reading;
    const endsAt = owedAt + REFUND_CAN_FAIL_FOR_MS;
    if (status === "failed" || triedAt >= endsAt) return undefined;
    return Math.min(triedAt + (misses ? HOURLY_MS : Math.max(triedAt - owedAt, DAILY_MS)), endsAt);
  });
  return earliestOf(checks);
}

function earliestOf(times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.min(...known) : undefined;
}

function nextCheckOfBooked(trip: Trip, now: number): number | undefined {
  const watched = watchedItems(trip, now);
  if (watched.length === 0) return undefined;
  const waits = watched.flatMap(({ offer, revised }) =>
    offer.kind === "flight"
      ? segmentsOf({ ...offer, slices: revised ?? offer.slices })
          .filter(({ arrival }) => now < Date.parse(arrival.at))
          .map(({ departure }) => Date.parse(departure.at) - now)
      : [],
  );
  const pace = PACES.find(({ withinMs }) => Math.min(...waits) <= withinMs);
  return now + (pace?.everyMs ?? HOURLY_MS);
}

/** A booked trip is compared in full more often as it nears, until it begins. */
export function isComparisonDue(trip: Trip, now: number): boolean {
  const { confirmedAt, comparedAt } = trip;
  // A person has its live orders already.
  if (confirmedAt === undefined && trip.status === "needs_agent") return false;
  if (isSought(trip, now)) return true;
  // Once travel has begun, suppliers drop what has been used and the records no longer compare.
  if (now >= startOf(trip)) return false;
  if (confirmedAt === undefined) return true;
  if (comparedAt === undefined) return now >= confirmedAt + HOURLY_MS;
  const { least, most } = COMPARED_EVERY_MS;
  return now >= comparedAt + Math.min(Math.max((startOf(trip) - comparedAt) / 2, least), most);
}

function nextCheckOfUndone(trip: Trip, now: number): number | undefined {
  if (!isComparisonDue(trip, now)) return undefined;
  const lastAt = trip.createdAt + UNDONE_CHECKED_FOR_MS;
  if (now < lastAt) return lastAt;
  return isSought(trip, now) ? now + DAILY_MS : undefined;
}

/** An order of an undone trip can turn up, and be billed, even after its first day. */
function isSought(trip: Trip, now: number): boolean {
  if (trip.confirmedAt !== undefined || now >= trip.createdAt + UNFOUND_SOUGHT_FOR_MS) return false;
  return trip.items.some((item) => lostCreateOf(trip, item));
}

/** A flight is watched until it lands, a room through its first day, and a car until it is due. */
function endOfWatch({ offer, revised }: TripItem): number {
  if (offer.kind === "car") return Date.parse(offer.pickUp.at);
  if (offer.kind === "hotel") return Date.parse(addDays(offer.checkIn, 1));
  const flights = segmentsOf({ ...offer, slices: revised ?? offer.slices });
  return Math.max(...flights.map(({ arrival }) => Date.parse(arrival.at)));
}

function startOf({ items }: Trip): number {
  return Math.min(...items.map(({ offer }) => Date.parse(beginningOf(offer))));
}
