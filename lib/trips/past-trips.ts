import type { Scope } from "@/lib/platform/scope";
import type { Listing } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";
import type { Journey } from "./journey";
import { journeysOf } from "./journey";
import { currentOrders } from "./orders";

/** A booked journey after any changes, to be repeated. Its listings are in travel order. */
export type PastTrip = { id: string; listings: [Listing, ...Listing[]]; manifest: Manifest };

/** A person's booked journeys in one organization, the latest first. */
export async function pastTripsOf(
  { db, organizationId }: Scope,
  ownerId: string,
): Promise<PastTrip[]> {
  const journeys = await journeysOf(db, { ownerId, organizationId });
  return journeys.toReversed().flatMap((journey): PastTrip[] => {
    const [first, ...rest] = wantedIn(journey);
    return first
      ? [{ id: journey.id, listings: [first, ...rest], manifest: journey.trips[0].manifest }]
      : [];
  });
}

/** What the traveler booked and did not give up. A flight that the airline cancelled was wanted. */
function wantedIn(journey: Journey): Listing[] {
  const wanted = currentOrders(journey)
    .filter(({ trip }) => trip.confirmedAt !== undefined)
    .filter(({ item }) => item.isRefundOwed || !(item.ended || item.leftToDesk));
  return [...new Map(wanted.map(({ item }) => [item.partId, item.sale])).values()];
}
