import { airport } from "../geography/airports";
import { distanceKm, type Point } from "../geography/distance";
import { first, sortBy } from "../support/lists";
import type { World } from "../world/world";
import { AIRLINES } from "./airlines";
import type { FareRequest } from "./fares";
import { allHubs } from "./network";
import { type Flight, lengthKm } from "./schedule";

const SHORTEST_WITH_STOP_KM = 2500;

/** A timetable's flight as this world flies it. */
export function withQuirks(world: World, flight: Flight): Flight {
  const isShared = world.has("codeshares") && flight.number % 2 === 1;
  const stops =
    world.has("stops_on_the_way") &&
    flight.number % 3 === 0 &&
    lengthKm(flight) > SHORTEST_WITH_STOP_KM;
  return {
    ...flight,
    ...(isShared && { operator: partnerOf(flight) }),
    ...(stops && { via: halfwayHubOf(flight) }),
  };
}

export function needsPassports(world: World, { slices }: FareRequest): boolean {
  const isAbroad = ({ from, to }: Flight): boolean => airport(from).country !== airport(to).country;
  return world.has("passports") && slices.flat().some(isAbroad);
}

function partnerOf({ carrier }: Flight): string {
  return first(AIRLINES.filter(({ code, style }) => style === "regional" && code !== carrier)).code;
}

function halfwayHubOf({ from, to }: Flight): string {
  const longerLegKm = (hub: Point): number =>
    Math.max(distanceKm(airport(from), hub), distanceKm(hub, airport(to)));
  return first(sortBy(allHubs(), longerLegKm)).code;
}
