import type { Kind } from "@/lib/travel/offer";
import { addDays, type Day } from "@/lib/travel/time";
import { type City, EUROPEAN_HUBS, NEIGHBOURS, US_HUBS } from "./cities";
import type { Random } from "./random";

// The trips that the simulation's and the benchmark's travelers ask for.

export const SOUND_SHAPES = ["plain", "open_jaw", "tour", "some_nights", "road_trip"] as const;
/** Each cannot be taken as it is asked for, or makes no sense. */
export const DOUBTFUL_SHAPES = [
  "overlapping_legs",
  "wrong_town",
  "wrong_nights",
  "young_driver",
] as const;
export type Shape = (typeof SOUND_SHAPES)[number] | (typeof DOUBTFUL_SHAPES)[number];

/** What a traveler does about a warning. One who accepts warnings takes a refusal's mend. */
export type Reaction = "mends" | "accepts" | "gives_up";

export type Leg = { from: City; to: City; day: Day; departBefore?: string };
/** With neither `days` nor `nights`, a stay follows the flights. */
export type Stay = {
  city: City;
  days?: [checkIn: Day, checkOut: Day];
  nights?: number;
  /** A night that it covers, on whatever day the flight lands. */
  night: Day;
};
export type Car = { city: City; dropOffCity?: City; days?: [pickUp: Day, dropOff: Day] };

type Route = {
  legs: Leg[];
  /** A second ticket, for an outing within the first. */
  outing?: Leg[];
  stays: Stay[];
  car?: Car;
  driverAge?: number;
};
export type Trip = Route & { shape: Shape; reaction: Reaction };

export type Setting = {
  origins: City[];
  destinations: City[];
  /** The products of a plain trip are one of these. */
  mixes: Kind[][];
  first: Day;
  hasCars: boolean;
};

type Draw = Setting & { random: Random; home: City; away: City; dayAt(days: number): Day };

const SHAPES: Shape[] = [
  ...Array<Shape>(16).fill("plain"),
  ...Array<Shape>(3).fill("open_jaw"),
  ...Array<Shape>(3).fill("tour"),
  "some_nights",
  "road_trip",
  ...DOUBTFUL_SHAPES,
];

const ROUTES: Record<Shape, (draw: Draw) => Route> = {
  plain({ random, mixes, hasCars, home, away, first, dayAt }) {
    const kinds = random.pick(mixes.filter((mix) => hasCars || !mix.includes("car")));
    const length = random.between(3, 7);
    const flies = kinds.includes("flight");
    const days: Stay["days"] = flies ? undefined : [first, dayAt(length)];
    const isOneWay = flies && kinds.length === 1 && random.chance(0.5);
    return {
      legs: flies ? roundTrip(home, away, first, dayAt(length)).slice(0, isOneWay ? 1 : 2) : [],
      stays: kinds.includes("hotel") ? [{ city: away, days, night: dayAt(length - 1) }] : [],
      car: kinds.includes("car") ? { city: away, days } : undefined,
    };
  },
  open_jaw({ random, hasCars, home, first, dayAt }) {
    const [into, outOf] = random.pick(NEIGHBOURS.filter((pair) => !pair.includes(home)));
    return {
      legs: [
        { from: home, to: into, day: first },
        { from: outOf, to: home, day: dayAt(8) },
      ],
      stays: [
        { city: into, nights: 3, night: dayAt(2) },
        { city: outOf, night: dayAt(7) },
      ],
      car: hasCars && random.chance(0.5) ? { city: into, dropOffCity: outOf } : undefined,
    };
  },
  tour({ random, destinations, home, away, first, dayAt }) {
    const next = random.pick(destinations.filter((city) => city !== home && city !== away));
    return {
      legs: [
        { from: home, to: away, day: first },
        { from: away, to: next, day: dayAt(4) },
        { from: next, to: home, day: dayAt(8) },
      ],
      stays: [
        { city: away, night: dayAt(3) },
        { city: next, night: dayAt(7) },
      ],
    };
  },
  some_nights: ({ home, away, first, dayAt }) => ({
    legs: roundTrip(home, away, first, dayAt(7)),
    stays: [{ city: away, days: [dayAt(3), dayAt(5)], night: dayAt(4) }],
  }),
  road_trip({ random, hasCars, first, dayAt }) {
    const [start, end] = random.pick(NEIGHBOURS);
    return {
      legs: [],
      stays: [
        { city: start, days: [first, dayAt(2)], night: first },
        { city: end, days: [dayAt(2), dayAt(5)], night: dayAt(4) },
      ],
      car: hasCars ? { city: start, dropOffCity: end, days: [first, dayAt(5)] } : undefined,
    };
  },
  overlapping_legs({ random, first, dayAt }) {
    const [home, via] = [random.pick(US_HUBS), random.pick(EUROPEAN_HUBS)];
    const away = random.pick(EUROPEAN_HUBS.filter((city) => city !== via));
    return {
      legs: roundTrip(home, via, first, dayAt(7)),
      // No airline sells legs that overlap on one ticket. This one leaves as the first is landing.
      outing: [
        { from: via, to: away, day: dayAt(1), departBefore: "08:00" },
        { from: away, to: via, day: dayAt(5) },
      ],
      stays: [],
    };
  },
  wrong_town({ random, first, dayAt }) {
    const home = random.pick(US_HUBS);
    const away = random.pick(US_HUBS.filter((city) => city !== home));
    return {
      legs: roundTrip(home, away, first, dayAt(4)),
      stays: [{ city: random.pick(EUROPEAN_HUBS), night: dayAt(3) }],
    };
  },
  wrong_nights: ({ home, away, first, dayAt }) => ({
    legs: roundTrip(home, away, first, dayAt(5)),
    stays: [{ city: away, days: [dayAt(3), dayAt(8)], night: dayAt(4) }],
  }),
  young_driver: ({ home, away, first, dayAt }) => ({
    legs: roundTrip(home, away, first, dayAt(4)),
    stays: [],
    car: { city: away },
    driverAge: 19,
  }),
};

export function drawShape(random: Random, hasCars: boolean): Shape {
  return random.pick(SHAPES.filter((shape) => hasCars || shape !== "young_driver"));
}

export function drawTrip(random: Random, shape: Shape, setting: Setting): Trip {
  const home = random.pick(setting.origins);
  const away = random.pick(setting.destinations.filter((city) => city !== home));
  const dayAt = (days: number): Day => addDays(setting.first, days);
  const route = ROUTES[shape]({ ...setting, random, home, away, dayAt });
  return { ...route, shape, reaction: reactionTo(random, shape) };
}

export function ticketsOf({ legs, outing = [] }: Trip): Leg[][] {
  return [legs, outing].filter((ticket) => ticket.length > 0);
}

function reactionTo(random: Random, shape: Shape): Reaction {
  // The empty nights are what this traveler asked for.
  if (shape === "some_nights") return "accepts";
  const isDoubtful = DOUBTFUL_SHAPES.some((each) => each === shape);
  return random.pick(["mends", "mends", "mends", "accepts", isDoubtful ? "gives_up" : "mends"]);
}

function roundTrip(home: City, away: City, out: Day, back: Day): Leg[] {
  return [
    { from: home, to: away, day: out },
    { from: away, to: home, day: back },
  ];
}
