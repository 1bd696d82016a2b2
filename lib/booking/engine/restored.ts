import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import { keyFor } from "../act/send";
import { mayCreate } from "../decide/send-once";
import { planOf } from "../plan";
import { outdate, withAttempt } from "../trip/record";
import { amendTrip } from "../trip/store";
import { attemptsAt, isUnderWay, type Target, type Trip, verdictOf } from "../trip/trip";

/** `now` is on the organization's clock. */
export type Restoration = { organizationId: string; now: number; writeTimeoutMs: number };

/** Has the next sweep look for what was booked since. A search that the backup caught keeps its start. */
export async function expectLostBookings(
  tx: Transaction,
  { organizationId, now }: Restoration,
  backedUpAt: Date,
): Promise<void> {
  const due = { dueAt: new Date(now), firstSoughtAt: null };
  await tx.restoration.upsert({
    where: { organizationId },
    create: { organizationId, backedUpAt, ...due },
    update: due,
  });
}

/**
 * The suppliers may have acted since the backup was made. Every write that could have followed it
 * is treated as it is after a crash: as sent, with no reply.
 */
export async function doubtRestoredTrips(tx: Transaction, restoration: Restoration): Promise<void> {
  const { organizationId, now } = restoration;
  // Each may have been confirmed since. It expires, on any machine's clock.
  await tx.quote.updateMany({
    where: { openIn: { not: null }, conversation: { organizationId } },
    data: { expiresAt: new Date(0) },
  });
  const unfinished = await tx.trip.findMany({
    where: { organizationId, OR: [{ dueAt: { not: null } }, { reconcileAt: { not: null } }] },
    select: { id: true },
  });
  for (const { id: tripId } of unfinished) {
    const { trip } = await amendTrip(tx, tripId, (stored) => doubted(stored, restoration));
    const chain = { organizationId, chainId: trip.conversationId, at: new Date(now) };
    const data = { tripId, op: "trip.restore", outcome: "to be looked up" };
    await appendAudit(tx, chain, [{ type: "step", data }]);
  }
}

function doubted(stored: Trip, restoration: Restoration): Trip {
  const { now } = restoration;
  const trip: Trip = {
    ...stored,
    restoredAt: now,
    wasFailedAtBackup: stored.failure !== undefined,
    dueAt: stored.dueAt && now,
    reconcileAt: stored.reconcileAt && now,
    // So long ago that the comparison is made in full.
    comparedAt: 0,
    refunds: stored.refunds.map((refund) => ({ ...refund, reading: { status: "outdated" } })),
  };
  if (!isUnderWay(trip)) return trip;
  const isBuying = trip.confirmedAt === undefined && !trip.failure && !trip.repair;
  const sent = isBuying ? withPurchasesSent(trip, restoration) : trip;
  const readable = sent.items.filter(({ can }) => can.readBack);
  const targets: Target[] = readable.map(({ position }) => position);
  return (sent.payment ? [...targets, "payment" as const] : targets).reduce(outdate, sent);
}

/** A capture needs no such record: an intent can be captured only once. */
function withPurchasesSent(stored: Trip, { now, writeTimeoutMs }: Restoration): Trip {
  let trip = stored;
  for (const { op, item } of planOf(stored.items, stored.payment !== undefined)) {
    if (op === "reprice" || op === "read_back" || op === "capture") continue;
    const target = item?.position ?? "payment";
    const isDone = item && (op === "ticket" ? verdictOf(trip, item) === "complete" : item.ref);
    if (isDone || !mayCreate(attemptsAt(trip, target, op))) continue;
    trip = withAttempt(trip, {
      op,
      target,
      seq: trip.attempts.length,
      key: keyFor(trip, { op, target }),
      sentAt: now,
      inFlightUntil: now + writeTimeoutMs,
    });
  }
  return trip;
}
