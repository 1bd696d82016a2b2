import { type Item, itemAt, type Target } from "../trip/trip";
import { buyingLimitOf } from "./deadline";
import { fail, type Moment, type Move, soonest } from "./move";
import { isFresh, look, retry } from "./persistence";
import { FRESH_MS, PATIENCE_MS } from "./timing";

// What must be known, and lately, before something is bought. Each gives undefined when it is.

export function priceIsFresh(moment: Moment): Move | undefined {
  const { trip, now } = moment;
  const { seenAt, misses } = trip.pricing;
  if (seenAt !== undefined && now - seenAt < FRESH_MS) return undefined;
  const reprice: Move = { type: "reprice" };
  if (!misses) return reprice;
  // With nothing at stake yet, a prompt no serves the traveler better than a wait.
  const limit =
    trip.attempts.length === 0 ? { patienceMs: PATIENCE_MS.quick } : buyingLimitOf(trip);
  const unpriced = trip.items.find(({ position }) => position === trip.unpricedPosition);
  return retry(moment, misses, limit, reprice, unpriced?.position) ?? fail("unreachable", unpriced);
}

/** An authorization can lapse or be withdrawn while a trip waits. */
export function cardIsFresh(moment: Moment): Move | undefined {
  if (!moment.trip.payment || isFresh(moment, "payment")) return undefined;
  return look(moment, "payment", buyingLimitOf(moment.trip)) ?? fail("payment_unreachable");
}

/** Every order so far has been read from its supplier since the last purchase. */
export function allAreReadBack(moment: Moment): Move | undefined {
  const { trip } = moment;
  const isReadBack = ({ position, sight }: Item): boolean =>
    sight.standing === "read_back" && isFresh(moment, position);
  const moves = trip.items
    .filter((item) => item.ref && item.can.readBack && !isReadBack(item))
    .map(
      ({ position }) =>
        look(moment, position, buyingLimitOf(trip)) ?? fail("unreachable", itemAt(trip, position)),
    );
  const targets = moves.flatMap((move): Target[] => (move.type === "look" ? move.targets : []));
  return targets.length > 0 ? { type: "look", targets } : soonest(moves);
}
