import { isSameTown } from "@/lib/travel/geo";
import type { Stay } from "@/lib/travel/itinerary";
import { homewardLegOf, legsOf, rentalOf, staysOf } from "@/lib/travel/itinerary";
import { MAX_SEATS, SEAT_AGE } from "@/lib/travel/party";
import type { CarPart, FlightPart, Leg, Plan } from "@/lib/travel/plan";
import { findPart, firstPart, mostRooms, partsOfKind } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { daysBetween } from "@/lib/travel/time";
import { legSlot } from "./leg-slot";
import type { Field, Question, Slot } from "./question";
import { isSameSlot } from "./question";

/** Airlines and hotels sell about a year ahead. */
const MAX_DAYS_AHEAD = 365;

/**
 * What is missing, doubtful or impossible in a plan, the most pressing first. Pass the questions
 * that were open before, so that doubts about what was said are kept.
 */
export function openQuestions(plan: Plan, today: Day, earlier: Question[] = []): Question[] {
  const doubts = doubtsAmong(earlier).filter(({ partId }) => findPart(plan, partId));
  const found = [
    ...partsOfKind(plan, "flight").flatMap((flight) => flightQuestions(flight, today)),
    ...staysOf(plan).flatMap((stay, _, all) => stayQuestions(stay, all, today)),
    ...partyQuestions(plan),
    ...partsOfKind(plan, "car").flatMap((car) => carQuestions(plan, car, today)),
  ];
  const merged = found.map((it) => doubts.find((doubt) => isSameSlot(doubt, it)) ?? it);
  const rest = doubts.filter((doubt) => !merged.includes(doubt) && doubt.type !== "missing");
  return [...rest, ...merged].sort((a, b) => urgencyOf(a) - urgencyOf(b));
}

/** The questions that came from the words, and cannot be worked out again from the plan. */
export function doubtsAmong(questions: Question[]): Question[] {
  return questions.filter((it) => {
    if (it.type === "missing") return it.nights !== undefined || it.isOneWay;
    if (it.type === "impossible_date") return it.said !== undefined;
    return it.type !== "same_place" && it.type !== "impossible_party";
  });
}

/** Lowest first. Where to go comes before when, whatever is in doubt about the day. */
function urgencyOf({ type, field }: Question): number {
  if (field.startsWith("car.")) return 4;
  if (type === "impossible_party") return 0;
  if (field === "flight.to" || field === "hotel.city") return 1;
  return type === "missing" ? 3 : 2;
}

function missing(slot: Slot): Question {
  return { type: "missing", ...slot };
}

/** `earliest` is the first day that the date may be, given the one before it. */
function checkDate(slot: Slot, day: Day | undefined, today: Day, earliest?: Day): Question[] {
  if (!day) return [missing(slot)];
  if (day < today) return [{ type: "impossible_date", ...slot, why: "past" }];
  if (earliest && day < earliest) return [{ type: "impossible_date", ...slot, why: "reversed" }];
  const isTooFar = daysBetween(earliest ?? today, day) > MAX_DAYS_AHEAD;
  return isTooFar ? [{ type: "impossible_date", ...slot, why: "too_far_ahead" }] : [];
}

function isCircular({ from, to }: Leg): boolean {
  return isSameTown(from, to) || (!!to && from?.code === to.code);
}

function flightQuestions(flight: FlightPart, today: Day): Question[] {
  const homeward = homewardLegOf(flight);
  return flight.legs.flatMap((leg, at): Question[] => {
    const previous = flight.legs[at - 1];
    const date = flight.flexibleDays?.seeksLowest
      ? []
      : checkDate(legSlot(flight, at, "date"), leg.date, today, previous?.date);
    // A later leg's blanks are filled in with those of the leg before it.
    const origin =
      leg.from || (previous && !previous.to) ? [] : [missing(legSlot(flight, at, "from"))];
    const to = legSlot(flight, at, "to");
    if (leg === homeward) {
      // Of a way home that goes nowhere, the end that is not home is the one in doubt.
      const end = isSameTown(leg.to, flight.legs[0]?.from) ? legSlot(flight, at, "from") : to;
      const isOwnDoubt = isCircular(leg) && !flight.legs.slice(0, at).some(isCircular);
      return [...(isOwnDoubt ? [{ type: "same_place", ...end } as const] : origin), ...date];
    }
    return [
      ...(leg.to ? [] : [missing(to)]),
      ...(isCircular(leg) ? [{ type: "same_place", ...to } as const] : []),
      ...origin,
      ...date,
    ];
  });
}

/** What a stay takes from a flight or from another stay is asked of that one. */
function stayQuestions(stay: Stay, all: Stay[], today: Day): Question[] {
  const { part, place, checkIn, checkOut, visit } = stay;
  const slot = (field: Field): Slot => ({ field, partId: part.id });
  const sharing = all.filter((other) => other.visit === visit);
  const isStartLed = !part.checkIn && (!!visit || sharing[0] !== stay);
  const hasOwnEnd = part.checkOut !== undefined || part.nights === 0;
  const endsWithLeg = !!visit?.departure && sharing.at(-1) === stay;
  const isEndLed = !hasOwnEnd && (part.nights !== undefined || endsWithLeg);
  const isDayTrip = !!checkIn && visit?.departure?.date === checkOut && checkIn === checkOut;
  const isEmpty = isDayTrip || (hasOwnEnd && !!checkIn && checkIn === checkOut);
  const end = slot("hotel.checkOut");
  return [
    ...(place || visit ? [] : [missing(slot("hotel.city"))]),
    ...(isStartLed ? [] : checkDate(slot("hotel.checkIn"), checkIn, today)),
    ...(isEmpty ? [{ type: "impossible_date", ...end, why: "reversed" } as const] : []),
    ...(isEndLed || isEmpty ? [] : checkDate(end, checkOut, today, checkIn)),
  ];
}

function carQuestions(plan: Plan, car: CarPart, today: Day): Question[] {
  const slot = (field: Field): Slot => ({ field, partId: car.id });
  const { pickUpDate, dropOffDate } = rentalOf(plan, car);
  const isLed = plan.parts.some(({ kind }) => kind !== "car");
  const isEndLed =
    !!dropOffDate ||
    !!firstPart(plan, "hotel") ||
    legsOf(plan).some(({ index, date }) => index > 0 && !date);
  return [
    ...(car.place || isLed ? [] : [missing(slot("car.city"))]),
    ...(isLed && !car.pickUpDate ? [] : checkDate(slot("car.pickUpDate"), pickUpDate, today)),
    ...(isEndLed && !car.dropOffDate
      ? []
      : checkDate(slot("car.dropOffDate"), dropOffDate, today, pickUpDate)),
  ];
}

function partyQuestions(plan: Plan): Question[] {
  const flight = firstPart(plan, "flight");
  const stays = partsOfKind(plan, "hotel");
  if (!flight && stays.length === 0) return [];
  const field = flight ? "flight.travelers" : "hotel.adults";
  const { adults, childAges = [], lapInfants } = plan.party ?? {};
  const grown = adults ?? (mostRooms(plan) || 1);
  const heads = grown + childAges.length - (lapInfants ?? 0);
  const type = "impossible_party";
  const roomless = stays.find(({ rooms }) => rooms === 0);
  const overbooked = stays.find(({ rooms = 0 }) => rooms > grown);
  if (adults === 0) return [{ type, field, why: childAges.length > 0 ? "no_adult" : "nobody" }];
  if (roomless) return [{ type, field: "hotel.rooms", partId: roomless.id, why: "nobody" }];
  if (heads > (flight ? MAX_SEATS : 2 * MAX_SEATS)) return [{ type, field, why: "too_many" }];
  if (overbooked)
    return [{ type, field: "hotel.rooms", partId: overbooked.id, why: "too_many_rooms" }];
  if (childAges.includes(null)) return [missing({ field: "party.childAges" })];
  if (!flight) return [];
  if ((lapInfants ?? 0) > grown) return [{ type, field: "party.lapInfants", why: "too_many_laps" }];
  const hasInfant = childAges.some((age) => age !== null && age < SEAT_AGE);
  return hasInfant && lapInfants === undefined ? [missing({ field: "party.lapInfants" })] : [];
}
