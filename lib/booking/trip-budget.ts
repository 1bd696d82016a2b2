import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import { type OverBudget, overTripBudget } from "@/lib/policy/trip-budget";
import type { Money } from "@/lib/travel/money";
import { type Listing, type Offer, segmentsOf } from "@/lib/travel/offer";
import { addDays, type Day, localDayOf } from "@/lib/travel/time";
import { tripSummary } from "./current-booking";
import { paidFor } from "./discount";
import type { ItemStatus } from "./summary";

const MAX_TRIPS_COUNTED = 10;
const STANDING: ItemStatus[] = ["confirmed", "ticketed"];

type Purchase = { conversationId: string; listings: Listing[]; totals: Money[] };

/** `booked` is what was counted beside the purchase itself. */
export type TripOverBudget = OverBudget & { booked: Money[] };

/**
 * Holds a purchase to the policy's trip budget, together with what its conversation has already
 * bought for the same days: a flight booked first and a hotel added later are one trip.
 */
export async function judgeTripBudget(
  scope: Scope,
  purchase: Purchase,
  policy: Policy,
): Promise<TripOverBudget | undefined> {
  if (!policy.tripBudget) return undefined;
  const booked = (await bookedBeside(scope, purchase)).map(({ price }) => price.total);
  const over = overTripBudget([...purchase.totals, ...booked], policy);
  return over && { ...over, booked };
}

type Priced = { position: number; sale: Offer; offer: Listing; discount?: Money };

/** Judges the items of a quote or a trip. One that is over is laid at the door of its dearest. */
export async function itemOverBudget<Item extends Priced>(
  scope: Scope,
  { conversationId, items }: { conversationId: string; items: Item[] },
  policy: Policy,
): Promise<Item | undefined> {
  const listings = items.map(({ offer }) => offer);
  const totals = items.flatMap((item) => [paidFor(item), item.offer.price.dueLater]);
  if (!(await judgeTripBudget(scope, { conversationId, listings, totals }, policy)))
    return undefined;
  return items.toSorted((a, b) => b.sale.price.total.minor - a.sale.price.total.minor)[0];
}

/** Only other kinds count, since a second flight for the same days takes the place of the first. */
async function bookedBeside(
  { db }: Scope,
  { conversationId, listings }: Purchase,
): Promise<Listing[]> {
  const trips = await db.trip.findMany({
    where: { conversationId, status: { notIn: ["rolled_back", "cancelled"] } },
    orderBy: { serial: "asc" },
    take: -MAX_TRIPS_COUNTED,
    select: { id: true },
  });
  const summaries = await Promise.all(trips.map(({ id }) => tripSummary(db, id)));
  const beside = summaries
    .flatMap((trip) => trip?.items ?? [])
    .filter(({ status }) => STANDING.includes(status))
    .map(({ listing }) => listing)
    .filter((held) => listings.every(({ kind }) => kind !== held.kind))
    .filter((held) => listings.some((listing) => touches(spanOf(held), spanOf(listing))));
  return [...new Map(beside.map((held) => [held.kind, held])).values()];
}

function spanOf(listing: Listing): [Day, Day] {
  if (listing.kind === "hotel") return [listing.checkIn, listing.checkOut];
  if (listing.kind === "car")
    return [localDayOf(listing.pickUp.at), localDayOf(listing.dropOff.at)];
  const { departure, arrival } = listing.slices[0].segments[0];
  return [
    localDayOf(departure.at),
    localDayOf((segmentsOf(listing).at(-1)?.arrival ?? arrival).at),
  ];
}

function touches([start, end]: [Day, Day], [otherStart, otherEnd]: [Day, Day]): boolean {
  return start <= addDays(otherEnd, 1) && otherStart <= addDays(end, 1);
}
