import { airportTimeZone } from "@/lib/travel/places/airports";
import type { FlightTimes } from "./outcomes";
import { instantOf } from "./parsing";

type Written = { airport?: string | null; localTime?: string | null };

/** A flight as a record states it, in bare local times. Undefined if the record leaves a gap. */
export function flightTimesOf(from: Written, to: Written): FlightTimes | undefined {
  const [departure, arrival] = [from, to].map(({ airport, localTime }) => {
    const at = airport && localTime && instantOf(localTime, airportTimeZone(airport));
    return at ? { airport, at } : undefined;
  });
  return departure && arrival && { departure, arrival };
}
