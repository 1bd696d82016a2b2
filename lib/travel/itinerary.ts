import { distanceKm } from "./geo";
import type { FlightListing } from "./offer";
import { kindSchema, lastSegmentOf } from "./offer";
import type { Place } from "./place";
import type { CarPart, FlightPart, HotelPart, Leg, Part, Plan } from "./plan";
import { findPart, partsOfKind, withPart } from "./plan";
import type { Day, Instant } from "./time";
import { addDays, HOUR_MS, localDayOf, MINUTE_MS, nightOf } from "./time";
import { dayIn, inZone } from "./zones";

// What follows from a plan: where the travelers are on each day, and so where and when each stay
// and each car is wanted.

const CRUISE_KMH = 820;
export const LONG_HAUL_KM = 4500;

/** An airport and the town that it serves are within this of each other. */
const SAME_AREA_KM = 80;

/** A city and its suburbs are within this. Kyoto and Osaka are not. */
const SAME_CITY_KM = 25;

export type PlacedLeg = Leg & { partId: string; index: number };
/** The time on the ground between one leg and the next. */
export type Visit = { arrival: PlacedLeg; departure?: PlacedLeg };
export type Stay = { part: HotelPart; place?: Place; checkIn?: Day; checkOut?: Day; visit?: Visit };
export type Rental = {
  part: CarPart;
  place?: Place;
  dropOffPlace?: Place;
  pickUpDate?: Day;
  dropOffDate?: Day;
};
export type Span = { start?: Day; end?: Day };

export function isSameArea(a: Place | undefined, b: Place | undefined): boolean {
  return !!a && !!b && distanceKm(a.center, b.center) < SAME_AREA_KM;
}

export function isSameCity(a: Place | undefined, b: Place | undefined): boolean {
  return !!a && !!b && distanceKm(a.center, b.center) < SAME_CITY_KM;
}

/** The legs of every ticket. Several tickets are merged by date. */
export function legsOf(plan: Plan): PlacedLeg[] {
  const flights = partsOfKind(plan, "flight");
  const legs = flights.flatMap(({ id: partId, legs }) =>
    legs.map((leg, index) => ({ ...leg, partId, index })),
  );
  return flights.length > 1 ? inDateOrder(legs, ({ date }) => date) : legs;
}

/** The leg back from the only destination, if the ticket is a plain return. */
export function returnLegOf(flight: FlightPart): Leg | undefined {
  const [out, back] = flight.legs;
  const isReversed = flight.legs.length === 2 && back?.from?.code === out?.to?.code;
  return isReversed && !back?.endsTrip ? homewardLegOf(flight) : undefined;
}

/** The last leg, if it goes back to where the first began or is marked as the way home. */
export function homewardLegOf<L extends Leg>({ legs }: { legs: L[] }): L | undefined {
  const [home, last] = [legs[0]?.from, legs.at(-1)];
  const goesHome = last?.endsTrip || last?.to?.code === home?.code || isSameArea(last?.to, home);
  return legs.length > 1 && goesHome ? last : undefined;
}

export function visitsOf(plan: Plan): Visit[] {
  const legs = legsOf(plan);
  const away = homewardLegOf({ legs }) ? legs.slice(0, -1) : legs;
  return away.map((arrival, at) => ({ arrival, departure: legs[at + 1] }));
}

/** The day on which the chosen flight lands, or else the day on which most flights do. */
export function landingDayOf({ from, to, date, chosen }: Leg): Day | undefined {
  if (chosen) return localDayOf(chosen.arrival.at);
  if (!from || !to || !date) return date;
  const km = distanceKm(from.center, to.center);
  const degreesEast = ((to.center.longitude - from.center.longitude + 540) % 360) - 180;
  // Long flights east are flown overnight; the rest leave by day.
  const leavesAt = km > LONG_HAUL_KM && degreesEast > 0 ? "18:00" : "11:00";
  const departure = Date.parse(inZone(`${date}T${leavesAt}`, from.timeZone));
  return dayIn(new Date(departure + (1 + km / CRUISE_KMH) * HOUR_MS), to.timeZone);
}

export function firstNightOf(leg: Leg): Day | undefined {
  return leg.chosen ? nightOf(leg.chosen.arrival.at) : landingDayOf(leg);
}

/** Each stay runs from its landing, or the stay before it, to the next stay or the next leg. */
export function staysOf(plan: Plan): Stay[] {
  const visits = visitsOf(plan);
  const stays: Stay[] = [];
  for (const part of partsOfKind(plan, "hotel")) {
    const visit = visitFor(visits, part.place, statedCheckIn(part), stays);
    stays.push({ part, visit, place: part.place ?? visit?.arrival.to });
  }
  for (const stay of stays) {
    const { part, visit } = stay;
    const sharing = stays.filter((other) => other.visit === visit);
    const at = sharing.indexOf(stay);
    const [previous, next] = [sharing[at - 1], sharing[at + 1]];
    const arrival = previous ? previous.checkOut : visit && firstNightOf(visit.arrival);
    stay.checkIn = statedCheckIn(part) ?? arrival;
    const countedOn = stay.checkIn && part.nights && addDays(stay.checkIn, part.nights);
    const leaving = next ? statedCheckIn(next.part) : visit?.departure?.date;
    stay.checkOut = part.checkOut ?? (countedOn || leaving);
  }
  return stays;
}

export function stayOf(plan: Plan, part: HotelPart): Stay {
  return staysOf(plan).find((stay) => stay.part.id === part.id) ?? { part };
}

function statedCheckIn({ checkIn, checkOut, nights }: HotelPart): Day | undefined {
  return checkIn ?? (checkOut && nights ? addDays(checkOut, -nights) : undefined);
}

/** The visit that holds a stated day, or else the nearest to the place that has no stay there. */
export function visitFor(
  visits: Visit[],
  place: Place | undefined,
  day: Day | undefined,
  taken: Stay[] = [],
): Visit | undefined {
  if (day)
    return visits.findLast(({ arrival }) => arrival.date && arrival.date <= day) ?? visits[0];
  const isTaken = (visit: Visit): boolean =>
    taken.some((stay) => stay.visit === visit && (!place || isSameArea(stay.place, place)));
  const kmTo = (other?: Place): number =>
    place && other ? distanceKm(place.center, other.center) : Number.MAX_SAFE_INTEGER;
  const kmOf = ({ arrival, departure }: Visit): number =>
    Math.max(SAME_AREA_KM, Math.min(kmTo(arrival.to), kmTo(departure?.from)));
  return visits.toSorted((a, b) => kmOf(a) - kmOf(b) || +isTaken(a) - +isTaken(b))[0];
}

export const CHECK_IN_MINUTES = 90;

/** The time on the airport's clock by which a car is back for this take-off: "2027-03-16T22:45". */
export function carDueBefore(takeOff: Instant): string {
  const onTheClock = Date.parse(`${takeOff.slice(0, 16)}Z`);
  return new Date(onTheClock - CHECK_IN_MINUTES * MINUTE_MS).toISOString().slice(0, 16);
}

/** For a flight just after midnight, it is the day before. */
export function carDueDayOf({ date, chosen }: Leg): Day | undefined {
  return chosen ? localDayOf(carDueBefore(chosen.departure.at)) : date;
}

/** A car is kept from landing to take-off. One for a town on the way is kept for the stay there. */
export function rentalOf(plan: Plan, part: CarPart): Rental {
  const visit = visitFor(visitsOf(plan), part.place, part.pickUpDate);
  const stays = staysOf(plan).filter((stay) => stay.visit?.arrival.date === visit?.arrival.date);
  const place = part.place ?? visit?.arrival.to ?? stays[0]?.place;
  const stayIn = (town?: Place): Stay | undefined =>
    stays.find((stay) => isSameArea(stay.place, town));
  const isFromLanding = !!visit && (!part.place || isSameArea(part.place, visit.arrival.to));
  const local = isFromLanding || !part.place ? undefined : stayIn(part.place);
  const leavesFrom = visit?.departure?.from;
  const isDrivenOn = !part.place && !!leavesFrom && !isSameArea(leavesFrom, place);
  const dropOffPlace = part.dropOffPlace ?? (isDrivenOn ? leavesFrom : place);
  const start = local?.checkIn ?? (visit ? landingDayOf(visit.arrival) : stays[0]?.checkIn);
  const end = part.dropOffPlace ? undefined : local?.checkOut;
  return {
    part,
    place,
    dropOffPlace,
    pickUpDate: part.pickUpDate ?? start,
    dropOffDate:
      part.dropOffDate ??
      end ??
      (visit?.departure && carDueDayOf(visit.departure)) ??
      stays.at(-1)?.checkOut,
  };
}

/** The first and last day of a part. A ticket ends with its last leg, if it has several. */
export function spanOf(plan: Plan, part: Part): Span {
  switch (part.kind) {
    case "flight":
      return { start: part.legs[0]?.date, end: part.legs.slice(1).at(-1)?.date };
    case "hotel": {
      const { checkIn, checkOut } = stayOf(plan, part);
      return { start: checkIn, end: checkOut };
    }
    case "car": {
      const { pickUpDate, dropOffDate } = rentalOf(plan, part);
      return { start: pickUpDate, end: dropOffDate };
    }
  }
}

/** Where a part takes the travelers, or where it begins for a car. */
export function placeOfPart(plan: Plan, part: Part): Place | undefined {
  if (part.kind === "flight") return part.legs[0]?.to;
  return (part.kind === "hotel" ? stayOf(plan, part) : rentalOf(plan, part)).place;
}

/** Flights, then stays, then cars. The others follow the first of these. */
export function partsByKind(plan: Plan): Part[] {
  return kindSchema.options.flatMap((kind): Part[] => partsOfKind(plan, kind));
}

/** By first day. The flight out leads, though it may land on an earlier date than it left. */
export function partsInTravelOrder(plan: Plan): Part[] {
  const parts = partsByKind(plan);
  const lead = parts[0]?.kind === "flight" ? parts.splice(0, 1) : [];
  const startOf = (part: Part): Day | undefined => spanOf(plan, part).start;
  return [...lead, ...inDateOrder(parts, startOf)];
}

export function destinationOf(plan: Plan): Place | undefined {
  return partsByKind(plan)
    .map((part) => placeOfPart(plan, part))
    .find(Boolean);
}

/** Everywhere that the trip lands, leaves from, sleeps or hires a car, but for home. */
export function placesVisited(plan: Plan): Place[] {
  const flown = visitsOf(plan).flatMap(({ arrival, departure }) => [arrival.to, departure?.from]);
  const onTheGround = plan.parts.map((part) => (part.kind === "flight" ? undefined : part.place));
  return [...flown, ...onTheGround].filter((place) => place !== undefined);
}

export function firstTravelDay(plan: Plan): Day | undefined {
  return partsByKind(plan)
    .map((part) => spanOf(plan, part).start)
    .find(Boolean);
}

/** Airlines count ages on the day of the last flight, and hotels at check-in. */
export function dayOfAges(plan: Plan): Day | undefined {
  return legsOf(plan).findLast(({ date }) => date)?.date ?? firstTravelDay(plan);
}

/** Records the chosen flights on the ticket's legs, so that stays and cars follow them. */
export function withChosenFlight(plan: Plan, partId: string, { slices }: FlightListing): Plan {
  const part = findPart(plan, partId);
  if (part?.kind !== "flight") return plan;
  const legs = part.legs.map((leg, index) => {
    const slice = slices[index];
    if (!slice) return leg;
    const chosen = {
      departure: slice.segments[0].departure,
      arrival: lastSegmentOf(slice).arrival,
    };
    return { ...leg, chosen };
  });
  return withPart(plan, { ...part, legs });
}

/** Stable. While any date is unknown, the given order stands. */
export function inDateOrder<T>(items: T[], dayOf: (item: T) => Day | undefined): T[] {
  const days = new Map(items.map((item) => [item, dayOf(item) ?? ""]));
  if ([...days.values()].includes("")) return items;
  return items.toSorted((a, b) => (days.get(a) ?? "").localeCompare(days.get(b) ?? ""));
}
