import { flawInNames, ticketedName } from "@/lib/suppliers/names";
import {
  type FlightListing,
  type HotelListing,
  type Listing,
  segmentsOf,
} from "@/lib/travel/offer";
import {
  ADULT_AGE,
  ADULT_FARE_AGE,
  fullNameOf,
  headCount,
  type Manifest,
  type Party,
  SEAT_AGE,
  type Traveler,
} from "@/lib/travel/party";
import { ageOn, type Day, localDayOf } from "@/lib/travel/time";

export type ManifestProblem =
  | { kind: "head_count"; expected: number; given: number }
  /** The price is for `expected` travelers under this age on the day; `given` are. */
  | { kind: "ages"; under: number; on: Day; expected: number; given: number }
  | { kind: "too_old_for_lap"; on: Day }
  | { kind: "phone_country" }
  | { kind: "unborn" | "duplicate_name" | "unprintable_name" | "untitled"; name: string };

/** Whether these are the people that the offers were priced for. */
export function checkManifest(
  { travelers }: Manifest,
  listings: Listing[],
  today: Day,
): ManifestProblem[] {
  const unborn = travelers
    .filter(({ bornOn }) => bornOn > today)
    .map((traveler): ManifestProblem => ({ kind: "unborn", name: fullNameOf(traveler) }));
  if (unborn.length > 0) return unborn;
  const partyProblem = checkParty(travelers, listings);
  return [...(partyProblem ? [partyProblem] : []), ...checkNames(travelers)];
}

/** Fares have the stricter age rules, so with any flight the stays need no check of their own. */
function checkParty(travelers: Traveler[], listings: Listing[]): ManifestProblem | undefined {
  const flights = listings.filter((listing) => listing.kind === "flight");
  const stays = listings.filter((listing) => listing.kind === "hotel");
  if (flights.length > 0) return flights.map((one) => checkFlyers(travelers, one)).find(Boolean);
  return stays.map((one) => checkGuests(travelers, one)).find(Boolean);
}

function checkFlyers(travelers: Traveler[], flight: FlightListing): ManifestProblem | undefined {
  const { party } = flight;
  const days = segmentsOf(flight).map(({ departure }) => localDayOf(departure.at));
  const first = localDayOf(flight.slices[0].segments[0].departure.at);
  const last = days.at(-1) ?? first;
  const childFares = party.childAges.filter((age) => age < ADULT_FARE_AGE).length;
  const tooOldForLap: ManifestProblem | undefined =
    countUnder(travelers, SEAT_AGE, last) < party.lapInfants
      ? { kind: "too_old_for_lap", on: last }
      : undefined;
  if (flight.needsExactAges) {
    return (
      checkCount(travelers, headCount(party)) ??
      tooOldForLap ??
      checkExactAges(travelers, party, last)
    );
  }
  return (
    checkCount(travelers, headCount(party)) ??
    checkAges(travelers, { under: ADULT_FARE_AGE, on: first }, childFares + party.lapInfants) ??
    tooOldForLap
  );
}

/** The ages are the same when as many travelers fall below each of them, and below the next. */
function checkExactAges(
  travelers: Traveler[],
  { childAges, lapInfants }: Party,
  on: Day,
): ManifestProblem | undefined {
  return [ADULT_AGE, ...childAges.flatMap((age) => [age, age + 1])]
    .map((under) =>
      checkAges(
        travelers,
        { under, on },
        lapInfants + childAges.filter((age) => age < under).length,
      ),
    )
    .find((problem) => problem !== undefined);
}

function checkGuests(travelers: Traveler[], hotel: HotelListing): ManifestProblem | undefined {
  const adults = hotel.rooms.reduce((count, room) => count + room.adults, 0);
  const children = hotel.rooms.flatMap((room) => room.childAges).length;
  return (
    checkCount(travelers, adults + children) ??
    checkAges(travelers, { under: ADULT_AGE, on: hotel.checkIn }, children)
  );
}

function checkCount(travelers: Traveler[], expected: number): ManifestProblem | undefined {
  const given = travelers.length;
  return given === expected ? undefined : { kind: "head_count", expected, given };
}

function checkAges(
  travelers: Traveler[],
  { under, on }: { under: number; on: Day },
  expected: number,
): ManifestProblem | undefined {
  const given = countUnder(travelers, under, on);
  return given === expected ? undefined : { kind: "ages", under, on, expected, given };
}

function countUnder(travelers: Traveler[], age: number, on: Day): number {
  return travelers.filter(({ bornOn }) => ageOn(bornOn, on) < age).length;
}

function checkNames(travelers: Traveler[]): ManifestProblem[] {
  const print = (traveler: Traveler): string => JSON.stringify(ticketedName(traveler));
  return travelers.flatMap((traveler, index): ManifestProblem[] => {
    const name = fullNameOf(traveler);
    if (flawInNames([traveler])) return [{ kind: "unprintable_name", name }];
    const isRepeat = travelers.slice(0, index).map(print).includes(print(traveler));
    return isRepeat ? [{ kind: "duplicate_name", name }] : [];
  });
}
