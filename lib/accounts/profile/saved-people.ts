import { ADULT_AGE, type Party, SEAT_AGE } from "@/lib/travel/party";
import { ageOn, type Day } from "@/lib/travel/time";
import type { Person, Profile } from "./schema";

type Saved = Pick<Profile, "self" | "companions">;

/** Case and accents aside. The birth date tells a parent from a child of the same name. */
export function isSamePerson(a: Person, b: Partial<Person>): boolean {
  const isSame = (x: string, y = ""): boolean =>
    x.localeCompare(y, "en", { sensitivity: "base", ignorePunctuation: true }) === 0;
  return (
    a.bornOn === b.bornOn && isSame(a.givenName, b.givenName) && isSame(a.familyName, b.familyName)
  );
}

/** The owner first. Seats and meals are left off: a wish made for one trip comes before them. */
export function savedPeople({ self, companions }: Saved): Person[] {
  return [...(self ? [self] : []), ...companions].map(
    ({ givenName, familyName, bornOn, gender, title }) => {
      return { givenName, familyName, bornOn, gender, title };
    },
  );
}

/** A saved person of the right age for each adult, child and lap infant, where there is one. */
export function assignSavedPeople(saved: Saved, party: Party, day: Day): (Person | undefined)[] {
  const free = savedPeople(saved);
  const take = (fits: (age: number) => boolean): Person | undefined => {
    const index = free.findIndex(({ bornOn }) => fits(ageOn(bornOn, day)));
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };
  return [
    ...Array.from({ length: party.adults }, (_, seat) =>
      // The first seat is the owner's, and no companion is put there unasked.
      seat === 0 && !saved.self ? undefined : take((age) => age >= ADULT_AGE),
    ),
    ...party.childAges.map((wanted) => take((age) => age === wanted)),
    ...Array.from({ length: party.lapInfants }, () => take((age) => age < SEAT_AGE)),
  ];
}
