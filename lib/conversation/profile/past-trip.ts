import { kindSchema, type Listing } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";
import { type Day, localDayOf } from "@/lib/travel/time";
import { type Journey, journeyOfTrip } from "@/lib/trips/journey";
import { currentOrders } from "@/lib/trips/orders";
import type { Turn } from "../turn/turn";

/** A trip after any changes. `listings` has one of each kind, the one that starts it first. */
export type PastTrip = { id: string; listings: [Listing, ...Listing[]]; manifest: Manifest };

const MAX_TRIPS_SEARCHED = 20;

/** The traveler's latest booked trip in this organization that `fits`. */
export async function findPastTrip(
  { scope, conversation }: Turn,
  fits: (trip: PastTrip) => boolean,
): Promise<PastTrip | undefined> {
  const rows = await scope.db.trip.findMany({
    where: {
      organizationId: scope.organizationId,
      status: { in: ["confirmed", "disrupted", "needs_agent", "cancelled"] },
      conversation: { userId: conversation.userId },
    },
    orderBy: { serial: "desc" },
    take: MAX_TRIPS_SEARCHED,
    select: { id: true },
  });
  for (const { id } of rows) {
    const journey = await journeyOfTrip(scope.db, id);
    const wanted = journey ? wantedIn(journey) : [];
    const [first, ...rest] = kindSchema.options.flatMap(
      (kind) => wanted.findLast((sale) => sale.kind === kind) ?? [],
    );
    if (!journey || !first) continue;
    const { manifest } = journey.trips[0];
    const trip: PastTrip = { id: journey.id, listings: [first, ...rest], manifest };
    if (fits(trip)) return trip;
  }
  return undefined;
}

/** What the traveler booked and did not give up. A flight that the airline cancelled was wanted. */
function wantedIn(journey: Journey): Listing[] {
  return currentOrders(journey)
    .filter(({ trip }) => trip.confirmedAt !== undefined)
    .filter(({ item }) => item.isRefundOwed || !(item.ended || item.leftToDesk))
    .map(({ item }) => item.sale);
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
