import type { Scope } from "@/lib/platform/scope";
import type { CarSearch } from "@/lib/shopping/car-worker";
import type { FlightSearch } from "@/lib/shopping/flight-worker";
import type { HotelSearch } from "@/lib/shopping/hotel-worker";
import { convert } from "@/lib/suppliers/exchange-rates";
import { partyOf, stayOf } from "@/lib/travel/itinerary";
import type { Money } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import { headCount, type Party, shareRooms } from "@/lib/travel/party";
import type { Landmark } from "@/lib/travel/place";
import type { TripRequest } from "@/lib/travel/request";
import type { Day } from "@/lib/travel/time";
import { groupQuoteFor } from "../group/state";
import type { State } from "../state";

// Pure: from what the traveler has said to what each worker is asked for.

export const ASSUMED_CHILD_AGE = 8;
const HOTEL_RADIUS_KM = 20;
// Rentals are billed by the 24 hours, so a car goes back at the hour it was taken.
const RENTAL_TIMES = {
  overnight: { pickUp: "12:00", dropOff: "12:00" },
  sameDay: { pickUp: "09:00", dropOff: "20:00" },
};

export function assumedParty(request: TripRequest): Party | null {
  const childAges = request.party?.childAges?.map((age) => age ?? ASSUMED_CHILD_AGE);
  return partyOf({ ...request, party: { ...request.party, childAges } });
}

/** A traveler's limit in the currency of the prices. With no rate there is no comparison. */
export function limitIn(scope: Scope, limit: Money | undefined): Money | undefined {
  return (limit && convert(scope, limit)) ?? undefined;
}

/** Null until the request says enough. */
export function flightSearch({ request }: State, scope: Scope): FlightSearch | null {
  const { flight } = request;
  const party = assumedParty(request);
  if (!flight || !party) return null;
  const slices = flight.slices.flatMap(({ from, to, date }) =>
    from && to && date ? { from: from.code, to: to.code, date } : [],
  );
  if (slices.length < flight.slices.length) return null;
  return {
    query: { slices, party, cabin: flight.cabin ?? "economy", currency: scope.currency },
    wish: { ...flight, maxTotal: limitIn(scope, flight.maxTotal) },
  };
}

export function hotelSearch(state: State, scope: Scope): HotelSearch | null {
  const { request, landsOn, namedHotel } = state;
  const { place, checkIn, checkOut } = stayOf(request, landsOn);
  const party = assumedParty(request);
  const anchor = anchorOf(state);
  if (!request.hotel || !party || !place || !anchor || !checkIn || !checkOut) return null;
  if (checkIn >= checkOut) return null;
  const query = {
    center: anchor.location,
    radiusKm: HOTEL_RADIUS_KM,
    timeZone: place.timeZone,
    checkIn,
    checkOut,
    rooms: shareRooms(party, request.hotel.rooms || 1),
    currency: scope.currency,
  };
  return {
    query,
    groupQuote: state.group && groupQuoteFor(state.group, query, scope.clock.now()),
    wish: { ...request.hotel, maxNightly: limitIn(scope, request.hotel.maxNightly) },
    propertyId: namedHotel?.property.id,
  };
}

/** Where and when the car is wanted: unless stated, for as long as the stay. */
export function rentalOf(request: TripRequest, landsOn?: Day): NonNullable<TripRequest["car"]> {
  const { car } = request;
  const stay = stayOf(request, landsOn);
  return {
    place: car?.place ?? stay.place,
    pickUpDate: car?.pickUpDate ?? stay.checkIn,
    dropOffDate: car?.dropOffDate ?? stay.checkOut,
  };
}

export function carSearch({ request, landsOn }: State, { currency }: Scope): CarSearch | null {
  const { place, pickUpDate, dropOffDate } = rentalOf(request, landsOn);
  const party = assumedParty(request);
  if (!request.car || !party || !place || !pickUpDate || !dropOffDate) return null;
  if (pickUpDate > dropOffDate) return null;
  const { hours } = request.car;
  const isSameDay = pickUpDate === dropOffDate;
  const usual = isSameDay ? RENTAL_TIMES.sameDay : RENTAL_TIMES.overnight;
  // Hours that fitted a longer rental may run backwards within one day.
  const times = hours && (!isSameDay || hours.pickUp < hours.dropOff) ? hours : usual;
  return {
    query: {
      pickUp: { place: place.code, date: pickUpDate, time: times.pickUp },
      dropOff: { place: place.code, date: dropOffDate, time: times.dropOff },
      currency,
    },
    carClass: request.car.carClass,
    riders: headCount(party),
  };
}

/** What hotels are sought around. */
export function anchorOf(state: State): (Landmark & { isLandmark: boolean }) | null {
  const { request, namedHotel } = state;
  if (!request.hotel) return null;
  const landmark = namedHotel?.property ?? request.hotel.near;
  const place = stayOf(request).place;
  if (landmark) {
    const localNames = "localNames" in landmark ? landmark.localNames : undefined;
    return { name: landmark.name, localNames, location: landmark.location, isLandmark: true };
  }
  if (!place) return null;
  const { name, localNames, center } = place;
  return { name, localNames, location: center, isLandmark: false };
}

/** The first and last day of one product. */
export function spanOf(
  request: TripRequest,
  kind: Kind,
  landsOn?: Day,
): { start?: Day; end?: Day } {
  if (kind === "flight") {
    const slices = request.flight?.slices ?? [];
    return { start: slices[0]?.date, end: slices.at(-1)?.date };
  }
  if (kind === "car") {
    const { pickUpDate, dropOffDate } = rentalOf(request, landsOn);
    return { start: pickUpDate, end: dropOffDate };
  }
  const { checkIn, checkOut } = stayOf(request, landsOn);
  return { start: checkIn, end: checkOut };
}

export function firstTravelDay(request: TripRequest): Day | undefined {
  return request.flight?.slices[0]?.date ?? stayOf(request).checkIn ?? request.car?.pickUpDate;
}
