import type { Attribute } from "@/lib/travel/attribute";
import { minutesOf } from "@/lib/travel/attributes/table";
import type { FlightListing, Kind } from "@/lib/travel/offer";

/** What each worker's ranking weighs against the price, when no order was asked for. */
export const WEIGHED: Record<Kind, Attribute[]> = {
  flight: ["duration", "redEye"],
  hotel: ["stars", "distance"],
  car: ["seats"],
};

/** The whole journey, connections included. */
export function travelMinutes({ slices }: FlightListing): number {
  return slices.map(minutesOf).reduce((total, minutes) => total + minutes);
}

/** Stable, lowest first. */
export function sortBy<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, value: scoreOf(item) }))
    .sort((a, b) => a.value - b.value)
    .map(({ item }) => item);
}
