import { type FlightListing, type Listing, lastSegmentOf } from "@/lib/travel/offer";
import { ADULT_AGE, SEAT_AGE } from "@/lib/travel/party";
import type { Place } from "@/lib/travel/place";
import { findPlaces, placeNear } from "@/lib/travel/places/gazetteer";
import type { FlightWish, TripRequest } from "@/lib/travel/request";
import { ageOn, type Day, daysBetween, localDayOf, localTimeOf } from "@/lib/travel/time";
import { daysOf, type PastTrip } from "./past-trip";

/** Moves a day of the past trip to the new one. Undefined while the new one has no date. */
type Move = (day: Day) => Day | undefined;

/** Timetables shift, so "the same flight" is one within this of its hour. */
const LEEWAY_HOURS = 2;

/** The request that would find these again. What follows a flight is left to follow it. */
export function requestLike(listings: Listing[], move: Move, isLed: boolean): TripRequest {
  const request: TripRequest = {};
  const [lead] = listings;
  for (const listing of listings) {
    const { start, end = start } = daysOf(listing);
    const follows = isLed || listing !== lead;
    const endsWithLead = isLed || (lead && end === daysOf(lead).end);
    if (listing.kind === "flight") request.flight = flightLike(listing, move);
    else if (listing.kind === "hotel") {
      const { property, rooms } = listing;
      request.hotel = {
        name: property.name,
        rooms: rooms.length > 1 ? rooms.length : undefined,
        ...(follows
          ? { nights: endsWithLead ? undefined : daysBetween(start, end) }
          : { place: placeNear(property.location), checkIn: move(start), checkOut: move(end) }),
      };
    } else {
      request.car = {
        carClass: listing.carClass ?? undefined,
        dropOffDate: follows && endsWithLead ? undefined : move(end),
        ...(!follows && { place: findPlaces(listing.pickUp.airport)[0], pickUpDate: move(start) }),
      };
    }
  }
  return request;
}

/** The same people, at the ages that they will be. One adult is the default, and goes unsaid. */
export function partyLike(
  { listings: [lead], manifest }: PastTrip,
  day: Day,
): TripRequest["party"] {
  const ages = manifest.travelers.map(({ bornOn }) => ageOn(bornOn, day));
  if (ages.length === 1) return undefined;
  const childAges = ages.filter((age) => age < ADULT_AGE);
  const infants = childAges.filter((age) => age < SEAT_AGE).length;
  const lapInfants = lead.kind === "flight" ? Math.min(infants, lead.party.lapInfants) : undefined;
  return { adults: ages.length - childAges.length, childAges, lapInfants };
}

/** The way back is left open: suppliers pair each outbound flight with only a few. */
function flightLike({ slices }: FlightListing, move: Move): FlightWish {
  const { carrier, cabin, departure } = slices[0].segments[0];
  const hour = Number(localTimeOf(departure.at).slice(0, 2));
  const times = {
    departAfter: onTheHour(hour - LEEWAY_HOURS),
    departBefore: onTheHour(hour + 1 + LEEWAY_HOURS),
  };
  return {
    slices: slices.map((slice, index) => ({
      from: townAt(slice.segments[0].departure.airport),
      to: townAt(lastSegmentOf(slice).arrival.airport),
      date: move(localDayOf(slice.segments[0].departure.at)),
      ...(index === 0 && times),
    })),
    airline: carrier,
    cabin: cabin && cabin !== "economy" ? cabin : undefined,
  };
}

/** The whole town, since a flight may land at one of its airports and leave from another. */
function townAt(airport: string): Place | undefined {
  const [place] = findPlaces(airport);
  const town = place && placeNear(place.center);
  return town && town.name === place?.name ? town : place;
}

function onTheHour(hour: number): string | undefined {
  return hour > 0 && hour < 24 ? `${String(hour).padStart(2, "0")}:00` : undefined;
}
