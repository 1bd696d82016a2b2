import { commitToLatest } from "@/lib/booking/act/commit";
import { orderFactsOf, standingStatusOf } from "@/lib/booking/trip/account";
import { itemAt, type Trip } from "@/lib/booking/trip/trip";
import { closeCases, openCase } from "@/lib/cases/cases";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { lastSegmentOf, nameOf } from "@/lib/travel/offer";
import { type Disruption, moveDisruption, openDisruptions } from "./disruptions";
import { releaseHolds } from "./release";

/** For one that needs no decision any more. Its seat goes first, so that a crash leaves it open. */
export async function closeDisruption(scope: Scope, disruption: Disruption): Promise<void> {
  await releaseHolds(scope, disruption, { isOver: true });
  await scope.db.$transaction(async (tx) => {
    if (!(await moveDisruption(tx, disruption, { stage: "closed", dueAt: null }))) return;
    const { id: tripId, caseSubjectId: subjectId } = disruption.trip;
    // A trip's tickets share one case, which another of them may still need.
    const open = await openDisruptions(tx, disruption.trip.conversationId);
    const isStillNeeded = open.some(
      ({ trip, item, isPressing }) =>
        isPressing && trip.id === tripId && item.partId !== disruption.item.partId,
    );
    if (isStillNeeded) return;
    await closeCases(tx, scope, { subjectId, reasons: ["disruption"] });
  });
}

/** The traveler stays on a delayed flight, which is then an ordinary booking at new times. */
export async function keepDelayedFlight(scope: Scope, { trip, item }: Disruption): Promise<void> {
  await commitToLatest(scope, trip, (latest) => {
    const kept = { ...itemAt(latest, item.position), isRefundOwed: undefined };
    const next: Trip = { ...latest, items: latest.items.with(item.position, kept) };
    const data = { tripId: trip.id, op: "flight.keep", outcome: "accepted" };
    return {
      trip: { ...next, status: next.status === "disrupted" ? standingStatusOf(next) : next.status },
      audit: [{ type: "step", data }],
    };
  });
}

/** A traveler with no flight, and no replacement on offer, gets a person. Gives the reference. */
export async function handToDesk(
  tx: Transaction,
  scope: Scope,
  { trip, item, finding, options }: Disruption,
): Promise<string> {
  const struck = finding.was[finding.slice] ?? finding.was[0];
  const { reference } = await openCase(tx, scope, {
    conversationId: trip.conversationId,
    subjectId: trip.caseSubjectId,
    reason: "disruption",
    atRisk: item.offer.price.total,
    deadlines: [{ what: "Was to leave", at: struck.segments[0].departure.at }],
    details: {
      tripId: trip.id,
      cause: finding.cause.replace("_", " "),
      flight: orderFactsOf(item),
      from: struck.segments[0].departure.airport,
      to: lastSegmentOf(struck).arrival.airport,
      offered: options.map((offer) => ({ name: nameOf(offer), total: offer.price.total })),
    },
  });
  return reference;
}
