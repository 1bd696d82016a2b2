import { hasLiveTickets } from "@/lib/booking/liveness";
import { flightKey } from "@/lib/booking/reconciliation/flight-check";
import { judgeOrder } from "@/lib/booking/status-check";
import type { Scope } from "@/lib/platform/scope";
import { type FlightListing, segmentsOf } from "@/lib/travel/offer";
import { MINUTE_MS } from "@/lib/travel/time";
import { type Disruption, moveDisruption } from "./disruptions";
import { auditOf, lookUpHold, seatHeldFor } from "./holds";
import { retire } from "./release";

const CHECKED_EVERY_MS = 5 * MINUTE_MS;

/** When an offer is next looked at: to read the seat that is held for it, or to end it. */
export async function nextLookAt(scope: Scope, disruption: Disruption): Promise<Date | null> {
  const { offeredUntil } = disruption;
  const checkAt = new Date(scope.clock.now().getTime() + CHECKED_EVERY_MS);
  const isHolding = (await seatHeldFor(scope, disruption)) !== undefined;
  return isHolding && offeredUntil && checkAt < offeredUntil ? checkAt : offeredUntil;
}

/**
 * Reads the held seat. If its airline has cancelled or moved it, the disruption starts again with
 * a new search, and this is true.
 */
export async function checkHold(
  scope: Scope,
  disruption: Disruption,
  nameOf: (offer: FlightListing) => string,
): Promise<boolean> {
  const { db, clock } = scope;
  const { trip, finding } = disruption;
  await moveDisruption(db, disruption, { dueAt: await nextLookAt(scope, disruption) });
  const hold = await seatHeldFor(scope, disruption);
  if (!hold) return false;
  const { seen, entry } = await lookUpHold(scope, trip, hold);
  if (seen.kind !== "ok") return false;
  const { value: order } = seen;
  const flyers = trip.manifest.travelers.length;
  if (order && (hasLiveTickets(order) || judgeOrder(order, hold.offer, flyers) === "held"))
    return false;

  await retire(scope, trip, hold);
  const struck = segmentsOf(hold.offer)
    .filter((_, index) => (order?.segments[index]?.status ?? "confirmed") !== "confirmed")
    .map(flightKey);
  return db.$transaction(async (tx) => {
    await auditOf(tx, scope, trip, [entry]);
    return moveDisruption(tx, disruption, {
      stage: "found",
      finding: { ...finding, struck: [...finding.struck, ...struck], lostHold: nameOf(hold.offer) },
      options: [],
      dueAt: clock.now(),
    });
  });
}
