import {
  ADULT_AGE,
  type Manifest,
  occupancyOf,
  type Room,
  type Traveler,
} from "@/lib/travel/party";
import { ageOn, type Day } from "@/lib/travel/time";

/** A rate that sleeps the fullest room sleeps each of the others. */
export function fullestOf(rooms: readonly Room[]): Room {
  return rooms.reduce((most, room) => (occupancyOf([room]) > occupancyOf([most]) ? room : most));
}

/** Such as "2,1+7+1", for an offer's key. */
export function describeRooms(rooms: readonly Room[]): string {
  return rooms.map(({ adults, childAges }) => [adults, ...childAges].join("+")).join();
}

/** Undefined for an adult. */
export function childAgeOn(day: Day, { bornOn }: Traveler): number | undefined {
  const age = ageOn(bornOn, day);
  return age < ADULT_AGE ? age : undefined;
}

/** Who sleeps in one of the party's rooms. Beds are matched to people by age, adults first. */
export function guestsOf({ travelers }: Manifest, rooms: Room[], position: number): Traveler[] {
  const beds = rooms
    .flatMap(({ adults, childAges }, room) =>
      [...Array<number>(adults).fill(ADULT_AGE), ...childAges].map((age) => ({ age, room })),
    )
    .sort((a, b) => b.age - a.age);
  const oldestFirst = travelers.toSorted((a, b) => a.bornOn.localeCompare(b.bornOn));
  const adults = oldestFirst.slice(0, beds.filter(({ age }) => age === ADULT_AGE).length);
  // Adults keep the manifest's order, so that whoever is named first leads the first room.
  const sleepers = [
    ...travelers.filter((traveler) => adults.includes(traveler)),
    ...oldestFirst.slice(adults.length),
  ];
  return sleepers.filter((_, bed) => beds[bed]?.room === position);
}
