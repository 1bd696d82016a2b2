import { extrasMissingFrom } from "@/lib/suppliers/extras";
import { bagsAmong, type Extra, extraKey, extraSchema, extrasBeyond } from "@/lib/travel/extra";
import { extrasOf, withExtras } from "@/lib/travel/extras/price";
import { type Money, sum } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import { paidFor } from "../discount";
import { type Attempt, attemptsAt, paymentOf, type Trip, type TripItem, verdictOf } from "./trip";

// A seat or a bag that is lost after Confirm does not stop the trip. It leaves the item's price,
// and the card is charged that much less than was authorized.

/** A freshly priced sale, with only those of its extras that cost no more than was agreed. */
export function withAgreedExtras(agreed: Offer, fresh: Offer): Offer {
  const limits = new Map(extrasOf(agreed).map((extra) => [extraKey(extra), extra.total.minor]));
  const fair = extrasOf(fresh).filter((it) => it.total.minor <= (limits.get(extraKey(it)) ?? -1));
  // A second bag is sold only after a first.
  const isInTurn = (extra: Extra): boolean =>
    extra.type === "seat" ||
    bagsAmong(fair).filter((it) => it.traveler === extra.traveler && it.number <= extra.number)
      .length === extra.number;
  return withExtras(fresh, fair.filter(isInTurn));
}

/** The item as a sale that may have fewer extras. */
export function soldAs(item: TripItem, sale: Offer, offer: Offer): TripItem {
  const lost = extrasBeyond(extrasOf(item.offer), extrasOf(offer)).map((it) =>
    extraSchema.parse(it),
  );
  const lostExtras = lost.length > 0 ? [...(item.lostExtras ?? []), ...lost] : item.lostExtras;
  return { ...item, sale, offer, lostExtras };
}

function keepingOnly(item: TripItem, extras: Extra[]): TripItem {
  return soldAs(item, withExtras(item.sale, extras), withExtras(item.offer, extras));
}

/** Until the card is charged, an item has only the extras that its order shows. */
export function withExtrasShown(trip: Trip, item: TripItem): TripItem {
  const { order, offer } = item;
  const verdict = verdictOf(trip, item);
  const isCharged =
    trip.confirmedAt !== undefined || attemptsAt(trip, "payment", "capture").length > 0;
  if (!order || isCharged || trip.failure || (verdict !== "held" && verdict !== "complete"))
    return item;
  const missing = extrasMissingFrom(order, offer, trip.manifest);
  return missing.length > 0 ? keepingOnly(item, extrasBeyond(extrasOf(offer), missing)) : item;
}

/** The supplier made no order, because of a seat or a bag. */
export function isRefusedForExtras({ outcome }: Attempt): boolean {
  return outcome?.kind === "rejected" && outcome.why === "extras_gone";
}

/** A refusal does not say which extra is at fault, so each further one gives up more. */
export const MAX_REFUSALS_FOR_EXTRAS = 3;

/** After one refusal, pricing again finds what has gone. After two the seats go, and then the bags. */
export function afterRefusalForExtras(trip: Trip, item: TripItem): TripItem {
  const refusals = attemptsAt(trip, item.position, "hold", "book").filter(
    isRefusedForExtras,
  ).length;
  if (refusals < 2) return item;
  return keepingOnly(
    item,
    refusals < MAX_REFUSALS_FOR_EXTRAS ? bagsAmong(extrasOf(item.offer)) : [],
  );
}

/** What the card is charged: never more than was authorized. */
export function amountToCapture(trip: Trip): Money {
  const { amount } = paymentOf(trip);
  const due = sum(trip.items.map(paidFor), amount.currency);
  return due.minor < amount.minor ? due : amount;
}
