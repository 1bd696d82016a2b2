import { type Airport, airport } from "../geography/airports";
import { distanceKm } from "../geography/distance";
import { draw } from "../support/draw";
import { lazy, memoize } from "../support/lazy";
import { first, sortBy, words } from "../support/lists";
import { AIRLINES, type Airline } from "./airlines";

const SHORTEST_FLIGHT_KM = 90;
const NEARBY_KM = 2000;
const LONG_HAUL_KM = 4500;
const CITY_AIRPORT_RANGE_KM = 3100;

/** How far each kind of airline flies, and to what share of the far gateways from its main hub. */
const REACH = {
  global: { rangeKm: 13_900, longHaulShare: 1 },
  national: { rangeKm: 12_000, longHaulShare: 0.4 },
  regional: { rangeKm: 5600, longHaulShare: 0.5 },
  low_cost: { rangeKm: 3600, longHaulShare: 0 },
} as const;

/** Airports with intercontinental flights: every hub, and these. */
const GATEWAYS = new Set([
  ...AIRLINES.flatMap(({ hubs }) => hubs),
  ...words("SAN AUS CUN SJO HAV PUJ UIO MAN EDI DUS NCE VCE PRG BUD AUH AMM KWI IKA"),
  ...words("CPT ACC DSS DAR MRU CMB MLE HKT SZX NGO"),
]);

/** Airports that nearly every long-haul airline flies to. */
const WORLD_HUBS = new Set(words("JFK LAX LHR CDG FRA DXB SIN HND"));

/** Airports with short runways or a perimeter rule. */
const CITY_AIRPORTS = new Set(words("LGA DCA MDW DAL HOU LCY LIN GMP ITM CGH SDU AEP SHA YTZ"));

export const allHubs = lazy(() => [...new Set(AIRLINES.flatMap(({ hubs }) => hubs))].map(airport));

/** The one route that every airport is sure of: to a near hub, in its own country if it can. */
const lifeline = memoize((from: Airport) => {
  const links = AIRLINES.filter(({ style }) => style !== "low_cost")
    .flatMap((airline) => airline.hubs.map((code) => ({ airline, hub: airport(code) })))
    .filter(({ hub }) => distanceKm(from, hub) >= SHORTEST_FLIGHT_KM);
  return first(
    sortBy(links, ({ hub }) => distanceKm(from, hub) * (hub.country === from.country ? 0.3 : 1)),
  );
});

function isLifeline(airline: Airline, hub: Airport, spoke: Airport): boolean {
  const link = lifeline(spoke);
  return link.airline === airline && link.hub === hub;
}

/** The chance that an airline flies from one of its hubs to an airport. */
function spokeChance(airline: Airline, hub: Airport, spoke: Airport, km: number): number {
  const isMainHub = airline.hubs[0] === hub.code;
  const isDomestic = spoke.country === hub.country;
  if (GATEWAYS.has(spoke.code)) {
    if (isDomestic || km < NEARBY_KM) return 1;
    const share = km > LONG_HAUL_KM ? REACH[airline.style].longHaulShare : 1;
    const isTrunkRoute = share > 0 && km < 11_000 && WORLD_HUBS.has(spoke.code);
    return Math.max(share * (isMainHub ? 1 : 0.6), isTrunkRoute ? 0.85 : 0);
  }
  if (spoke.size === "large") {
    if (isDomestic) return km < LONG_HAUL_KM ? 0.85 : 0;
    return km < 3500 ? (isMainHub ? 0.8 : 0.45) : 0;
  }
  return spoke.size === "medium" && isDomestic && km < 1100 ? 0.6 : 0;
}

/** Away from its hubs an airline flies only at home: between big cities, and short island hops. */
function pointToPointChance(airline: Airline, a: Airport, b: Airport, km: number): number {
  if (a.country !== airline.country || b.country !== airline.country) return 0;
  if (a.size === "large" && b.size === "large" && km < 2500) {
    return airline.style === "low_cost" ? 0.6 : airline.country === "US" ? 0 : 0.7;
  }
  const shareHub = lifeline(a).airline === airline && lifeline(a).hub === lifeline(b).hub;
  return shareHub && km < 400 ? 0.25 : 0;
}

/** Whether an airline flies nonstop between two airports. The same both ways, in every world. */
export function flies(airline: Airline, a: Airport, b: Airport): boolean {
  if (!a.isServed || !b.isServed) return false;
  const km = distanceKm(a, b);
  if (km < SHORTEST_FLIGHT_KM) return false;
  const [isHubA, isHubB] = [airline.hubs.includes(a.code), airline.hubs.includes(b.code)];
  if ((isHubA && isLifeline(airline, a, b)) || (isHubB && isLifeline(airline, b, a))) return true;
  const hasCityAirport = CITY_AIRPORTS.has(a.code) || CITY_AIRPORTS.has(b.code);
  if (km > REACH[airline.style].rangeKm || (hasCityAirport && km > CITY_AIRPORT_RANGE_KM)) {
    return false;
  }
  if (isHubA && isHubB) return true;
  const luck = draw(airline.code, ...[a.code, b.code].sort());
  if (isHubA) return luck < spokeChance(airline, a, b, km);
  if (isHubB) return luck < spokeChance(airline, b, a, km);
  return luck < pointToPointChance(airline, a, b, km);
}
