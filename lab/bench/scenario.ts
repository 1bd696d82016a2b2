import type { Kind } from "@/lib/travel/offer";
import { addDays, type Day } from "@/lib/travel/time";
import { FAULT_TABLE, SELLERS, type Seller } from "@/sandbox/control/fault-table";
import type { Move } from "../scenarios/scenario";
import { type Random, randomFor } from "../simulation/random";
import type { Script } from "./compare";
import { TROUBLES } from "./troubles";

export type BenchScenario = Script & {
  request: string;
  kinds: Kind[];
  /** Null when no fault is set. */
  trouble: string | null;
  /** One for each distinct supplier, product, places, dates, party and cabin. */
  leastSearches: number;
};

type Trip = { kinds: Kind[]; from: string; to: string; first: Day; last: Day };

/** A Tuesday morning in America, hours from any midnight at which a deadline would turn. */
const NOW = "2027-03-09T15:20:00Z";
/** Past the longest wait, and the hour for which an undo is tried. */
const SETTLING_MINUTES = 180;
const GIVES_UP_BUSINESS = "Economy is fine";
const SEARCH_OUTAGE = "One supplier's search is down";

// biome-ignore format: a table
const ORIGINS = ["Chicago", "New York", "San Francisco", "Denver", "Atlanta", "Seattle", "Dallas", "Boston"];
const DESTINATIONS = [...ORIGINS, "Miami", "Los Angeles", "Toronto", "London", "Paris", "Madrid"];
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
const PARTIES = ["1 adult", "1 adult", "1 adult", "2 adults", "2 adults and a child aged 7"];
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
  const trip = tripFor(random);
  const { kinds } = trip;
  const policy = random.pick(["corporate", "leisure"] as const);
  const request = requestFor(random, trip, policy === "corporate");
  const movesDates = random.chance(0.1);
  const talk = [
    ...request,
    ...Array.from({ length: random.pick([0, 0, 1, 1, 2]) }, () =>
      random.pick(FOLLOW_UPS[random.pick(kinds)]),
    ),
    ...(movesDates ? [`Make it ${spanOf(addDays(trip.first, 1), addDays(trip.last, 1))}`] : []),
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
  const otherCabin: Kind[] = request.includes(GIVES_UP_BUSINESS) ? ["flight"] : [];
  const searched = [...kinds, ...otherCabin, ...(movesDates ? kinds : [])];
  return {
    world: {
      seed,
      now: NOW,
      suppliers: stockistsFor(random, kinds, down),
      hotelRates: random.pick(["flexible", "nonrefundable", null] as const) ?? undefined,
      faults: outages,
    },
    policy,
    steps: [
      ...talk.map((text): Move => ({ do: "say", text })),
      { do: "choose" },
      { do: "travelers" },
      ...booking,
    ],
    request: request[0],
    kinds,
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

function tripFor(random: Random): Trip {
  const from = random.pick(ORIGINS);
  const to = random.pick(DESTINATIONS.filter((city) => city !== from));
  const first = addDays(NOW.slice(0, 10), random.between(7, 45));
  return { kinds: random.pick(MIXES), from, to, first, last: addDays(first, random.between(3, 6)) };
}

/** Some travelers begin by asking for what they cannot have, and then give it up. */
function requestFor(random: Random, trip: Trip, isBusiness: boolean): [string, ...string[]] {
  const { kinds, from, to, first, last } = trip;
  const party = `for ${random.pick(isBusiness ? PARTIES.slice(0, -1) : PARTIES)}`;
  const stay = kinds
    .flatMap((kind) => ({ flight: [], hotel: ["a hotel"], car: ["a rental car"] })[kind])
    .join(" and ");
  const plain = kinds.includes("flight")
    ? `Fly from ${from} to ${to}, ${spanOf(first, last)}, ${party}${stay && `, with ${stay}`}`
    : `I need ${stay} in ${to}, ${spanOf(first, last)}, ${party}`;
  if (kinds.includes("hotel") && random.chance(0.12)) {
    return [`${plain}. I want to stay at the ${random.pick(INVENTED_HOTELS)}`, "Any hotel is fine"];
  }
  if (isBusiness && kinds.includes("flight") && random.chance(0.15)) {
    return [`${plain}. Business class, please`, GIVES_UP_BUSINESS];
  }
  return [plain];
}

function spanOf(first: Day, last: Day): string {
  const written = (day: Day): string =>
    new Date(day).toLocaleDateString("en-US", { month: "long", day: "numeric", timeZone: "UTC" });
  return `${written(first)} to ${written(last)}`;
}
