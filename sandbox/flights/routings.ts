import { type Airport, airport } from "../geography/airports";
import { distanceKm } from "../geography/distance";
import { sortBy, sum } from "../support/lists";
import type { Airline } from "./airlines";
import { allHubs, flies } from "./network";

export type Hop = { airline: Airline; from: Airport; to: Airport };
export type Routing = Hop[];

/** A connection is as tiresome as this much more flying. */
const CONNECTION_KM = 1500;

const hopEffort = ({ from, to }: Hop): number => distanceKm(from, to) + CONNECTION_KM;
export const effortOf = (routing: Routing): number => sum(routing.map(hopEffort));

/** One airline's sensible ways between two airports, nonstop or over its hubs, easiest first. */
export function onlineRoutings(airline: Airline, from: Airport, to: Airport): Routing[] {
  const hubs = airline.hubs.map(airport).filter((hub) => {
    // No airline may carry a domestic passenger by way of another country.
    return from.country !== to.country || hub.country === from.country;
  });
  const longestKm = distanceKm(from, to) * 1.3 + 400;
  const via = (...stops: Airport[]): Routing[] => {
    const routing = [...stops, to].map((stop, index) => {
      return { airline, from: stops[index - 1] ?? from, to: stop };
    });
    const km = effortOf(routing) - CONNECTION_KM * routing.length;
    const isFlown = km <= longestKm && routing.every((hop) => flies(airline, hop.from, hop.to));
    return isFlown ? [routing] : [];
  };
  const easy = [...via(), ...hubs.flatMap((hub) => via(hub))];
  const routings = easy.length > 0 ? easy : hubs.flatMap((a) => hubs.flatMap((b) => via(a, b)));
  return sortBy(routings, effortOf);
}

/** The easiest way between two airports on any mix of airlines (Dijkstra, over the hubs). */
export function interlineRouting(
  airlines: readonly Airline[],
  from: Airport,
  to: Airport,
): Routing | undefined {
  const open = new Map<Airport, Routing>([[from, []]]);
  const unreached = new Set([...allHubs(), to]);
  while (open.size > 0) {
    const [easiest] = sortBy([...open], ([at, routing]) => effortOf(routing) + distanceKm(at, to));
    if (!easiest) break;
    const [at, routing] = easiest;
    if (at === to) return routing;
    open.delete(at);
    unreached.delete(at);
    const candidates = sortBy(airlines, (each) => (each === routing.at(-1)?.airline ? 0 : 1));
    for (const next of unreached) {
      const airline = candidates.find((each) => isBasedAt(each, at, next) && flies(each, at, next));
      if (!airline) continue;
      const longer = [...routing, { airline, from: at, to: next }];
      const known = open.get(next);
      if (!known || effortOf(longer) < effortOf(known)) open.set(next, longer);
    }
  }
  return undefined;
}

const isBasedAt = ({ hubs }: Airline, a: Airport, b: Airport): boolean =>
  hubs.includes(a.code) || hubs.includes(b.code);
