import fc from "fast-check";
import { expect, test } from "vitest";
import { money, SEEDED } from "@/test/packages/arbitraries";
import { agreedQuotes, negotiate } from "./negotiate";
import { endingOf, openTalks } from "./talks";

const PUBLIC = 300_000;
const RULES = { targetPercent: 15, leastPercent: 5, counters: 2, hotels: 3, byEmail: false };
const stayAt = (id) => ({ property: { id, name: id }, currency: "USD" });
const quoted = (minor, currency = "USD") => ({
  kind: "quoted",
  total: { minor, currency },
  rateCode: `G${minor}`,
  expiresAt: "2027-03-12T00:00:00Z",
});

/** A hotel that gives these answers in turn, whatever it is offered. */
function talk(answers, rules = RULES, id = "inn") {
  const sales = { ask: async ({ round }) => answers[round - 1] ?? { kind: "silent" } };
  return negotiate(sales, "ref", openTalks(stayAt(id), money(PUBLIC), rules));
}
const bidsIn = ({ rounds }) => rounds.flatMap(({ bid }) => bid?.minor ?? []);

test("the first counter is the target, and the next concedes half of the way", async () => {
  const talks = await talk([quoted(290_000), quoted(275_000), quoted(270_000)]);
  expect(bidsIn(talks)).toEqual([255_000, 265_000]);
  expect(endingOf(talks)).toMatchObject({ kind: "agreed", quote: { total: money(270_000) } });
});

test.each([
  ["meets the target at once", [quoted(250_000)], 1, "agreed"],
  ["does not move", [quoted(280_000), quoted(280_000), quoted(1)], 2, "agreed"],
  [
    "refuses the counter, and its first quote stands",
    [quoted(280_000), { kind: "declined" }],
    2,
    "agreed",
  ],
  [
    "stays above the walk-away price",
    [quoted(299_000), quoted(295_000), quoted(285_001)],
    3,
    "too_dear",
  ],
  ["declines", [{ kind: "declined" }], 1, "declined"],
  ["quotes in another currency", [quoted(100, "EUR")], 1, "silent"],
])("talks end when a hotel %s", async (_, answers, rounds, ending) => {
  const talks = await talk(answers);
  expect([talks.rounds.length, endingOf(talks).kind]).toEqual([rounds, ending]);
});

const rules = fc.tuple(fc.nat(40), fc.nat(40), fc.nat(5)).map(([a, b, counters]) => ({
  ...RULES,
  targetPercent: Math.max(a, b),
  leastPercent: Math.min(a, b),
  counters,
}));
const price = fc.integer({ min: 150_000, max: 330_000 });
const answers = fc.oneof(
  fc
    .array(price, { minLength: 8, maxLength: 8 })
    .map((all) => all.sort((a, b) => b - a).map((minor) => quoted(minor))),
  fc.array(
    fc.oneof(
      price.map((minor) => quoted(minor)),
      fc.constantFrom({ kind: "declined" }, { kind: "silent" }),
    ),
    { maxLength: 8 },
  ),
);

test("whatever a hotel says, talks are bounded, bids only rise, and nothing above the walk-away price is bid or taken", async () => {
  let longest = 0;
  const holds = async (script, settings) => {
    const talks = await talk(script, settings);
    const walkAway = Math.min(PUBLIC - 1, (PUBLIC * (100 - settings.leastPercent)) / 100);
    const bids = bidsIn(talks);
    longest = Math.max(longest, bids.length);
    expect(bids.length).toBeLessThanOrEqual(settings.counters);
    expect(bids).toEqual(bids.toSorted((a, b) => a - b));
    let lowest = Number.POSITIVE_INFINITY;
    for (const { bid, answer } of talks.rounds) {
      if (bid) expect(bid.minor).toBeLessThanOrEqual(Math.min(walkAway, lowest - 1));
      if (bid) expect(bid.minor).toBeGreaterThanOrEqual(talks.target.minor);
      lowest = Math.min(lowest, answer.total?.minor ?? lowest);
    }
    expect(endingOf(talks).quote?.total.minor).toBe(lowest <= walkAway ? lowest : undefined);
  };
  await fc.assert(fc.asyncProperty(answers, rules, holds), SEEDED);
  expect(longest).toBeGreaterThan(2);
});

test("of several hotels, the cheapest written quote comes first", async () => {
  const all = await Promise.all(
    [280_000, 299_000, 240_000].map((minor) => talk([quoted(minor)], RULES, `at-${minor}`)),
  );
  expect(agreedQuotes(all).map(({ propertyId }) => propertyId)).toEqual(["at-240000", "at-280000"]);
});
