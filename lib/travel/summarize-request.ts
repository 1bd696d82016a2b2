import type { Stay } from "./itinerary";
import { homewardLegOf, rentalOf, staysOf } from "./itinerary";
import type { Plan } from "./plan";
import { firstPart } from "./plan";
import type { RequestSummary } from "./request-summary";
import { daysBetween } from "./time";

// Apart from its schema, which browsers load and which needs no time zone library.

export function summarizeRequest(plan: Plan): RequestSummary {
  const { party } = plan;
  const [flight, car] = [firstPart(plan, "flight"), firstPart(plan, "car")];
  const [stay] = staysOf(plan);
  const rental = car && rentalOf(plan, car);
  const children = party?.childAges?.length;
  const outbound = flight?.legs[0];
  return {
    flight: flight && {
      from: outbound?.from?.code,
      to: outbound?.to?.code,
      departDate: outbound?.date,
      returnDate: flight.legs.length === 2 ? homewardLegOf(flight)?.date : undefined,
      travelers: party && (party.adults ?? 1) + (children ?? 0),
      airline: flight.airline,
      nonstop: flight.nonstop,
      cabin: flight.cabin,
    },
    hotel: stay && {
      city: stay.place?.code,
      checkIn: stay.checkIn,
      checkOut: stay.checkOut,
      nights: nightsOf(stay),
      rooms: stay.part.rooms,
      adults: party?.adults,
      children,
      stars: stay.part.stars,
      maxNightly: stay.part.maxNightly,
    },
    car: rental && {
      city: rental.place?.code,
      pickUpDate: rental.pickUpDate,
      dropOffDate: rental.dropOffDate,
    },
  };
}

function nightsOf({ part, checkIn, checkOut }: Stay): number | undefined {
  return checkIn && checkOut && checkOut > checkIn ? daysBetween(checkIn, checkOut) : part.nights;
}
