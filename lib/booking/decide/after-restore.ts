import type { Failure } from "../failure";
import { isLive } from "../liveness";
import { isAuthorizationInDoubt } from "../trip/account";
import {
  canBeLookedUp,
  isUnderWay,
  isUndo,
  lostCreateOf,
  type Target,
  type Trip,
} from "../trip/trip";
import { keptStep } from "./buying";
import { fail, type Moment, type Move } from "./move";
import { look } from "./persistence";
import { allAreReadBack } from "./preconditions";
import { KEY_LIFETIME_MS } from "./refunding";
import { PATIENCE_MS } from "./timing";

/**
 * A trip that came out of a backup may have gone further than its rows say: as far as being paid
 * for, confirmed and cancelled. This gives the move to make instead of one that assumes otherwise.
 */
export function afterRestore(moment: Moment, planned: Move): Move | undefined {
  const { trip, now } = moment;
  if (trip.restoredAt === undefined || trip.repair) return undefined;
  if (planned.type === "send" && planned.op === "refund") {
    const { sight } = trip.refunds.find(({ key }) => key === planned.refundKey) ?? {};
    return sight?.standing === "outdated" && !sight.misses ? { type: "list_refunds" } : undefined;
  }
  if (trip.confirmedAt !== undefined || !isUnderWay(trip)) return undefined;
  if (trip.failure) return spareIfFinished(moment, trip.failure);
  if (planned.type === "confirm") {
    return allAreReadBack(moment) ?? trip.items.map((item) => keptStep(moment, item)).find(Boolean);
  }
  // Once Stripe has forgotten the key, repeating it would authorize the card a second time.
  const isKeyForgotten = now >= trip.createdAt + KEY_LIFETIME_MS;
  const isAuthorizing = planned.type === "send" && planned.op === "authorize";
  return isAuthorizing && isKeyForgotten ? fail("payment_unreachable") : undefined;
}

/** A traveler may be counting on these orders, so a person decides unless that is ruled out. */
function spareIfFinished(moment: Moment, failure: Failure): Move | undefined {
  const { trip } = moment;
  const hasBegunUndoing = trip.attempts.some(({ op }) => isUndo(op));
  if (hasBegunUndoing) return undefined;
  if (trip.payment?.intentId && trip.payment.sight.standing === "outdated") {
    const reading = look(moment, "payment", { patienceMs: PATIENCE_MS.buying });
    if (reading) return reading;
  }
  if (isShownUnfinished(trip, failure)) return undefined;

  const mayBeLive = trip.items.filter((item) =>
    item.order ? isLive(item.order) : item.ref || lostCreateOf(trip, item),
  );
  const unread = mayBeLive.filter((item) => canBeLookedUp(item) && !item.sight.triedAt);
  if (unread.length > 0) return { type: "look", targets: unread.map(({ position }) => position) };
  const stuck: Target[] = mayBeLive.map(({ position }) => position);
  return { type: "conclude", failure, stuck: trip.payment ? [...stuck, "payment"] : stuck };
}

/** The capture comes last, so a card that was not charged proves that the trip was not finished. */
function isShownUnfinished(trip: Trip, { cause }: Failure): boolean {
  const { payment } = trip;
  if (!payment) return cause === "not_found" || cause === "stopped";
  if (!payment.intentId) return !isAuthorizationInDoubt(trip);
  return payment.sight.standing !== "outdated" && payment.state?.status !== "captured";
}
