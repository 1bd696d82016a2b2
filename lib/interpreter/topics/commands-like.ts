import type { PlaceRef, PlanCommand, Wishes } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import type { CarListing, FlightListing, HotelListing, Listing } from "@/lib/travel/offer";
import { lastSegmentOf } from "@/lib/travel/offer";
import { ADULT_AGE, SEAT_AGE } from "@/lib/travel/party";
import { findPlaces, placeNear } from "@/lib/travel/places/gazetteer";
import type { Plan } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, ageOn, daysBetween, localDayOf, localTimeOf } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import type { PastTrip } from "@/lib/trips/past-trips";

/** Timetables shift, so "the same flight" is one within this of its hour. */
const LEEWAY_HOURS = 2;

/** `start` is the new first day, if it is known. `isLed` says that a flight in hand gives the days. */
type When = { start?: Day; isLed: boolean; today: Day };
type Move = (day: Day) => Day | undefined;

/** The edits that would find a past trip again, in place of the parts of those kinds in `kept`. */
export function commandsLike(
  trip: PastTrip,
  kept: Plan,
  { start, isLed, today }: When,
): PlanCommand[] {
  const { listings } = trip;
  const [lead] = listings;
  const was = bookedDaysOf(lead);
  const move: Move = (day) => start && addDays(start, daysBetween(was.start, day));
  const replaced = kept.parts.filter((part) => listings.some(({ kind }) => kind === part.kind));
  const commands: PlanCommand[] = replaced.map(({ id }) => ({ type: "remove_part", partId: id }));
  for (const listing of listings) {
    if (listing.kind === "flight") {
      commands.push(flightLike(listing, move));
      continue;
    }
    const isOnly = listings.every((other) => other === listing || other.kind !== listing.kind);
    const follows = isLed || listing !== lead;
    const endsWithLead = follows && isOnly && (isLed || daysOf(listing).end === was.end);
    commands.push({
      type: "add_part",
      kind: listing.kind,
      wishes: groundLike(listing, move, { follows, isOnly, endsWithLead }),
    });
  }
  if (kept.parts.length === 0) commands.push(...partyLike(trip, start ?? today));
  if (start || isLed || was.end === was.start) return commands;
  // Its length is kept for when the new first day is given.
  const ends = {
    flight: "flight.returnDate",
    hotel: "hotel.checkOut",
    car: "car.dropOffDate",
  } as const;
  const leg = lead.kind === "flight" ? lead.slices.length - 1 : undefined;
  const slot = { field: ends[lead.kind], partId: `${lead.kind}-1`, leg };
  return [
    ...commands,
    {
      type: "clarify",
      question: { type: "missing", ...slot, nights: daysBetween(was.start, was.end) },
    },
  ];
}

/** A ticket ends on the day that its last leg leaves. */
function bookedDaysOf(listing: Listing): { start: Day; end: Day } {
  const last = listing.kind === "flight" && listing.slices.at(-1)?.segments[0].departure.at;
  return { ...daysOf(listing), ...(last && { end: localDayOf(last) }) };
}

/** What followed a flight is left to follow it again. */
function groundLike(
  listing: HotelListing | CarListing,
  move: Move,
  { follows, isOnly, endsWithLead }: Record<"follows" | "isOnly" | "endsWithLead", boolean>,
): Wishes {
  const { start, end } = daysOf(listing);
  if (listing.kind === "car") {
    const own = follows && isOnly ? {} : { place: listing.pickUp.airport, pickUpDate: move(start) };
    return {
      ...own,
      carClass: listing.carClass ?? undefined,
      dropOffDate: endsWithLead ? undefined : move(end),
    };
  }
  const { property, rooms } = listing;
  return {
    name: property.name,
    rooms: rooms.length > 1 ? rooms.length : undefined,
    place: follows && isOnly ? undefined : property.location,
    ...(follows
      ? { nights: endsWithLead ? undefined : daysBetween(start, end) }
      : { checkIn: move(start), checkOut: move(end) }),
  };
}

/** The same people, at the ages that they will be. One adult is the default, and goes unsaid. */
function partyLike({ listings: [lead], manifest }: PastTrip, day: Day): PlanCommand[] {
  const ages = manifest.travelers.map(({ bornOn }) => ageOn(bornOn, day));
  if (ages.length === 1) return [];
  const childAges = ages.filter((age) => age < ADULT_AGE);
  const infants = childAges.filter((age) => age < SEAT_AGE).length;
  const lapInfants = lead.kind === "flight" ? Math.min(infants, lead.party.lapInfants) : undefined;
  return [{ type: "set_party", adults: ages.length - childAges.length, childAges, lapInfants }];
}

/** The way back is left open: suppliers pair each outbound flight with only a few. */
function flightLike({ slices }: FlightListing, move: Move): PlanCommand {
  const { carrier, cabin, departure } = slices[0].segments[0];
  const hour = Number(localTimeOf(departure.at).slice(0, 2));
  const times = {
    departAfter: onTheHour(hour - LEEWAY_HOURS),
    departBefore: onTheHour(hour + 1 + LEEWAY_HOURS),
  };
  const legs = slices.map((slice, index) => ({
    from: townAt(slice.segments[0].departure.airport),
    to: townAt(lastSegmentOf(slice).arrival.airport),
    date: move(localDayOf(slice.segments[0].departure.at)),
    ...(index === 0 && times),
  }));
  const wishes = { airline: carrier, cabin: cabin && cabin !== "economy" ? cabin : undefined };
  return { type: "add_part", kind: "flight", legs, wishes };
}

/** The whole town, since a flight may land at one of its airports and leave from another. */
function townAt(airport: string): PlaceRef {
  const [place] = findPlaces(airport);
  const town = place && placeNear(place.center);
  return town && town.name === place?.name ? refTo(town) : airport;
}

function onTheHour(hour: number): string | undefined {
  return hour > 0 && hour < 24 ? `${String(hour).padStart(2, "0")}:00` : undefined;
}
