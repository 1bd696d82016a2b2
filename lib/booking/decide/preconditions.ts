import { FRESH_MS, PATIENCE_MS } from "../timing";
import { itemAt, type Target, type TripItem } from "../trip/trip";
import { buyingLimitOf } from "./deadline";
import { type DecisionInput, fail, type Move, soonest } from "./move";
import { isFresh, refreshOrder, retry } from "./retries";

// What must be known, and lately, before something is bought. Each gives undefined when it is.

export function priceIsFresh(input: DecisionInput): Move | undefined {
  const { trip, now } = input;
  const { seenAt, misses } = trip.pricing;
  if (seenAt !== undefined && now - seenAt < FRESH_MS) return undefined;
  const reprice: Move = { type: "reprice" };
  if (!misses) return reprice;
  // With nothing at stake yet, a prompt no serves the traveler better than a wait.
  const limit =
    trip.attempts.length === 0 ? { patienceMs: PATIENCE_MS.quick } : buyingLimitOf(trip);
  const unpriced = trip.items.find(({ position }) => position === trip.unpricedPosition);
  return retry(input, misses, limit, reprice, unpriced?.position) ?? fail("unreachable", unpriced);
}

/** An authorization can lapse or be withdrawn while a trip waits. */
export function cardIsFresh(input: DecisionInput): Move | undefined {
  if (!input.trip.payment || isFresh(input, "payment")) return undefined;
  return refreshOrder(input, "payment", buyingLimitOf(input.trip)) ?? fail("payment_unreachable");
}

/** Every order so far has been read from its supplier since the last purchase. */
export function allAreReadBack(input: DecisionInput): Move | undefined {
  const { trip } = input;
  const isReadBack = ({ position, reading }: TripItem): boolean =>
    reading.status === "read_back" && isFresh(input, position);
  const moves = trip.items
    .filter((item) => item.ref && item.can.readBack && !isReadBack(item))
    .map(
      ({ position }) =>
        refreshOrder(input, position, buyingLimitOf(trip)) ??
        fail("unreachable", itemAt(trip, position)),
    );
  const targets = moves.flatMap((move): Target[] => (move.type === "refresh" ? move.targets : []));
  return targets.length > 0 ? { type: "refresh", targets } : soonest(moves);
}
