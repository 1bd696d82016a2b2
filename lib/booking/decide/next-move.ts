import type { TripFailure } from "../failure";
import { type PlanStep, planOf } from "../plan";
import {
  attemptsAt,
  canBeLookedUp,
  isUnderWay,
  isUndo,
  itemAt,
  paymentOf,
  type Target,
  type Trip,
  type TripItem,
  verdictOf,
} from "../trip/trip";
import { afterRestore } from "./after-restore";
import { createStep, keptStep, ticketStep } from "./buying";
import { cancel } from "./cancelling";
import { type DecisionInput, type Move, soonest } from "./move";
import { authorizeStep, captureStep } from "./paying";
import { allAreReadBack } from "./preconditions";
import { repairMove } from "./repairing";
import { undoItem, undoPayment } from "./undo";
import { watch } from "./watch";

/** What to do next, from the trip's rows and the time alone. */
export function nextMove(input: DecisionInput): Move {
  const planned = plannedMove(input);
  return afterRestore(input, planned) ?? planned;
}

function plannedMove(input: DecisionInput): Move {
  const { trip } = input;
  if (trip.repair) return repairMove(input, trip.repair);
  if (!isUnderWay(trip)) return watch(input);
  if (trip.cancellation) return cancel(input, trip.cancellation);
  return trip.failure ? unwind(input, trip.failure) : advance(input);
}

/** Once the capture has been tried, the trip is kept whatever else happens. */
export function isPastStopping(trip: Trip): boolean {
  return trip.confirmedAt !== undefined || attemptsAt(trip, "payment", "capture").length > 0;
}

/** Every step is checked each time, so a part that goes bad later still stops the trip. */
function advance(input: DecisionInput): Move {
  const { trip } = input;
  if (isPastStopping(trip)) return captureStep(input, paymentOf(trip)) ?? { type: "confirm" };
  for (const item of trip.items) {
    const move = item.kept && keptStep(input, item);
    if (move) return move;
  }
  for (const step of planOf(trip.items, trip.payment !== undefined)) {
    const move = moveFor(input, step);
    if (move) return move;
  }
  return { type: "confirm" };
}

function moveFor(input: DecisionInput, { op, item }: PlanStep<TripItem>): Move | undefined {
  switch (op) {
    // The authorization and each create ask for a fresh price themselves.
    case "reprice":
      return undefined;
    case "authorize":
      return authorizeStep(input, paymentOf(input.trip));
    case "hold":
    case "book":
      return createStep(input, op, item);
    case "ticket":
      return ticketStep(input, item);
    case "read_back":
      return allAreReadBack(input);
    case "capture":
      return captureStep(input, paymentOf(input.trip));
  }
}

/** Undoes in reverse, the card last. One undo that must wait does not hold up the others. */
function unwind(input: DecisionInput, failure: TripFailure): Move {
  const { trip, now } = input;
  const notice = { type: "undoing" } as const;
  const inFlightUntil = lastLandingOf(trip);
  if (inFlightUntil > now) return { type: "wait", until: inFlightUntil, notice };

  const lastBoughtAt = ({ position }: TripItem): number =>
    attemptsAt(trip, position, "hold", "book", "ticket").at(-1)?.seq ?? -1;
  const positions = trip.items
    .toSorted((a, b) => lastBoughtAt(b) - lastBoughtAt(a))
    .map(({ position }) => position);
  const targets: Target[] = trip.payment ? [...positions, "payment"] : positions;
  const undoings = targets.map((target) =>
    target === "payment"
      ? undoPayment(input, paymentOf(trip))
      : undoItem(input, itemAt(trip, target)),
  );
  const move = soonest(undoings.filter((undoing) => typeof undoing !== "string"));
  if (move) return move.type === "wait" ? { ...move, notice } : move;
  return { type: "conclude", failure, stuck: targets.filter((_, at) => undoings[at] === "stuck") };
}

/** When the last purchase that may still be taking effect runs out of time. */
function lastLandingOf(trip: Trip): number {
  const inDoubt = trip.attempts.filter(({ op, target, outcome }) => {
    if (isUndo(op) || target === "payment" || (outcome && outcome.kind !== "unknown")) return false;
    const item = itemAt(trip, target);
    // Waiting would teach us nothing, and only keep it from a person.
    if (outcome && !canBeLookedUp(item)) return false;
    const verdict = verdictOf(trip, item);
    return op === "ticket" ? verdict !== "complete" : verdict === undefined;
  });
  return Math.max(0, ...inDoubt.map(({ inFlightUntil }) => inFlightUntil));
}
