import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { RefundState, RefundWrite } from "@/lib/suppliers/refunds";
import { auditedCall } from "../audited-call";
import { isToRecheck } from "../decide/refunding";
import { chargedOf } from "../trip/account";
import { missed, readingFrom, withOutcome, withRefund } from "../trip/record";
import { type Attempt, paymentOf, type Refund, type Trip } from "../trip/trip";
import type { TripChange } from "./commit";

type Owed = Pick<Refund, "key" | "amount" | "positions">;
type Ending = "succeeded" | "failed" | "unknown";

/** Records that money is owed. The caller has held it to what is refundable. */
export function owing(trip: Trip, owed: Owed, now: number, by?: string): TripChange {
  const refund: Refund = { ...owed, status: "due", owedAt: now, reading: { status: "outdated" } };
  const next = { ...trip, refunds: [...trip.refunds, refund] };
  return { trip: next, audit: [entryOf(next, refund, by)] };
}

export function sendRefund(scope: Scope, trip: Trip, key: string): Promise<RefundWrite> {
  const { amount } = refundAt(trip, key);
  return suppliersFor(scope).payments.refunds.send({ intentId: intentOf(trip), amount, key });
}

export function refundReply(
  trip: Trip,
  attempt: Attempt,
  reply: RefundWrite,
  at: number,
): TripChange {
  const answered = withOutcome(trip, attempt, reply);
  if (reply.kind !== "accepted") return { trip: answered };
  return shownAs({ trip: answered }, attempt.key, reply.refund, at);
}

/** One read answers for every refund that is in doubt. */
export async function listRefunds(scope: Scope, trip: Trip): Promise<TripChange> {
  const at = scope.clock.now().getTime();
  const { result, entry } = await auditedCall(
    scope,
    { supplier: "stripe", op: "payment.read" },
    () => suppliersFor(scope).payments.refunds.list(intentOf(trip)),
  );
  let change: TripChange = { trip, audit: [entry] };
  for (const { key, reading } of trip.refunds.filter(mayChange)) {
    change =
      result.kind === "ok"
        ? shownAs(
            change,
            key,
            result.value.find((shown) => shown.key === key),
            at,
          )
        : { ...change, trip: withRefund(change.trip, key, { reading: missed(reading, at) }) };
  }
  return change;
}

/** Tells how a refund ended. One that did not reach the card goes to a person. */
export function refundEnding(before: Trip, key: string, status: Ending): TripChange {
  const { amount, status: was } = refundAt(before, key);
  const trip = withRefund(before, key, { status, isTold: true });
  const audit = was === status ? [] : [entryOf(trip, refundAt(trip, key))];
  const event = { type: "refund_settled", amount, status } as const;
  if (status === "succeeded") return { trip, audit, event };
  return {
    trip,
    audit,
    handover: {
      reason: "refund",
      atRisk: amount,
      details: { amount, status, key, intentId: intentOf(trip) },
      event: (caseReference) => ({ ...event, caseReference }),
    },
  };
}

/** A reply that comes late never moves a refund backwards. */
function shownAs(
  change: TripChange,
  key: string,
  shown: RefundState | undefined,
  at: number,
): TripChange {
  const known = refundAt(change.trip, key);
  if (!mayChange(known)) return change;
  const status =
    shown && (isOpen(known) || shown.status === "failed") ? shown.status : known.status;
  const trip = withRefund(change.trip, key, {
    status,
    isTold: known.isTold && status === known.status,
    reading: readingFrom({ status: "read_back", at }),
  });
  const entries = status === known.status ? [] : [entryOf(trip, refundAt(trip, key))];
  return { ...change, trip, audit: [...(change.audit ?? []), ...entries] };
}

function mayChange(refund: Refund): boolean {
  return isOpen(refund) || isToRecheck(refund);
}

function isOpen({ status }: Refund): boolean {
  return status === "due" || status === "pending";
}

function entryOf(trip: Trip, { key, amount, status }: Refund, by?: string): AuditEntry {
  return {
    type: "refund_state",
    data: { tripId: trip.id, key, amount, status, charged: chargedOf(trip), by },
  };
}

function refundAt({ id, refunds }: Trip, key: string): Refund {
  const refund = refunds.find((candidate) => candidate.key === key);
  if (!refund) throw new Error(`Trip ${id} has no refund ${key}`);
  return refund;
}

function intentOf(trip: Trip): string {
  const { intentId } = paymentOf(trip);
  if (!intentId) throw new Error(`The payment of ${trip.reference} has no intent to refund`);
  return intentId;
}
