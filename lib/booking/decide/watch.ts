import { HOUR_MS } from "@/lib/travel/time";
import { type Item, lostCreateOf, type Trip } from "../trip/trip";
import { type Moment, type Move, noticeKeyOf, soonest } from "./move";
import { poll } from "./persistence";
import { refundStep } from "./refunding";
import { undoItem } from "./undo";

const WATCH_MS = 24 * HOUR_MS;

/**
 * A settled trip keeps looking for any order that was never found, and cancels one that comes. It
 * also sees each refund to its end.
 */
export function watch(moment: Moment): Move {
  const { items, refunds } = moment.trip;
  const moves = [
    ...items.flatMap((item) => watchItem(moment, item) ?? []),
    ...refunds.flatMap((refund) => refundStep(moment, refund) ?? []),
  ];
  return soonest(moves) ?? { type: "rest" };
}

export function isWatched(trip: Trip, item: Item): boolean {
  const isLost = lostCreateOf(trip, item) !== undefined;
  return trip.dueAt !== undefined && (isLost || isOpenLateArrival(trip, item));
}

function watchItem(moment: Moment, item: Item): Move | undefined {
  const { position } = item;
  const create = lostCreateOf(moment.trip, item);
  if (create && item.can.findByReference) {
    const since = create.sentAt;
    return poll(moment, position, { since, deadline: since + WATCH_MS });
  }
  if (!isOpenLateArrival(moment.trip, item)) return undefined;
  const undoing = undoItem(moment, item);
  if (typeof undoing !== "string") return undoing;
  return { type: "close_late_arrival", position, isStuck: undoing === "stuck" };
}

function isOpenLateArrival({ told }: Trip, { isLate, position: target }: Item): boolean {
  return isLate === true && !told.includes(noticeKeyOf({ type: "late_arrival", target }));
}
