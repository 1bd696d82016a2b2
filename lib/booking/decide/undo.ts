import type { SupplierOrder } from "@/lib/suppliers/outcomes";
import { hasLiveTickets, isLive } from "../liveness";
import { PATIENCE_MS } from "../timing";
import { isAuthorizationInDoubt } from "../trip/account";
import {
  type Attempt,
  attemptsAt,
  lostCreateOf,
  type TripItem,
  type TripPayment,
  verdictOf,
} from "../trip/trip";
import { deadlineOf } from "./deadline";
import type { DecisionInput, Move } from "./move";
import { finishPayment } from "./paying";
import { isFresh, poll, refreshOrder, send } from "./retries";

/** The next move that takes a thing back; or that none is needed; or that none is left. */
export type Undoing = Move | "undone" | "stuck";

const LIMIT = { patienceMs: PATIENCE_MS.undoing };

export function undoItem(input: DecisionInput, item: TripItem): Undoing {
  const { order, ref, position, can } = item;
  if (!ref) {
    const create = lostCreateOf(input.trip, item);
    return create ? ruleOut(input, item, create) : "undone";
  }
  if (order && !isLive(order)) return tidy(input, item, order) ?? "undone";
  if (!can.readBack) return "stuck";
  if (!order || item.reading.status === "outdated") {
    return refreshOrder(input, position, LIMIT) ?? "stuck";
  }
  // It was bought by an earlier trip, and a person already has it.
  if (item.kept) return "stuck";
  const next = takeBack(input, item, order);
  const isStale = next?.type === "send" && !isFresh(input, position);
  return (isStale ? refreshOrder(input, position, LIMIT) : next) ?? "stuck";
}

export function undoPayment(input: DecisionInput, { state, intentId }: TripPayment): Undoing {
  if (state?.status === "released" || state?.status === "declined") return "undone";
  if (state?.status === "captured") return "stuck";
  if (intentId) return finishPayment(input, "release", LIMIT.patienceMs) ?? "stuck";
  if (!isAuthorizationInDoubt(input.trip)) return "undone";
  // Repeating the key is the only way to learn the id of a hold that may exist.
  return send(input, "authorize", "payment", LIMIT) ?? "stuck";
}

function takeBack(input: DecisionInput, item: TripItem, order: SupplierOrder): Move | undefined {
  const { trip } = input;
  const { position, can } = item;
  const issuing = ticketingUnderWay(input, item, order);
  if (issuing) {
    // Cancelling the seats now could leave a ticket with nothing under it.
    const waiting = { since: issuing.sentAt, deadline: deadlineOf(trip) };
    return trip.failure?.cause === "not_ticketed" ? undefined : poll(input, position, waiting);
  }
  const op = hasLiveTickets(order) ? "void" : "cancel";
  if (op === "void" ? !can.void : !can.cancel || !isFreeToCancel(input, item)) return undefined;
  const isTooLate = attemptsAt(trip, position, op).at(-1)?.outcome?.why === "too_late";
  return isTooLate ? undefined : send(input, op, position, LIMIT);
}

function ticketingUnderWay(
  { trip }: DecisionInput,
  item: TripItem,
  order: SupplierOrder,
): Attempt | undefined {
  if (order.tickets.length > 0 || verdictOf(trip, item) !== "held") return undefined;
  const ticketings = attemptsAt(trip, item.position, "ticket", "book");
  return ticketings.find(({ outcome }) => outcome?.kind === "accepted");
}

/** Whether a loss is worth taking is for a person to say, unless the order came too late to keep. */
function isFreeToCancel({ trip, now }: DecisionInput, item: TripItem): boolean {
  const { kind, terms } = item.offer;
  if (kind === "flight" || item.isLate || verdictOf(trip, item) !== "complete") return true;
  return terms.cancellation.kind === "free" && now < Date.parse(terms.cancellation.until);
}

/** An order counts as absent only when a lookup finds none after its window has closed. */
function ruleOut(
  input: DecisionInput,
  { position, can, reading }: TripItem,
  create: Attempt,
): Undoing {
  if (!can.findByReference) return "stuck";
  if (create.outcome?.kind === "accepted") {
    // It was booked, however long it takes to show.
    return (
      poll(input, position, { since: create.sentAt, deadline: deadlineOf(input.trip) }) ?? "stuck"
    );
  }
  const deadline = Math.max(create.sentAt + input.lookupWindowMs, create.inFlightUntil);
  if (reading.seenAt !== undefined && reading.seenAt >= deadline) return "undone";
  const waiting = poll(input, position, { since: create.sentAt, deadline });
  return waiting ?? refreshOrder(input, position, LIMIT) ?? "stuck";
}

/** A refused segment holds nothing but should be removed, so one try at that is enough. */
export function tidy(
  input: DecisionInput,
  { position, can }: TripItem,
  order: SupplierOrder,
): Move | undefined {
  const cancels = attemptsAt(input.trip, position, "cancel");
  const isUntried = cancels.every(({ outcome }) => outcome?.kind === "not_sent");
  if (!can.cancel || order.segments.length === 0 || !isUntried) return undefined;
  return send(input, "cancel", position, { patienceMs: PATIENCE_MS.quick });
}
