import type { AuditEntry } from "@/lib/audit/entry";
import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { sameMoney } from "@/lib/travel/money";
import { findOrders } from "../act/refresh-orders";
import { isLive } from "../liveness";
import { isFullyTicketed } from "../status-check";
import { cardOf, chargedOf, orderFactsOf } from "../trip/account";
import { type Trip, type TripItem, verdictOf } from "../trip/trip";
import type { EventOf } from "../trip-events";
import {
  checkFlight,
  type FlightFacts,
  type FlightFinding,
  hasLeft,
  isDead,
  LONG_DELAY_MINUTES,
  shiftMinutes,
} from "./flight-check";

export type Difference = EventOf<"record_differs">["differences"][number];

/** What one order's record amounts to. A difference is for a person, and a finding for the watch. */
export type ItemCheck = {
  item: TripItem;
  difference?: Difference;
  finding?: FlightFinding;
  /** Nothing is wrong with it, whatever once was. */
  isSound?: boolean;
};

/** From our records to theirs. `before` is the item as it was ahead of this look. */
export function checkItem(
  trip: Trip,
  { before, item }: { before: TripItem; item: TripItem },
  facts: Pick<FlightFacts, "status" | "now">,
): ItemCheck {
  const { offer, order } = item;
  const differs = (what: Difference["what"]): ItemCheck => ({
    item,
    difference: { what, part: orderFactsOf(item) },
  });
  if (!order) return { item };
  if (trip.confirmedAt === undefined) return isLive(order) ? differs("live") : { item };
  if (offer.kind !== "flight") {
    const verdict = verdictOf(trip, item);
    if (verdict === "complete") return { item, isSound: true };
    if (verdict === "retimed") return differs("retimed");
    return differs(
      verdict === "cancelled" || verdict === "refused" ? "cancelled" : "not_confirmed",
    );
  }

  const known = item.revised ?? offer.slices;
  const hasBegun = hasLeft(known[0].segments[0], facts.now);
  const check = checkFlight({ ...facts, booked: offer.slices, known, order });
  // Suppliers drop flown flights and used tickets, which is no loss to the traveler.
  const isFlown = hasLeft(known.at(-1)?.segments.at(-1) ?? known[0].segments[0], facts.now);
  if (check.kind === "unclear") return isFlown ? { item: before } : differs(check.what);
  if (!hasBegun && !isFullyTicketed(order, trip.manifest.travelers.length)) {
    return differs("not_confirmed");
  }
  const { expected, trouble } = check;
  const hasMoved = digestOf(expected) !== digestOf(known);
  const isRetimed = hasMoved || verdictOf(trip, item) === "retimed";
  const next: TripItem = {
    ...item,
    order: hasBegun && trouble?.cause !== "cancelled" ? before.order : order,
    revised: isRetimed ? expected : item.revised,
  };
  if (trouble && !trip.told.includes(keyOf(item, trouble))) {
    return { item: { ...next, isRefundOwed: true }, finding: trouble };
  }
  const isBackOn = !trouble && item.isRefundOwed && before.order?.segments.some(isDead);
  const slice = expected.findIndex((one, index) => digestOf(one) !== digestOf(known[index]));
  const retime: FlightFinding = { cause: "retimed", slice, struck: [], was: known, now: expected };
  return {
    item: trouble ? next : { ...next, isRefundOwed: undefined },
    finding: hasMoved || isBackOn ? { ...retime, slice: Math.max(slice, 0) } : undefined,
    isSound: !trouble,
  };
}

export const DISRUPTION_KEY = "disruption";

/** Equal for one event, however often it is seen. A delay that grows by three hours is another. */
export function keyOf({ position }: TripItem, { cause, slice, was, now }: FlightFinding): string {
  const [from, to] = [was[slice], now[slice]];
  const degree =
    cause === "long_delay" && from && to
      ? Math.floor(shiftMinutes(from, to) / LONG_DELAY_MINUTES)
      : 0;
  return [DISRUPTION_KEY, position, slice, cause, degree].join(":");
}

/** From their records to ours: live orders that carry our reference, and that we do not hold. */
export async function straysOf(
  scope: Scope,
  trip: Trip,
  item: TripItem,
): Promise<{ found?: Difference[]; entry: AuditEntry }> {
  const { result, entry } = await findOrders(scope, trip, item);
  if (result.kind !== "ok") return { entry };
  const what = trip.confirmedAt === undefined ? "live" : "duplicate";
  const found = result.value
    .filter((order) => isLive(order) && order.locator !== item.ref?.locator)
    .map((order): Difference => ({ what, part: orderFactsOf({ ...item, ref: order, order }) }));
  return { found, entry };
}

export function paymentDiffers(before: Trip, seen: Trip): boolean {
  return (
    cardOf(before).state !== cardOf(seen).state || !sameMoney(chargedOf(before), chargedOf(seen))
  );
}
