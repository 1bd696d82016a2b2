import type { Kind } from "@/lib/travel/offer";
import { DAY_MS, MINUTE_MS } from "@/lib/travel/time";
import type { WorldOptions } from "@/sandbox/control/schema";
import { shoppingFaults } from "./faults";
import { type Random, randomFor } from "./random";
import type { WorldPlan } from "./stage";

/** What a traveler wants, and the world in which they ask for it. */
export type Scenario = { world: WorldPlan; policy: "corporate" | "leisure"; request: string };

/** A Monday. Worlds begin at any minute of that week, since void windows depend on the day. */
const FIRST_WEEK = Date.parse("2027-03-08T00:00:00Z");

const CITIES = (
  "Chicago,New York,San Francisco,Denver,Atlanta,Seattle,Miami,Dallas,Boston,Los Angeles," +
  "Toronto,Mexico City,London,Paris,Madrid,Frankfurt,Tokyo,Singapore,Dubai,Sydney"
).split(",");

const PRODUCT_MIXES: Kind[][] = [
  ["flight"],
  ["hotel"],
  ["car"],
  ["hotel", "car"],
  ["flight", "car"],
  ...Array<Kind[]>(4).fill(["flight", "hotel"]),
  ...Array<Kind[]>(3).fill(["flight", "hotel", "car"]),
];

const PARTIES = [
  ...Array(4).fill({ words: "1 adult", rooms: 1 }),
  { words: "2 adults", rooms: 1 },
  { words: "2 adults", rooms: 2 },
  { words: "3 adults", rooms: 3 },
  { words: "2 adults and 2 children aged 6 and 9", rooms: 2 },
];

// Sabre wins most sales where it has stock, so the others need worlds without it.
const STOCKISTS: NonNullable<WorldOptions["suppliers"]>[] = [
  ["amadeus", "sabre", "duffel"],
  ["amadeus", "sabre"],
  ["sabre", "duffel"],
  ["amadeus", "duffel"],
  ["sabre"],
  ["amadeus"],
  ["duffel"],
];

export function scenarioOf(seed: number): Scenario {
  const random = randomFor(seed, "scenario");
  const now = FIRST_WEEK + random.between(0, (7 * DAY_MS) / MINUTE_MS) * MINUTE_MS;
  const suppliers = random.pick(STOCKISTS);
  // Only Sabre rents cars.
  const kinds = random.pick(
    PRODUCT_MIXES.filter((mix) => suppliers.includes("sabre") || !mix.includes("car")),
  );
  const world: WorldPlan = {
    seed,
    now: new Date(now).toISOString(),
    suppliers,
    hotelRates: random.pick(["flexible", "nonrefundable", null] as const) ?? undefined,
    stripeWebhook: { delivery: random.pick(["once", "once", "twice", "late", "never"]) },
    // Long enough for a stop or a second Confirm to arrive while a write is in flight.
    writeLatencyMs: random.pick([0, 60]),
    faults: shoppingFaults(random, kinds),
  };
  const policy = random.pick(["corporate", "leisure", "leisure"] as const);
  return { world, policy, request: requestFor(random, kinds, now) };
}

function requestFor(random: Random, kinds: Kind[], now: number): string {
  const from = random.pick(CITIES);
  const to = random.pick(CITIES.filter((city) => city !== from));
  const leaves = now + random.pick([2, 3, 7, 14, 21, 45]) * DAY_MS;
  const [first, last] = [dayAt(leaves), dayAt(leaves + random.between(3, 7) * DAY_MS)];
  const { words, rooms } = random.pick(PARTIES);
  const hotel = rooms > 1 ? `a hotel with ${rooms} rooms` : "a hotel";
  const stay = kinds
    .filter((kind) => kind !== "flight")
    .map((kind) => (kind === "car" ? "a rental car" : hotel))
    .join(" and ");
  if (!kinds.includes("flight")) {
    return `I need ${stay} in ${to} from ${first} to ${last}, for ${words}`;
  }
  const back = stay || random.chance(0.5) ? `returning ${last}` : "one way";
  // The cheapest fares are often those that cannot be held.
  const fare = random.pick(["", "", ", no basic fares"]);
  return `Fly from ${from} to ${to} on ${first}, ${back}, for ${words}${fare}${stay && `, with ${stay}`}`;
}

function dayAt(time: number): string {
  return new Date(time).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
}
