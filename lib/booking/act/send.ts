import { setTimeout as sleep } from "node:timers/promises";
import type { AuditEntry } from "@/lib/audit/entry";
import { isDatabaseOutage } from "@/lib/platform/database/errors";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { OrderWrite, PaymentWrite } from "@/lib/suppliers/outcomes";
import { auditedCall } from "../audited-call";
import { orderClientFor } from "../order-client";
import { passportsOf } from "../passports";
import { amountToCapture } from "../trip/lost-extras";
import {
  outcomeOf,
  type WriteReply,
  withAttempt,
  withOrderReply,
  withPaymentReply,
} from "../trip/record";
import {
  type Attempt,
  attemptsAt,
  isUnderWay,
  isUndo,
  itemAt,
  paymentOf,
  type Target,
  type Trip,
  type TripItem,
  type WriteOp,
} from "../trip/trip";
import { commit, commitToLatest, joined, leased, type TripChange } from "./commit";
import { refundReply, sendRefund } from "./refunds";

type Write = { op: WriteOp; target: Target; refundKey?: string };

const OUTAGE_TRIES = 60;
const OUTAGE_PAUSE_MS = 1_000;

/** Record, call, record. Only the worker whose attempt row commits makes the call. */
export async function sendWrite(
  scope: Scope,
  stored: Trip,
  staged: TripChange,
  write: Write,
): Promise<Trip | undefined> {
  const before = staged.trip;
  const sentAt = scope.clock.now().getTime();
  const attempt: Attempt = {
    op: write.op,
    target: write.target,
    seq: before.attempts.length,
    key: write.refundKey ?? keyFor(before, write),
    sentAt,
    inFlightUntil: sentAt + scope.settings.supplierWriteTimeoutMs,
  };
  const isFirstTry = attemptsAt(before, write.target, write.op).length === 0;
  const status = isUnderWay(before) && !before.repair && isFirstTry ? "booking" : before.status;
  const trip = await commit(scope, stored, {
    trip: leased(scope, { ...withAttempt(before, attempt), status }),
    audit: [...(staged.audit ?? []), stepEntry(before, attempt, "sent")],
  });
  if (!trip) return undefined;
  return keepThroughOutage(scope, trip, await call(scope, trip, attempt));
}

/** Makes the call, and gives what its reply does to a trip. */
async function call(
  scope: Scope,
  trip: Trip,
  attempt: Attempt,
): Promise<(trip: Trip) => TripChange> {
  const { op, target } = attempt;
  const changeOf = (next: Trip, reply: WriteReply, entry: AuditEntry): TripChange => {
    const { kind, why } = outcomeOf(reply);
    const step = stepEntry(next, attempt, why ? `${kind}: ${why}` : kind);
    return { trip: leased(scope, next), audit: [entry, step] };
  };
  if (op === "refund") {
    const name = { supplier: "stripe", op: "payment.refund" };
    const { result, entry } = await auditedCall(scope, name, () =>
      sendRefund(scope, trip, attempt.key),
    );
    const at = scope.clock.now().getTime();
    return (latest) => {
      const news = refundReply(latest, attempt, result, at);
      return joined(changeOf(news.trip, result, entry), {
        ...news,
        trip: leased(scope, news.trip),
      });
    };
  }
  if (target === "payment") {
    const name = { supplier: "stripe", op: `payment.${op}` };
    const { result, entry } = await auditedCall(scope, name, () => pay(scope, trip, attempt));
    const at = scope.clock.now().getTime();
    return (latest) => changeOf(withPaymentReply(latest, attempt, result, at), result, entry);
  }
  const item = itemAt(trip, target);
  const name = { supplier: item.offer.supplier, op: `${item.offer.kind}.${op}` };
  const { result, entry } = await auditedCall(scope, name, () => order(scope, trip, item, op));
  const at = scope.clock.now().getTime();
  return (latest) => changeOf(withOrderReply(latest, attempt, result, at), result, entry);
}

async function order(scope: Scope, trip: Trip, item: TripItem, op: WriteOp): Promise<OrderWrite> {
  const { manifest, cancellation } = trip;
  const { ref, reference, offer } = item;
  const client = orderClientFor(scope, offer);
  const passports =
    offer.kind === "flight" && offer.needsPassports && (op === "book" || op === "hold")
      ? await passportsOf(scope.db, trip.conversationId, manifest.travelers)
      : undefined;
  const buyer = { manifest, reference, passports, requests: item.requests };
  if (op === "book") return client.book(buyer);
  if (op === "hold" && client.hold) return client.hold(buyer);
  if (op === "ticket" && ref && client.ticket) return client.ticket(ref, buyer);
  if (op === "void" && ref && client.void) return client.void(ref);
  if (op === "cancel" && ref) return client.cancel(ref);
  const terms = cancellation?.lines.find(({ position }) => position === item.position)?.ticketTerms;
  if (op === "refund_ticket" && ref && terms && client.tickets)
    return client.tickets.refundTicket(ref, terms);
  throw new Error(`${offer.supplier} cannot ${op} ${reference}`);
}

function pay(scope: Scope, trip: Trip, { op, key }: Attempt): Promise<PaymentWrite> {
  const { payments } = suppliersFor(scope);
  const { amount, method: paymentMethod, intentId } = paymentOf(trip);
  const { reference } = trip;
  if (op === "authorize") return payments.authorize({ amount, paymentMethod, reference, key });
  if (op === "capture" && intentId) return payments.capture(intentId, key, amountToCapture(trip));
  if (op === "release" && intentId) return payments.release(intentId, key);
  throw new Error(`The payment of ${reference} cannot ${op}`);
}

export function keyFor(trip: Trip, { op, target }: Write): string {
  if (target !== "payment") return itemAt(trip, target).reference;
  if (op === "authorize") return `${trip.id}:${op}`;
  // Stripe repeats its first reply to a key for good, even an error. An intent is captured or
  // released at most once under any key, so after an error these two take a new one.
  const errors = attemptsAt(trip, target, op).filter(
    ({ outcome }) => outcome?.kind === "rejected" || outcome?.why === "server_error",
  );
  return `${trip.id}:${op}:${errors.length}`;
}

function stepEntry(trip: Trip, { op, target }: Attempt, outcome: string): AuditEntry {
  const item = target === "payment" ? undefined : itemAt(trip, target);
  const data = {
    tripId: trip.id,
    op: `${item?.offer.kind ?? "payment"}.${op}`,
    partId: item?.partId,
    outcome,
  };
  const personal = item?.ref && { locator: item.ref.locator };
  return isUndo(op) ? { type: "undo", data, personal } : { type: "step", data, personal };
}

/** A reply is the only copy of what it says, and some orders cannot be looked up without it. */
async function keepThroughOutage(
  scope: Scope,
  trip: Trip,
  changeFor: (trip: Trip) => TripChange,
): Promise<Trip> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await commitToLatest(scope, trip, changeFor);
    } catch (error) {
      if (!isDatabaseOutage(error) || tries === OUTAGE_TRIES) throw error;
      await sleep(OUTAGE_PAUSE_MS);
    }
  }
}
