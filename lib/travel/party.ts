import { z } from "zod";
import { ageOn, type Day, daySchema } from "./time";

export const ADULT_AGE = 18;
/** From this age, airlines charge the adult fare. */
export const ADULT_FARE_AGE = 12;
/** From this age, a child needs a seat. */
export const SEAT_AGE = 2;

/** Who travels, as far as a search needs to know. */
export const partySchema = z.object({
  adults: z.number().int().min(1),
  /** Those with a seat of their own. */
  childAges: z.array(
    z
      .number()
      .int()
      .min(0)
      .max(ADULT_AGE - 1),
  ),
  lapInfants: z.number().int().min(0),
});
export type Party = z.infer<typeof partySchema>;

export const roomSchema = partySchema.pick({ adults: true, childAges: true });
export type Room = z.infer<typeof roomSchema>;

/** Airlines sell at most this many seats in one booking. */
export const MAX_SEATS = 9;
/** With an infant on every lap. */
export const MAX_TRAVELERS = 2 * MAX_SEATS;

export function headCount(party: Party): number {
  return party.adults + party.childAges.length + party.lapInfants;
}

/** Everyone but those on a lap. They come first in the party. */
export function seatedCount(party: Party): number {
  return party.adults + party.childAges.length;
}

/**
 * The party's places in the order in which airlines are given them: the adults, the children from
 * the oldest down, and then those on a lap.
 */
export function placesBySeniority(party: Party): number[] {
  const ageAt = (place: number): number =>
    place < party.adults ? ADULT_AGE : (party.childAges[place - party.adults] ?? -1);
  return Array.from({ length: headCount(party) }, (_, place) => place).sort(
    (a, b) => ageAt(b) - ageAt(a),
  );
}

/** People in that same order. Adults stay as they were named, so that the first is the first. */
export function bySeniority<T extends { bornOn: Day }>(people: T[], party: Party): T[] {
  const oldestFirst = people.toSorted((a, b) => a.bornOn.localeCompare(b.bornOn));
  const adults = oldestFirst.slice(0, party.adults);
  return [
    ...people.filter((person) => adults.includes(person)),
    ...oldestFirst.slice(party.adults),
  ];
}

/** Who has a place in the party, whatever the order in which they were named. */
export function personAt<T extends { bornOn: Day }>(
  people: T[],
  party: Party,
  place: number,
): T | undefined {
  return bySeniority(people, party)[placesBySeniority(party).indexOf(place)];
}

export function occupancyOf(rooms: readonly Room[]): number {
  return rooms.reduce((count, room) => count + room.adults + room.childAges.length, 0);
}

/** Deals the party out evenly. Every room gets an adult, so there may be fewer than asked for. */
export function shareRooms(party: Party, wanted: number): Room[] {
  const count = Math.min(wanted, party.adults);
  const children = [...party.childAges, ...Array<number>(party.lapInfants).fill(1)];
  return Array.from({ length: count }, (_, room) => ({
    adults: Math.ceil((party.adults - room) / count),
    childAges: children.filter((_, child) => count - 1 - (child % count) === room),
  }));
}

/** The party that these people are on a day. At most `lapInfants` of them go without a seat. */
export function partyOn(day: Day, travelers: Traveler[], lapInfants: number): Party {
  const ages = travelers.map(({ bornOn }) => ageOn(bornOn, day)).toSorted((a, b) => a - b);
  const onLaps = Math.min(lapInfants, ages.filter((age) => age < SEAT_AGE).length);
  const childAges = ages.slice(onLaps).filter((age) => age < ADULT_AGE);
  return { adults: ages.length - onLaps - childAges.length, childAges, lapInfants: onLaps };
}

/** "First name unknown": IATA's given name for someone who has one name, which is then the family's. */
export const NO_GIVEN_NAME = "FNU";

const personName = z
  .string()
  .transform((name) => name.normalize("NFKC").replace(/[’‘`]/g, "'").replace(/\s+/g, " ").trim())
  .pipe(
    z
      .string()
      .min(1, `A name is needed. An only name is the familyName, with givenName "${NO_GIVEN_NAME}"`)
      .max(60, "A name can have at most 60 characters")
      .regex(
        /^\p{Script=Latin}[\p{Script=Latin}\p{M} '.,-]*$/u,
        "Write the name in Latin letters, as it is in the passport",
      ),
  );

export const travelerSchema = z.object({
  givenName: personName,
  familyName: personName,
  bornOn: daySchema,
  gender: z.enum(["female", "male", "unspecified"]),
  /** Some suppliers need one. It follows from the gender where that is given. */
  title: z.enum(["mr", "ms", "mrs", "miss", "dr"]).optional(),
  /** These three are requests to the airline. A meal is an IATA code, such as VGML. */
  meal: z
    .string()
    .regex(/^[A-Z]{2}ML$/, "Expected a meal code, such as VGML")
    .optional(),
  seat: z.enum(["aisle", "window"]).optional(),
  loyalty: z
    .object({
      airline: z.string().trim().toUpperCase().length(2, "Expected an airline code, such as UA"),
      number: z
        .string()
        .transform((number) => number.replace(/[\s-]/g, "").toUpperCase())
        .pipe(
          z.string().regex(/^[A-Z0-9]{4,20}$/, "A loyalty number has 4 to 20 letters or digits"),
        ),
    })
    .optional(),
});
export type Traveler = z.infer<typeof travelerSchema>;

export function fullNameOf({
  givenName,
  familyName,
}: Pick<Traveler, "givenName" | "familyName">): string {
  return givenName === NO_GIVEN_NAME ? familyName : `${givenName} ${familyName}`;
}

/** A car is rented in the name of the first adult. */
export function driverOf(travelers: Traveler[], pickUpDay: Day): Traveler | undefined {
  return travelers.find(({ bornOn }) => ageOn(bornOn, pickUpDay) >= ADULT_AGE);
}

const contactSchema = z.object({
  email: z.string().trim().max(254).pipe(z.email("That is not an email address")),
  phone: z
    .string()
    .transform((phone) => phone.normalize("NFKC").replace(/[\s()./\u2010-\u2015-]/g, ""))
    .pipe(z.string().regex(/^\+?\d{7,15}$/, "A phone number has 7 to 15 digits")),
});

/** The names on the booking, and how to reach them. */
export const manifestSchema = z.object({
  contact: contactSchema,
  travelers: z.array(travelerSchema).min(1).max(MAX_TRAVELERS),
});
export type Manifest = z.infer<typeof manifestSchema>;

const typed = z.string().max(254);

/** As much of a manifest as has been typed in the chat. It is checked once it is whole. */
export const travelerDraftSchema = z.object({
  contact: z.object({ email: typed, phone: typed }).partial(),
  travelers: z.array(travelerSchema.partial()).max(MAX_TRAVELERS),
});
export type TravelerDraft = z.infer<typeof travelerDraftSchema>;
