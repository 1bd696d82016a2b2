import { distanceKm } from "./geo";
import { type Party, SEAT_AGE } from "./party";
import type { Place } from "./place";
import type { FlightWish, SliceWish, TripRequest } from "./request";
import { addDays, type Day, HOUR_MS } from "./time";
import { dayIn, inZone } from "./zones";

// What follows from a request: the defaults, and the hotel and car that follow the flight.

const CRUISE_KMH = 820;
export const LONG_HAUL_KM = 4500;

/** The local day on which most flights of this slice land, known before any is found. */
function likeliestArrivalDay({ from, to, date }: SliceWish): Day | undefined {
  if (!from || !to || !date) return date;
  const km = distanceKm(from.center, to.center);
  const degreesEast = ((to.center.longitude - from.center.longitude + 540) % 360) - 180;
  // Long flights east are flown overnight; the rest leave by day.
  const leavesAt = km > LONG_HAUL_KM && degreesEast > 0 ? "18:00" : "11:00";
  const departure = Date.parse(inZone(`${date}T${leavesAt}`, from.timeZone));
  return dayIn(new Date(departure + (1 + km / CRUISE_KMH) * HOUR_MS), to.timeZone);
}

/** The slice that flies back from the first destination, if the trip is a plain return. */
export function returnSliceOf({ slices }: FlightWish): SliceWish | undefined {
  const [out, back] = slices;
  const isReversed = back?.to?.code === out?.from?.code && back?.from?.code === out?.to?.code;
  return slices.length === 2 && isReversed ? back : undefined;
}

export type Stay = { place?: Place; checkIn?: Day; checkOut?: Day };

/** Where and when the party sleeps. Pass `landsOn` once a flight has been chosen. */
export function stayOf({ hotel, flight }: TripRequest, landsOn?: Day): Stay {
  const [outbound, onward] = flight?.slices ?? [];
  const place = hotel?.place ?? outbound?.to;
  const arrival = landsOn ?? (outbound && likeliestArrivalDay(outbound));
  const countedBack = hotel?.checkOut && hotel.nights && addDays(hotel.checkOut, -hotel.nights);
  const checkIn = hotel?.checkIn ?? (countedBack || arrival);
  const countedOn = checkIn && hotel?.nights && addDays(checkIn, hotel.nights);
  return { place, checkIn, checkOut: hotel?.checkOut ?? (countedOn || onward?.date) };
}

/** One adult unless told otherwise, or one for each room. Null while an age is unknown. */
export function partyOf({ party, hotel }: TripRequest): Party | null {
  const stated = party?.childAges ?? [];
  const ages = stated.filter((age) => age !== null).sort((a, b) => a - b);
  if (ages.length < stated.length) return null;
  const lapInfants = Math.min(party?.lapInfants ?? 0, ages.filter((age) => age < SEAT_AGE).length);
  return {
    adults: party?.adults || hotel?.rooms || 1,
    childAges: ages.slice(lapInfants),
    lapInfants,
  };
}

/** Where the trip goes: its first flight's end, or else its hotel's or its car's place. */
export function destinationOf({ flight, hotel, car }: TripRequest): Place | undefined {
  return flight?.slices[0]?.to ?? hotel?.place ?? car?.place;
}
