import { say, type Value } from "@/lib/replies/statement";
import { distanceKm } from "@/lib/travel/geo";
import { memoize } from "@/lib/travel/memoize";
import { type Listing, lastSegmentOf } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces, placeNear } from "@/lib/travel/places/gazetteer";
import { type Day, localDayOf } from "@/lib/travel/time";
import { inTravelOrder } from "@/lib/travel/travel-order";
import type { Journey } from "@/lib/trips/journey";
import { ordersOfTrip } from "@/lib/trips/orders";

/** An airport by the name of its city, which each language has its own word for. */
export const cityOf = memoize(1000, (airport: string): Place | string => {
  const [place] = findPlaces(airport);
  return place ? placeNear(place.center) : airport;
});

const townAt = memoize(
  1000,
  (latitude: string, longitude: string): Place =>
    placeNear({ latitude: Number(latitude), longitude: Number(longitude) }),
);

/** Places closer than this are one destination, such as a city and its airports. */
const SAME_PLACE_KM = 80;

type Town = Place | string;

/** "Chicago to Lisbon", "New York to Rome, Florence, and Milan", or the towns of stays or rentals. */
export function titleOf({ trips }: Journey): Value {
  const items = trips.flatMap(ordersOfTrip).map(({ item }) => item);
  // A ticket bought on the way lacks the legs already flown, so flights go by their first booking.
  const parts = new Map<string, Listing>();
  for (const { partId, offer } of items) {
    if (offer.kind !== "flight" || !parts.has(partId)) parts.set(partId, offer);
  }
  const listings = inTravelOrder([...parts.values()], (listing) => listing);
  const stays = listings.filter(({ kind }) => kind === "hotel");
  const flights = listings.filter((listing) => listing.kind === "flight");
  const [outbound] = flights[0]?.slices ?? [];
  if (!outbound) return { all: townsBesides([], stays.length > 0 ? stays : listings) };

  const from = cityOf(outbound.segments[0].departure.airport);
  const to = cityOf(lastSegmentOf(outbound).arrival.airport);
  // A single stay is where the flight was for, however long the drive to it.
  const onward = townsBesides([from, to], stays.length > 1 ? [...stays, ...flights] : flights);
  return say("word.route", { from, to: { all: [to, ...onward] } });
}

/** The towns that these parts visit, each once and in order, leaving out those already named. */
function townsBesides(named: Town[], listings: Listing[]): Town[] {
  const visits = listings.flatMap(visitsOf).sort((a, b) => a.day.localeCompare(b.day));
  const towns = [...named];
  for (const { town } of visits) if (!towns.some((other) => isNear(town, other))) towns.push(town);
  return towns.slice(named.length);
}

function visitsOf(listing: Listing): { day: Day; town: Town }[] {
  if (listing.kind === "hotel") {
    const { latitude, longitude } = listing.property.location;
    return [{ day: listing.checkIn, town: townAt(String(latitude), String(longitude)) }];
  }
  const stops =
    listing.kind === "car"
      ? [listing.pickUp]
      : listing.slices.flatMap((leg) => [leg.segments[0].departure, lastSegmentOf(leg).arrival]);
  return stops.map(({ airport, at }) => ({ day: localDayOf(at), town: cityOf(airport) }));
}

function isNear(a: Town, b: Town): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  return distanceKm(a.center, b.center) < SAME_PLACE_KM;
}
