import { ticketStatusesOf } from "@/lib/suppliers/order-checks";
import type { SupplierOrder } from "@/lib/suppliers/outcomes";
import type { CancellationLine } from "../cancellation-line";
import { hasLiveTickets, isLive } from "../liveness";
import { LONGEST_PAUSE_MS, PATIENCE_MS } from "../timing";
import { refundKeyOf } from "../trip/refund-key";
import {
  attemptsAt,
  type Cancellation,
  itemAt,
  mayHaveHappened,
  type TripItem,
  type WriteOp,
} from "../trip/trip";
import { type DecisionInput, type Move, soonest } from "./move";
import { refundStep } from "./refunding";
import { isFresh, refreshOrder, send } from "./retries";
import { tidy, type Undoing } from "./undo";

const LIMIT = { patienceMs: PATIENCE_MS.undoing };

/** Gives up each order, then refunds the card for those that their supplier shows given up. */
export function cancel(input: DecisionInput, cancellation: Cancellation): Move {
  const { trip } = input;
  const { lines, firstAttempt, stuck } = cancellation;
  if (stuck) return refundPromptly(input, cancellation) ?? { type: "close_cancellation" };

  const own = { ...input, trip: { ...trip, attempts: trip.attempts.slice(firstAttempt) } };
  const undoings = lines.map((line) => giveUp(own, itemAt(trip, line.position), line));
  const move = soonest(undoings.filter((undoing) => typeof undoing !== "string"));
  if (move) return move.type === "wait" ? { ...move, notice: { type: "cancelling" } } : move;
  const left = lines.filter((_, index) => undoings[index] === "stuck");
  return { type: "settle_cancellation", stuck: left.map(({ position }) => position) };
}

/** A refund that takes longer than a pause is followed once the traveler has heard the rest. */
function refundPromptly(input: DecisionInput, cancellation: Cancellation): Move | undefined {
  const key = refundKeyOf(input.trip, cancellation.quoteId);
  const refund = input.trip.refunds.find((candidate) => candidate.key === key);
  const move = refund?.status === "due" ? refundStep(input, refund) : undefined;
  if (move?.type === "wait") return move.until - input.now <= LONGEST_PAUSE_MS ? move : undefined;
  return move?.type === "close_refund" ? undefined : move;
}

function giveUp(input: DecisionInput, item: TripItem, line: CancellationLine): Undoing {
  const { order, position, reading } = item;
  if (line.way === "desk" || !order) return "stuck";
  if (reading.status === "outdated") return refreshOrder(input, position, LIMIT) ?? "stuck";
  const hasLapsed = line.until !== undefined && input.now >= Date.parse(line.until);
  if (isGivenUp(order, line)) {
    // Someone else has cancelled the room or car, perhaps after the quoted terms had ended.
    const isOurDoing = attemptsAt(input.trip, position, "cancel").some(mayHaveHappened);
    if (hasLapsed && !isOurDoing && item.offer.kind !== "flight") return "stuck";
    return tidy(input, item, order) ?? "undone";
  }

  const op = writeFor(order, line);
  // No loss is taken beyond what was quoted: once the terms have changed, a person decides.
  const isRefused = op && attemptsAt(input.trip, position, op).at(-1)?.outcome?.why === "too_late";
  const costsNothing = op === "cancel" && item.offer.kind === "flight";
  if (!op || isRefused || (hasLapsed && !costsNothing)) return "stuck";
  const next = send(input, op, position, LIMIT);
  const isStale = next?.type === "send" && !isFresh(input, position);
  return (isStale ? refreshOrder(input, position, LIMIT) : next) ?? "stuck";
}

function writeFor(
  order: SupplierOrder,
  { way, ticketTerms }: CancellationLine,
): WriteOp | undefined {
  if (way === "gone") return undefined;
  if (!hasLiveTickets(order)) return "cancel";
  if (way === "void") return "void";
  return ticketTerms && "refund_ticket";
}

/** A ticket on which the airline keeps money stays on the record after its seats have gone. */
function isGivenUp(order: SupplierOrder, { way }: CancellationLine): boolean {
  if (!isLive(order)) return true;
  if (order.segments.length > 0 || way === "void") return false;
  return way !== "refund" || !ticketStatusesOf(order).includes("issued");
}
