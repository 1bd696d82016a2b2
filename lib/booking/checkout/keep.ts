import type { Database } from "@/lib/platform/database/client";
import type { QuotedItem } from "../quote";
import { loadLatestTrip } from "../trip/store";
import type { Trip } from "../trip/trip";

export type Survivors = Pick<Trip, "manifest" | "caseSubjectId"> & { items: QuotedItem[] };

/**
 * The whole orders that outlived a failed trip, ready to be quoted again. Only a conversation's
 * latest trip has any, so that no order can be taken over twice.
 */
export async function survivorsOf(
  db: Database,
  conversationId: string,
  tripId: string,
): Promise<Survivors | undefined> {
  const trip = await loadLatestTrip(db, conversationId);
  if (trip?.id !== tripId) return undefined;
  const items = trip.items.flatMap((item): QuotedItem[] => {
    const { position, partId, sale, offer, share, can, discount, reference, order } = item;
    if (!order || !trip.keepable.includes(position)) return [];
    return [
      {
        position,
        partId,
        sale,
        offer,
        share,
        can,
        discount,
        requests: item.requests,
        undo: "none",
        kept: { reference, order },
      },
    ];
  });
  if (items.length === 0) return undefined;
  return { items, manifest: trip.manifest, caseSubjectId: trip.caseSubjectId };
}
