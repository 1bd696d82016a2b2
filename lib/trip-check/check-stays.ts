import { daysBetween, earlierDay, laterDay } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import { kmBetween, OVERLAND_KM_A_DAY, SIDE_TRIP_KM } from "./distance";
import type { Finding } from "./finding";
import { hotelOf, idsOf, type Rental, type Stay, shareNight } from "./parts";
import {
  belongsToAnotherVisit,
  isInReach,
  isOnTheWay,
  kmFrom,
  type Visit,
  visitsTo,
} from "./visits";

/** The visit during which each stay is slept in. A stay that fits none is absent. */
export type Placement = Map<Stay, Visit>;

export function placeStays(stays: Stay[], rentals: Rental[], visits: Visit[]): Placement {
  const placement: Placement = new Map();
  const place = (stay: Stay): boolean => {
    const { property, checkIn, checkOut } = stay.listing;
    const visit = visitsDuring(stay, visits).find(
      (during) =>
        isInReach(during, property.location, checkIn, checkOut) &&
        !belongsToAnotherVisit(visits, during, property.location) &&
        (isOnTheWay(during, property.location) ||
          isSideTrip(stay, during, rentals) ||
          continuesTour(stay, during, placement)),
    );
    if (visit) placement.set(stay, visit);
    return visit !== undefined;
  };
  // Each stay that is placed may bring the next town of a tour within reach.
  let unplaced = stays;
  for (let before = Number.POSITIVE_INFINITY; unplaced.length < before; ) {
    before = unplaced.length;
    unplaced = unplaced.filter((stay) => !place(stay));
  }
  return placement;
}

/** Whether each hotel is where the flights put the traveler, on the nights that they do. */
export function checkStays(stays: Stay[], visits: Visit[], placement: Placement): Finding[] {
  return stays.flatMap((stay): Finding[] => {
    const placed = placement.get(stay);
    if (placed) return checkDays(stay, placed);

    const { property, checkIn, checkOut } = stay.listing;
    const [during] = visitsDuring(stay, visits);
    const [nearby] = visitsTo(visits, property.location, checkIn);
    const offDays = nearby && during?.kind !== "away" ? checkDays(stay, nearby) : [];
    if (offDays.length > 0) return offDays;

    // A night in the air belongs to no visit, so the next one stands in.
    const visit = during ?? visits.find(({ firstNight }) => firstNight && firstNight >= checkOut);
    if (!visit) return [];
    return [
      {
        code: "hotel_far",
        partIds: idsOf(stay, visit.landing, visit.takeOff),
        hotel: hotelOf(stay),
        firstNight: checkIn,
        lastMorning: checkOut,
        airport: visit.from.airport,
        km: kmBetween(visit.from, property.location),
        nightsNearby:
          nearby?.kind === "away" && nearby.firstNight
            ? { firstNight: nearby.firstNight, lastMorning: nearby.lastMorning }
            : undefined,
      },
    ];
  });
}

/** The visits that share a night with the stay, the one that shares most first. */
function visitsDuring({ listing: { checkIn, checkOut } }: Stay, visits: Visit[]): Visit[] {
  const shared = ({ firstNight = checkIn, lastMorning = checkOut }: Visit): number =>
    daysBetween(laterDay(firstNight, checkIn), earlierDay(lastMorning, checkOut));
  return visits.filter((visit) => shared(visit) > 0).sort((a, b) => shared(b) - shared(a));
}

function isSideTrip({ listing }: Stay, visit: Visit, rentals: Rental[]): boolean {
  const { property, checkIn, checkOut } = listing;
  const { firstNight, lastMorning } = visit;
  const hasFreeDays =
    (!firstNight || firstNight < checkIn) && (!lastMorning || checkOut < lastMorning);
  const hasCar = rentals
    .map((rental) => daysOf(rental.listing))
    .some(({ start, end }) => start <= checkIn && checkIn < end);
  return (hasFreeDays || hasCar) && kmFrom(visit, property.location) <= SIDE_TRIP_KM;
}

function continuesTour({ listing }: Stay, visit: Visit, placement: Placement): boolean {
  return [...placement].some(
    ([{ listing: other }, during]) =>
      during === visit &&
      !shareNight(listing, other) &&
      kmBetween(listing.property.location, other.property.location) <= OVERLAND_KM_A_DAY,
  );
}

function checkDays(stay: Stay, { landing, takeOff, firstNight, lastMorning }: Visit): Finding[] {
  const { checkIn, checkOut } = stay.listing;
  const hotel = hotelOf(stay);
  const findings: Finding[] = [];
  if (landing && firstNight && checkIn < firstNight) {
    const facts = { hotel, checkIn, landing: landing.stop, firstNight };
    findings.push({ code: "stay_before_arrival", partIds: idsOf(stay, landing), ...facts });
  }
  if (takeOff && lastMorning && checkOut > lastMorning) {
    const facts = { hotel, checkOut, takeOff: takeOff.stop };
    findings.push({ code: "stay_after_departure", partIds: idsOf(stay, takeOff), ...facts });
  }
  return findings;
}
