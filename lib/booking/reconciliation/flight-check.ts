import { z } from "zod";
import type { FlightTimes, SupplierOrder } from "@/lib/suppliers/outcomes";
import {
  type FlightListing,
  lastSegmentOf,
  listingSchema,
  type Segment,
  type Slice,
} from "@/lib/travel/offer";
import { localDayOf, minutesBetween } from "@/lib/travel/time";

// Pure: what an airline has done to a flight, from its order and its flight status.

type Slices = FlightListing["slices"];
type Entry = SupplierOrder["segments"][number];

/** The US rule's "significant change" for a domestic flight, here applied to every flight. */
export const LONG_DELAY_MINUTES = 180;
export const MIN_CONNECTION_MINUTES = 40;
/** Estimates wander by a few minutes, which is not worth a message. */
const MIN_NEWS_MINUTES = 15;

const slicesSchema = listingSchema.options[0].shape.slices;

export const findingSchema = z.object({
  cause: z.enum(["cancelled", "missed_connection", "long_delay", "retimed"]),
  /** The position of the slice that is struck. */
  slice: z.number().int(),
  /** The flights at fault, by `flightKey`. They may still be on sale, and replace nothing. */
  struck: z.array(z.string()),
  /** The name of a replacement that was held, and that its airline then took away. */
  lostHold: z.string().optional(),
  /** The times that it is measured against, and those now expected. */
  was: slicesSchema,
  now: slicesSchema,
});
export type FlightFinding = z.infer<typeof findingSchema>;

export type FlightFacts = {
  booked: Slices;
  /** The times that the traveler was last given. */
  known: Slices;
  order: SupplierOrder;
  /** By `flightKey`, for the flights whose status was asked for. Null where none came. */
  status: Map<string, FlightTimes | null>;
  now: number;
};

type FlightCheck =
  /** Only a person can say what the record means. */
  | { kind: "unclear"; what: "cancelled" | "retimed" | "not_confirmed" }
  | { kind: "read"; expected: Slices; trouble?: FlightFinding };

export function flightKey({ carrier, flightNumber, departure }: Segment): string {
  return `${carrier}${flightNumber}@${localDayOf(departure.at)}`;
}

export function hasLeft({ departure }: FlightTimes, now: number): boolean {
  return Date.parse(departure.at) <= now;
}

export function checkFlight(facts: FlightFacts): FlightCheck {
  const { booked, order, now } = facts;
  const flights = booked.flatMap(({ segments }) => segments);
  const entries = flights.map((flight) => entryFor(flight, flights, order));
  if (order.segments.length === 0) return { kind: "unclear", what: "cancelled" };
  // New times that we cannot read, or another routing that the airline chose itself.
  const isUnreadable = (entry: Entry): boolean => !entry.flight || !entries.includes(entry);
  if (order.segments.some((entry) => entry.status === "retimed" && isUnreadable(entry))) {
    return { kind: "unclear", what: "retimed" };
  }
  if (entries.some((entry) => entry && !isDead(entry) && !isSeat(entry))) {
    return { kind: "unclear", what: "not_confirmed" };
  }

  const known = facts.known.flatMap(({ segments }) => segments);
  const expected = mapSegments(booked, (flight) => {
    const index = flights.indexOf(flight);
    return { ...flight, ...timesOf(flight, known[index] ?? flight, entries[index], facts) };
  });
  // Suppliers drop a flight from the record once it has been flown.
  const cancelled = flights.filter((flight, index) => {
    const entry = entries[index];
    return entry ? isDead(entry) : !hasLeft(known[index] ?? flight, now);
  });
  // An airline leaves a code on a flight that it cancels. Anyone may have removed one.
  if (cancelled.length > 0 && !order.segments.some(isDead))
    return { kind: "unclear", what: "cancelled" };
  return { kind: "read", expected, trouble: troubleIn(booked, expected, cancelled, now) };
}

/** Whether the record shows that any flight of the slice will not be flown. */
export function isSliceCancelled(slice: Slice, all: Segment[], order: SupplierOrder): boolean {
  return slice.segments.some((flight) => {
    const entry = entryFor(flight, all, order);
    return !entry || isDead(entry);
  });
}

export function isDead({ status }: Entry): boolean {
  return status === "cancelled" || status === "refused";
}

function isSeat({ status }: Entry): boolean {
  return status === "confirmed" || status === "retimed";
}

/** By route and nearest time, or else by place in a record that names no routes. */
function entryFor(flight: Segment, all: Segment[], { segments }: SupplierOrder): Entry | undefined {
  if (segments.some((entry) => !entry.flight)) return segments[all.indexOf(flight)];
  const gapOf = (entry: Entry): number =>
    Math.abs(minutesBetween(flight.departure.at, entry.flight?.departure.at ?? ""));
  return segments
    .filter((entry) => entry.flight?.departure.airport === flight.departure.airport)
    .filter((entry) => entry.flight?.arrival.airport === flight.arrival.airport)
    .sort((a, b) => gapOf(a) - gapOf(b))[0];
}

/** The order gives the schedule, and flight status only ever adds a delay to it. */
function timesOf(
  booked: Segment,
  known: Segment,
  entry: Entry | undefined,
  { status, now }: FlightFacts,
): FlightTimes {
  const scheduled = entry?.flight ?? known;
  const reported = status.get(flightKey(booked));
  const lateness = (times: FlightTimes, base: FlightTimes): number =>
    minutesBetween(base.arrival.at, times.arrival.at);
  const isDelay = (times: FlightTimes): boolean =>
    lateness(times, booked) !== 0 && lateness(times, scheduled) >= MIN_NEWS_MINUTES;
  const isNews = reported && Math.abs(lateness(reported, known)) >= MIN_NEWS_MINUTES;
  const hasStatus = reported !== undefined || hasLeft(known, now);
  const latest = isNews ? reported : known;
  const { departure, arrival } = hasStatus && isDelay(latest) ? latest : scheduled;
  // One instant can be written in several ways, and must not look like news.
  const isAsKnown = minutesBetween(known.departure.at, departure.at) === 0;
  return isAsKnown && minutesBetween(known.arrival.at, arrival.at) === 0
    ? { departure: known.departure, arrival: known.arrival }
    : { departure, arrival };
}

function troubleIn(
  was: Slices,
  now: Slices,
  cancelled: Segment[],
  nowMs: number,
): FlightFinding | undefined {
  const findings = was.flatMap((slice, index): FlightFinding[] => {
    const expected = now[index] ?? slice;
    const moved = slice.segments.filter(
      (flight, at) => flight.arrival.at !== expected.segments[at]?.arrival.at,
    );
    const dead = slice.segments.filter((flight) => cancelled.includes(flight));
    const struck = [...dead, ...moved].map(flightKey);
    const found = (cause: FlightFinding["cause"]): FlightFinding[] => [
      { cause, slice: index, struck, was, now },
    ];
    if (dead.length > 0) return found("cancelled");
    if (missedConnectionIn(slice, expected) !== undefined) return found("missed_connection");
    const isLong = shiftMinutes(slice, expected) >= LONG_DELAY_MINUTES;
    return isLong && !hasLeft(lastSegmentOf(expected), nowMs) ? found("long_delay") : [];
  });
  return findings.find(({ cause }) => cause !== "long_delay") ?? findings[0];
}

/** How much later the slice lands, or how much earlier it leaves. */
export function shiftMinutes(was: Slice, now: Slice): number {
  return Math.max(
    minutesBetween(lastSegmentOf(was).arrival.at, lastSegmentOf(now).arrival.at),
    minutesBetween(now.segments[0].departure.at, was.segments[0].departure.at),
  );
}

/** The onward flight that can no longer be reached. One sold with a tighter change keeps it. */
export function missedConnectionIn(was: Slice, now: Slice): Segment | undefined {
  const gapBefore = ({ segments }: Slice, index: number): number =>
    minutesBetween(segments[index - 1]?.arrival.at ?? "", segments[index]?.departure.at ?? "");
  return now.segments.find(
    (_, index) =>
      index > 0 && gapBefore(now, index) < Math.min(MIN_CONNECTION_MINUTES, gapBefore(was, index)),
  );
}

function mapSegments(slices: Slices, change: (flight: Segment) => Segment): Slices {
  return slicesSchema.parse(slices.map(({ segments }) => ({ segments: segments.map(change) })));
}
