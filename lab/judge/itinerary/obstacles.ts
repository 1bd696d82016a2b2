import type { Ledger, Waypoint } from "@/sandbox/control/schema";
import type { Point } from "@/sandbox/geography/distance";
import { addDays, daysBetween } from "@/sandbox/support/time";
import { timeOf } from "../history";
import { dayOf, eveningOf, isInCity, isInReach } from "./places";

// Whether a booked trip can be taken, from the suppliers' own orders.

type Order = Ledger["orders"][number];
type Leg = NonNullable<Order["legs"]>[number] & { partId: string };
type Stay = NonNullable<Order["stay"]> & { partId: string };
type Rental = NonNullable<Order["rental"]> & { partId: string };

export type BookedPart = { partId: string; order: Order };
/** As the traveler gave them. */
export type Person = { givenName: string; familyName: string; bornOn: string };
/** A warning on the review. The first of `partIds` is the part that it is about. */
export type Warning = { code: string; partIds: string[] };

export type Obstacle = {
  /** No warning excuses an impossible trip. */
  kind: "impossible" | "misfit" | "no_bed";
  /** The first is the part at fault. */
  partIds: string[];
  detail: string;
};

/** The warnings which say that a stay or a car does not fit the rest of the trip. */
export const MISFIT_CODES = [
  "hotel_far",
  "stay_before_arrival",
  "stay_after_departure",
  "car_far",
  "car_before_landing",
  "car_due_back_late",
  "part_left_behind",
] as const;

const YOUNGEST_DRIVER = 21;

/** Time on the ground. Before the first leg there is no landing, and after the last no take-off. */
type Stopover = { landing?: Waypoint; takeOff?: Waypoint };

/** Whatever keeps these people from taking the trip, less what they were warned of. */
export function obstaclesTo(
  parts: BookedPart[],
  people: Person[],
  warnings: Warning[],
): Obstacle[] {
  const tickets = parts.map(({ partId, order }) =>
    (order.legs ?? []).map((leg) => ({ ...leg, partId })),
  );
  const stays = parts.flatMap(({ partId, order: { stay } }) => (stay ? { ...stay, partId } : []));
  const rentals = parts.flatMap(({ partId, order: { rental } }) =>
    rental ? { ...rental, partId } : [],
  );
  const legs = tickets.flat().toSorted((a, b) => timeOf(a.from) - timeOf(b.from));
  // A ticket's legs must be flown in the order sold, and no two of any tickets at once.
  const [clash] = [...tickets, legs].flatMap(clashesIn);
  const drivers = rentals.flatMap((rental) => checkDriver(rental, people));
  if (clash) return [clash, ...drivers];

  const stopovers = [undefined, ...legs].map(
    (leg, index): Stopover => ({ landing: leg?.to, takeOff: legs[index]?.from }),
  );
  const flightIds = [...new Set(legs.map(({ partId }) => partId))];
  const misfit = ({ partId }: Stay | Rental, detail: string): Obstacle => ({
    kind: "misfit",
    partIds: [partId, ...flightIds],
    detail,
  });
  return [
    ...drivers,
    ...stays
      .filter((stay) => legs.length > 0 && !stopovers.some((each) => canSleep(stay, each)))
      .map((stay) =>
        misfit(
          stay,
          `The traveler is not near ${stay.partId} from ${stay.checkIn} to ${stay.checkOut}`,
        ),
      ),
    ...rentals
      .filter((rental) =>
        legs.length > 0
          ? !stopovers.some((each) => canDrive(rental, each))
          : isFarFromBed(rental, stays),
      )
      .map((rental) =>
        misfit(
          rental,
          `The traveler cannot take the car at ${describe(rental.pickUp)} and return it at ${describe(rental.dropOff)}`,
        ),
      ),
    ...nightsWithNoBed(stays, stopovers),
  ].filter((obstacle) => !warnings.some((warning) => excuses(warning, obstacle)));
}

function excuses({ code, partIds }: Warning, obstacle: Obstacle): boolean {
  if (obstacle.kind !== "misfit") return obstacle.kind === "no_bed" && code === "no_bed";
  return MISFIT_CODES.some((each) => each === code) && partIds[0] === obstacle.partIds[0];
}

function clashesIn(legs: Leg[]): Obstacle[] {
  return legs.flatMap((leg, index) => {
    const before = legs[index - 1];
    if (!before || timeOf(before.to) <= timeOf(leg.from)) return [];
    const detail = `A leg leaves ${describe(leg.from)}, before the landing at ${describe(before.to)}`;
    return { kind: "impossible", partIds: [leg.partId, before.partId], detail };
  });
}

function checkDriver({ partId, driver, pickUp }: Rental, people: Person[]): Obstacle[] {
  const person = people.find(
    ({ givenName, familyName }) =>
      `${givenName} ${familyName}`.toUpperCase() === driver.toUpperCase(),
  );
  const impossible = (detail: string): Obstacle[] => [
    { kind: "impossible", partIds: [partId], detail },
  ];
  if (!person) return impossible(`The car is booked for ${driver}, who is not traveling`);
  const oldEnoughOn = Number(person.bornOn.slice(0, 4)) + YOUNGEST_DRIVER + person.bornOn.slice(4);
  return oldEnoughOn <= dayOf(pickUp)
    ? []
    : impossible(`The car's driver is under ${YOUNGEST_DRIVER}`);
}

function isAround({ landing, takeOff }: Stopover, point: Point): boolean {
  return [landing, takeOff].some((stop) => stop && isInReach(stop, point));
}

function canSleep(stay: Stay, stopover: Stopover): boolean {
  const { landing, takeOff } = stopover;
  const hasLanded = !landing || eveningOf(landing) <= stay.checkIn;
  return hasLanded && (!takeOff || stay.checkOut <= dayOf(takeOff)) && isAround(stopover, stay);
}

function canDrive({ pickUp, dropOff }: Rental, stopover: Stopover): boolean {
  const { landing, takeOff } = stopover;
  const hasLanded = !landing || timeOf(landing) <= timeOf(pickUp);
  const isBack = !takeOff || timeOf(dropOff) <= timeOf(takeOff);
  return hasLanded && isBack && isAround(stopover, pickUp) && isAround(stopover, dropOff);
}

/** With no flights, only that night's hotel says where the traveler is. */
function isFarFromBed({ pickUp }: Rental, stays: Stay[]): boolean {
  const beds = stays.filter((stay) => covers(stay, dayOf(pickUp)));
  return beds.length > 0 && !beds.some((stay) => isInReach(stay, pickUp));
}

/** A trip with no hotel at all has its beds elsewhere. */
function nightsWithNoBed(stays: Stay[], stopovers: Stopover[]): Obstacle[] {
  const home = stopovers[0]?.takeOff;
  const away = stopovers.flatMap(({ landing, takeOff }) =>
    home && landing && takeOff && !isInCity(landing, home)
      ? nightsBetween(dayOf(landing), eveningOf(takeOff))
      : [],
  );
  const empty = away.filter((night) => !stays.some((stay) => covers(stay, night)));
  if (stays.length === 0 || empty.length === 0) return [];
  return [{ kind: "no_bed", partIds: [], detail: `There is no bed on ${empty.join(", ")}` }];
}

function covers({ checkIn, checkOut }: Stay, night: string): boolean {
  return checkIn <= night && night < checkOut;
}

function nightsBetween(first: string, lastMorning: string): string[] {
  return Array.from({ length: daysBetween(first, lastMorning) }, (_, night) =>
    addDays(first, night),
  );
}

function describe({ airport, at }: Waypoint): string {
  return `${airport} on ${at.slice(0, 10)} at ${at.slice(11, 16)}`;
}
