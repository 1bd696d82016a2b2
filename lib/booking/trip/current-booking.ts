import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/database/generated/client";
import { anyQuoteSchema, summarizeQuote } from "../quote";
import type { QuoteSummary, TripSummary } from "../summary";
import { loadTrip, TRIP_ROWS, tripFrom } from "./store";
import { summarizeTrip } from "./summarize";
import { isUnderWay, standingItems } from "./trip";

export type CurrentBooking = {
  quote: QuoteSummary | null;
  /** The trip that the engine is at work on, or else the one that was last confirmed for. */
  trip: TripSummary | null;
  /** Every trip of the conversation of which a booked part is left. */
  standing: TripSummary[];
  /** The trips with an event that has no message yet. */
  untoldTripIds: string[];
  /** Rises with every change to any of its trips. */
  tripVersion: number;
};

/** What to read with a conversation for `bookingFrom`. */
export const BOOKING_ROWS = {
  quotes: { where: { openIn: { not: null } }, select: { content: true } },
  trips: { orderBy: { serial: "asc" }, include: TRIP_ROWS },
  tripEvents: { where: { announcedAt: null }, select: { tripId: true } },
} as const;

type BookingRows = Prisma.ConversationGetPayload<{ select: typeof BOOKING_ROWS }>;

export async function currentBooking(db: Transaction, id: string): Promise<CurrentBooking> {
  return bookingFrom(
    await db.conversation.findUniqueOrThrow({ where: { id }, select: BOOKING_ROWS }),
  );
}

export function bookingFrom(rows: BookingRows): CurrentBooking {
  const [open] = rows.quotes;
  const trips = rows.trips.map(tripFrom);
  const trip = trips.findLast(isUnderWay) ?? trips.at(-1);
  return {
    quote: open ? summarizeQuote(anyQuoteSchema.parse(open.content)) : null,
    trip: trip ? summarizeTrip(trip) : null,
    standing: trips.filter((one) => standingItems(one).length > 0).map(summarizeTrip),
    untoldTripIds: rows.tripEvents.map(({ tripId }) => tripId),
    tripVersion: trips.reduce((total, { version }) => total + version, 0),
  };
}

export async function tripSummary(db: Transaction, tripId: string): Promise<TripSummary> {
  return summarizeTrip(await loadTrip(db, tripId));
}
