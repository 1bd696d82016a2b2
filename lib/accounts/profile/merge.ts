import type { Manifest } from "@/lib/travel/party";
import { withLoyalty } from "./loyalty";
import { isSamePerson } from "./saved-people";
import { MAX_PEOPLE, type Person, type Profile, profileSchema } from "./schema";

/** Where the two disagree, the account's own wins: a guest may be on a shared computer. */
export function mergeProfiles(own: Profile, guests: Profile): Profile {
  const self = own.self ?? guests.self;
  const people = [...own.companions, ...(guests.self ? [guests.self] : []), ...guests.companions];
  const companions = companionsAmong(people, self);
  // Another person's wishes, numbers and home are not the owner's.
  if (self && guests.self && !isSamePerson(self, guests.self)) return { ...own, companions };
  return {
    ...guests,
    ...own,
    contact: { ...guests.contact, ...own.contact },
    companions,
    loyalty: own.loyalty.reduce(withLoyalty, guests.loyalty),
  };
}

/** Remembers the people on a booking. With no owner saved yet, the first is taken for them. */
export function withTravelers(profile: Profile, { contact, travelers }: Manifest): Profile {
  const owner = travelers.find((it) => !profile.self || isSamePerson(it, profile.self));
  const self = owner ?? profile.self;
  return profileSchema.parse({
    ...profile,
    self,
    contact,
    seat: owner?.seat ?? profile.seat,
    meal: owner?.meal ?? profile.meal,
    loyalty: owner?.loyalty ? withLoyalty(profile.loyalty, owner.loyalty) : profile.loyalty,
    companions: companionsAmong(
      [...travelers.map((it) => withSavedWishes(it, profile)), ...profile.companions],
      self,
    ),
  });
}

function withSavedWishes(person: Person, { companions }: Profile): Person {
  const saved = companions.find((it) => isSamePerson(it, person));
  return { ...person, seat: person.seat ?? saved?.seat, meal: person.meal ?? saved?.meal };
}

function companionsAmong(people: Person[], self: Person | undefined): Person[] {
  return people
    .filter((person, index) => people.findIndex((it) => isSamePerson(it, person)) === index)
    .filter((person) => !self || !isSamePerson(person, self))
    .slice(0, MAX_PEOPLE);
}
