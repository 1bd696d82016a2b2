import type {
  OrderRef,
  OrderWrite,
  PaymentState,
  PaymentWrite,
  SupplierOrder,
} from "@/lib/suppliers/outcomes";
import type { RefundWrite } from "@/lib/suppliers/refunds";
import type { TripFailure } from "../failure";
import { isLive } from "../liveness";
import { afterRefusalForExtras, withExtrasShown } from "./lost-extras";
import {
  type Attempt,
  isUnderWay,
  isUndo,
  itemAt,
  type OrderReading,
  type Outcome,
  paymentOf,
  type Refund,
  readingOf,
  type Target,
  type Trip,
  type TripItem,
  type TripPayment,
  verdictOf,
} from "./trip";

// How each thing that happens changes a trip. All pure.

export type WriteReply = OrderWrite | PaymentWrite | RefundWrite;

type Seen = { status: "reported" | "read_back"; at: number };

export function withAttempt(trip: Trip, attempt: Attempt): Trip {
  const { op, target } = attempt;
  const recorded = { ...trip, attempts: [...trip.attempts, attempt] };
  if (op === "refund")
    return withRefund(recorded, attempt.key, { reading: { status: "outdated" } });
  const begun = outdate(recorded, target);
  if (target === "payment") return begun;
  if (isUndo(op)) {
    const item = itemAt(begun, target);
    return item.order && isLive(item.order)
      ? withItem(begun, { ...item, isTakenBack: true })
      : begun;
  }
  // Whatever was read before a purchase has to be read again after it.
  return begun.items
    .filter(({ reading }) => reading.status === "read_back")
    .reduce(
      (next, { position, reading }) =>
        withReading(next, position, { ...reading, status: "reported" }),
      begun,
    );
}

export function withOrderReply(trip: Trip, attempt: Attempt, reply: OrderWrite, at: number): Trip {
  const { target } = attempt;
  const answered = withOutcome(trip, attempt, reply);
  if (target === "payment" || reply.kind === "not_sent") return answered;
  if (reply.kind === "accepted" && reply.order && isLatestNews(trip, attempt)) {
    return withOrder(answered, target, reply.order, { status: "reported", at });
  }
  if (reply.kind === "rejected" && reply.reason === "extras_gone") {
    const item = afterRefusalForExtras(answered, itemAt(answered, target));
    return { ...withItem(answered, item), pricing: { status: "outdated" } };
  }
  const named = reply.kind === "rejected" ? reply.leftover : reply.order;
  return outdate(named ? withRef(answered, target, named) : answered, target);
}

export function withPaymentReply(
  trip: Trip,
  attempt: Attempt,
  reply: PaymentWrite,
  at: number,
): Trip {
  const answered = withOutcome(trip, attempt, reply);
  if (reply.kind !== "accepted") return answered;
  if (!isLatestNews(trip, attempt)) return withIntent(answered, reply.payment.intentId);
  const seen = withPaymentState(answered, reply.payment, { status: "reported", at });
  // A repeated key is answered with the first reply, however old that is.
  const isReplay = trip.attempts.some(({ key, seq }) => key === attempt.key && seq < attempt.seq);
  return isReplay ? outdate(seen, "payment") : seen;
}

export function withOrder(trip: Trip, position: number, shown: SupplierOrder, seen: Seen): Trip {
  const known = itemAt(withRef(trip, position, shown), position);
  // A ticket that a record stops showing has not been voided: nobody knows what it is now.
  const vanished = (known.order?.tickets ?? [])
    .filter(({ number }) => !shown.tickets.some((ticket) => ticket.number === number))
    .map((old) => (old.status === "issued" ? { ...old, status: "unrecognized" as const } : old));
  const { vendorLocator = known.order?.vendorLocator, ticketBy = known.order?.ticketBy } = shown;
  const order = { ...shown, vendorLocator, ticketBy, tickets: [...shown.tickets, ...vanished] };
  const item = withExtrasShown(trip, { ...known, order, reading: readingFrom(seen) });
  const verdict = verdictOf(trip, item);
  const isSecured = verdict === "complete" || verdict === "held" || verdict === "partly_ticketed";
  return withItem(trip, {
    ...item,
    securedAt: item.securedAt ?? (isSecured ? seen.at : undefined),
    completedAt: item.completedAt ?? (verdict === "complete" ? seen.at : undefined),
  });
}

export function withPaymentState(trip: Trip, state: PaymentState, seen: Seen): Trip {
  const isAuthorized = state.status === "authorized";
  return withPayment(trip, {
    intentId: state.intentId,
    state,
    reading: readingFrom(seen),
    authorizedAt: paymentOf(trip).authorizedAt ?? (isAuthorized ? seen.at : undefined),
  });
}

/** There is reason to read the payment again, under this id if it had none. */
export function withIntent(trip: Trip, intentId: string): Trip {
  return outdate(withPayment(trip, { intentId: paymentOf(trip).intentId ?? intentId }), "payment");
}

/** A lookup was answered, and found nothing. */
export function withEmptyLookup(trip: Trip, position: number, at: number): Trip {
  return withReading(trip, position, readingFrom({ status: "read_back", at }));
}

export function withMiss(trip: Trip, target: Target, at: number): Trip {
  return withReading(trip, target, missed(readingOf(trip, target), at));
}

export function missed(reading: OrderReading, at: number): OrderReading {
  const { firstAt = at, count = 0 } = reading.misses ?? {};
  return { ...reading, triedAt: at, misses: { firstAt, lastAt: at, count: count + 1 } };
}

/** Each undo begins with a fresh read, and with all of its retries still to use. */
export function withFailure(trip: Trip, failure: TripFailure): Trip {
  return targetsInDoubt(trip).reduce(outdate, { ...trip, failure });
}

/** Brings forward the next read of whatever the trip is waiting for. */
export function withRefreshDue(trip: Trip): Trip {
  const refunds = trip.refunds.map(
    (one): Refund => ({ ...one, reading: { ...one.reading, triedAt: undefined } }),
  );
  return targetsInDoubt(trip).reduce(
    (next, target) => withReading(next, target, { ...readingOf(next, target), triedAt: undefined }),
    { ...trip, refunds },
  );
}

export function withRefund(trip: Trip, key: string, change: Partial<Refund>): Trip {
  const refunds = trip.refunds.map((one) => (one.key === key ? { ...one, ...change } : one));
  return { ...trip, refunds };
}

export function withItem(trip: Trip, item: TripItem): Trip {
  return { ...trip, items: trip.items.with(item.position, item) };
}

function targetsInDoubt({ items, payment }: Trip): Target[] {
  const positions = items
    .filter(({ order, can }) => !order || (can.readBack && isLive(order)))
    .map(({ position }) => position);
  return payment ? [...positions, "payment"] : positions;
}

/** False if another worker has written or looked since, and so may know better than the reply. */
function isLatestNews(trip: Trip, { target, seq }: Attempt): boolean {
  const latest = trip.attempts.findLast((attempt) => attempt.target === target);
  const known = target === "payment" ? paymentOf(trip).state : itemAt(trip, target).order;
  return !known || (latest?.seq === seq && readingOf(trip, target).status === "outdated");
}

export function withOutcome(trip: Trip, attempt: Attempt, reply: WriteReply): Trip {
  return {
    ...trip,
    attempts: trip.attempts.with(attempt.seq, { ...attempt, outcome: outcomeOf(reply) }),
  };
}

export function outcomeOf(reply: WriteReply): Outcome {
  if (reply.kind === "accepted") return { kind: reply.kind };
  return {
    kind: reply.kind,
    why: reply.kind === "rejected" ? reply.reason : reply.cause,
    ...("detail" in reply && reply.detail && { detail: reply.detail }),
    ...("isAccountFault" in reply && { isAccountFault: reply.isAccountFault }),
  };
}

function withRef(trip: Trip, position: number, { orderId, locator }: OrderRef): Trip {
  const item = itemAt(trip, position);
  if (item.ref) return trip;
  return withItem(trip, { ...item, ref: { orderId, locator }, isLate: !isUnderWay(trip) });
}

function withPayment(trip: Trip, change: Partial<TripPayment>): Trip {
  return { ...trip, payment: { ...paymentOf(trip), ...change } };
}

export function outdate(trip: Trip, target: Target): Trip {
  return withReading(trip, target, { status: "outdated" });
}

function withReading(trip: Trip, target: Target, reading: OrderReading): Trip {
  if (target === "payment") return withPayment(trip, { reading });
  return withItem(trip, { ...itemAt(trip, target), reading });
}

export function readingFrom({ status, at }: Seen): OrderReading {
  return { status, seenAt: at, triedAt: status === "read_back" ? at : undefined };
}
