import type { Failure } from "../failure";
import { type PlanStep, planOf } from "../plan";
import { repairMove } from "../repair/next-move";
import {
  attemptsAt,
  canBeLookedUp,
  type Item,
  isUnderWay,
  isUndo,
  itemAt,
  paymentOf,
  type Target,
  type Trip,
  verdictOf,
} from "../trip/trip";
import { afterRestore } from "./after-restore";
import { createStep, keptStep, ticketStep } from "./buying";
import { cancel } from "./cancelling";
import { type Moment, type Move, soonest } from "./move";
import { authorizeStep, captureStep } from "./paying";
import { allAreReadBack } from "./preconditions";
import { undoItem, undoPayment } from "./undo";
import { watch } from "./watch";

/** What to do next, from the trip's rows and the time alone. */
export function nextMove(moment: Moment): Move {
  const planned = plannedMove(moment);
  return afterRestore(moment, planned) ?? planned;
}

function plannedMove(moment: Moment): Move {
  const { trip } = moment;
  if (trip.repair) return repairMove(moment, trip.repair);
  if (!isUnderWay(trip)) return watch(moment);
  if (trip.cancellation) return cancel(moment, trip.cancellation);
  return trip.failure ? unwind(moment, trip.failure) : advance(moment);
}

/** Once the capture has been tried, the trip is kept whatever else happens. */
export function isPastStopping(trip: Trip): boolean {
  return trip.confirmedAt !== undefined || attemptsAt(trip, "payment", "capture").length > 0;
}

/** Every step is checked each time, so a part that goes bad later still stops the trip. */
function advance(moment: Moment): Move {
  const { trip } = moment;
  if (isPastStopping(trip)) return captureStep(moment, paymentOf(trip)) ?? { type: "confirm" };
  for (const item of trip.items) {
    const move = item.kept && keptStep(moment, item);
    if (move) return move;
  }
  for (const step of planOf(trip.items, trip.payment !== undefined)) {
    const move = moveFor(moment, step);
    if (move) return move;
  }
  return { type: "confirm" };
}

function moveFor(moment: Moment, { op, item }: PlanStep<Item>): Move | undefined {
  switch (op) {
    // The authorization and each create ask for a fresh price themselves.
    case "reprice":
      return undefined;
    case "authorize":
      return authorizeStep(moment, paymentOf(moment.trip));
    case "hold":
    case "book":
      return createStep(moment, op, item);
    case "ticket":
      return ticketStep(moment, item);
    case "read_back":
      return allAreReadBack(moment);
    case "capture":
      return captureStep(moment, paymentOf(moment.trip));
  }
}

/** Undoes in reverse, the card last. One undo that must wait does not hold up the others. */
function unwind(moment: Moment, failure: Failure): Move {
  const { trip, now } = moment;
  const notice = { type: "undoing" } as const;
  const inFlightUntil = lastLandingOf(trip);
  if (inFlightUntil > now) return { type: "wait", until: inFlightUntil, notice };

  const lastBoughtAt = ({ position }: Item): number =>
    attemptsAt(trip, position, "hold", "book", "ticket").at(-1)?.seq ?? -1;
  const positions = trip.items
    .toSorted((a, b) => lastBoughtAt(b) - lastBoughtAt(a))
    .map(({ position }) => position);
  const targets: Target[] = trip.payment ? [...positions, "payment"] : positions;
  const undoings = targets.map((target) =>
    target === "payment"
      ? undoPayment(moment, paymentOf(trip))
      : undoItem(moment, itemAt(trip, target)),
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
