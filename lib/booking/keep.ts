import type { Database } from "@/lib/platform/database/client";
import type { Manifest } from "@/lib/travel/party";
import type { QuotedItem } from "./quote";
import { loadLatestTrip } from "./trip/store";

export type Survivors = { items: QuotedItem[]; manifest: Manifest; caseSubjectId: string };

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
  const items = trip.items.flatMap(({ position, sale, offer, share, can, reference, order }) =>
    order && trip.keepable.includes(position)
      ? [{ position, sale, offer, share, can, undo: "none" as const, kept: { reference, order } }]
      : [],
  );
  if (items.length === 0) return undefined;
  return { items, manifest: trip.manifest, caseSubjectId: trip.caseSubjectId };
}
