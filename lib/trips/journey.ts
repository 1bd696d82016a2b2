import { loadTrips } from "@/lib/booking/trip/store";
import { isUnderWay, type Trip } from "@/lib/booking/trip/trip";
import type { Transaction } from "@/lib/platform/database/client";
import type { Traveler } from "@/lib/travel/party";

/** What a traveler calls one trip: a booking, and the later ones that changed or added to it. */
export type Journey = {
  /** The id of its first trip. */
  id: string;
  ownerId: string;
  travelers: Traveler[];
  organizationId: string;
  conversationId: string;
  /** Oldest first, without any booking that came to nothing. */
  trips: [Trip, ...Trip[]];
};

type JourneyFilter = { ownerId: string; organizationId?: string; conversationId?: string };

/** A person's journeys, cancelled ones too. The one that they last pressed Confirm for is last. */
export async function journeysOf(db: Transaction, filter: JourneyFilter): Promise<Journey[]> {
  const { ownerId, organizationId, conversationId } = filter;
  const trips = await loadTrips(db, { ownerId, organizationId, conversationId });
  const latestFirst = new Set(trips.map(({ journeyId }) => journeyId).reverse());
  return [...latestFirst].reverse().flatMap((id) => journeyAmong(trips, id) ?? []);
}

/** The journey that a trip belongs to. With `ownerId`, only if it is that person's. */
export async function journeyOfTrip(
  db: Transaction,
  tripId: string,
  ownerId?: string,
): Promise<Journey | undefined> {
  const trips = await loadTrips(db, { ownerId, conversation: { trips: { some: { id: tripId } } } });
  const trip = trips.find(({ id }) => id === tripId);
  return trip && journeyAmong(trips, trip.journeyId);
}

export function journeyFrom(trips: Journey["trips"]): Journey {
  const [{ journeyId: id, ownerId, manifest, organizationId, conversationId }] = trips;
  return { id, ownerId, travelers: manifest.travelers, organizationId, conversationId, trips };
}

function journeyAmong(trips: Trip[], id: string): Journey | undefined {
  const [first, ...rest] = trips
    .filter((trip) => trip.journeyId === id && !cameToNothing(trip))
    .sort((a, b) => a.createdAt - b.createdAt);
  return first && journeyFrom([first, ...rest]);
}

function cameToNothing(trip: Trip): boolean {
  return trip.confirmedAt === undefined && !isUnderWay(trip) && trip.status !== "needs_agent";
}
