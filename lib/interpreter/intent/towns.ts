import { distanceKm } from "@/lib/travel/geo";
import {
  isSameCity,
  placeOfPart,
  placesVisited,
  returnLegOf,
  visitsOf,
} from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlacesNear } from "@/lib/travel/places/gazetteer";
import type { PartOf, Plan } from "@/lib/travel/plan";
import { firstPart, partsOfKind } from "@/lib/travel/plan";
import type { ReadingContext } from "./context";

// Whether the places of a message are places of the trip in hand.

/** What a name means on this trip: of namesakes, the one nearest to it. */
export function townOf(
  text: string | undefined,
  { plan, home }: Pick<ReadingContext, "plan" | "home">,
): Place | undefined {
  return text === undefined ? undefined : findPlacesNear(text, placesVisited(plan), home)[0];
}

/** Whether two places are flown to as one: Kyoto and Osaka, or New York and JFK. */
export function isSameGateway(a: Place | undefined, b: Place | undefined): boolean {
  return isSameCity(a, b) || (a !== undefined && a.code === b?.code);
}

const EXCURSION_KM = 200;

export function isNearTrip(text: string, context: Pick<ReadingContext, "plan" | "home">): boolean {
  const visited = placesVisited(context.plan);
  const town = visited.length > 0 ? townOf(text, context) : undefined;
  return !!town && visited.some(({ center }) => distanceKm(center, town.center) < EXCURSION_KM);
}

export function isVisited(plan: Plan, town: Place | undefined): boolean {
  return placesVisited(plan).some((it) => isSameCity(it, town));
}

export function isFlownTo(plan: Plan, town: Place | undefined): boolean {
  return visitsOf(plan).some(({ arrival }) => isSameCity(arrival.to, town));
}

/** The first stay or car in a town. */
export function partIn<K extends Kind>(
  plan: Plan,
  kind: K,
  town: Place | undefined,
): PartOf<K> | undefined {
  return partsOfKind(plan, kind).find((part) => isSameCity(placeOfPart(plan, part), town));
}

/** More than a flight or a plain return, one stay and one car. */
export function hasSeveralParts(plan: Plan): boolean {
  const flight = firstPart(plan, "flight");
  const isManyLegged = !!flight && flight.legs.length > 1 && !returnLegOf(flight);
  return isManyLegged || kindSchema.options.some((kind) => partsOfKind(plan, kind).length > 1);
}
