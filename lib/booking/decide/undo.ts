import type { SupplierOrder } from "@/lib/suppliers/outcomes";
import { hasLiveTickets, isLive } from "../liveness";
import { isAuthorizationInDoubt } from "../trip/account";
import {
  type Attempt,
  attemptsAt,
  type Item,
  lostCreateOf,
  type Payment,
  verdictOf,
} from "../trip/trip";
import { deadlineOf } from "./deadline";
import type { Moment, Move } from "./move";
import { finishPayment } from "./paying";
import { isFresh, look, poll, send } from "./persistence";
import { PATIENCE_MS } from "./timing";

/** The next move that takes a thing back; or that none is needed; or that none is left. */
export type Undoing = Move | "undone" | "stuck";

const LIMIT = { patienceMs: PATIENCE_MS.undoing };

export function undoItem(moment: Moment, item: Item): Undoing {
  const { order, ref, position, can } = item;
  if (!ref) {
    const create = lostCreateOf(moment.trip, item);
    return create ? ruleOut(moment, item, create) : "undone";
  }
  if (order && !isLive(order)) return tidy(moment, item, order) ?? "undone";
  if (!can.readBack) return "stuck";
  if (!order || item.sight.standing === "outdated") {
    return look(moment, position, LIMIT) ?? "stuck";
  }
  // It was bought by an earlier trip, and a person already has it.
  if (item.kept) return "stuck";
  const next = takeBack(moment, item, order);
  const isStale = next?.type === "send" && !isFresh(moment, position);
  return (isStale ? look(moment, position, LIMIT) : next) ?? "stuck";
}

export function undoPayment(moment: Moment, { state, intentId }: Payment): Undoing {
  if (state?.status === "released" || state?.status === "declined") return "undone";
  if (state?.status === "captured") return "stuck";
  if (intentId) return finishPayment(moment, "release", LIMIT.patienceMs) ?? "stuck";
  if (!isAuthorizationInDoubt(moment.trip)) return "undone";
  // Repeating the key is the only way to learn the id of a hold that may exist.
  return send(moment, "authorize", "payment", LIMIT) ?? "stuck";
}

function takeBack(moment: Moment, item: Item, order: SupplierOrder): Move | undefined {
  const { trip } = moment;
  const { position, can } = item;
  const issuing = ticketingUnderWay(moment, item, order);
  if (issuing) {
    // Cancelling the seats now could leave a ticket with nothing under it.
    const waiting = { since: issuing.sentAt, deadline: deadlineOf(trip) };
    return trip.failure?.cause === "not_ticketed" ? undefined : poll(moment, position, waiting);
  }
  const op = hasLiveTickets(order) ? "void" : "cancel";
  if (op === "void" ? !can.void : !can.cancel || !isFreeToCancel(moment, item)) return undefined;
  const isTooLate = attemptsAt(trip, position, op).at(-1)?.outcome?.why === "too_late";
  return isTooLate ? undefined : send(moment, op, position, LIMIT);
}

function ticketingUnderWay(
  { trip }: Moment,
  item: Item,
  order: SupplierOrder,
): Attempt | undefined {
  if (order.tickets.length > 0 || verdictOf(trip, item) !== "held") return undefined;
  const ticketings = attemptsAt(trip, item.position, "ticket", "book");
  return ticketings.find(({ outcome }) => outcome?.kind === "accepted");
}

/** Whether a loss is worth taking is for a person to say, unless the order came too late to keep. */
function isFreeToCancel({ trip, now }: Moment, item: Item): boolean {
  const { kind, terms } = item.offer;
  if (kind === "flight" || item.isLate || verdictOf(trip, item) !== "complete") return true;
  return terms.cancellation.kind === "free" && now < Date.parse(terms.cancellation.until);
}

/** An order counts as absent only when a lookup finds none after its window has closed. */
function ruleOut(moment: Moment, { position, can, sight }: Item, create: Attempt): Undoing {
  if (!can.findByReference) return "stuck";
  const deadline = Math.max(create.sentAt + moment.lookupWindowMs, create.inFlightUntil);
  if (sight.seenAt !== undefined && sight.seenAt >= deadline) return "undone";
  const waiting = poll(moment, position, { since: create.sentAt, deadline });
  return waiting ?? look(moment, position, LIMIT) ?? "stuck";
}

/** A refused segment holds nothing but should be removed, so one try at that is enough. */
export function tidy(
  moment: Moment,
  { position, can }: Item,
  order: SupplierOrder,
): Move | undefined {
  const cancels = attemptsAt(moment.trip, position, "cancel");
  const isUntried = cancels.every(({ outcome }) => outcome?.kind === "not_sent");
  if (!can.cancel || order.segments.length === 0 || !isUntried) return undefined;
  return send(moment, "cancel", position, { patienceMs: PATIENCE_MS.quick });
}
