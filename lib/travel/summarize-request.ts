import type { Rental, Stay } from "./itinerary";
import { homewardLegOf, rentalOf, returnLegOf, staysOf } from "./itinerary";
import type { FlightPart, Leg, Plan } from "./plan";
import { firstPart, partsOfKind } from "./plan";
import type { RequestSummary } from "./request-summary";
import { daysBetween } from "./time";

// Apart from its schema, which browsers load and which needs no time zone library.

export function summarizeRequest(plan: Plan): RequestSummary {
  const [flight, car] = [firstPart(plan, "flight"), firstPart(plan, "car")];
  const [stay] = staysOf(plan);
  const back = flight?.legs.length === 2 ? homewardLegOf(flight) : undefined;
  return {
    flight: flight && flightSummary(plan, flight, flight.legs[0], back),
    hotel: stay && staySummary(plan, stay),
    car: car && rentalSummary(rentalOf(plan, car)),
  };
}

/** Every leg, stay and car, each in a summary of its own. A plain return is one. */
export function summarizeParts(plan: Plan): RequestSummary[] {
  const flights = partsOfKind(plan, "flight").flatMap((flight) => {
    const back = returnLegOf(flight);
    return flight.legs
      .filter((leg) => leg !== back)
      .map((leg) => ({ flight: flightSummary(plan, flight, leg, back) }));
  });
  return [
    ...flights,
    ...staysOf(plan).map((stay) => ({ hotel: staySummary(plan, stay) })),
    ...partsOfKind(plan, "car").map((car) => ({ car: rentalSummary(rentalOf(plan, car)) })),
  ];
}

function flightSummary(
  { party }: Plan,
  { airline, nonstop, cabin }: FlightPart,
  out: Leg | undefined,
  back: Leg | undefined,
): RequestSummary["flight"] {
  return {
    from: out?.from?.code,
    to: out?.to?.code,
    departDate: out?.date,
    returnDate: back?.date,
    travelers: party && (party.adults ?? 1) + (party.childAges?.length ?? 0),
    airline,
    nonstop,
    cabin,
  };
}

function staySummary({ party }: Plan, stay: Stay): RequestSummary["hotel"] {
  const { part, place, checkIn, checkOut } = stay;
  return {
    city: place?.code,
    checkIn,
    checkOut,
    nights:
      checkIn && checkOut && checkOut > checkIn ? daysBetween(checkIn, checkOut) : part.nights,
    rooms: part.rooms,
    adults: party?.adults,
    children: party?.childAges?.length,
    stars: part.stars,
    maxNightly: part.maxNightly,
  };
}

function rentalSummary({ place, pickUpDate, dropOffDate }: Rental): RequestSummary["car"] {
  return { city: place?.code, pickUpDate, dropOffDate };
}
