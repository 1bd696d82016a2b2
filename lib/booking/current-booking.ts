import type { Transaction } from "@/lib/platform/database/client";
import { summarizeQuote } from "./quote";
import { openQuoteOf } from "./quote-store";
import type { QuoteSummary, TripSummary } from "./summary";
import { loadTrip, loadTrips } from "./trip/store";
import { summarizeTrip } from "./trip/summarize";
import { isUnderWay, standingItems } from "./trip/trip";

export type CurrentBooking = {
  quote: QuoteSummary | null;
  /** The trip that the engine is at work on, or else the one that was last confirmed for. */
  trip: TripSummary | null;
  /** Every trip of the conversation of which a booked part is left. */
  standing: TripSummary[];
  /** Rises with every change to any of its trips. */
  tripVersion: number;
};

export async function currentBooking(
  db: Transaction,
  conversationId: string,
): Promise<CurrentBooking> {
  const [quote, trips] = await Promise.all([
    openQuoteOf(db, conversationId),
    loadTrips(db, { conversationId }),
  ]);
  const trip = trips.findLast(isUnderWay) ?? trips.at(-1);
  return {
    quote: quote ? summarizeQuote(quote) : null,
    trip: trip ? summarizeTrip(trip) : null,
    standing: trips.filter((one) => standingItems(one).length > 0).map(summarizeTrip),
    tripVersion: trips.reduce((total, { version }) => total + version, 0),
  };
}

export async function tripSummary(db: Transaction, tripId: string): Promise<TripSummary> {
  return summarizeTrip(await loadTrip(db, tripId));
}
