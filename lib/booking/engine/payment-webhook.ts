import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { commitToLatest, leased } from "../act/commit";
import { withIntent, withRefund } from "../trip/record";
import { loadTrip } from "../trip/store";
import { attemptsAt, isUnderWay, type Trip } from "../trip/trip";
import { startRun } from "./workflow";

/**
 * A signed payment event only prompts a fresh read of the payment, and its content is not
 * trusted. So one that is repeated, late or out of order moves nothing backwards, and one
 * that never comes only leaves the trip to its next poll.
 */
export async function receivePaymentWebhook(
  scope: Scope,
  { body, signature }: { body: string; signature: string },
): Promise<"received" | "bad_signature"> {
  const event = suppliersFor(scope).payments.readWebhook(body, signature);
  if (!event) return "bad_signature";
  const { eventId, intentId, reference, refundKey } = event;
  const { db, organizationId } = scope;
  if (refundKey) await recheckRefund(scope, refundKey);
  if (!intentId || !reference) return "received";
  const row = await db.trip.findFirst({
    where: {
      organizationId,
      underWayIn: { not: null },
      state: { path: ["reference"], equals: reference },
    },
    select: { id: true },
  });
  const known = row && (await loadTrip(db, row.id));
  if (!known || !awaitsPayment(known)) return "received";

  const data = { organizationId, eventId, receivedAt: new Date() };
  const { count } = await db.webhookReceipt.createMany({ data, skipDuplicates: true });
  if (count === 0) return "received";
  const trip = await commitToLatest(scope, known, (latest) =>
    awaitsPayment(latest) ? { trip: leased(scope, withIntent(latest, intentId)) } : undefined,
  );
  await startRun(scope, trip);
  return "received";
}

/** A refund that has succeeded can still bounce, days later, and only an event says so. */
async function recheckRefund(scope: Scope, key: string): Promise<void> {
  const { db, organizationId } = scope;
  const row = await db.trip.findFirst({
    where: {
      organizationId,
      state: { path: ["refunds"], array_contains: [{ key, status: "succeeded" }] },
    },
    select: { id: true },
  });
  if (!row) return;
  const trip = await commitToLatest(scope, await loadTrip(db, row.id), (latest) => ({
    trip: leased(scope, withRefund(latest, key, { reading: { status: "outdated" } })),
  }));
  await startRun(scope, trip);
}

function awaitsPayment(trip: Trip): boolean {
  const status = trip.payment?.state?.status;
  if (!isUnderWay(trip)) return false;
  if (status) return status === "needs_authentication" || status === "processing";
  return attemptsAt(trip, "payment", "authorize").some(
    ({ outcome }) => outcome?.kind === "unknown",
  );
}
