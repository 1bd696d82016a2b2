import { appendAudit } from "@/lib/audit/append";
import { openCase } from "@/lib/cases/cases";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { type CancellationLine, refundOf } from "../cancellation-line";
import { noticeKeyOf } from "../decide/move";
import { LEASE_MS } from "../timing";
import { toJson } from "../to-json";
import { chargedOf } from "../trip/account";
import { outdate } from "../trip/record";
import { amendTrip } from "../trip/store";
import { isUnderWay, itemAt, type Trip } from "../trip/trip";

type Consent = { quoteId: string; lines: CancellationLine[]; isChange: boolean };

export function tripIdsOf(lines: CancellationLine[]): string[] {
  return [...new Set(lines.map(({ tripId }) => tripId))];
}

/** Whether the trip is as it was quoted: at rest, and with none of those parts given up since. */
export function canGiveUp(trip: Trip, lines: CancellationLine[]): boolean {
  const own = lines.filter(({ tripId }) => tripId === trip.id);
  return !isUnderWay(trip) && own.every(({ position }) => !itemAt(trip, position).ended);
}

/** Sets each trip that the lines name to giving those parts up. Its next run does the work. */
export async function openCancellations(
  tx: Transaction,
  scope: Scope,
  consent: Consent,
): Promise<void> {
  const { organizationId } = scope;
  const at = scope.clock.now();
  for (const tripId of tripIdsOf(consent.lines)) {
    const lines = consent.lines.filter((line) => line.tripId === tripId);
    const { trip, isAmended } = await amendTrip(tx, tripId, (latest) =>
      canGiveUp(latest, lines) ? withCancellation(latest, { ...consent, lines }, +at) : undefined,
    );
    const { conversationId, status, dueLater } = trip;
    if (isAmended) {
      await appendAudit(tx, { organizationId, chainId: conversationId, at }, [
        {
          type: "trip_state",
          data: { tripId, status, charged: chargedOf(trip), cause: "cancelling" },
        },
      ]);
    } else {
      // A person has been at the trip meanwhile, so a person must see to the rest.
      await openCase(tx, scope, {
        conversationId,
        subjectId: trip.caseSubjectId,
        reason: "cancellation",
        atRisk: refundOf(lines, dueLater.currency),
        details: toJson({ tripId, lines }),
      });
    }
  }
}

/** Each order is read again before anything is done to it. */
function withCancellation(trip: Trip, consent: Consent, now: number): Trip {
  const delayNotice = noticeKeyOf({ type: "cancelling" });
  return {
    ...consent.lines.map(({ position }) => position).reduce(outdate, trip),
    status: "booking",
    dueAt: now + LEASE_MS,
    reconcileAt: undefined,
    told: trip.told.filter((key) => key !== delayNotice),
    cancellation: { ...consent, firstAttempt: trip.attempts.length },
  };
}
