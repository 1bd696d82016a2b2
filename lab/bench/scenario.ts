import type { Kind } from "@/lib/travel/offer";
import { addDays, type Day } from "@/lib/travel/time";
import { FAULT_TABLE, SELLERS, type Seller } from "@/sandbox/control/fault-table";
import type { Move } from "../scenarios/scenario";
import { US_HUBS, WESTERN_CITIES } from "../trips/cities";
import { drawShape, drawTrip, type Trip } from "../trips/draw-trip";
import { type Random, randomFor } from "../trips/random";
import {
  commandsFor,
  type Party,
  partsAskedIn,
  type Request,
  spanWords,
  wordsFor,
} from "../trips/request";
import type { Script } from "./compare";
import { TROUBLES } from "./troubles";

export type BenchScenario = Script & {
  request: string;
  trip: Trip;
  /** Null when no fault is set. */
  trouble: string | null;
  /** One for each distinct supplier, product, places, dates, party and cabin. */
  leastSearches: number;
};

type Saying = Extract<Move, { do: "say" }>;

/** A Tuesday morning in America, hours from any midnight at which a deadline would turn. */
const NOW = "2027-03-09T15:20:00Z";
/** Past the longest wait, and the hour for which an undo is tried. */
const SETTLING_MINUTES = 180;
const GIVES_UP_BUSINESS = "Economy is fine";
const SEARCH_OUTAGE = "One supplier's search is down";

const MIXES: Kind[][] = [
  ["flight"],
  ["flight"],
  ["hotel"],
  ["hotel"],
  ["hotel", "car"],
  ["flight", "car"],
  ...Array<Kind[]>(3).fill(["flight", "hotel"]),
  ["flight", "hotel", "car"],
];
const PARTIES: Party[] = [
  { adults: 1 },
  { adults: 1 },
  { adults: 1 },
  { adults: 2 },
  { adults: 2, childAges: [7] },
];
const INVENTED_HOTELS = [
  "Grand Meridian Sky Palace",
  "Azure Crown Regency",
  "Velvet Harbor Royale",
];
const FOLLOW_UPS: Record<Kind, string[]> = {
  flight: ["Cheaper flights", "Earlier flights", "Later flights", "Show me those again"],
  hotel: ["Cheaper hotels", "At least 3 stars", "Closer to the centre", "Show me more hotels"],
  car: ["Show me those again"],
};

/** Scenario `index` of a seed depends on nothing else, so a short run is the start of a long one. */
export function scenarioAt(seed: number, index: number): BenchScenario {
  const random = randomFor(seed, `bench ${index}`);
  const first = addDays(NOW.slice(0, 10), random.between(7, 45));
  const drawn = drawTrip(random, drawShape(random, true), {
    origins: US_HUBS,
    destinations: WESTERN_CITIES,
    mixes: MIXES,
    first,
    hasCars: true,
  });
  const kinds = partsAskedIn(drawn).map(({ kind }) => kind);
  const policy = random.pick(["corporate", "leisure"] as const);
  const party = random.pick(policy === "corporate" ? PARTIES.slice(0, -1) : PARTIES);
  const request = openingFor(random, { ...drawn, party }, policy === "corporate");
  const days = drawn.shape === "plain" && random.chance(0.15) ? daysOf(drawn) : undefined;
  const trip = days ? aDayLater(drawn) : drawn;
  const talk: Saying[] = [
    ...request,
    ...Array.from({ length: random.pick([0, 0, 1, 1, 2]) }, () =>
      say(random.pick(FOLLOW_UPS[random.pick(kinds)])),
    ),
    ...(days ? [say(`Make it ${spanWords(laterSpan(days))}`)] : []),
  ];
  const [trouble, faultsFor] = random.chance(0.5)
    ? random.pick([...Object.entries(TROUBLES), [SEARCH_OUTAGE, undefined] as const])
    : [null];
  const down = trouble === SEARCH_OUTAGE ? random.pick(["amadeus", "duffel"] as const) : undefined;
  const outages = (["flight.search", "hotel.search"] as const).flatMap((on) =>
    down ? { on, do: "http_500" as const, supplier: down, times: 1_000 } : [],
  );
  const confirm: Move = { do: "confirm" };
  const booking: Move[] = faultsFor
    ? [
        { do: "fault", faults: faultsFor({ random, kinds }) },
        confirm,
        { do: "clock", minutes: SETTLING_MINUTES },
      ]
    : [confirm];
  const otherCabin: Kind[] = request.some(({ text }) => text === GIVES_UP_BUSINESS)
    ? ["flight"]
    : [];
  const searched = [...kinds, ...otherCabin, ...(days ? kinds : [])];
  return {
    world: {
      seed,
      now: NOW,
      suppliers: stockistsFor(random, kinds, down),
      hotelRates: random.pick(["flexible", "nonrefundable", null] as const) ?? undefined,
      faults: outages,
    },
    policy,
    steps: [...talk, { do: "choose" }, { do: "travelers", driverAge: trip.driverAge }, ...booking],
    asked: partsAskedIn(trip),
    reaction: trip.reaction,
    request: request[0].text,
    trip,
    trouble,
    // A search that a supplier refuses is not billed.
    leastSearches: searched
      .flatMap((kind) => FAULT_TABLE[`${kind}.search`].suppliers)
      .filter((seller) => seller !== down).length,
  };
}

/** Every supplier is asked and bills, but few have stock, so that each gets its share of sales. */
function stockistsFor(random: Random, kinds: Kind[], down: Seller | undefined): Seller[] {
  const answering = SELLERS.filter((seller) => seller !== down);
  // Only Sabre rents cars.
  const first = kinds.includes("car") ? "sabre" : random.pick(answering);
  return [...new Set([first, ...(random.chance(0.25) ? [random.pick(answering)] : [])])];
}

/** Some travelers begin by asking for what they cannot have, and then give it up. */
function openingFor(random: Random, request: Request, isBusiness: boolean): [Saying, ...Saying[]] {
  const { shape, legs, stays } = request;
  const words = wordsFor(request);
  const sent = { ...say(words), commands: commandsFor(request) };
  // Only commands can ask for a second ticket.
  if (request.outing) return [sent];
  if (shape === "plain" && stays.length > 0 && random.chance(0.12)) {
    return [
      say(`${words}. I want to stay at the ${random.pick(INVENTED_HOTELS)}`),
      say("Any hotel is fine"),
    ];
  }
  if (isBusiness && legs.length > 0 && random.chance(0.15)) {
    return [say(`${words}. Business class, please`), say(GIVES_UP_BUSINESS)];
  }
  return [random.chance(0.4) ? sent : say(words)];
}

function say(text: string): Saying {
  return { do: "say", text };
}

/** The first and last day of a plain trip. A one-way flight has no last. */
function daysOf({ legs: [out, back], stays }: Trip): [Day, Day] | undefined {
  return out && back ? [out.day, back.day] : stays[0]?.days;
}

function laterSpan([first, last]: [Day, Day]): [Day, Day] {
  return [addDays(first, 1), addDays(last, 1)];
}

function aDayLater({ legs, stays, car, ...trip }: Trip): Trip {
  return {
    ...trip,
    legs: legs.map((leg) => ({ ...leg, day: addDays(leg.day, 1) })),
    stays: stays.map(({ days, night, ...stay }) => ({
      ...stay,
      days: days && laterSpan(days),
      night: addDays(night, 1),
    })),
    car: car && { ...car, days: car.days && laterSpan(car.days) },
  };
}
