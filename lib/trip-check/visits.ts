import type { Stop } from "@/lib/travel/offer";
import { type Day, daysBetween, localDayOf, nightOf } from "@/lib/travel/time";
import {
  isSameMetroArea,
  kmBetween,
  locate,
  OVERLAND_KM_A_DAY,
  type Point,
  TRANSFER_KM,
} from "./distance";
import type { Ticket } from "./parts";

type FlightEnd = { partId: string; stop: Stop };

/** Time on the ground. The first visit has no landing, and the last has no take-off. */
export type Visit = {
  kind: "home" | "layover" | "away";
  landing?: FlightEnd;
  takeOff?: FlightEnd;
  /** Where it begins and ends. The two differ in an open jaw. */
  from: Stop;
  to: Stop;
  /** The nights for which a room makes sense. */
  firstNight?: Day;
  lastMorning?: Day;
};

/** Where the flights put the traveler, in order. Home is where the first one leaves from. */
export function visitsOf(tickets: Ticket[]): Visit[] {
  const flights = tickets
    .flatMap(({ partId, listing }) =>
      listing.slices.flatMap(({ segments }) =>
        segments.map(({ departure, arrival }, index) => ({
          takeOff: { partId, stop: departure },
          landing: { partId, stop: arrival },
          isConnection: index > 0,
        })),
      ),
    )
    .sort((a, b) => Date.parse(a.takeOff.stop.at) - Date.parse(b.takeOff.stop.at));
  const home = flights[0]?.takeOff.stop;
  if (!home) return [];
  return [undefined, ...flights].map((previous, index): Visit => {
    const next = flights[index];
    const from = previous?.landing.stop ?? home;
    const to = next?.takeOff.stop ?? from;
    const isHome = isSameMetroArea(from, home) && isSameMetroArea(to, home);
    return {
      kind: next?.isConnection ? "layover" : isHome ? "home" : "away",
      landing: previous?.landing,
      takeOff: next?.takeOff,
      from,
      to,
      firstNight: previous && nightOf(from.at),
      lastMorning: next && localDayOf(to.at),
    };
  });
}

export function kmFrom({ from, to }: Visit, point: Point): number {
  return Math.min(kmBetween(from, point), kmBetween(to, point));
}

/** Near the visit's airport, or between the two airports of an open jaw. */
export function isOnTheWay({ from, to }: Visit, point: Point): boolean {
  return kmBetween(from, point) + kmBetween(point, to) <= kmBetween(from, to) + 2 * TRANSFER_KM;
}

/** Whether there is time to get there overland after the landing, and back for the take-off. */
export function isInReach(visit: Visit, point: Point, start: Day, end: Day): boolean {
  const covers = (stop: Stop, days: number): boolean =>
    kmBetween(stop, point) <= OVERLAND_KM_A_DAY * (Math.max(days, 0) + 1);
  const { from, to, firstNight, lastMorning } = visit;
  return (
    (!firstNight || covers(from, daysBetween(firstNight, start))) &&
    (!lastMorning || covers(to, daysBetween(end, lastMorning)))
  );
}

/** The visits that fly into or out of the point's own city, the nearest in time first. */
export function visitsTo(visits: Visit[], point: Point, day: Day): Visit[] {
  const daysAway = ({ from }: Visit): number => Math.abs(daysBetween(localDayOf(from.at), day));
  return visits
    .filter(({ kind }) => kind !== "layover")
    .filter(({ from, to }) =>
      [from, to].some((stop) => locate(stop) && isSameMetroArea(stop, point)),
    )
    .sort((a, b) => daysAway(a) - daysAway(b));
}

/** Whether the point is in a city that the trip flies to at another time, and not on this visit. */
export function belongsToAnotherVisit(visits: Visit[], visit: Visit, point: Point): boolean {
  const isHere = isSameMetroArea(visit.from, point) || isSameMetroArea(visit.to, point);
  return !isHere && visitsTo(visits, point, localDayOf(visit.from.at)).length > 0;
}
