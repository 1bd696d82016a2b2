import { type Coordinates, distanceKm } from "@/lib/travel/geo";
import { add, type Money, times } from "@/lib/travel/money";
import type { FlightListing, Slice } from "@/lib/travel/offer";
import { minutesBetween } from "@/lib/travel/time";
import type { LongFlight, Rulebook } from "./schema/rulebook";

// The rules that differ with the length of a flight or the place of a hotel.

/** Wider than a search of the city, so that its cap holds for every hotel found. */
const CITY_REACH_KM = 30;

/** A connection goes by its longest flight, so that the hop to the hub is in the same cabin. */
export function limitsOf(
  { segments }: Slice,
  { flights }: Rulebook,
): Omit<LongFlight, "fromMinutes"> {
  const minutes = Math.max(...segments.map((s) => minutesBetween(s.departure.at, s.arrival.at)));
  const reached = flights.longFlights?.filter(({ fromMinutes }) => minutes >= fromMinutes) ?? [];
  return {
    cabins: reached.findLast(({ cabins }) => cabins)?.cabins ?? flights.cabins,
    maxPerSegment:
      reached.findLast(({ maxPerSegment }) => maxPerSegment)?.maxPerSegment ??
      flights.maxPerSegment,
  };
}

/** The most that one traveler's fare may cost: the caps of its flights, added up. */
export function fareCapOf({ slices }: FlightListing, rules: Rulebook): Money | undefined {
  const caps = slices.map((slice) => {
    const { maxPerSegment } = limitsOf(slice, rules);
    return maxPerSegment && times(maxPerSegment, slice.segments.length);
  });
  return caps.every((cap) => cap !== undefined) ? caps.reduce(add) : undefined;
}

/** The cap of the nearest listed city within reach, or else the one for everywhere. */
export function nightlyCapAt(
  location: Coordinates | undefined,
  { hotels }: Rulebook,
): Money | undefined {
  const [nearest] = (hotels.cities ?? [])
    .map(({ place, maxNightly }) => ({
      maxNightly,
      km: location ? distanceKm(place.center, location) : Infinity,
    }))
    .filter(({ km }) => km <= CITY_REACH_KM)
    .sort((a, b) => a.km - b.km);
  return nearest?.maxNightly ?? hotels.maxNightly;
}
