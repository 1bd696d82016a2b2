import type { Kind } from "@/lib/travel/offer";
import { addDays, type Day } from "@/lib/travel/time";
import { FAULT_TABLE, SELLERS, type Seller } from "@/sandbox/control/fault-table";
import type { Move } from "../scenarios/scenario";
import { type Dice, diceFor } from "../simulation/dice";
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
  const dice = diceFor(seed, `bench ${index}`);
  const trip = tripFor(dice);
  const { kinds } = trip;
  const policy = dice.pick(["corporate", "leisure"] as const);
  const request = requestFor(dice, trip, policy === "corporate");
  const movesDates = dice.chance(0.1);
  const talk = [
    ...request,
    ...Array.from({ length: dice.pick([0, 0, 1, 1, 2]) }, () =>
      dice.pick(FOLLOW_UPS[dice.pick(kinds)]),
    ),
    ...(movesDates ? [`Make it ${spanOf(addDays(trip.first, 1), addDays(trip.last, 1))}`] : []),
  ];

  const [trouble, faultsFor] = dice.chance(0.5)
    ? dice.pick([...Object.entries(TROUBLES), [SEARCH_OUTAGE, undefined] as const])
    : [null];
  const down = trouble === SEARCH_OUTAGE ? dice.pick(["amadeus", "duffel"] as const) : undefined;
  const outages = (["flight.search", "hotel.search"] as const).flatMap((on) =>
    down ? { on, do: "http_500" as const, supplier: down, times: 1_000 } : [],
  );
  const confirm: Move = { do: "confirm" };
  const booking: Move[] = faultsFor
    ? [
        { do: "fault", faults: faultsFor({ dice, kinds }) },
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
      suppliers: stockistsFor(dice, kinds, down),
      hotelRates: dice.pick(["flexible", "nonrefundable", null] as const) ?? undefined,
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
function stockistsFor(dice: Dice, kinds: Kind[], down: Seller | undefined): Seller[] {
  const answering = SELLERS.filter((seller) => seller !== down);
  // Only Sabre rents cars.
  const first = kinds.includes("car") ? "sabre" : dice.pick(answering);
  return [...new Set([first, ...(dice.chance(0.25) ? [dice.pick(answering)] : [])])];
}

function tripFor(dice: Dice): Trip {
  const from = dice.pick(ORIGINS);
  const to = dice.pick(DESTINATIONS.filter((city) => city !== from));
  const first = addDays(NOW.slice(0, 10), dice.between(7, 45));
  return { kinds: dice.pick(MIXES), from, to, first, last: addDays(first, dice.between(3, 6)) };
}

/** Some travelers begin by asking for what they cannot have, and then give it up. */
function requestFor(dice: Dice, trip: Trip, isBusiness: boolean): [string, ...string[]] {
  const { kinds, from, to, first, last } = trip;
  const party = `for ${dice.pick(isBusiness ? PARTIES.slice(0, -1) : PARTIES)}`;
  const stay = kinds
    .flatMap((kind) => ({ flight: [], hotel: ["a hotel"], car: ["a rental car"] })[kind])
    .join(" and ");
  const plain = kinds.includes("flight")
    ? `Fly from ${from} to ${to}, ${spanOf(first, last)}, ${party}${stay && `, with ${stay}`}`
    : `I need ${stay} in ${to}, ${spanOf(first, last)}, ${party}`;
  if (kinds.includes("hotel") && dice.chance(0.12)) {
    return [`${plain}. I want to stay at the ${dice.pick(INVENTED_HOTELS)}`, "Any hotel is fine"];
  }
  if (isBusiness && kinds.includes("flight") && dice.chance(0.15)) {
    return [`${plain}. Business class, please`, GIVES_UP_BUSINESS];
  }
  return [plain];
}

function spanOf(first: Day, last: Day): string {
  const written = (day: Day): string =>
    new Date(day).toLocaleDateString("en-US", { month: "long", day: "numeric", timeZone: "UTC" });
  return `${written(first)} to ${written(last)}`;
}
