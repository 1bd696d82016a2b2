import { loadTrips } from "@/lib/booking/trip/store";
import { isUnderWay, standingItems, type Trip, type TripItem } from "@/lib/booking/trip/trip";
import type { Transaction } from "@/lib/platform/database/client";
import type { Prisma } from "@/lib/platform/database/generated/client";
import { type Kind, kindSchema, segmentsOf } from "@/lib/travel/offer";
import { addDays } from "@/lib/travel/time";

/** What a traveler calls one trip: a booking, and the later ones that changed its parts. */
export type Journey = {
  id: string;
  organizationId: string;
  conversationId: string;
  /** Oldest first. */
  trips: [Trip, ...Trip[]];
};

export type Part = { trip: Trip; item: TripItem };

/** Oldest first. A booking that came to nothing is no journey. */
export async function loadJourneys(
  db: Transaction,
  where: Prisma.TripWhereInput,
): Promise<Journey[]> {
  const trips = await loadTrips(db, { ...where, status: { not: "rolled_back" } });
  const journeys = new Map<string, Journey>();
  for (const trip of trips.filter(counts).sort((a, b) => a.createdAt - b.createdAt)) {
    const { journeyId: id, organizationId, conversationId } = trip;
    const journey = journeys.get(id);
    if (journey) journey.trips.push(trip);
    else journeys.set(id, { id, organizationId, conversationId, trips: [trip] });
  }
  return [...journeys.values()];
}

/** The journey that a trip belongs to. With `userId`, only if it is that traveler's. */
export async function loadJourney(
  db: Transaction,
  tripId: string,
  userId?: string,
): Promise<Journey | undefined> {
  const row = await db.trip.findUnique({
    where: { id: tripId, conversation: { userId } },
    select: { conversationId: true },
  });
  const journeys = row ? await loadJourneys(db, row) : [];
  return journeys.find(({ trips }) => trips.some(({ id }) => id === tripId));
}

function counts(trip: Trip): boolean {
  return trip.confirmedAt !== undefined || isUnderWay(trip) || trip.status === "needs_agent";
}

export function wasBooked({ trips }: Journey): boolean {
  return trips.some(({ confirmedAt }) => confirmedAt !== undefined);
}

/** The orders of one kind, booking by booking. Several rooms may be several orders. */
export function versionsOf({ trips }: Journey, kind: Kind): Part[][] {
  return trips
    .filter(({ confirmedAt }) => confirmedAt !== undefined)
    .map((trip) => partsOf(trip).filter(({ item }) => item.offer.kind === kind))
    .filter((parts) => parts.length > 0);
}

/** Every part but those that have been replaced. */
export function currentParts(journey: Journey): Part[] {
  const booked = kindSchema.options.flatMap((kind) =>
    versionsOf(journey, kind).flatMap((parts, index, all) =>
      parts.filter(({ item }) => !item.ended || index === all.length - 1),
    ),
  );
  const unbooked = journey.trips.filter(({ confirmedAt }) => confirmedAt === undefined);
  return [...booked, ...unbooked.flatMap(partsOf)];
}

export function standingParts({ trips }: Journey): Part[] {
  return trips.flatMap((trip) => standingItems(trip).map((item) => ({ trip, item })));
}

export function partsOf(trip: Trip): Part[] {
  return trip.items.map((item) => ({ trip, item }));
}

const GRAVEST_FIRST = ["booking", "pending", "disrupted", "needs_agent", "confirmed"] as const;

export function statusOf({ trips }: Journey): Trip["status"] {
  return GRAVEST_FIRST.find((status) => trips.some((t) => t.status === status)) ?? "cancelled";
}

/** Not cancelled, and not yet over. */
export function isUpcoming(journey: Journey, now: Date): boolean {
  const isAhead = ({ item }: Part): boolean => !item.ended && now.getTime() < endOf(item);
  return statusOf(journey) !== "cancelled" && currentParts(journey).some(isAhead);
}

function endOf({ offer, revised }: TripItem): number {
  if (offer.kind === "hotel") return Date.parse(addDays(offer.checkOut, 1));
  if (offer.kind === "car") return Date.parse(offer.dropOff.at);
  const flights = segmentsOf({ ...offer, slices: revised ?? offer.slices });
  return Math.max(...flights.map(({ arrival }) => Date.parse(arrival.at)));
}
