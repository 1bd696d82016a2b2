import { nameOf } from "@/lib/travel/offer";
import { minutesBetween } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import type { Placement } from "./check-stays";
import { kmBetween, SIDE_TRIP_KM, TRANSFER_KM } from "./distance";
import type { Finding } from "./finding";
import {
  hotelOf,
  idsOf,
  isBefore,
  type PartsByKind,
  type Rental,
  type Stay,
  shareTime,
} from "./parts";
import {
  belongsToAnotherVisit,
  isInReach,
  isOnTheWay,
  kmFrom,
  type Visit,
  visitsTo,
} from "./visits";

/** A car that is taken this soon after a landing is meant to meet the flight. */
const MEETS_FLIGHT_MINUTES = 12 * 60;
/** From the counter to the gate. A return at another airport adds a minute a kilometre. */
const RETURN_MINUTES = 60;

/** Whether each car is where the traveler is, when they are, and seats them all. */
export function checkCars(
  { rentals, stays }: PartsByKind,
  visits: Visit[],
  placement: Placement,
  people = 0,
): Finding[] {
  return rentals.flatMap((rental) => [
    ...(visits.length > 0
      ? checkAgainstFlights(rental, visits, placement)
      : checkAgainstStays(rental, stays)),
    ...checkSeats(rental, rentals, people),
  ]);
}

function checkAgainstFlights(rental: Rental, visits: Visit[], placement: Placement): Finding[] {
  const { pickUp } = rental.listing;
  const during = visitsDuring(rental, visits);
  const placed = during.find((visit) => canPickUp(rental, visit, visits, placement));
  if (placed) return checkHandovers(rental, placed);

  const [nearby] = visitsTo(visits, pickUp, daysOf(rental.listing).start);
  const offHours = nearby && during[0]?.kind !== "away" ? checkHandovers(rental, nearby) : [];
  if (offHours.length > 0) return offHours;

  const visit = during[0] ?? visits.find(({ from }) => isBefore(pickUp, from));
  if (!visit) return [];
  const facts = {
    pickUp,
    near: { airport: visit.from.airport },
    km: kmBetween(visit.from, pickUp),
  };
  return [{ code: "car_far", partIds: idsOf(rental, visit.landing, visit.takeOff), ...facts }];
}

/** The visits that share time with the rental, the one that shares most first. */
function visitsDuring({ listing: { pickUp, dropOff } }: Rental, visits: Visit[]): Visit[] {
  const shared = ({ landing, takeOff }: Visit): number =>
    Math.min(Date.parse(dropOff.at), Date.parse((takeOff?.stop ?? dropOff).at)) -
    Math.max(Date.parse(pickUp.at), Date.parse((landing?.stop ?? pickUp).at));
  return visits.filter((visit) => shared(visit) > 0).sort((a, b) => shared(b) - shared(a));
}

function canPickUp(rental: Rental, visit: Visit, visits: Visit[], placement: Placement): boolean {
  const { pickUp } = rental.listing;
  const { start } = daysOf(rental.listing);
  const isNearStay = [...placement].some(
    ([{ listing }, during]) =>
      during === visit &&
      listing.checkIn <= start &&
      start <= listing.checkOut &&
      kmBetween(listing.property.location, pickUp) <= TRANSFER_KM,
  );
  if (isNearStay) return true;
  const isSideTrip = !meetsFlight(rental, visit) && kmFrom(visit, pickUp) <= SIDE_TRIP_KM;
  return (
    (isOnTheWay(visit, pickUp) || isSideTrip) &&
    isInReach(visit, pickUp, start, start) &&
    !belongsToAnotherVisit(visits, visit, pickUp)
  );
}

function meetsFlight({ listing }: Rental, { landing }: Visit): boolean {
  return !!landing && minutesBetween(landing.stop.at, listing.pickUp.at) < MEETS_FLIGHT_MINUTES;
}

function checkHandovers(rental: Rental, visit: Visit): Finding[] {
  const { pickUp, dropOff } = rental.listing;
  const { landing, takeOff } = visit;
  const findings: Finding[] = [];
  if (landing && meetsFlight(rental, visit)) {
    const facts = { partIds: idsOf(rental, landing), pickUp, landing: landing.stop };
    if (pickUp.airport !== landing.stop.airport) {
      findings.push({ code: "car_at_other_airport", ...facts });
    }
    if (isBefore(pickUp, landing.stop)) findings.push({ code: "car_before_landing", ...facts });
  }
  if (takeOff) {
    const neededMinutes = RETURN_MINUTES + kmBetween(dropOff, takeOff.stop);
    if (minutesBetween(dropOff.at, takeOff.stop.at) < neededMinutes) {
      const partIds = idsOf(rental, takeOff);
      findings.push({ code: "car_due_back_late", partIds, dropOff, takeOff: takeOff.stop });
    }
  }
  return findings;
}

/** With no flights, only the hotels of the pick-up day say where the traveler is. */
function checkAgainstStays(rental: Rental, stays: Stay[]): Finding[] {
  const { pickUp } = rental.listing;
  const { start } = daysOf(rental.listing);
  const [nearest] = stays
    .filter(({ listing }) => listing.checkIn <= start && start <= listing.checkOut)
    .map((stay) => ({ stay, km: kmBetween(stay.listing.property.location, pickUp) }))
    .sort((a, b) => a.km - b.km);
  if (!nearest || nearest.km <= SIDE_TRIP_KM) return [];
  const { stay, km } = nearest;
  // On the morning of check-out, the traveler may fly on with a ticket of their own.
  if (stay.listing.checkOut === start) return [];
  return [{ code: "car_far", partIds: idsOf(rental, stay), pickUp, near: hotelOf(stay), km }];
}

function checkSeats({ partId, listing }: Rental, rentals: Rental[], people: number): Finding[] {
  // A party may split between two cars. One whose seats are not stated is taken to be enough.
  const seats = rentals
    .filter((other) => shareTime(other.listing, listing))
    .reduce((total, other) => total + (other.listing.seats ?? people), 0);
  if (seats >= people) return [];
  return [{ code: "too_few_seats", partIds: [partId], name: nameOf(listing), people, seats }];
}
