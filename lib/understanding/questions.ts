import { isSameTown } from "@/lib/travel/geo";
import { stayOf } from "@/lib/travel/itinerary";
import { MAX_SEATS, SEAT_AGE } from "@/lib/travel/party";
import type { FlightWish, TripRequest } from "@/lib/travel/request";
import { type Day, daysBetween } from "@/lib/travel/time";
import { datesOf, homewardSliceOf, isAbout, type Slot } from "./apply/draft";
import type { Question } from "./reading";

/** Airlines and hotels sell about a year ahead. */
const MAX_DAYS_AHEAD = 365;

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

function flightQuestions(flight: FlightWish, today: Day): Question[] {
  const homeward = homewardSliceOf(flight);
  return flight.slices.flatMap((slice, index): Question[] => {
    const earliest = flight.slices[index - 1]?.date;
    if (slice === homeward)
      return checkDate({ field: "flight.returnDate" }, slice.date, today, earliest);
    const leg = index > 0 ? { slice: index } : {};
    const isCircular =
      isSameTown(slice.from, slice.to) || (slice.to && slice.from?.code === slice.to.code);
    return [
      ...(slice.to ? [] : [missing({ field: "flight.to", ...leg })]),
      ...(isCircular ? [{ type: "same_place", field: "flight.to", ...leg } as const] : []),
      ...(slice.from || index > 0 ? [] : [missing({ field: "flight.from" })]),
      ...checkDate({ field: "flight.departDate", ...leg }, slice.date, today, earliest),
    ];
  });
}

function hotelQuestions(request: TripRequest, today: Day): Question[] {
  const { flight, hotel } = request;
  if (!hotel) return [];
  const { place, checkIn, checkOut } = stayOf(request);
  const checkOutSlot = { field: "hotel.checkOut" } as const;
  const hasOwnEnd = hotel.checkOut !== undefined || hotel.nights === 0;
  const isEndGiven = !hasOwnEnd && (hotel.nights !== undefined || (flight?.slices.length ?? 0) > 1);
  const isEmpty =
    checkIn && checkIn === checkOut && (hasOwnEnd || flight?.slices[1]?.date === checkOut);
  return [
    ...(place || flight ? [] : [missing({ field: "hotel.city" })]),
    ...(flight && !hotel.checkIn ? [] : checkDate({ field: "hotel.checkIn" }, checkIn, today)),
    ...(isEmpty ? [{ type: "impossible_date", ...checkOutSlot, why: "reversed" } as const] : []),
    ...(isEndGiven || isEmpty ? [] : checkDate(checkOutSlot, checkOut, today, checkIn)),
  ];
}

function carQuestions(request: TripRequest, today: Day): Question[] {
  const { flight, hotel, car } = request;
  if (!car) return [];
  const { start, end } = datesOf(request, "car");
  const isLed = Boolean(flight ?? hotel);
  const isEndLed = Boolean(hotel) || (flight?.slices.length ?? 0) > 1;
  return [
    ...(car.place || isLed ? [] : [missing({ field: "car.city" })]),
    ...(isLed && !car.pickUpDate ? [] : checkDate({ field: "car.pickUpDate" }, start, today)),
    ...(isEndLed && !car.dropOffDate
      ? []
      : checkDate({ field: "car.dropOffDate" }, end, today, start)),
  ];
}

function partyQuestions({ flight, hotel, party }: TripRequest): Question[] {
  if (!flight && !hotel) return [];
  const field = flight ? "flight.travelers" : "hotel.adults";
  const { adults, childAges = [], lapInfants } = party ?? {};
  const rooms = hotel?.rooms;
  const grown = adults ?? rooms ?? 1;
  const heads = grown + childAges.length - (lapInfants ?? 0);
  const type = "impossible_party";
  if (adults === 0) return [{ type, field, why: childAges.length > 0 ? "no_adult" : "nobody" }];
  if (rooms === 0) return [{ type, field: "hotel.rooms", why: "nobody" }];
  if (heads > (flight ? MAX_SEATS : 2 * MAX_SEATS)) return [{ type, field, why: "too_many" }];
  if (rooms && rooms > grown) return [{ type, field: "hotel.rooms", why: "too_many_rooms" }];
  if (childAges.includes(null)) return [missing({ field: "party.childAges" })];
  if (!flight) return [];
  if ((lapInfants ?? 0) > grown) return [{ type, field: "party.lapInfants", why: "too_many_laps" }];
  const hasInfant = childAges.some((age) => age !== null && age < SEAT_AGE);
  return hasInfant && lapInfants === undefined ? [missing({ field: "party.lapInfants" })] : [];
}

/** The questions that came from the words, and cannot be worked out again from the request. */
export function doubtsAmong(questions: Question[]): Question[] {
  return questions.filter((it) => {
    if (it.type === "missing") return it.nights !== undefined || it.isOneWay;
    if (it.type === "impossible_date") return it.said !== undefined;
    return it.type !== "same_place" && it.type !== "impossible_party";
  });
}

function urgencyOf({ type, field }: Question): number {
  if (field.startsWith("car.")) return 3;
  if (type === "impossible_party") return 0;
  return type === "missing" ? 2 : 1;
}

/**
 * What is missing, doubtful or impossible in a request, the most pressing first. Pass the
 * questions that were open before, so that doubts about what was said are kept.
 */
export function openQuestions(
  request: TripRequest,
  today: Day,
  earlier: Question[] = [],
): Question[] {
  const { flight, hotel, car } = request;
  const wanted = { flight, hotel, car };
  const doubts = doubtsAmong(earlier).filter(({ field }) =>
    Object.entries(wanted).some(([kind, wish]) => wish && field.startsWith(`${kind}.`)),
  );
  const found = [
    ...(flight ? flightQuestions(flight, today) : []),
    ...hotelQuestions(request, today),
    ...partyQuestions(request),
    ...carQuestions(request, today),
  ];
  const merged = found.map((it) => doubts.find((doubt) => isAbout(doubt, it)) ?? it);
  const rest = doubts.filter((doubt) => !merged.includes(doubt) && doubt.type !== "missing");
  // Where to go comes before when, whatever is in doubt about the day.
  const isPlace = ({ field }: Question): boolean => /^(flight\.to|hotel\.city)$/.test(field);
  const rank = (it: Question): number =>
    isPlace(it) ? Math.min(urgencyOf(it), 1) - 0.5 : urgencyOf(it);
  return [...rest, ...merged].sort((a, b) => rank(a) - rank(b));
}
