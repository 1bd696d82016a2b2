import type { CarQuery } from "@/lib/suppliers/ports";
import {
  type CarListing,
  type FlightListing,
  type HotelListing,
  lastSegmentOf,
} from "@/lib/travel/offer";
import { type Day, type Instant, localDayOf, localTimeOf, nightOf } from "@/lib/travel/time";

// Pure: the days that a stay or a rental needs once a ticket is replaced.

/** A ticket and its replacement, which has only the legs that are still to fly. */
export type Swap = { was: FlightListing; now: FlightListing };

/** A landing or a take-off, as booked and as replaced. */
type Shift = { was: Instant; now: Instant };

/** A check-in follows a landing of its own day, and a check-out a take-off. Undefined if neither moves. */
export function movedStay(
  stay: HotelListing,
  swap: Swap,
): { checkIn: Day; checkOut: Day } | undefined {
  const { landings, takeOffs } = shiftsOf(swap);
  const landing = landings.findLast(({ was }) =>
    [localDayOf(was), nightOf(was)].includes(stay.checkIn),
  );
  const takeOff = takeOffs.find(({ was }) => localDayOf(was) === stay.checkOut);
  // A landing that slips past midnight still needs that night's bed.
  const isOtherNight = landing && nightOf(landing.now) !== nightOf(landing.was);
  const checkIn = isOtherNight ? nightOf(landing.now) : stay.checkIn;
  const checkOut = takeOff ? localDayOf(takeOff.now) : stay.checkOut;
  return checkIn === stay.checkIn && checkOut === stay.checkOut ? undefined : { checkIn, checkOut };
}

/** Likewise for a car, which is also picked up later if the landing would now miss it. */
export function movedRental(
  car: CarListing,
  swap: Swap,
): Pick<CarQuery, "pickUp" | "dropOff"> | undefined {
  const { landings, takeOffs } = shiftsOf(swap);
  const [from, until] = [car.pickUp.at, car.dropOff.at];
  const landing = landings.findLast(({ was }) => isSameDay(was, from) && isBefore(was, until));
  const takeOff = takeOffs.find(({ was }) => isSameDay(was, until) && isBefore(from, was));
  const [firstDay, lastDay] = [landing?.now ?? from, takeOff?.now ?? until];

  const landsAt = landing ? localTimeOf(landing.now) : "";
  const landsTooLate = landsAt > localTimeOf(from);
  const isMissed = landsTooLate && !!landing && !isBefore(from, landing.was);
  if (isSameDay(firstDay, from) && isSameDay(lastDay, until) && !isMissed) return undefined;
  return {
    pickUp: {
      place: car.pickUp.airport,
      date: localDayOf(firstDay),
      time: landsTooLate ? landsAt : localTimeOf(from),
    },
    dropOff: { place: car.dropOff.airport, date: localDayOf(lastDay), time: localTimeOf(until) },
  };
}

/** Legs are paired from the end, since those already flown are missing from the start. */
function shiftsOf({ was, now }: Swap): { landings: Shift[]; takeOffs: Shift[] } {
  const legs = now.slices.flatMap((leg, index) => {
    const booked = was.slices[index + was.slices.length - now.slices.length];
    return booked ? [{ booked, leg }] : [];
  });
  return {
    landings: legs.map(({ booked, leg }) => ({
      was: lastSegmentOf(booked).arrival.at,
      now: lastSegmentOf(leg).arrival.at,
    })),
    takeOffs: legs.flatMap(({ booked, leg }) => {
      const [old, next] = [booked.segments[0].departure, leg.segments[0].departure];
      // A replacement that starts at a connection leaves the leg's own take-off as it was.
      const startsOnTheWay = booked.segments
        .slice(1)
        .some(({ departure }) => departure.airport === next.airport);
      return startsOnTheWay ? [] : { was: old.at, now: next.at };
    }),
  };
}

function isSameDay(a: Instant, b: Instant): boolean {
  return localDayOf(a) === localDayOf(b);
}

function isBefore(a: Instant, b: Instant): boolean {
  return Date.parse(a) < Date.parse(b);
}
