import { digestOf } from "@/lib/platform/digest";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { commit, joined, type TripChange } from "../act/commit";
import { listRefunds } from "../act/refunds";
import { toJson } from "../to-json";
import { capturedOf, standingStatusOf } from "../trip/account";
import {
  isComparisonDue,
  nextReconciliationAt,
  nextRefundCheckAt,
  RETRY_MS,
} from "../trip/reconciliation-schedule";
import { loadTrip } from "../trip/store";
import { isUnderWay, type Trip } from "../trip/trip";
import { DISRUPTION_KEY, type Difference, keyOf } from "./differences";
import { type Survey, survey } from "./survey";

const MAX_CONFLICTS = 3;

/**
 * Rereads a trip whose time has come. What an airline has done to a flight becomes a disruption,
 * for the watch to deal with. Any other difference opens a case.
 */
export async function reconcile(scope: Scope, id: string): Promise<void> {
  const due = await loadTrip(scope.db, id);
  const now = scope.clock.now().getTime();
  if (due.reconcileAt === undefined || due.reconcileAt > now) return;
  // Of two sweeps one moves the due time, and only that one asks the suppliers.
  const trip = { ...due, reconcileAt: now + RETRY_MS };
  if (!(await reschedule(scope, due, trip.reconcileAt)) || isUnderWay(trip)) return;

  const isInFull = isComparisonDue(trip, now);
  const isToList =
    capturedOf(trip).minor > 0 && (isInFull || now >= (nextRefundCheckAt(trip) ?? Infinity));
  const listed = isToList ? await checkRefunds(scope, trip) : { trip };
  const change = joined(
    listed,
    isInFull || trip.confirmedAt !== undefined
      ? changeFrom(scope, await survey(scope, listed.trip, isInFull), isInFull)
      : { trip: { ...listed.trip, reconcileAt: nextRefundCheckAt(listed.trip) } },
  );
  // Most rereadings find nothing, and an hourly entry would bury the audit trail.
  const isNews = isInFull || isToList || substanceOf(change.trip) !== substanceOf(trip);
  if (isNews) await commit(scope, trip, change);
  else await reschedule(scope, trip, change.trip.reconcileAt);
}

/** A refund whose ending is news makes the trip due, so that its next run tells of it. */
async function checkRefunds(scope: Scope, before: Trip): Promise<TripChange> {
  const { trip, audit } = await listRefunds(scope, before);
  const isUntold = trip.refunds.some(({ isTold }) => !isTold);
  return { trip: isUntold ? { ...trip, dueAt: scope.clock.now().getTime() } : trip, audit };
}

type Rereading = {
  trip: Trip;
  /** The positions of the orders that their suppliers showed just now. */
  shown: number[];
};

/** Rereads a booked trip now, because its traveler asks. */
export async function reread(scope: Scope, id: string): Promise<Rereading> {
  for (let conflicts = 0; ; conflicts += 1) {
    const known = await loadTrip(scope.db, id);
    const cannotLook = isUnderWay(known) || known.confirmedAt === undefined;
    if (cannotLook || conflicts === MAX_CONFLICTS) return { trip: known, shown: [] };
    const surveyed = await survey(scope, known, false);
    const trip = await commit(scope, known, changeFrom(scope, surveyed, false));
    if (trip) return { trip, shown: surveyed.checks.map(({ item }) => item.position) };
  }
}

/** Brings forward the rereading of whichever trip or held seat has this order, as a supplier's notice would. */
export async function expectNewsOf(
  { db, clock, organizationId }: Scope,
  locator: string,
): Promise<void> {
  await db.trip.updateMany({
    where: { organizationId, reconcileAt: { not: null }, items: { some: { locator } } },
    data: { reconcileAt: clock.now() },
  });
  const hold = { status: "held", order: { path: ["locator"], equals: locator } };
  await db.disruption.updateMany({
    where: { organizationId, stage: "offered", holds: { some: hold } },
    data: { dueAt: clock.now() },
  });
}

async function reschedule({ db }: Scope, trip: Trip, at: number | undefined): Promise<boolean> {
  const dateOf = (time?: number): Date | null => (time === undefined ? null : new Date(time));
  const { count } = await db.trip.updateMany({
    where: { id: trip.id, reconcileAt: dateOf(trip.reconcileAt) },
    data: { reconcileAt: dateOf(at) },
  });
  return count === 1;
}

/** A digest of a trip that ignores when it was last read. */
function substanceOf({ status, told, items }: Trip): string {
  return digestOf([status, told, items.map(({ reading, sale, offer, ...rest }) => rest)]);
}

function changeFrom(scope: Scope, surveyed: Survey, isInFull: boolean): TripChange {
  const { trip: seen, checks, isWhole } = surveyed;
  const now = scope.clock.now().getTime();
  const differences = surveyed.differences.filter(
    (one) => !seen.told.includes(keyOfDifference(one)),
  );
  const findings = checks.flatMap(({ item, finding }) => (finding ? { item, finding } : []));
  const trip: Trip = {
    ...seen,
    status: statusAfter(seen, differences),
    told: [...toldAfter(surveyed), ...differences.map(keyOfDifference)],
    comparedAt: isInFull && isWhole ? now : seen.comparedAt,
  };
  const nextAt = nextReconciliationAt(trip, now);
  const isToRetry = !isWhole && (nextAt !== undefined || differences.length === 0);
  const cause = findings[0]?.finding.cause;
  const outcome =
    differences.length > 0 ? "differs" : (cause ?? (isWhole ? "agrees" : "unanswered"));
  const { id: tripId, organizationId, conversationId } = trip;
  return {
    trip: {
      ...trip,
      reconcileAt: isToRetry ? Math.min(nextAt ?? Infinity, now + RETRY_MS) : nextAt,
    },
    audit: [...surveyed.audit, { type: "step", data: { tripId, op: "trip.reconcile", outcome } }],
    handover:
      differences.length > 0
        ? {
            reason: "record_differs",
            details: { differences: surveyed.differences },
            event: (caseReference) => ({ type: "record_differs", differences, caseReference }),
          }
        : undefined,
    async write(tx) {
      for (const { item, finding } of findings) {
        const about = { organizationId, conversationId, tripId, position: item.position };
        const found = {
          stage: "found",
          finding: toJson(finding),
          options: [],
          dueAt: new Date(now),
        };
        await tx.disruption.create({ data: { id: newId("disruption"), ...about, ...found } });
      }
    },
  };
}

function statusAfter(trip: Trip, differences: Difference[]): Trip["status"] {
  if (differences.length > 0) return "needs_agent";
  // Only a person ends what was handed to a person.
  const isOurs = trip.status === "confirmed" || trip.status === "disrupted";
  return isOurs ? standingStatusOf(trip) : trip.status;
}

/** Clears the notices of an order that is sound again, so that its next problem is reported. */
function toldAfter({ trip, checks }: Survey): string[] {
  const forgotten = checks
    .filter(({ isSound }) => isSound)
    .flatMap(({ item }) => [
      `${DISRUPTION_KEY}:${item.position}:`,
      `differs:${item.ref?.locator}:`,
    ]);
  const fresh = checks.flatMap(({ item, finding }) =>
    finding && finding.cause !== "retimed" ? keyOf(item, finding) : [],
  );
  return [
    ...trip.told.filter((key) => !forgotten.some((start) => key.startsWith(start))),
    ...fresh,
  ];
}

function keyOfDifference({ what, part }: Difference): string {
  return `differs:${part?.locator}:${what}`;
}
