import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import { type OverBudget, overTripBudget } from "@/lib/policy/trip-budget";
import { add, type Money } from "@/lib/travel/money";
import type { Listing, Offer } from "@/lib/travel/offer";
import { addDays } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import { paidFor } from "../discount";
import type { ItemStatus } from "../summary";
import { loadTrips } from "./store";
import { itemStatusOf } from "./summarize";
import type { Trip, TripItem } from "./trip";

const BOOKED: ItemStatus[] = ["confirmed", "ticketed"];

/** For a change: the journey, and the parts that it gives up. */
type Change = { journeyId?: string; replaces?: { partId: string }[] };

type Purchase = Change & {
  conversationId: string;
  parts: { partId: string; listing: Listing }[];
  totals: Money[];
};

/** `booked` is what was counted beside the purchase itself. */
export type TripOverBudget = OverBudget & { booked: Money[] };

/**
 * Holds a purchase to the policy's trip budget, together with what its conversation has already
 * bought for the same travel: a flight booked first and a hotel added later are one trip.
 */
export async function judgeTripBudget(
  scope: Scope,
  purchase: Purchase,
  policy: Policy,
): Promise<TripOverBudget | undefined> {
  if (!policy.tripBudget) return undefined;
  const booked = (await bookedBeside(scope, purchase)).map(costOf);
  const over = overTripBudget([...purchase.totals, ...booked], policy);
  return over && { ...over, booked };
}

type Priced = { partId: string; sale: Offer; offer: Listing; discount?: Money };

/** Judges the items of a quote or a trip. If they are over the budget, it gives the dearest. */
export async function itemOverBudget<Item extends Priced>(
  scope: Scope,
  {
    conversationId,
    journeyId,
    replaces,
    items,
  }: Change & { conversationId: string; items: Item[] },
  policy: Policy,
): Promise<Item | undefined> {
  const parts = items.map(({ partId, offer }) => ({ partId, listing: offer }));
  const purchase = { conversationId, journeyId, replaces, parts, totals: items.map(costOf) };
  if (!(await judgeTripBudget(scope, purchase, policy))) return undefined;
  return items.toSorted((a, b) => b.sale.price.total.minor - a.sale.price.total.minor)[0];
}

function costOf(item: Priced): Money {
  return add(paidFor(item), item.offer.price.dueLater);
}

type Order = { trip: Trip; item: TripItem };

/** The booked orders that will stand beside the purchase. A part that is bought anew will not. */
async function bookedBeside({ db }: Scope, purchase: Purchase): Promise<TripItem[]> {
  const { conversationId, parts, replaces = [] } = purchase;
  const status = { notIn: ["rolled_back", "cancelled"] };
  const booked = (await loadTrips(db, { conversationId, status })).flatMap((trip) =>
    trip.items
      .filter((item) => BOOKED.includes(itemStatusOf(trip, item)))
      .map((item) => ({ trip, item })),
  );
  const going = [...parts, ...replaces].map(({ partId }) => partId);
  const staying = ofSameTravel(booked, purchase).filter(({ item }) => !going.includes(item.partId));
  // Where a part was booked twice, the later booking took the place of the earlier.
  const latest = new Map(staying.map(({ trip, item }) => [item.partId, trip]));
  return staying
    .filter(({ trip, item }) => latest.get(item.partId) === trip)
    .map(({ item }) => item);
}

/** The journey being changed, and every journey whose days run into the purchase's or into theirs. */
function ofSameTravel(orders: Order[], { journeyId, parts }: Purchase): Order[] {
  const journeyIds = new Set([journeyId]);
  for (;;) {
    const linked = orders.filter(({ trip }) => journeyIds.has(trip.journeyId));
    const listings = [
      ...parts.map(({ listing }) => listing),
      ...linked.map(({ item }) => item.offer),
    ];
    const next = orders.find(
      (order) => !linked.includes(order) && listings.some((one) => touches(one, order.item.offer)),
    );
    if (!next) return linked;
    journeyIds.add(next.trip.journeyId);
  }
}

function touches(first: Listing, second: Listing): boolean {
  const [a, b] = [daysOf(first), daysOf(second)];
  return a.start <= addDays(b.end, 1) && b.start <= addDays(a.end, 1);
}
