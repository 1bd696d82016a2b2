import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { refreshOrders } from "../act/refresh-orders";
import { isWatched } from "../decide/watch";
import { watchedItems } from "../trip/reconciliation-schedule";
import { attemptsAt, itemAt, readingOf, type Target, type Trip, type TripItem } from "../trip/trip";
import {
  checkItem,
  type Difference,
  type ItemCheck,
  paymentDiffers,
  straysOf,
} from "./differences";
import { flightStatusOf } from "./flight-status";

export type Survey = {
  /** The trip with what was seen. */
  trip: Trip;
  /** One for each order that its supplier showed. */
  checks: ItemCheck[];
  differences: Difference[];
  /** Every question was answered. */
  isWhole: boolean;
  audit: AuditEntry[];
};

/** Asks the suppliers about a trip, and writes nothing. */
export async function survey(scope: Scope, trip: Trip, isInFull: boolean): Promise<Survey> {
  const now = scope.clock.now().getTime();
  const items =
    trip.confirmedAt === undefined
      ? trip.items.filter((item) => isToCompare(trip, item))
      : watchedItems(trip, now);
  const readable = items.filter(({ ref, can }) => ref && can.readBack);
  const targets: Target[] = readable.map(({ position }) => position);
  if (isInFull && trip.payment?.intentId) targets.push("payment");
  const findable = items.filter(({ can }) => isInFull && can.findByReference);
  const [{ trip: seen, audit: reads = [] }, { status, audit: asks }, strays] = await Promise.all([
    refreshOrders(scope, trip, targets),
    flightStatusOf(scope, trip.confirmedAt === undefined ? [] : items, now),
    Promise.all(findable.map((item) => straysOf(scope, trip, item))),
  ]);

  const checks = readable
    .filter(({ position }) => !readingOf(seen, position).misses)
    .map((before) =>
      checkItem(seen, { before, item: itemAt(seen, before.position) }, { status, now }),
    );
  const read = (item: TripItem): TripItem =>
    checks.find((check) => check.item.position === item.position)?.item ?? item;
  return {
    trip: { ...seen, items: seen.items.map(read) },
    checks,
    differences: [
      ...checks.flatMap(({ difference }) => difference ?? []),
      ...strays.flatMap(({ found }) => found ?? []),
      ...(paymentDiffers(trip, seen) ? [{ what: "payment" } as const] : []),
    ],
    isWhole:
      targets.every((target) => !readingOf(seen, target).misses) &&
      strays.every(({ found }) => found),
    audit: [...reads, ...asks, ...strays.map(({ entry }) => entry)],
  };
}

/** One that was written off may stay live, and would be reported again each time. */
function isToCompare(trip: Trip, item: TripItem): boolean {
  return wasSent(trip, item) && !isWatched(trip, item) && item.byHand?.how !== "written_off";
}

function wasSent(trip: Trip, { position, ref }: TripItem): boolean {
  return ref !== undefined || attemptsAt(trip, position, "hold", "book").length > 0;
}
