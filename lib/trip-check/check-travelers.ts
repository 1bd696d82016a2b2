import { type Listing, nameOf } from "@/lib/travel/offer";
import { ADULT_AGE, driverOf, fullNameOf, type Traveler } from "@/lib/travel/party";
import { ageOn, localDayOf } from "@/lib/travel/time";
import { daysOf } from "@/lib/travel/travel-order";
import { isSameMetroArea } from "./distance";
import type { Finding, Leg } from "./finding";
import { type ChosenPart, idsOf, legsOf, legsOverlap, shareNight, shareTime } from "./parts";

/** A booking in another journey. It has no locator while it is still being made. */
export type OtherBooking = { listing: Listing; locator?: string; travelers: Traveler[] };

// Sabre's car search states no age terms, so these are the trade's usual ones.
const MINIMUM_DRIVER_AGE = 21;
const YOUNG_DRIVER_UNDER_AGE = 25;

const NAMES = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** Whether these people may take these parts, and do not hold the like already. */
export function checkTravelers(
  parts: ChosenPart[],
  travelers: Traveler[],
  elsewhere: OtherBooking[],
): Finding[] {
  if (travelers.length === 0) return [];
  return [
    ...checkForAdult(parts, travelers),
    ...parts.flatMap((part) => checkDriver(part, travelers)),
    ...parts.flatMap((part) => elsewhere.flatMap((other) => checkTwin(part, travelers, other))),
  ];
}

/** The first of the travelers who is also on the other booking. */
export function travelerOn(other: OtherBooking, travelers: Traveler[]): Traveler | undefined {
  return travelers.find((a) =>
    other.travelers.some(
      (b) => a.bornOn === b.bornOn && NAMES.compare(fullNameOf(a), fullNameOf(b)) === 0,
    ),
  );
}

function checkForAdult(parts: ChosenPart[], travelers: Traveler[]): Finding[] {
  const alone = parts.filter(({ listing }) =>
    travelers.every(({ bornOn }) => ageOn(bornOn, daysOf(listing).start) < ADULT_AGE),
  );
  const [on] = alone.map(({ listing }) => daysOf(listing).start).sort();
  return on ? [{ code: "child_alone", partIds: idsOf(...alone), on }] : [];
}

function checkDriver({ partId, listing }: ChosenPart, travelers: Traveler[]): Finding[] {
  if (listing.kind !== "car") return [];
  const day = localDayOf(listing.pickUp.at);
  const driver = driverOf(travelers, day);
  if (!driver) return [];
  const age = ageOn(driver.bornOn, day);
  if (age >= YOUNG_DRIVER_UNDER_AGE) return [];

  const isTooYoung = age < MINIMUM_DRIVER_AGE;
  const oldEnough = isTooYoung ? MINIMUM_DRIVER_AGE : YOUNG_DRIVER_UNDER_AGE;
  const older = travelers.find(({ bornOn }) => ageOn(bornOn, day) >= oldEnough);
  const facts = {
    partIds: [partId],
    driver: fullNameOf(driver),
    age,
    vendorName: listing.vendorName,
    olderTraveler: older && fullNameOf(older),
  };
  return isTooYoung
    ? [{ code: "driver_too_young", ...facts, minimumAge: oldEnough }]
    : [{ code: "young_driver_fee", ...facts, underAge: oldEnough }];
}

function checkTwin(part: ChosenPart, travelers: Traveler[], other: OtherBooking): Finding[] {
  const traveler = clashes(part, other.listing) && travelerOn(other, travelers);
  if (!traveler) return [];
  return [
    {
      code: "already_booked",
      partIds: [part.partId],
      traveler: fullNameOf(traveler),
      kind: other.listing.kind,
      name: nameOf(other.listing),
      start: daysOf(other.listing).start,
      locator: other.locator,
    },
  ];
}

function clashes({ partId, listing }: ChosenPart, held: Listing): boolean {
  if (listing.kind === "hotel") return held.kind === "hotel" && shareNight(listing, held);
  if (listing.kind === "car") return held.kind === "car" && shareTime(listing, held);
  if (held.kind !== "flight") return false;
  const heldLegs = legsOf({ partId, listing: held });
  return legsOf({ partId, listing }).some((a) =>
    heldLegs.some((b) => legsOverlap(a, b) || leaveAlike(a, b)),
  );
}

/** Two flights out of one city on one day are most likely one journey bought twice. */
function leaveAlike({ departure: a }: Leg, { departure: b }: Leg): boolean {
  return localDayOf(a.at) === localDayOf(b.at) && isSameMetroArea(a, b);
}
