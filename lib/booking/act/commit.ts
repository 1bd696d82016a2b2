import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import {
  type CaseReason,
  type CaseRequest,
  closeCases,
  openCase,
  settleCases,
} from "@/lib/cases/cases";
import type { Transaction } from "@/lib/platform/database/client";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { deletePassports } from "../passports";
import { LEASE_MS } from "../timing";
import { toJson } from "../to-json";
import { chargedOf } from "../trip/account";
import { caseDeadlinesOf } from "../trip/deadlines";
import { loadTrip, updateTrip } from "../trip/store";
import { hasWriteOff, isUnderWay, type Trip } from "../trip/trip";
import type { TripEvent } from "../trip-events";
import { succeedEarlierTrips } from "./succession";

/** Everything that one transaction writes. */
export type TripChange = {
  trip: Trip;
  audit?: AuditEntry[];
  event?: TripEvent;
  /** A case to open, and what to tell the traveler once its reference is known. */
  handover?: Pick<CaseRequest, "reason" | "atRisk" | "details"> & {
    event?(caseReference: string): TripEvent;
  };
  closes?: CaseReason[];
  /** Cases in which nothing is at stake any more, and which their agent has yet to resolve. */
  settles?: CaseReason[];
  /** Rows of another table that stand or fall with the change. */
  write?(tx: Transaction): Promise<void>;
};

const MAX_CONFLICTS = 20;

/** The trip as committed, or undefined, with nothing written, if someone else has moved it. */
export async function commit(
  scope: Scope,
  before: Trip,
  change: TripChange,
): Promise<Trip | undefined> {
  const trip = { ...change.trip, version: before.version + 1 };
  const isCommitted = await scope.db.$transaction(async (tx) => {
    if (!(await updateTrip(tx, before, trip))) return false;
    const { organizationId, conversationId: chainId } = trip;
    const entries = [...(change.audit ?? []), ...stateEntries(before, trip)];
    await appendAudit(tx, { organizationId, chainId, at: scope.clock.now() }, entries);
    await writeConsequences(tx, scope, change);
    await change.write?.(tx);
    if (endsBooking(before, trip)) await deletePassports(tx, trip.conversationId);
    if (trip.confirmedAt !== before.confirmedAt) await succeedEarlierTrips(tx, scope, trip);
    return true;
  });
  if (!isCommitted) return undefined;
  scope.signals.publish(trip.conversationId);
  return trip;
}

/** For a fact that must not be lost: applies it to whatever the trip has become. */
export async function commitToLatest(
  scope: Scope,
  known: Trip,
  changeFor: (trip: Trip) => TripChange | undefined,
): Promise<Trip> {
  let trip = known;
  for (let conflicts = 0; conflicts < MAX_CONFLICTS; conflicts += 1) {
    const change = changeFor(trip);
    const committed = change ? await commit(scope, trip, change) : trip;
    if (committed) return committed;
    trip = await loadTrip(scope.db, trip.id);
  }
  throw new Error(`Trip ${trip.id} keeps changing`);
}

/** One change and then another, as one. */
export function joined(first: TripChange, second: TripChange): TripChange {
  return { ...first, ...second, audit: [...(first.audit ?? []), ...(second.audit ?? [])] };
}

/** Marks a trip as being moved just now, and due again should its worker fall silent. */
export function leased(scope: Scope, trip: Trip): Trip {
  return { ...trip, dueAt: scope.clock.now().getTime() + LEASE_MS };
}

/** As against the end of a later cancellation or repair. */
function endsBooking(before: Trip, trip: Trip): boolean {
  const isFirstEnd = before.confirmedAt === undefined && !before.repair && isUnderWay(before);
  return isFirstEnd && (trip.confirmedAt !== undefined || !isUnderWay(trip));
}

function stateEntries(before: Trip, trip: Trip): AuditEntry[] {
  if (before.status === trip.status) return [];
  const { id: tripId, status, failure } = trip;
  const cause = hasWriteOff(trip) ? "written_off" : failure?.cause;
  const data = { tripId, status, charged: chargedOf(trip), cause };
  return [{ type: "trip_state", data }];
}

async function writeConsequences(tx: Transaction, scope: Scope, change: TripChange): Promise<void> {
  const { id: tripId, conversationId, caseSubjectId: subjectId } = change.trip;
  let { event } = change;
  if (change.closes) await closeCases(tx, scope, { subjectId, reasons: change.closes });
  if (change.settles) await settleCases(tx, scope, { subjectId, reasons: change.settles });
  if (change.handover) {
    const { reason, atRisk } = change.handover;
    const details = toJson({ tripId, ...change.handover.details });
    const opened = await openCase(tx, scope, {
      conversationId,
      subjectId,
      reason,
      atRisk,
      deadlines: caseDeadlinesOf(change.trip),
      details,
    });
    event = change.handover.event?.(opened.reference) ?? event;
  }
  if (!event) return;
  const createdAt = scope.clock.now();
  await tx.tripEvent.createMany({
    data: { id: newId("event"), tripId, conversationId, event: toJson(event), createdAt },
  });
}
