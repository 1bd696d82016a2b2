import { type TripAccounts, tripAccountsSchema } from "@/lib/audit/erased-trip";
import { loadTrips } from "@/lib/booking/trip/store";
import { summarizeTrip } from "@/lib/booking/trip/summarize";
import type { Trip } from "@/lib/booking/trip/trip";
import type { Transaction } from "@/lib/platform/database/client";

/** Copies out what the books need of a traveler's trips, before those are deleted. */
export async function keepAccounts(tx: Transaction, userId: string, erasedAt: Date): Promise<void> {
  const trips = await loadTrips(tx, { ownerId: userId });
  await tx.erasedTrip.createMany({
    data: trips.map((trip) => ({
      id: trip.id,
      organizationId: trip.organizationId,
      chainId: trip.conversationId,
      status: trip.status,
      accounts: accountsOf(trip),
      createdAt: new Date(trip.createdAt),
      erasedAt,
    })),
  });
}

/** Parsing drops whatever the schema does not name, so a new field of a trip is never kept. */
function accountsOf(trip: Trip): TripAccounts {
  const summary = summarizeTrip(trip);
  const items = summary.items.map((item) => ({ ...item, supplier: item.listing.supplier }));
  return tripAccountsSchema.parse({ ...summary, reference: trip.reference, items });
}
