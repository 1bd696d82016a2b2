import { quoteSchema } from "@/lib/booking/quote";
import type { Listing } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";
import { type Day, localDayOf } from "@/lib/travel/time";
import type { Turn } from "../turn/turn";

/** A trip as it was booked. `listings` has one of each kind, the one that starts it first. */
export type PastTrip = { id: string; listings: [Listing, ...Listing[]]; manifest: Manifest };

const ORDER = ["flight", "hotel", "car"] as const;
const MAX_TRIPS_SEARCHED = 20;

/** The traveler's latest confirmed trip in this organization that `fits`. */
export async function findPastTrip(
  { scope, conversation }: Turn,
  fits: (trip: PastTrip) => boolean,
): Promise<PastTrip | undefined> {
  const rows = await scope.db.trip.findMany({
    where: {
      organizationId: scope.organizationId,
      status: "confirmed",
      conversation: { userId: conversation.userId },
    },
    orderBy: { serial: "desc" },
    take: MAX_TRIPS_SEARCHED,
    select: { id: true, quote: { select: { content: true } } },
  });
  return rows
    .flatMap(({ id, quote }): PastTrip[] => {
      const { items, manifest } = quoteSchema
        .pick({ items: true, manifest: true })
        .parse(quote.content);
      const [first, ...rest] = ORDER.flatMap(
        (kind) => items.find(({ sale }) => sale.kind === kind)?.sale ?? [],
      );
      return first ? [{ id, listings: [first, ...rest], manifest }] : [];
    })
    .find(fits);
}

export function daysOf(listing: Listing): { start: Day; end?: Day } {
  switch (listing.kind) {
    case "flight": {
      const [start = "", ...later] = listing.slices.map(({ segments }) =>
        localDayOf(segments[0].departure.at),
      );
      return { start, end: later.at(-1) };
    }
    case "hotel":
      return { start: listing.checkIn, end: listing.checkOut };
    case "car":
      return { start: localDayOf(listing.pickUp.at), end: localDayOf(listing.dropOff.at) };
  }
}
