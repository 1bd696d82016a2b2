import type { Repair } from "../repair-state";
import { isAuthorizationInDoubt } from "../trip/account";
import {
  type Attempt,
  attemptsAt,
  canBeLookedUp,
  itemAt,
  lostCreateOf,
  readingOf,
  type Target,
  type Trip,
  type TripItem,
  type WriteOp,
} from "../trip/trip";
import type { DecisionInput, Move } from "./move";
import { freeUndoOf, holdsSeats, isSettled, isWhole } from "./repair-assessment";

/** A write that never reached the supplier, as with an expired token, may be sent once more. */
const MAX_UNSENT = 2;

/** Reads, sends each write once, and reads again. An agent is watching, and decides about retries. */
export function repairMove(input: DecisionInput, repair: Repair): Move {
  const { trip, now } = input;
  const own = trip.attempts.slice(repair.firstAttempt);
  // Its sender may have died, but the write can land until its time is up.
  const inFlight = own.find(({ outcome, inFlightUntil }) => !outcome && inFlightUntil > now);
  if (inFlight) return { type: "wait", until: inFlight.inFlightUntil };

  const targets = readableTargets(trip).filter((target) => {
    const { status, triedAt } = readingOf(trip, target);
    return status !== "read_back" && triedAt === undefined;
  });
  if (targets.length > 0) return { type: "refresh", targets };

  const write = writesOf(input, repair).find(
    ({ op, target }) =>
      !readingOf(trip, target).misses &&
      isUntried(attemptsAt({ ...trip, attempts: own }, target, op)),
  );
  return write ? { type: "send", ...write } : { type: "close_repair" };
}

export function readableTargets(trip: Trip): Target[] {
  const positions = trip.items
    .filter((item) => !item.ended && (item.ref || lostCreateOf(trip, item)) && canBeLookedUp(item))
    .map(({ position }) => position);
  return trip.payment?.intentId ? [...positions, "payment"] : positions;
}

type Write = { op: WriteOp; target: Target };

function writesOf(input: DecisionInput, { op, positions, byHand, owed }: Repair): Write[] {
  const { trip, now } = input;
  if (op === "capture") {
    const isDue = isWhole(trip) && trip.payment?.state?.status === "authorized";
    return isDue ? [{ op, target: "payment" }] : [];
  }
  if (op === "look") return [];
  const undos = positions.flatMap((target): Write[] => {
    // A part that was thought lost may be live after all, and nobody agreed to give it up.
    if (owed.some(({ position, isAsked }) => position === target && !isAsked)) return [];
    const item = itemAt(trip, target);
    const undo = byHand ? lossOf(item) : freeUndoOf(trip, item, now);
    return undo ? [{ op: undo, target }] : [];
  });
  // A trip that is still whole may yet be paid for from that hold.
  const keepsHold = isWhole(trip) && !trip.items.every((item) => isSettled(input, item));
  return keepsHold ? undos : [...undos, ...releaseOf(trip)];
}

/** An order that is written off gives its seats or its room back, whatever that costs. */
function lossOf(item: TripItem): "cancel" | undefined {
  return item.can.cancel && holdsSeats(item) ? "cancel" : undefined;
}

function releaseOf(trip: Trip): Write[] {
  const { intentId, state } = trip.payment ?? {};
  // Repeating the key is the only way to learn the id of a hold that may exist.
  if (!intentId)
    return isAuthorizationInDoubt(trip) ? [{ op: "authorize", target: "payment" }] : [];
  const isOver = ["released", "declined", "captured"].includes(state?.status ?? "");
  return isOver ? [] : [{ op: "release", target: "payment" }];
}

function isUntried(attempts: Attempt[]): boolean {
  return (
    attempts.length < MAX_UNSENT && attempts.every(({ outcome }) => outcome?.kind === "not_sent")
  );
}
