import { type Statement, say, type Value } from "@/lib/replies/statement";
import type { Listing, Segment } from "@/lib/travel/offer";
import { type Instant, localDayOf, localTimeOf } from "@/lib/travel/time";

/** On the wall at the airport or the counter, whatever the traveler's own zone. */
export function localMoment(at: Instant): Value {
  return say("itinerary.moment", { day: { day: localDayOf(at) }, time: localTime(at) });
}

export function localTime(at: Instant): Value {
  return { time: localTimeOf(at) };
}

export function flightLine({ carrier, flightNumber, departure, arrival }: Segment): Statement {
  return say("itinerary.flight", {
    flight: `${carrier} ${flightNumber}`,
    from: departure.airport,
    leaves: localMoment(departure.at),
    to: arrival.airport,
    lands: localMoment(arrival.at),
  });
}

/** Where to be and when: a line for each flight, or one for a stay or a rental. */
export function scheduleLines(listing: Listing): Statement[] {
  if (listing.kind === "flight") {
    return listing.slices.flatMap(({ segments }) => segments.map(flightLine));
  }
  if (listing.kind === "hotel") {
    const { checkIn, checkOut } = listing;
    return [say("itinerary.stay", { checkIn: { day: checkIn }, checkOut: { day: checkOut } })];
  }
  const { pickUp, dropOff } = listing;
  return [
    say("itinerary.rental", {
      from: pickUp.airport,
      pickUp: localMoment(pickUp.at),
      to: dropOff.airport,
      dropOff: localMoment(dropOff.at),
    }),
  ];
}
