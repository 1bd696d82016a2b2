import { z } from "zod";
import { airport, findAirport } from "../geography/airports";
import { distanceKm, wrapLongitude } from "../geography/distance";
import { draw, drawInt } from "../support/draw";
import { cycle, last } from "../support/lists";
import { addDays, instantAt, MINUTE_MS, type WallTime, wallTime } from "../support/time";
import { findAirline } from "./airlines";
import { flies } from "./network";
import type { Hop, Routing } from "./routings";

export const flightSchema = z.object({
  carrier: z.string(),
  number: z.int(),
  from: z.string(),
  to: z.string(),
  /** The scheduled day of departure, on the clock of the airport it leaves. */
  date: z.string(),
  departsAtMs: z.number(),
  arrivesAtMs: z.number(),
  aircraft: z.string(),
  /** The airline that flies it, where that is not the one that sells it. */
  operator: z.string().optional(),
  /** An airport at which it lands on the way. */
  via: z.string().optional(),
});
export type Flight = z.infer<typeof flightSchema>;
export type FlightRef = Pick<Flight, "carrier" | "number" | "from" | "to" | "date">;

export const departureOf = (flight: Flight): WallTime =>
  wallTime(flight.departsAtMs, airport(flight.from).zone);
export const arrivalOf = (flight: Flight): WallTime =>
  wallTime(flight.arrivesAtMs, airport(flight.to).zone);
export const lengthKm = (flight: Flight): number =>
  distanceKm(airport(flight.from), airport(flight.to));
export const flightKey = ({ carrier, number, from, to, date }: FlightRef): string =>
  `${carrier}${number}.${from}${to}.${date}`;

export function elapsedMinutes(flights: readonly Flight[]): number {
  return (last(flights).arrivesAtMs - cycle(flights, 0).departsAtMs) / MINUTE_MS;
}

const toFive = (minutes: number): number => Math.round(minutes / 5) * 5;

function blockMinutes({ from, to }: Hop): number {
  const km = distanceKm(from, to);
  const eastKm = wrapLongitude(to.longitude - from.longitude) * 85;
  const tailwindKmh = 55 * Math.max(-1, Math.min(1, eastKm / km));
  return toFive(38 + (km / (850 + tailwindKmh)) * 60);
}

function fleetFor({ from, to }: Hop): string[] {
  const km = distanceKm(from, to);
  if (km > 4800) return ["789", "77W", "359"];
  const isThin = from.size !== "large" || to.size !== "large";
  return isThin && km < 1200 ? ["E75", "CR9"] : ["738", "320", "321", "7M8"];
}

/** An airline's departures on one route and day. A timetable repeats daily. */
function departures(seed: number, hop: Hop, date: string): Flight[] {
  const route = [seed, hop.airline.code, hop.from.code, hop.to.code];
  const isLongHaul = distanceKm(hop.from, hop.to) > 4800;
  const [count, opensMinute] = isLongHaul ? [3, 9 * 60] : [4, 6 * 60];
  const slotMinutes = (23 * 60 - opensMinute) / count;
  const firstNumber = 10 + drawInt(isLongHaul ? 900 : 2800, "number", ...route);
  return Array.from({ length: count }, (_, slot) => {
    const minute = toFive(opensMinute + (slot + 0.7 * draw(slot, ...route)) * slotMinutes);
    const departsAtMs = instantAt(date, minute, hop.from.zone);
    return {
      carrier: hop.airline.code,
      number: firstNumber + slot * 14,
      from: hop.from.code,
      to: hop.to.code,
      date,
      departsAtMs,
      arrivesAtMs: departsAtMs + blockMinutes(hop) * MINUTE_MS,
      aircraft: cycle(fleetFor(hop), drawInt(12, "aircraft", slot, ...route)),
    };
  });
}

export function findFlight(seed: number, ref: FlightRef): Flight | undefined {
  const [airline, from, to] = [
    findAirline(ref.carrier),
    findAirport(ref.from),
    findAirport(ref.to),
  ];
  if (!airline || !from || !to || !flies(airline, from, to)) return undefined;
  return departures(seed, { airline, from, to }, ref.date).find((f) => f.number === ref.number);
}

function connectingFlight(seed: number, hop: Hop, inbound: Flight): Flight | undefined {
  const isDomestic = airport(inbound.from).country === hop.to.country;
  const readyAtMs = inbound.arrivesAtMs + (isDomestic ? 45 : 75) * MINUTE_MS;
  const { date } = arrivalOf(inbound);
  const catchable = (day: string): Flight | undefined =>
    departures(seed, hop, day).find((flight) => flight.departsAtMs >= readyAtMs);
  return catchable(date) ?? catchable(addDays(date, 1));
}

/** Each of the day's first flights on a routing, with the earliest connections it can make. */
export function journeysOn(seed: number, routing: Routing, date: string): Flight[][] {
  const [opening, ...onward] = routing;
  if (!opening) return [];
  return departures(seed, opening, date).flatMap((flight) => {
    const journey = [flight];
    for (const hop of onward) {
      const next = connectingFlight(seed, hop, last(journey));
      if (!next) return [];
      journey.push(next);
    }
    return [journey];
  });
}

/** Splits a flat list of flights into journeys, at each long stay and each turn for home. */
export function splitJourneys(flights: readonly Flight[]): Flight[][] {
  const journeys: Flight[][] = [];
  for (const flight of flights) {
    const journey = journeys.at(-1);
    if (journey && continues(journey, flight)) journey.push(flight);
    else journeys.push([flight]);
  }
  return journeys;
}

function continues(journey: readonly Flight[], next: Flight): boolean {
  const previous = last(journey);
  const waitMinutes = (next.departsAtMs - previous.arrivesAtMs) / MINUTE_MS;
  const turnsBack = journey.some(({ from }) => from === next.to);
  return previous.to === next.from && waitMinutes < 20 * 60 && !turnsBack;
}
