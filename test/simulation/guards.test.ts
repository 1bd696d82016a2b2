import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { flawsOf } from "@/lab/simulation/report";
import { simulate } from "@/lab/simulation/simulate";
import { DOUBTFUL_SHAPES } from "@/lab/trips/draw-trip";
import { openCancellations } from "@/lib/booking/act/cancellation-opening";
import { owing } from "@/lib/booking/act/refunds";
import { breachOfConsent } from "@/lib/booking/consent";
import { mayCreate } from "@/lib/booking/decide/send-once";
import { undoItem, undoPayment } from "@/lib/booking/decide/undo";
import { judgeOrder } from "@/lib/booking/status-check";
import { isSuppliersFault } from "@/lib/booking/trip/lost-order";
import { checkTrip } from "@/lib/trip-check/check-trip";
import { fault, IS_FULL_RUN } from "../booking/bookings";
import type { TestApp } from "../support/app";
import { startStage } from "./stage";

// Each guard runs as written until a test takes it out. The product has no switch for this.
vi.mock("@/lib/booking/consent", { spy: true });
vi.mock("@/lib/booking/decide/send-once", { spy: true });
vi.mock("@/lib/booking/decide/undo", { spy: true });
vi.mock("@/lib/booking/act/refunds", { spy: true });
vi.mock("@/lib/booking/act/cancellation-opening", { spy: true });
vi.mock("@/lib/booking/status-check", { spy: true });
vi.mock("@/lib/booking/trip/lost-order", { spy: true });
vi.mock("@/lib/trip-check/check-trip", { spy: true });

let app: TestApp;
beforeAll(async () => {
  app = await startStage({ HOLDFAST_LOG_LEVEL: "silent" });
});
afterEach(() => vi.resetAllMocks());
afterAll(() => app.stop());

const onFlights = (effect) => [fault("flight.hold", effect), fault("flight.book", effect)];

const GUARDS = [
  {
    guard: "the undo of orders",
    remove: () => vi.mocked(undoItem).mockReturnValue("undone"),
    rule: "no_orphan",
    // Reconciliation finds any other order that is left live, but cannot read an Amadeus hotel's.
    aim: [{ ...fault("hotel.book", "sold_out"), supplier: "amadeus", skip: 1 }],
    shape: "road_trip",
  },
  {
    guard: "the release of the card",
    remove: () => vi.mocked(undoPayment).mockReturnValue("undone"),
    rule: "money",
    aim: onFlights("sold_out"),
  },
  {
    guard: "the status check",
    remove: () => vi.mocked(judgeOrder).mockReturnValue("complete"),
    rule: "truth",
    aim: onFlights("pending"),
  },
  {
    guard: "send-once",
    remove: () => vi.mocked(mayCreate).mockReturnValue(true),
    rule: "one_order_per_item",
    aim: onFlights("drop_reply"),
  },
  {
    guard: "the consent check",
    remove: () => vi.mocked(breachOfConsent).mockReturnValue(undefined),
    rule: "consent",
    aim: [fault("flight.price", "price_up")],
  },
  {
    guard: "the refund of a cancellation",
    remove: () => vi.mocked(owing).mockImplementation((trip) => ({ trip })),
    rule: "money",
    aim: [],
    errand: "cancel",
  },
  {
    guard: "the supplier's evidence",
    remove: () => vi.mocked(isSuppliersFault).mockReturnValue(true),
    rule: "agency_money",
    aim: [],
    errand: "cancel",
  },
  {
    guard: "the second half of a change",
    remove: () => vi.mocked(openCancellations).mockResolvedValue(),
    rule: "no_orphan",
    aim: [],
    errand: "change",
  },
  ...DOUBTFUL_SHAPES.map((shape) => ({
    guard: `the trip check (${shape})`,
    remove: () => vi.mocked(checkTrip).mockReturnValue([]),
    rule: "right_trip",
    aim: [],
    shape,
  })),
];

// The quick run aims its faults at the guard. The full run draws them at random, as ever.
const [MOST_TRIPS, BATCH] = IS_FULL_RUN ? [200, 8] : [30, 1];

test.each(GUARDS)(
  "without $guard, the simulation reports a breach of $rule",
  async ({ remove, rule, aim, errand, shape }) => {
    remove();
    const flaws: string[] = [];
    const isBreach = (flaw: string) => flaw.startsWith(`${rule}:`);
    for (let seed = 1; seed <= MOST_TRIPS && !flaws.some(isBreach); seed += BATCH) {
      const plan = { seed, runs: BATCH, faults: IS_FULL_RUN ? undefined : aim, errand, shape };
      await simulate(app, plan, (run) => flaws.push(...flawsOf(run)));
    }
    expect(flaws).toContainEqual(expect.stringMatching(`^${rule}:`));
  },
  MOST_TRIPS * 15_000,
);
