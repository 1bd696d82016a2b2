import { flawInNames, ticketedName } from "@/lib/suppliers/names";
import type { FlightSupplier } from "@/lib/suppliers/ports";
import {
  type FlightListing,
  type FlightOffer,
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
import type { Passport } from "@/lib/travel/passport";
import { ageOn, type Day, localDayOf } from "@/lib/travel/time";

export type ManifestProblem =
  | { kind: "head_count"; expected: number; given: number }
  /** The price is for `expected` travelers under this age on the day; `given` are. */
  | { kind: "ages"; under: number; on: Day; expected: number; given: number }
  | { kind: "too_old_for_lap"; on: Day }
  | { kind: "phone_country" }
  | { kind: "long_name"; name: string; longest: number }
  /** `offerKeys` are the flights that need it, the last of which lands `on` this day. */
  | {
      kind: "no_passport" | "passport_expires";
      name: string;
      position: number;
      offerKeys: string[];
      on: Day;
    }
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

export function checkForSupplier(
  manifest: Manifest,
  { untitled, longestName: longest = Infinity }: Pick<FlightSupplier, "untitled" | "longestName">,
): ManifestProblem[] {
  const withoutTitle = untitled?.(manifest) ?? [];
  return manifest.travelers.flatMap((traveler, position): ManifestProblem[] => {
    const name = fullNameOf(traveler);
    if (Object.values(ticketedName(traveler)).some((part) => part.length > longest)) {
      return [{ kind: "long_name", name, longest }];
    }
    return withoutTitle.includes(position) ? [{ kind: "untitled", name }] : [];
  });
}

/** Each traveler needs a passport that lasts until these flights have landed. */
export function checkPassports(
  { travelers }: Manifest,
  flights: FlightOffer[],
  passports: (Passport | undefined)[],
): ManifestProblem[] {
  const landings = flights.flatMap(segmentsOf).map(({ arrival }) => localDayOf(arrival.at));
  const on = landings.toSorted().at(-1) ?? "";
  const offerKeys = flights.map(({ key }) => key);
  return travelers.flatMap((traveler, position): ManifestProblem[] => {
    const passport = passports[position];
    if (passport && passport.expiresOn >= on) return [];
    const kind = passport ? "passport_expires" : "no_passport";
    return [{ kind, name: fullNameOf(traveler), position, offerKeys, on }];
  });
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
  // A child who turns 12 or 2 on the trip may fly on the fare of either age.
  const checkFares = (under: number): ManifestProblem | undefined => {
    const fares = party.lapInfants + party.childAges.filter((age) => age < under).length;
    const isBetween =
      countUnder(travelers, under, last) <= fares && fares <= countUnder(travelers, under, first);
    return isBetween ? undefined : checkAges(travelers, { under, on: first }, fares);
  };
  return (
    checkCount(travelers, headCount(party)) ??
    checkFares(ADULT_FARE_AGE) ??
    tooOldForLap ??
    checkFares(SEAT_AGE)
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
