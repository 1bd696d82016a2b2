import type { Kind } from "@/lib/travel/offer";
import { DAY_MS, MINUTE_MS } from "@/lib/travel/time";
import type { WorldOptions } from "@/sandbox/control/schema";
import { WORLD_CITIES } from "../trips/cities";
import { drawShape, drawTrip, type Shape } from "../trips/draw-trip";
import { randomFor } from "../trips/random";
import type { Party, Request } from "../trips/request";
import { partsAskedIn } from "../trips/request";
import { shoppingFaults } from "./faults";
import type { WorldPlan } from "./stage";

/** What a traveler wants, and the world in which they ask for it. */
export type Scenario = {
  world: WorldPlan;
  policy: "corporate" | "leisure";
  request: Request;
  /** False where the request is sent as commands. */
  isTyped: boolean;
};

/** A Monday. Worlds begin at any minute of that week, since void windows depend on the day. */
const FIRST_WEEK = Date.parse("2027-03-08T00:00:00Z");

const PRODUCT_MIXES: Kind[][] = [
  ["flight"],
  ["hotel"],
  ["car"],
  ["hotel", "car"],
  ["flight", "car"],
  ...Array<Kind[]>(4).fill(["flight", "hotel"]),
  ...Array<Kind[]>(3).fill(["flight", "hotel", "car"]),
];

const PARTIES: Party[] = [
  ...Array<Party>(4).fill({ adults: 1 }),
  { adults: 2 },
  { adults: 2, rooms: 2 },
  { adults: 3, rooms: 3 },
  { adults: 2, childAges: [6, 9], rooms: 2 },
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

/** `aim` gives the trip that shape, in place of a drawn one. */
export function scenarioOf(seed: number, aim?: Shape): Scenario {
  const random = randomFor(seed, "scenario");
  const now = FIRST_WEEK + random.between(0, (7 * DAY_MS) / MINUTE_MS) * MINUTE_MS;
  // Only Sabre rents cars.
  const suppliers = random.pick(
    STOCKISTS.filter((each) => aim !== "young_driver" || each.includes("sabre")),
  );
  const hasCars = suppliers.includes("sabre");
  const leaves = now + random.pick([2, 3, 7, 14, 21, 45]) * DAY_MS;
  const trip = drawTrip(random, aim ?? drawShape(random, hasCars), {
    origins: WORLD_CITIES,
    destinations: WORLD_CITIES,
    mixes: PRODUCT_MIXES,
    first: new Date(leaves).toISOString().slice(0, 10),
    hasCars,
  });
  // The cheapest fares are often those that cannot be held.
  const request = {
    ...trip,
    party: random.pick(PARTIES),
    noBasicFares: random.chance(1 / 3) || undefined,
  };
  const kinds = partsAskedIn(trip).map(({ kind }) => kind);
  const world: WorldPlan = {
    seed,
    now: new Date(now).toISOString(),
    suppliers,
    hotelRates: random.pick(["flexible", "nonrefundable", null] as const) ?? undefined,
    stripeWebhook: { delivery: random.pick(["once", "once", "twice", "late", "never"]) },
    // Long enough for a stop or a second Confirm to arrive while a write is in flight.
    writeLatencyMs: random.pick([0, 60]),
    faults: shoppingFaults(random, kinds),
    quirks: randomFor(seed, "quirks").chance(0.5) ? ["stepped_refunds"] : [],
  };
  const policy = random.pick(["corporate", "leisure", "leisure"] as const);
  // Only commands can ask for a second ticket.
  return { world, policy, request, isTyped: random.chance(0.6) && !trip.outing };
}
