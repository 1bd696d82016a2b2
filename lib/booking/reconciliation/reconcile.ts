import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { sameMoney } from "@/lib/travel/money";
import { HOUR_MS } from "@/lib/travel/time";
import { type Change, commit } from "../act/commit";
import { findOrders, lookAt } from "../act/look";
import { isWatched } from "../decide/watch";
import { isLive } from "../liveness";
import { cardOf, chargedOf, partOf } from "../trip/account";
import { loadTrip } from "../trip/store";
import { attemptsAt, type Item, sightOf, type Target, type Trip, verdictOf } from "../trip/trip";
import type { EventOf } from "../trip-events";
import { nextReconciliationAt, startOf } from "./schedule";

type Difference = EventOf<"record_differs">["differences"][number];

const RETRY_MS = HOUR_MS;

/** Compares a settled trip with its suppliers' records, and opens a case on any difference. */
export async function reconcile(scope: Scope, tripId: string): Promise<void> {
  const due = await loadTrip(scope.db, tripId);
  const now = scope.clock.now().getTime();
  if (due.reconcileAt === undefined || due.reconcileAt > now) return;
  // Once travel has begun, suppliers drop flown segments and the records no longer compare.
  const reconcileAt = now < startOf(due) ? now + RETRY_MS : undefined;
  const trip = await commit(scope, due, { trip: { ...due, reconcileAt } });
  if (trip && reconcileAt) await commit(scope, trip, await compare(scope, trip, now));
}

async function compare(scope: Scope, trip: Trip, now: number): Promise<Change> {
  const items = trip.items.filter((item) => wasSent(trip, item) && !isWatched(trip, item));
  const targets: Target[] = [
    ...items.filter(({ ref, can }) => ref && can.readBack).map(({ position }) => position),
    ...(trip.payment?.intentId ? (["payment"] as const) : []),
  ];
  const [{ trip: seen, audit: reads = [] }, strays] = await Promise.all([
    lookAt(scope, trip, targets),
    Promise.all(
      items.filter(({ can }) => can.findByReference).map((item) => straysOf(scope, trip, item)),
    ),
  ]);
  const differences = [
    ...seen.items
      .filter(({ position }) => targets.includes(position))
      .flatMap((item) => orderDifference(seen, item) ?? []),
    ...strays.flatMap(({ found }) => found ?? []),
    ...(paymentDiffers(trip, seen) ? [{ what: "payment" } as const] : []),
  ];
  const isWhole =
    targets.every((target) => !sightOf(seen, target).misses) && strays.every(({ found }) => found);
  const outcome = differences.length > 0 ? "differs" : isWhole ? "agrees" : "unanswered";
  const audit: AuditEntry[] = [
    ...reads,
    ...strays.map(({ entry }) => entry),
    { type: "step", data: { tripId: trip.id, op: "trip.reconcile", outcome } },
  ];
  if (differences.length === 0) {
    const reconcileAt = isWhole ? nextReconciliationAt(seen, now) : seen.reconcileAt;
    return { trip: { ...seen, reconcileAt }, audit };
  }
  return {
    trip: { ...seen, status: "needs_agent", reconcileAt: undefined },
    audit,
    handover: {
      reason: "record_differs",
      details: { differences },
      event: (caseReference) => ({ type: "record_differs", differences, caseReference }),
    },
  };
}

function wasSent(trip: Trip, { position, ref }: Item): boolean {
  return ref !== undefined || attemptsAt(trip, position, "hold", "book").length > 0;
}

/** From their records to ours: live orders that carry our reference, and that we do not hold. */
async function straysOf(
  scope: Scope,
  trip: Trip,
  item: Item,
): Promise<{ found?: Difference[]; entry: AuditEntry }> {
  const { result, entry } = await findOrders(scope, trip, item);
  if (result.kind !== "ok") return { entry };
  const what = trip.status === "confirmed" ? "duplicate" : "live";
  const found = result.value
    .filter((order) => isLive(order) && order.locator !== item.ref?.locator)
    .map((order): Difference => ({ what, part: partOf({ ...item, ref: order, order }) }));
  return { found, entry };
}

/** From our records to theirs. */
function orderDifference(trip: Trip, item: Item): Difference | undefined {
  const part = partOf(item);
  const isStillLive = item.order !== undefined && isLive(item.order);
  if (trip.status !== "confirmed") return isStillLive ? { what: "live", part } : undefined;
  const verdict = verdictOf(trip, item);
  if (verdict === "complete") return undefined;
  if (verdict === "retimed") return { what: "retimed", part };
  const isGone = verdict === "cancelled" || verdict === "refused";
  return { what: isGone ? "cancelled" : "not_confirmed", part };
}

function paymentDiffers(before: Trip, seen: Trip): boolean {
  return (
    cardOf(before).state !== cardOf(seen).state || !sameMoney(chargedOf(before), chargedOf(seen))
  );
}
