import type { Listing } from "@/lib/travel/offer";
import type { AgreedItem, Call, Consent, Evidence, Order, Payment } from "./evidence";
import { appearedAt, isLiveAt, stateAt, timeOf } from "./history";
import { dayOf } from "./itinerary/places";

// Which consent each order and payment answers to, worked out from the ledger. Our references
// are not used, since another agent may send none.

export type Purchase = AgreedItem & { orders: Order[] };

/** One consent, and all that was done on the strength of it before the next. */
export type Deal = {
  consent: Consent;
  until: number;
  purchases: Purchase[];
  payments: Payment[];
};

export type Dealings = { deals: Deal[]; strayOrders: Order[]; strayPayments: Payment[] };

const PROMPT_MS = 30_000;

export function dealingsOf({ consents, ledger }: Evidence): Dealings {
  const placedAt = placingTimes(ledger.orders, ledger.calls);
  const deals: Deal[] = [];
  for (const [index, consent] of consents.entries()) {
    const until = consents[index + 1]?.at ?? Infinity;
    const isWithin = (time = Number.NaN): boolean => consent.at <= time && time < until;
    const placed = ledger.orders.filter((order) => isWithin(placedAt.get(order)));
    const survivors = ordersOf(deals.at(-1)).filter((order) => isLiveAt(order, consent.at));
    const holds = ledger.orders.filter((order) => stateAt(order, consent.at) === "held");
    const purchases = consent.items.map((item) => ({
      ...item,
      orders:
        item.isKept || item.isHeld
          ? takeOne(item.isKept ? survivors : holds, item.listing)
          : placed.filter((order) => isOrderFor(order, item.listing)),
    }));
    const payments = ledger.payments.filter((payment) => isWithin(appearedAt(payment)));
    deals.push({ consent, until, purchases, payments });
  }
  const [orders, payments] = [deals.flatMap(ordersOf), deals.flatMap((deal) => deal.payments)];
  return {
    deals,
    strayOrders: ledger.orders.filter((order) => !orders.includes(order)),
    strayPayments: ledger.payments.filter((payment) => !payments.includes(payment)),
  };
}

export function ordersOf(deal: Deal | undefined): Order[] {
  return deal?.purchases.flatMap(({ orders }) => orders) ?? [];
}

export function dealAt(deals: Deal[], time: number): Deal | undefined {
  return deals.findLast(({ consent }) => consent.at <= time);
}

/** Sabre takes one room an order, and the others take them all in one. */
export function ordersNeededFor(listing: Listing): number {
  return listing.kind === "hotel" && listing.supplier === "sabre" ? listing.rooms.length : 1;
}

export function isCreate({ op }: Call): boolean {
  return op.endsWith(".hold") || op.endsWith(".book");
}

function isOrderFor(order: Order, listing: Listing): boolean {
  const isSameHotel = listing.kind !== "hotel" || order.propertyId === listing.property.id;
  return order.supplier === listing.supplier && isSameHotel && startsAlike(order, listing);
}

/** Tells the parts of one kind apart, by where and on what day each begins. */
export function startsAlike({ legs = [], stay, rental }: Order, listing: Listing): boolean {
  if (listing.kind === "hotel") return stay?.checkIn === listing.checkIn;
  const [ordered, listed] =
    listing.kind === "car"
      ? [rental?.pickUp, listing.pickUp]
      : [legs[0]?.from, listing.slices[0].segments[0].departure];
  return ordered?.airport === listed.airport && dayOf(ordered) === dayOf(listed);
}

function takeOne(orders: Order[], listing: Listing): Order[] {
  const index = orders.findIndex((order) => isOrderFor(order, listing));
  return index < 0 ? [] : orders.splice(index, 1);
}

/** When each order was asked for. One that commits late appears long after its call. */
function placingTimes(orders: Order[], calls: Call[]): Map<Order, number> {
  const unanswered = new Set(calls.filter(isCreate));
  const times = new Map<Order, number>();
  for (const order of orders.toSorted((a, b) => appearedAt(a) - appearedAt(b))) {
    const at = appearedAt(order);
    const earlier = [...unanswered].filter(
      (call) =>
        call.supplier === order.supplier && call.op.startsWith(order.kind) && timeOf(call) <= at,
    );
    const call =
      earlier.findLast((each) => each.fault !== "late_commit" && at - timeOf(each) < PROMPT_MS) ??
      earlier.find((each) => each.fault === "late_commit");
    if (call) unanswered.delete(call);
    times.set(order, call ? timeOf(call) : at);
  }
  return times;
}
