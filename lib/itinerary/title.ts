import { say, type Value } from "@/lib/replies/statement";
import { memoize } from "@/lib/travel/memoize";
import { lastSegmentOf } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces, placeNear } from "@/lib/travel/places/gazetteer";
import { type Journey, partsOf } from "./journey";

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

/** "Chicago to Lisbon", or the town of a stay or a rental. */
export function titleOf({ trips }: Journey): Value {
  const offers = trips.flatMap(partsOf).map(({ item }) => item.offer);
  const offer = offers.find(({ kind }) => kind === "flight") ?? offers[0];
  if (!offer) return "";
  if (offer.kind === "car") return cityOf(offer.pickUp.airport);
  if (offer.kind === "hotel") {
    const { latitude, longitude } = offer.property.location;
    return townAt(String(latitude), String(longitude));
  }
  const [outbound] = offer.slices;
  return say("word.route", {
    from: cityOf(outbound.segments[0].departure.airport),
    to: cityOf(lastSegmentOf(outbound).arrival.airport),
  });
}
