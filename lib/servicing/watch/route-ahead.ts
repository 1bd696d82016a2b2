import {
  type FlightFinding,
  flightKey,
  hasLeft,
  MIN_CONNECTION_MINUTES,
  missedConnectionIn,
} from "@/lib/booking/reconciliation/flight-check";
import { lastSegmentOf, type Segment, type Slice } from "@/lib/travel/offer";
import { MINUTE_MS } from "@/lib/travel/time";

/** Time to accept an offer and reach the gate. */
const NOTICE_MS = 60 * MINUTE_MS;

/** What a replacement has to cover: one ticket replaces another, so all that is still to fly. */
export type RouteAhead = {
  /** As they were booked, each from where the traveler will set out. */
  slices: { first: Segment; last: Segment }[];
  /** The place of the struck one among them. */
  struckAt: number;
  /** The earliest that its replacement can leave. */
  notBefore: number;
};

export function routeAhead(finding: FlightFinding, now: number): RouteAhead {
  const { was, now: expected, slice: struck } = finding;
  const [booked = was[0], current = expected[0]] = [was[struck], expected[struck]];
  const start = firstUnflown(finding, booked, current, now);
  const inbound = current.segments[start - 1];
  const whole = (slice: Slice): RouteAhead["slices"][number] => ({
    first: slice.segments[0],
    last: lastSegmentOf(slice),
  });
  const before = expected.slice(0, struck).filter(({ segments }) => !hasLeft(segments[0], now));
  const own = { ...whole(booked), first: booked.segments[start] ?? booked.segments[0] };
  const connectsAt = inbound && Date.parse(inbound.arrival.at) + MIN_CONNECTION_MINUTES * MINUTE_MS;
  return {
    slices: [...before.map(whole), own, ...expected.slice(struck + 1).map(whole)],
    struckAt: before.length,
    notBefore: Math.max(now + NOTICE_MS, connectsAt ?? 0),
  };
}

/** A flight that was cancelled or missed has not been flown, though its time may have passed. */
function firstUnflown(
  { cause, struck }: FlightFinding,
  booked: Slice,
  current: Slice,
  now: number,
): number {
  const missed = missedConnectionIn(booked, current);
  const isCancelled = (index: number): boolean => {
    const flight = booked.segments[index];
    return cause === "cancelled" && !!flight && struck.includes(flightKey(flight));
  };
  const index = current.segments.findIndex(
    (flight, at) => !hasLeft(flight, now) || flight === missed || isCancelled(at),
  );
  return Math.max(index, 0);
}
