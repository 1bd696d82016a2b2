import type { Transaction } from "@/lib/platform/database/client";
import { quoteSchema, summarizeQuote } from "./quote";
import type { QuoteSummary, TripSummary } from "./summary";
import { loadLatestTrip, loadTrip } from "./trip/store";
import { summarizeTrip } from "./trip/summarize";

export type CurrentBooking = {
  quote: QuoteSummary | null;
  trip: TripSummary | null;
  /** Rises with every change to the latest trip. */
  tripVersion: number;
};

export async function currentBooking(
  db: Transaction,
  conversationId: string,
): Promise<CurrentBooking> {
  const [quote, trip] = await Promise.all([
    db.quote.findUnique({ where: { openIn: conversationId }, select: { content: true } }),
    loadLatestTrip(db, conversationId),
  ]);
  return {
    quote: quote && summarizeQuote(quoteSchema.parse(quote.content)),
    trip: trip && summarizeTrip(trip),
    tripVersion: trip?.version ?? 0,
  };
}

export async function tripSummary(db: Transaction, tripId: string): Promise<TripSummary> {
  return summarizeTrip(await loadTrip(db, tripId));
}
