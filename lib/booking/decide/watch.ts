import { HOUR_MS } from "@/lib/travel/time";
import { lostCreateOf, type Trip, type TripItem } from "../trip/trip";
import { type DecisionInput, type Move, noticeKeyOf, soonest } from "./move";
import { refundStep } from "./refunding";
import { poll } from "./retries";
import { undoItem } from "./undo";

const WATCH_MS = 24 * HOUR_MS;

/**
 * A settled trip keeps looking for any order that was never found, and cancels one that comes. It
 * also sees each refund to its end.
 */
export function watch(input: DecisionInput): Move {
  const { items, refunds } = input.trip;
  const moves = [
    ...items.flatMap((item) => watchItem(input, item) ?? []),
    ...refunds.flatMap((refund) => refundStep(input, refund) ?? []),
  ];
  return soonest(moves) ?? { type: "rest" };
}

export function isWatched(trip: Trip, item: TripItem): boolean {
  const isLost = lostCreateOf(trip, item) !== undefined;
  return trip.dueAt !== undefined && (isLost || isOpenLateArrival(trip, item));
}

function watchItem(input: DecisionInput, item: TripItem): Move | undefined {
  const { position } = item;
  const create = lostCreateOf(input.trip, item);
  if (create && item.can.findByReference) {
    const since = create.sentAt;
    return poll(input, position, { since, deadline: since + WATCH_MS });
  }
  if (!isOpenLateArrival(input.trip, item)) return undefined;
  const undoing = undoItem(input, item);
  if (typeof undoing !== "string") return undoing;
  return { type: "close_late_arrival", position, isStuck: undoing === "stuck" };
}

function isOpenLateArrival({ told }: Trip, { isLate, position: target }: TripItem): boolean {
  return isLate === true && !told.includes(noticeKeyOf({ type: "late_arrival", target }));
}
