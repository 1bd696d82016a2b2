import type { TripFailureCause } from "../failure";
import type { OrderVerdict } from "../status-check";
import { isRefusedForExtras, MAX_REFUSALS_FOR_EXTRAS } from "../trip/lost-extras";
import {
  type Attempt,
  attemptsAt,
  canBeLookedUp,
  mayHaveHappened,
  type TripItem,
  verdictOf,
} from "../trip/trip";
import { buyingLimitOf, deadlineOf } from "./deadline";
import { at, type DecisionInput, fail, type Move, tellOnce } from "./move";
import { allAreReadBack, cardIsFresh, priceIsFresh } from "./preconditions";
import { poll, refreshOrder, send } from "./retries";
import { mayCreate } from "./send-once";

// The steps that buy an item. Each gives the move that it needs, or undefined once it is done.

const CAUSE_OF_VERDICT: Partial<Record<OrderVerdict, TripFailureCause>> = {
  refused: "sold_out",
  waitlisted: "waitlisted",
  retimed: "schedule_changed",
  cancelled: "cancelled_by_supplier",
  passive: "unrecognized_status",
  unrecognized: "unrecognized_status",
};

const CAUSE_OF_REJECTION: Record<string, TripFailureCause> = {
  sold_out: "sold_out",
  price_changed: "price_changed",
  offer_expired: "offer_expired",
  too_late: "offer_expired",
  traveler_data: "traveler_data",
};

const MAX_UNANSWERED_TICKETINGS = 3;

export function createStep(
  input: DecisionInput,
  op: "hold" | "book",
  item: TripItem,
): Move | undefined {
  const { trip } = input;
  if (item.held) return heldStep(input, item);
  const sent = attemptsAt(trip, item.position, op);
  // A create that was refused over a seat or a bag made no order, so it goes again without.
  const isRetried = sent.filter(isRefusedForExtras).length <= MAX_REFUSALS_FOR_EXTRAS;
  const attempts = isRetried ? sent.filter((attempt) => !isRefusedForExtras(attempt)) : sent;
  const last = attempts.at(-1);
  if (last?.outcome?.kind === "rejected") return failAsRejected(last, item);
  if (!last || (!item.ref && mayCreate(attempts))) return purchase(input, op, item);
  if (!item.order) return findLostOrder(input, item, last);

  const verdict = verdictOf(trip, item);
  if (verdict === "requested") return awaitAcceptance(input, item, last);
  const cause = verdict && CAUSE_OF_VERDICT[verdict];
  if (cause) return fail(cause, item);
  return op === "hold" || verdict === "complete" ? undefined : awaitTickets(input, item, last);
}

export function ticketStep(input: DecisionInput, item: TripItem): Move | undefined {
  const { trip } = input;
  const { position, reading } = item;
  if (verdictOf(trip, item) === "complete") return undefined;
  const sent = attemptsAt(trip, position, "ticket").filter((a) => a.outcome?.kind !== "not_sent");
  const last = sent.at(-1);
  if (!last) return purchase(input, "ticket", item);

  // An earlier try that went unanswered may be the very reason for a refusal.
  const isRejected = last.outcome?.kind === "rejected";
  if (isRejected && !sent.some(mayHaveHappened)) return failAsRejected(last, item);
  if (reading.status === "outdated") {
    return refreshOrder(input, position, buyingLimitOf(trip)) ?? fail("unreachable", item);
  }
  if (isRejected) return failAsRejected(last, item);
  if (last.outcome?.kind === "accepted" || item.order?.tickets.length) {
    return awaitTickets(input, item, last);
  }
  const notice = { type: "seat_held", target: position, until: deadlineOf(trip) } as const;
  const waiting = poll(input, position, {
    since: last.sentAt,
    deadline: last.inFlightUntil,
    notice,
  });
  if (waiting) return waiting;
  if (reading.misses)
    return refreshOrder(input, position, buyingLimitOf(trip)) ?? fail("unreachable", item);
  // It is no longer in flight, and a read made since shows no ticket.
  if (sent.length >= MAX_UNANSWERED_TICKETINGS) return fail("unreachable", item);
  return purchase(input, "ticket", item);
}

/** An order taken over from an earlier trip must still be whole. */
export function keptStep({ trip }: DecisionInput, item: TripItem): Move | undefined {
  const verdict = verdictOf(trip, item);
  if (verdict === "complete") return undefined;
  return fail((verdict && CAUSE_OF_VERDICT[verdict]) ?? "cancelled_by_supplier", item);
}

/** Seats that were held before Confirm are read, and must still be there, before anything is bought. */
function heldStep(input: DecisionInput, item: TripItem): Move | undefined {
  const { trip } = input;
  if (item.securedAt === undefined && item.reading.status === "outdated") {
    return refreshOrder(input, item.position, buyingLimitOf(trip)) ?? fail("unreachable", item);
  }
  const verdict = verdictOf(trip, item);
  const cause = verdict === "requested" ? "not_accepted" : verdict && CAUSE_OF_VERDICT[verdict];
  return cause ? fail(cause, item) : undefined;
}

function purchase(input: DecisionInput, op: "hold" | "book" | "ticket", item: TripItem): Move {
  const move = send(input, op, item.position, buyingLimitOf(input.trip));
  if (move?.type !== "send") return move ?? fail("unreachable", item);
  const isFreeToUndo = op === "hold" || item.undo === "free";
  return (
    (op === "ticket" ? undefined : priceIsFresh(input)) ??
    cardIsFresh(input) ??
    (isFreeToUndo ? undefined : allAreReadBack(input)) ??
    move
  );
}

function findLostOrder(input: DecisionInput, item: TripItem, create: Attempt): Move {
  const { trip, lookupWindowMs } = input;
  const target = item.position;
  const notice = { type: "checking", target } as const;
  if (!canBeLookedUp(item)) {
    // The only answer that can still come is the reply, to a worker in another process.
    const giveUp = fail("unverifiable", item);
    return create.outcome ? giveUp : at(input, create.inFlightUntil, giveUp, notice);
  }
  const telling = tellOnce(input, notice);
  if (telling) return telling;
  // The supplier has said that it is booked, so an empty lookup only means that it is slow.
  const isBooked = !item.ref && create.outcome?.kind === "accepted";
  const windowEnd = Math.min(
    isBooked ? Infinity : create.sentAt + lookupWindowMs,
    deadlineOf(trip),
  );
  const deadline = Math.max(windowEnd, create.inFlightUntil);
  const looking = poll(input, target, { since: create.sentAt, deadline });
  return looking ?? fail(isBooked || item.reading.misses ? "unverifiable" : "not_found", item);
}

function awaitAcceptance(input: DecisionInput, item: TripItem, { sentAt: since }: Attempt): Move {
  const target = item.position;
  const deadline = deadlineOf(input.trip);
  const notice = { type: "requested", target, until: deadline } as const;
  if (!item.can.readBack) return fail("unverifiable", item);
  return poll(input, target, { since, deadline, notice }) ?? fail("not_accepted", item);
}

function awaitTickets(input: DecisionInput, item: TripItem, { sentAt: since }: Attempt): Move {
  const { trip, lookupWindowMs } = input;
  const target = item.position;
  const isPartial = verdictOf(trip, item) === "partly_ticketed";
  const deadline = Math.min(deadlineOf(trip), isPartial ? since + lookupWindowMs : Infinity);
  const notice = { type: "seat_held", target, until: deadline } as const;
  const polling = poll(input, target, { since, deadline, notice });
  return polling ?? fail(isPartial ? "partly_ticketed" : "not_ticketed", item);
}

function failAsRejected({ outcome }: Attempt, item: TripItem): Move {
  return fail(CAUSE_OF_REJECTION[outcome?.why ?? ""] ?? "supplier_error", item);
}
