import { type Money, sum } from "@/lib/travel/money";
import { nameOf } from "@/lib/travel/offer";
import { headCount, type Traveler } from "@/lib/travel/party";
import { daysOf } from "@/lib/travel/travel-order";
import { checkBeds } from "./check-beds";
import { checkCars } from "./check-cars";
import { checkFlights } from "./check-flights";
import { checkStays, placeStays } from "./check-stays";
import { checkTravelers, type OtherBooking, travelerOn } from "./check-travelers";
import { type Finding, isBlocking } from "./finding";
import { byKind, type ChosenPart, idsOf, isBefore, type PartsByKind } from "./parts";
import { visitsOf } from "./visits";

export type TripToCheck = {
  parts: ChosenPart[];
  travelers?: Traveler[];
  budget?: Money;
  /** What will be paid, after any package discount. By default, the sum of the parts. */
  total?: Money;
  /** Booked parts of the same journey that a change leaves as they are. */
  kept?: ChosenPart[];
  /** What the owner holds in other journeys. */
  elsewhere?: OtherBooking[];
};

/** The findings which say that a hotel or a car does not fit the rest of the trip. */
const MISFITS = new Set<Finding["code"]>([
  "hotel_far",
  "stay_before_arrival",
  "stay_after_departure",
  "car_far",
  "car_at_other_airport",
  "car_before_landing",
  "car_due_back_late",
]);

/** Whatever makes the trip impossible, and then whatever makes it doubtful. */
export function checkTrip(trip: TripToCheck): Finding[] {
  const { parts, kept = [], travelers = [], elsewhere = [] } = trip;
  const journey = byKind([...parts, ...kept]);
  const timing = [...checkFlights(journey.tickets), ...parts.flatMap(checkDuration)];
  // Until the times make sense, nothing says where the traveler is.
  const fit = timing.some(isBlocking) ? [] : checkFit(journey, travelers, elsewhere);
  const findings = [
    ...causedByChange([...timing, ...fit], parts, kept),
    ...checkTravelers(parts, travelers, elsewhere),
    ...checkBudget(trip),
  ];
  return findings.sort((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)));
}

function checkDuration({ partId, listing }: ChosenPart): Finding[] {
  if (listing.kind === "flight") return [];
  const isInOrder =
    listing.kind === "hotel"
      ? listing.checkIn < listing.checkOut
      : isBefore(listing.pickUp, listing.dropOff);
  if (isInOrder) return [];
  return [
    { code: "ends_before_start", partIds: [partId], name: nameOf(listing), ...daysOf(listing) },
  ];
}

function checkFit(journey: PartsByKind, travelers: Traveler[], others: OtherBooking[]): Finding[] {
  const { tickets, stays, rentals } = journey;
  const visits = visitsOf(tickets);
  const placement = placeStays(stays, rentals, visits);
  const people = travelers.length || (tickets[0] && headCount(tickets[0].listing.party));
  const otherRooms = others.flatMap((other) =>
    other.listing.kind === "hotel" && travelerOn(other, travelers) ? other.listing : [],
  );
  return [
    ...checkStays(stays, visits, placement),
    ...checkBeds({ stays, visits, placement, otherRooms, people }),
    ...checkCars(journey, visits, placement, people),
  ];
}

/** Drops what concerns kept parts alone, and says once of each kept part that it no longer fits. */
function causedByChange(findings: Finding[], parts: ChosenPart[], kept: ChosenPart[]): Finding[] {
  if (kept.length === 0) return findings;
  const changedIds = idsOf(...parts);
  // A stay that moves away leaves empty nights which it no longer borders.
  const hasNewStay = parts.some(({ listing }) => listing.kind === "hotel");
  const caused = findings.filter(
    ({ code, partIds }) =>
      partIds.some((id) => changedIds.includes(id)) || (code === "no_bed" && hasNewStay),
  );
  const isKeptMisfit = ({ code, partIds: [id = ""] }: Finding): boolean =>
    MISFITS.has(code) && !changedIds.includes(id);
  const misfitIds = caused.filter(isKeptMisfit).map(({ partIds }) => partIds[0]);
  const leftBehind = kept
    .filter((part) => misfitIds.includes(part.partId) || isStranded(part, parts, kept))
    .filter((part, index, all) => all.findIndex(({ partId }) => partId === part.partId) === index)
    .map(
      ({ partId, listing }): Finding => ({
        code: "part_left_behind",
        partIds: [partId, ...changedIds],
        kind: listing.kind,
        name: nameOf(listing),
        ...daysOf(listing),
      }),
    );
  return [...leftBehind, ...caused.filter((finding) => !isKeptMisfit(finding))];
}

/** In a journey with no flights: a car whose hotel moved to other days, or the reverse. */
function isStranded({ listing }: ChosenPart, parts: ChosenPart[], kept: ChosenPart[]): boolean {
  const others = [...parts, ...kept].filter((other) => other.listing.kind !== listing.kind);
  if (listing.kind === "flight" || !others.some((other) => parts.includes(other))) return false;
  const { start, end } = daysOf(listing);
  return others.every((other) => {
    const days = daysOf(other.listing);
    return other.listing.kind !== "flight" && (days.end < start || end < days.start);
  });
}

function checkBudget({ parts, budget, total: stated }: TripToCheck): Finding[] {
  if (!budget) return [];
  const prices = stated ? [stated] : parts.map(({ listing }) => listing.price.total);
  if (prices.some(({ currency }) => currency !== budget.currency)) return [];
  const total = sum(prices, budget.currency);
  if (total.minor <= budget.minor) return [];
  return [{ code: "over_budget", partIds: idsOf(...parts), total, budget }];
}
