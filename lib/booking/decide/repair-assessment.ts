import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { MINUTE_MS } from "@/lib/travel/time";
import { hasLiveTickets, isLive } from "../liveness";
import { cardOf, refundableOf } from "../trip/account";
import { itemStatusOf } from "../trip/summarize";
import { type Trip, type TripItem, verdictOf } from "../trip/trip";
import type { DecisionInput } from "./move";
import { undoItem } from "./undo";

// What a trip with a person amounts to, by the suppliers' latest records. All pure.

export function decisionInputOf({ settings }: Scope, trip: Trip, now: number): DecisionInput {
  return { trip, now, lookupWindowMs: settings.lookupWindowMinutes * MINUTE_MS };
}

/** Nothing of it is live, or an agent has answered for it. */
export function isSettled(input: DecisionInput, item: TripItem): boolean {
  if (item.byHand || item.ended) return true;
  if (item.order) return !isLive(item.order);
  return !item.ref && undoItem(input, item) === "undone";
}

export function isCardFree(trip: Trip): boolean {
  const { state } = cardOf(trip);
  if (state === "charged") return refundableOf(trip).minor === 0;
  return state === "untouched" || state === "released";
}

/** Every order is whole, and only the payment or the engine itself kept the trip from confirming. */
export function isWhole(trip: Trip): boolean {
  const cause = trip.failure?.cause;
  if (trip.confirmedAt !== undefined || (cause !== "uncollected" && cause !== "stalled"))
    return false;
  return trip.items.every(
    (item) => !item.byHand && !item.reading.misses && verdictOf(trip, item) === "complete",
  );
}

/** The write that takes an order back at no cost, if its supplier and its terms allow one. */
export function freeUndoOf(trip: Trip, item: TripItem, now: number): "void" | "cancel" | undefined {
  const { order, can, offer } = item;
  if (!order || !isLive(order) || !can.readBack) return undefined;
  if (hasLiveTickets(order)) return can.void ? "void" : undefined;
  const { cancellation } = offer.terms;
  const isFree =
    offer.kind === "flight" ||
    verdictOf(trip, item) !== "complete" ||
    (cancellation.kind === "free" && now < Date.parse(cancellation.until));
  return can.cancel && isFree ? "cancel" : undefined;
}

export function holdsSeats({ order }: TripItem): boolean {
  return order !== undefined && isLive({ ...order, tickets: [], ticketless: undefined });
}

/** All that a traveler would want to hear of, should it change. */
export function outlineOf(trip: Trip): string {
  const items = trip.items.map((item) => [
    itemStatusOf(trip, item),
    item.ref?.locator,
    item.byHand,
  ]);
  return digestOf([trip.status, items, trip.payment?.state?.status, trip.keepable]);
}
