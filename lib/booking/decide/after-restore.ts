import type { TripFailure } from "../failure";
import { PATIENCE_MS } from "../timing";
import { isAuthorizationInDoubt } from "../trip/account";
import {
  canBeLookedUp,
  isUnderWay,
  isUndo,
  itemAt,
  mayBeLive,
  type Target,
  type Trip,
} from "../trip/trip";
import { keptStep } from "./buying";
import { type DecisionInput, fail, type Move } from "./move";
import { allAreReadBack } from "./preconditions";
import { KEY_LIFETIME_MS } from "./refunding";
import { refreshOrder } from "./retries";

/**
 * A trip that came out of a backup may have gone further than its rows say: as far as being paid
 * for, confirmed and cancelled. This gives the move to make instead of one that assumes otherwise.
 */
export function afterRestore(input: DecisionInput, planned: Move): Move | undefined {
  const { trip, now } = input;
  if (trip.restoredAt === undefined || trip.repair) return undefined;
  if (trip.confirmedAt !== undefined) return undefined;
  if (!isUnderWay(trip) || trip.wasFailedAtBackup) return spareIfKept(trip, planned);
  if (trip.failure) return spareIfFinished(input, trip.failure);
  if (planned.type === "confirm") {
    return allAreReadBack(input) ?? trip.items.map((item) => keptStep(input, item)).find(Boolean);
  }
  // Once Stripe has forgotten the key, repeating it would authorize the card a second time.
  const isKeyForgotten = now >= trip.createdAt + KEY_LIFETIME_MS;
  const isAuthorizing = planned.type === "send" && planned.op === "authorize";
  return isAuthorizing && isKeyForgotten ? fail("payment_unreachable") : undefined;
}

/** What a failed trip left may have been paid for since, so only a person takes it back. */
function spareIfKept(trip: Trip, planned: Move): Move | undefined {
  if (planned.type !== "send" || planned.target === "payment") return undefined;
  if (!mayBeLive(trip, itemAt(trip, planned.target))) return undefined;
  if (trip.failure && isUnderWay(trip)) return handOver(trip, trip.failure);
  const position = planned.target;
  const isWithPerson = trip.status === "needs_agent";
  return isWithPerson ? { type: "close_late_arrival", position, isStuck: true } : undefined;
}

/** A traveler may be counting on these orders, so a person decides unless that is ruled out. */
function spareIfFinished(input: DecisionInput, failure: TripFailure): Move | undefined {
  const { trip } = input;
  const hasBegunUndoing = trip.attempts.some(({ op }) => isUndo(op));
  if (hasBegunUndoing) return undefined;
  if (trip.payment?.intentId && trip.payment.reading.status === "outdated") {
    const reading = refreshOrder(input, "payment", { patienceMs: PATIENCE_MS.buying });
    if (reading) return reading;
  }
  if (isShownUnfinished(trip, failure)) return undefined;

  const unread = trip.items.filter(
    (item) => mayBeLive(trip, item) && canBeLookedUp(item) && !item.reading.triedAt,
  );
  if (unread.length > 0)
    return { type: "refresh", targets: unread.map(({ position }) => position) };
  return handOver(trip, failure);
}

function handOver(trip: Trip, failure: TripFailure): Move {
  const stuck: Target[] = trip.items.flatMap((item) =>
    mayBeLive(trip, item) ? item.position : [],
  );
  return { type: "conclude", failure, stuck: trip.payment ? [...stuck, "payment"] : stuck };
}

/** The capture comes last, so a card that was not charged proves that the trip was not finished. */
function isShownUnfinished(trip: Trip, { cause }: TripFailure): boolean {
  const { payment } = trip;
  if (!payment) return cause === "not_found" || cause === "stopped";
  if (!payment.intentId) return !isAuthorizationInDoubt(trip);
  return payment.reading.status !== "outdated" && payment.state?.status !== "captured";
}
