import type { Transaction } from "@/lib/platform/database/client";
import { type TripEvent, tripEventSchema } from "./trip-events";

export type PendingTripEvent = { id: string; tripId: string; event: TripEvent };

/** What the traveler has not been told yet, oldest first. */
export async function pendingTripEvents(
  db: Transaction,
  conversationId: string,
): Promise<PendingTripEvent[]> {
  const rows = await db.tripEvent.findMany({
    where: { conversationId, announcedAt: null },
    orderBy: { serial: "asc" },
  });
  return rows.map(({ id, tripId, event }) => ({ id, tripId, event: tripEventSchema.parse(event) }));
}

/** True for exactly one caller, which commits the message in the same transaction. */
export async function markAnnounced(tx: Transaction, eventId: string): Promise<boolean> {
  const { count } = await tx.tripEvent.updateMany({
    where: { id: eventId, announcedAt: null },
    data: { announcedAt: new Date() },
  });
  return count === 1;
}
