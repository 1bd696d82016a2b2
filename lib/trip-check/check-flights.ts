import { DAY_MS, MINUTE_MS, minutesBetween } from "@/lib/travel/time";
import { isSameMetroArea, kmBetween, OVERLAND_KM_A_DAY } from "./distance";
import type { Finding, Leg } from "./finding";
import { idsOf, isBefore, legsOf, legsOverlap, neighbours, pairs, type Ticket } from "./parts";

/** Not even a flight of the traveler's own covers more. */
const FASTEST_KM_A_MINUTE = 14;
/** A shorter stop between two legs is a connection, and not a visit. */
const CONNECTION_MINUTES = 6 * 60;

/** Whether one person can fly all the legs, and where they must change airports to do so. */
export function checkFlights(tickets: Ticket[]): Finding[] {
  const legs = tickets
    .flatMap(legsOf)
    .sort((a, b) => Date.parse(a.departure.at) - Date.parse(b.departure.at));
  const reversed = tickets
    .flatMap((ticket) => neighbours(legsOf(ticket)))
    .filter(([first, second]) => isBefore(second.departure, first.departure))
    .map(([first, second]): Finding => ({ code: "legs_out_of_order", ...both(first, second) }));
  if (reversed.length > 0) return reversed;

  const overlaps = pairs(legs)
    .filter(([first, second]) => legsOverlap(first, second))
    .map(([first, second]): Finding => ({ code: "legs_overlap", ...both(first, second) }));
  if (overlaps.length > 0) return overlaps;

  return [
    ...neighbours(legs).flatMap(([first, second]) => checkGap(first, second)),
    ...tickets.flatMap(airportChangesIn),
  ];
}

function both(first: Leg, second: Leg): { partIds: string[]; first: Leg; second: Leg } {
  return { partIds: idsOf(second, first), first, second };
}

function checkGap(first: Leg, second: Leg): Finding[] {
  const [landing, takeOff] = [first.arrival, second.departure];
  if (landing.airport === takeOff.airport) return [];
  const km = kmBetween(landing, takeOff);
  const minutes = minutesBetween(landing.at, takeOff.at);
  if (km > minutes * FASTEST_KM_A_MINUTE) {
    return [{ code: "leg_out_of_reach", ...both(first, second), km }];
  }
  // Two tickets that join up by their airports, but whose onward flight leaves first.
  const isReversed =
    first.partId !== second.partId && isSameMetroArea(second.arrival, first.departure);
  if (isReversed && km > OVERLAND_KM_A_DAY && minutes < DAY_MS / MINUTE_MS) {
    return [{ code: "legs_out_of_order", ...both(second, first) }];
  }
  const isDayTrip =
    isSameMetroArea(landing, takeOff) && isSameMetroArea(first.departure, second.arrival);
  if (isDayTrip || minutes >= CONNECTION_MINUTES) return [];
  return [{ code: "airport_change", partIds: idsOf(second, first), landing, takeOff }];
}

function airportChangesIn({ partId, listing }: Ticket): Finding[] {
  return listing.slices
    .flatMap(({ segments }) => neighbours(segments))
    .filter(([first, second]) => first.arrival.airport !== second.departure.airport)
    .map(([first, second]) => ({
      code: "airport_change",
      partIds: [partId],
      landing: first.arrival,
      takeOff: second.departure,
    }));
}
