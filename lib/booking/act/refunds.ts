import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { RefundWrite } from "@/lib/suppliers/refunds";
import { add } from "@/lib/travel/money";
import { auditedCall } from "../audited-call";
import { chargedOf } from "../trip/account";
import { nextRefundCheckAt } from "../trip/reconciliation-schedule";
import { missed, withOutcome, withRefund } from "../trip/record";
import {
  cardRefundsOf,
  type Debt,
  outstandingOf,
  refundAt,
  shownAs,
  withDebt,
  withListedRefunds,
  withStatus,
} from "../trip/refund-balance";
import { type Attempt, paymentOf, type Trip } from "../trip/trip";
import type { TripChange } from "./commit";

type Ending = "succeeded" | "failed" | "unknown";

/** Stripe's list of a trip's refunds, as a change to whatever the trip has since become. */
type RefundReading = { isAnswered: boolean; applyTo(trip: Trip): TripChange };

/** Records that money is owed. */
export function owing(before: Trip, debt: Debt, now: number, by?: string): TripChange {
  const trip = withDebt(before, debt, now);
  const reconcileAt = trip.reconcileAt ?? nextRefundCheckAt(trip);
  return { trip: { ...trip, reconcileAt }, audit: entriesOf(before, trip, by) };
}

export function sendRefund(scope: Scope, trip: Trip, key: string): Promise<RefundWrite> {
  const { amount, positions } = refundAt(trip, key);
  const { refunds } = suppliersFor(scope).payments;
  return refunds.send({ intentId: intentOf(trip), amount, key, positions });
}

export function refundReply(
  before: Trip,
  attempt: Attempt,
  reply: RefundWrite,
  at: number,
): TripChange {
  const answered = withOutcome(before, attempt, reply);
  if (reply.kind !== "accepted") return { trip: answered };
  const { key } = attempt;
  const trip = withRefund(answered, key, shownAs(refundAt(answered, key), reply.refund, at));
  return { trip, audit: entriesOf(before, trip) };
}

export async function readRefunds(scope: Scope, asked: Trip): Promise<RefundReading> {
  const at = scope.clock.now().getTime();
  const { result, entry } = await auditedCall(
    scope,
    { supplier: "stripe", op: "payment.read" },
    () => suppliersFor(scope).payments.refunds.list(intentOf(asked)),
  );
  return {
    isAnswered: result.kind === "ok",
    applyTo(before) {
      if (result.kind === "ok") {
        const trip = withListedRefunds(before, result.value, at);
        return { trip, audit: [entry, ...entriesOf(before, trip)] };
      }
      const refunds = before.refunds.map((one) => ({ ...one, reading: missed(one.reading, at) }));
      return { trip: { ...before, refunds }, audit: [entry] };
    },
  };
}

export async function listRefunds(scope: Scope, trip: Trip): Promise<TripChange> {
  return (await readRefunds(scope, trip)).applyTo(trip);
}

/** Tells how a refund ended. One that did not reach the card goes to a person. */
export function refundEnding(before: Trip, key: string, status: Ending): TripChange {
  const ended = withStatus(refundAt(before, key), status);
  const trip = withRefund(before, key, { ...ended, isTold: true });
  const { amount } = ended;
  const audit = entriesOf(before, trip);
  const event = { type: "refund_settled", amount, status } as const;
  const atRisk = trip.refunds
    .filter((refund) => refund.status === "unknown")
    .reduce((total, refund) => add(total, refund.amount), outstandingOf(trip));
  if (status === "succeeded") {
    return { trip, audit, event, settles: atRisk.minor === 0 ? ["refund"] : undefined };
  }
  return {
    trip,
    audit,
    handover: {
      reason: "refund",
      atRisk,
      details: { amount, status, key, intentId: intentOf(trip) },
      event: (caseReference) => ({ ...event, caseReference }),
    },
  };
}

/** One for each refund that is new, or whose status or amount has changed. */
function entriesOf(before: Trip, trip: Trip, by?: string): AuditEntry[] {
  const was = new Map(cardRefundsOf(before).map((refund) => [refund.key, refund]));
  return trip.refunds
    .filter(({ key, status, amount }) => {
      const old = was.get(key);
      return old ? old.status !== status || old.amount.minor !== amount.minor : amount.minor > 0;
    })
    .map(({ key, amount, status }) => ({
      type: "refund_state",
      data: { tripId: trip.id, key, amount, status, charged: chargedOf(trip), by },
    }));
}

function intentOf(trip: Trip): string {
  const { intentId } = paymentOf(trip);
  if (!intentId) throw new Error(`The payment of ${trip.reference} has no intent to refund`);
  return intentId;
}
