import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import type { CarSearch } from "@/lib/shopping/car-worker";
import type { FlightSearch } from "@/lib/shopping/flight-worker";
import type { HotelSearch } from "@/lib/shopping/hotel-worker";
import { convert } from "@/lib/suppliers/exchange-rates";
import type { Filter } from "@/lib/travel/attribute";
import { isSameArea, rentalOf, stayOf } from "@/lib/travel/itinerary";
import type { Money } from "@/lib/travel/money";
import type { Party } from "@/lib/travel/party";
import { headCount, shareRooms } from "@/lib/travel/party";
import type { Landmark } from "@/lib/travel/place";
import type { CarPart, FlightPart, HotelPart, Part, Plan } from "@/lib/travel/plan";
import { partyOf } from "@/lib/travel/plan";
import { groupQuoteFor } from "./group";
import type { State } from "./state";

// From a part of the plan to what the suppliers are asked for. Each is null until the plan says
// enough.

export const ASSUMED_CHILD_AGE = 8;
const HOTEL_RADIUS_KM = 20;
// Rentals are billed by the 24 hours, so a car goes back at the hour it was taken.
const RENTAL_TIMES = {
  overnight: { pickUp: "12:00", dropOff: "12:00" },
  sameDay: { pickUp: "09:00", dropOff: "20:00" },
};

export function assumedParty(plan: Plan): Party | null {
  const childAges = plan.party?.childAges?.map((age) => age ?? ASSUMED_CHILD_AGE);
  return partyOf({ ...plan, party: { ...plan.party, childAges } });
}

/** A traveler's limit in the currency of the prices. With no rate there is no comparison. */
export function limitIn(scope: Scope, limit: Money | undefined): Money | undefined {
  return (limit && convert(scope, limit)) ?? undefined;
}

/** A part's filters, with their prices in that currency too. */
export function filtersIn(scope: Scope, { filters }: Part): Filter[] | undefined {
  return filters?.flatMap((filter) => {
    const { value } = filter;
    const converted = typeof value === "object" && "minor" in value ? limitIn(scope, value) : value;
    return converted === undefined ? [] : { ...filter, value: converted };
  });
}

export function flightSearch(
  { plan }: State,
  { picks, ...flight }: FlightPart,
  scope: Scope,
): FlightSearch | null {
  const party = assumedParty(plan);
  const slices = flight.legs.flatMap(({ from, to, date }) =>
    from && to && date ? { from: from.code, to: to.code, date } : [],
  );
  if (!party || slices.length < flight.legs.length) return null;
  const legs = flight.legs.map(({ chosen, ...wishes }) => wishes);
  // Other days and airports are priced apart, and change no card.
  const { flexibleDays, otherAirports, ...own } = flight;
  return {
    query: { slices, party, cabin: flight.cabin ?? "economy", currency: scope.currency },
    wish: {
      ...own,
      legs,
      maxTotal: limitIn(scope, flight.maxTotal),
      filters: filtersIn(scope, flight),
    },
    bags: plan.bags,
  };
}

export function hotelSearch(
  { plan, groups }: State,
  hotel: HotelPart,
  scope: Scope,
): HotelSearch | null {
  const { place, checkIn, checkOut } = stayOf(plan, hotel);
  const party = assumedParty(plan);
  const anchor = anchorOf(plan, hotel);
  if (!party || !place || !anchor || !checkIn || !checkOut || checkIn >= checkOut) return null;
  const query = {
    center: anchor.location,
    radiusKm: HOTEL_RADIUS_KM,
    timeZone: place.timeZone,
    checkIn,
    checkOut,
    rooms: shareRooms(party, hotel.rooms || 1),
    currency: scope.currency,
  };
  const { stars, near, amenities, freeCancellation } = hotel;
  return {
    query,
    groupQuote: groupQuoteFor(groups[hotel.id], query, scope.clock.now()),
    wish: {
      stars,
      near,
      amenities,
      freeCancellation,
      maxNightly: limitIn(scope, hotel.maxNightly),
      filters: filtersIn(scope, hotel),
    },
    propertyId: hotel.property?.id,
  };
}

export function carSearch({ plan }: State, car: CarPart, scope: Scope): CarSearch | null {
  const { place, dropOffPlace, pickUpDate, dropOffDate } = rentalOf(plan, car);
  const party = assumedParty(plan);
  if (!party || !place || !dropOffPlace || !pickUpDate || !dropOffDate) return null;
  if (pickUpDate > dropOffDate) return null;
  const isSameDay = pickUpDate === dropOffDate;
  const usual = isSameDay ? RENTAL_TIMES.sameDay : RENTAL_TIMES.overnight;
  const pickUp = car.fitted?.pickUp ?? { airport: place.code, time: usual.pickUp };
  const dropOff = car.fitted?.dropOff ?? {
    airport:
      isSameArea(place, dropOffPlace) && !car.dropOffPlace ? pickUp.airport : dropOffPlace.code,
    time: isSameDay ? usual.dropOff : pickUp.time,
  };
  // Hours that suit the flights may run backwards within one day.
  const times =
    isSameDay && pickUp.time >= dropOff.time
      ? usual
      : { pickUp: pickUp.time, dropOff: dropOff.time };
  return {
    query: {
      pickUp: { place: pickUp.airport, date: pickUpDate, time: times.pickUp },
      dropOff: { place: dropOff.airport, date: dropOffDate, time: times.dropOff },
      currency: scope.currency,
    },
    carClass: car.carClass,
    filters: filtersIn(scope, car),
    riders: headCount(party),
  };
}

export function searchOf(
  state: State,
  part: Part,
  scope: Scope,
): FlightSearch | HotelSearch | CarSearch | null {
  if (part.kind === "flight") return flightSearch(state, part, scope);
  return part.kind === "hotel" ? hotelSearch(state, part, scope) : carSearch(state, part, scope);
}

/** Equal for searches that a supplier would answer alike. */
export function queryKeyOf(state: State, part: Part, scope: Scope): string | undefined {
  const search = searchOf(state, part, scope);
  return search ? digestOf(search.query) : undefined;
}

export type Anchor = Landmark & { isLandmark: boolean };

/** What a stay's hotels are sought around. */
export function anchorOf(plan: Plan, part: Part | undefined): Anchor | null {
  if (part?.kind !== "hotel") return null;
  const { property, near } = part;
  if (property) return { name: property.name, location: property.location, isLandmark: true };
  if (near) return { ...near, isLandmark: true };
  const { place } = stayOf(plan, part);
  if (!place) return null;
  return {
    name: place.name,
    localNames: place.localNames,
    location: place.center,
    isLandmark: false,
  };
}
