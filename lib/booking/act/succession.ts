import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { chargedOf } from "../trip/account";
import { amendTrip } from "../trip/store";
import type { Trip } from "../trip/trip";
import { openCancellations } from "./cancellation-opening";

/**
 * What a trip's confirmation does to earlier ones, in the same transaction: no crash can leave the
 * new parts booked and the old ones forgotten.
 */
export async function succeedEarlierTrips(
  tx: Transaction,
  scope: Scope,
  trip: Trip,
): Promise<void> {
  const { quoteId, replaces: lines } = trip;
  await openCancellations(tx, scope, { quoteId, lines, isChange: true });
  if (trip.items.some(({ kept }) => kept)) await relieveFailedTrips(tx, scope, trip);
}

/** The trips whose surviving orders this one has paid for need nobody any more. */
async function relieveFailedTrips(tx: Transaction, scope: Scope, heir: Trip): Promise<void> {
  const { organizationId, conversationId, caseSubjectId } = heir;
  const state = { path: ["caseSubjectId"], equals: caseSubjectId };
  const where = { conversationId, status: "needs_agent", state };
  for (const { id: tripId } of await tx.trip.findMany({ where, select: { id: true } })) {
    const { trip, isAmended } = await amendTrip(tx, tripId, (failed) =>
      failed.keepable.length > 0
        ? { ...failed, status: "rolled_back", keepable: [], passedOnTo: heir.id }
        : undefined,
    );
    if (!isAmended) continue;
    const data = { tripId, status: trip.status, charged: chargedOf(trip), cause: "passed_on" };
    const chain = { organizationId, chainId: conversationId, at: scope.clock.now() };
    await appendAudit(tx, chain, [{ type: "trip_state", data }]);
  }
}
