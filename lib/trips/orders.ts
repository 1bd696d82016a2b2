import { listingOf } from "@/lib/booking/trip/summarize";
import { standingItems, type Trip, type TripItem } from "@/lib/booking/trip/trip";
import { type Kind, type Listing, listingSchema } from "@/lib/travel/offer";
import { inTravelOrder } from "@/lib/travel/travel-order";
import type { Journey } from "./journey";

/** One supplier order, and the trip that paid for it. */
export type JourneyOrder = { trip: Trip; item: TripItem };

export type StandingPart = { partId: string; kind: Kind; listing: Listing };

/** The orders that one trip bought for one part: one, or one for each room. */
export type PartVersion = [JourneyOrder, ...JourneyOrder[]];

export function ordersOfTrip(trip: Trip): JourneyOrder[] {
  return trip.items.map((item) => ({ trip, item }));
}

/** The orders that are booked and not given up, in travel order. */
export function standingOrders({ trips }: Journey): JourneyOrder[] {
  return sorted(trips.flatMap((trip) => standingItems(trip).map((item) => ({ trip, item }))));
}

/** The standing orders of these parts. */
export function ordersOfParts(journey: Journey, partIds: readonly string[]): JourneyOrder[] {
  return standingOrders(journey).filter(({ item }) => partIds.includes(item.partId));
}

/** Each part that is booked and not given up, once, in travel order. */
export function standingParts(journey: Journey): StandingPart[] {
  const parts = standingVersions(journey).map((orders) => {
    const [{ item }] = orders;
    return { partId: item.partId, kind: item.offer.kind, listing: listingOfPart(orders) };
  });
  return inTravelOrder(parts, ({ listing }) => listing);
}

/** Each part's standing orders. Until a replaced order is cancelled, its replacement counts. */
export function standingVersions(journey: Journey): PartVersion[] {
  return [...versionsByPart(journey).values()].flatMap((versions) => {
    const standing = versions.flatMap((orders) =>
      asVersions(orders.filter(({ item }) => !item.ended)),
    );
    return standing.slice(-1);
  });
}

/** Each part's bookings, oldest first: the original, and then whatever replaced it. */
export function versionsByPart({ trips }: Journey): Map<string, PartVersion[]> {
  const booked = trips.filter(({ confirmedAt }) => confirmedAt !== undefined);
  const partIds = new Set(sorted(booked.flatMap(ordersOfTrip)).map(({ item }) => item.partId));
  const versionsOf = (partId: string): PartVersion[] =>
    booked.flatMap((trip) =>
      asVersions(ordersOfTrip(trip).filter(({ item }) => item.partId === partId)),
    );
  return new Map([...partIds].map((partId) => [partId, versionsOf(partId)]));
}

/** Every order but those that were replaced, in travel order, and then any still being booked. */
export function currentOrders(journey: Journey): JourneyOrder[] {
  const booked = [...versionsByPart(journey).values()].flatMap((versions) =>
    versions.flatMap((orders) =>
      orders.filter(({ item }) => !item.ended || orders === versions.at(-1)),
    ),
  );
  const unbooked = journey.trips.filter(({ confirmedAt }) => confirmedAt === undefined);
  return [...sorted(booked), ...unbooked.flatMap(ordersOfTrip)];
}

/** A stay whose rooms are separate orders is one listing, at the price of the whole sale. */
function listingOfPart(orders: PartVersion): Listing {
  const [{ item }] = orders;
  const rooms = orders.flatMap(({ item: { offer } }) =>
    offer.kind === "hotel" ? offer.rooms : [],
  );
  if (item.sale.kind !== "hotel" || orders.length === 1) return listingOf(item);
  return listingSchema.parse({ ...item.sale, rooms });
}

function asVersions([first, ...rest]: JourneyOrder[]): PartVersion[] {
  return first ? [[first, ...rest]] : [];
}

function sorted(orders: JourneyOrder[]): JourneyOrder[] {
  return inTravelOrder(orders, ({ item }) => item.offer);
}
