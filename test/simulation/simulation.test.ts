import { afterAll, beforeAll, expect, test } from "vitest";
import { addRun, describeFailure, describeTally, emptyTally } from "@/lab/simulation/report";
import { simulate } from "@/lab/simulation/simulate";
import { IS_FULL_RUN } from "../booking/bookings";
import type { TestApp } from "../support/app";
import { startRestorableStage } from "./stage";

const RUNS = IS_FULL_RUN ? 2_000 : 100;
const PATIENCE_PER_RUN_MS = 20_000;

const tally = emptyTally();
let app: TestApp;

beforeAll(async () => {
  app = await startRestorableStage();
  await simulate(app, { seed: 1, runs: RUNS, isRepeatable: !IS_FULL_RUN }, (run) =>
    addRun(tally, run),
  );
  console.info(describeTally(tally));
}, RUNS * PATIENCE_PER_RUN_MS);
afterAll(() => app.stop());

test(`${RUNS} random trips under overlapping faults break no rule`, () => {
  expect(tally.failures.map(describeFailure)).toEqual([]);
  expect(tally.trips).toBe(RUNS);
});

test("they reach every ending and every supplier's products, so the pass means something", () => {
  expect(tally.confirms).toBeGreaterThan(0.9 * RUNS);
  expect(tally.faultsMet).toBeGreaterThan(RUNS);
  expect(Object.keys(tally.endings)).toEqual(
    expect.arrayContaining(["booked", "undone", "with_person", "restored, with a person"]),
  );
  expect(Object.keys(tally.shapes)).toEqual(
    expect.arrayContaining([
      "open_jaw: booked",
      "open_jaw: undone",
      "tour: booked",
      "tour: undone",
    ]),
  );
  expect(Object.keys(tally.warnings)).toContain("no_bed");
  expect(Object.keys(tally.errands)).toEqual(
    expect.arrayContaining([
      "cancel: cancelled",
      "change: changed",
      "by_hand: cancelled",
      expect.stringMatching(/^disruption: (changed|cancelled)/),
    ]),
  );
  expect(Object.keys(tally.orders).toSorted()).toEqual([
    "amadeus flight",
    "amadeus hotel",
    "duffel flight",
    "duffel hotel",
    "sabre car",
    "sabre flight",
    "sabre hotel",
  ]);
});
