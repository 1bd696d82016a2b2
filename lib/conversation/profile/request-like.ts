import { type FlightListing, type Listing, lastSegmentOf } from "@/lib/travel/offer";
import { findPlaces, placeNear } from "@/lib/travel/places/gazetteer";
import type { FlightWish, SliceWish, TripRequest } from "@/lib/travel/request";
import { ageOn, type Day, daysBetween, localDayOf, localTimeOf } from "@/lib/travel/time";
import { isSameTown } from "@/lib/understanding/apply/places";
import { daysOf, type PastTrip } from "./past-trip";

/** Moves a day of the past trip to the new one. Undefined while the new one has no date. */
type Move = (day: Day) => Day | undefined;

const ADULT_AGE = 18;
const LAP_AGE = 2;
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
  const infants = childAges.filter((age) => age < LAP_AGE).length;
  const lapInfants = lead.kind === "flight" ? Math.min(infants, lead.party.lapInfants) : undefined;
  return { adults: ages.length - childAges.length, childAges, lapInfants };
}

function flightLike({ slices }: FlightListing, move: Move): FlightWish {
  const wishes = slices.map((slice): SliceWish => {
    const { airport, at } = slice.segments[0].departure;
    const hour = Number(localTimeOf(at).slice(0, 2));
    return {
      from: findPlaces(airport)[0],
      to: findPlaces(lastSegmentOf(slice).arrival.airport)[0],
      date: move(localDayOf(at)),
      departAfter: onTheHour(hour - LEEWAY_HOURS),
      departBefore: onTheHour(hour + 1 + LEEWAY_HOURS),
    };
  });
  const [out, back] = wishes;
  if (
    wishes.length === 2 &&
    out &&
    back &&
    isSameTown(out.from, back.to) &&
    isSameTown(out.to, back.from)
  ) {
    Object.assign(back, { from: out.to, to: out.from });
  }
  const { carrier, cabin } = slices[0].segments[0];
  return {
    slices: wishes,
    airline: carrier,
    cabin: cabin && cabin !== "economy" ? cabin : undefined,
  };
}

function onTheHour(hour: number): string | undefined {
  return hour > 0 && hour < 24 ? `${String(hour).padStart(2, "0")}:00` : undefined;
}
