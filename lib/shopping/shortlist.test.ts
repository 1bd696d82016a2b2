import { expect, test } from "vitest";
import { policyNamed } from "@/lib/policy/policies";
import { flightOffer } from "@/test/support/offers";
import { subjectOf } from "./identity";
import { explainEmpty, shortlist } from "./shortlist";

const NOW = new Date("2027-03-10T12:00:00Z");

function draw(pool, { ruledOut = [], unmetWishes = () => [] } = {}) {
  const product = {
    sources: [
      { supplier: "sabre", can: { void: true } },
      { supplier: "amadeus", can: { void: false } },
    ],
    conditions: [],
    unmetWishes,
    cardKey: subjectOf,
    rank: (offers) => offers,
  };
  const criteria = { policy: policyNamed("corporate"), currency: "USD", count: 6, ruledOut };
  const list = shortlist(pool, product, criteria, NOW);
  return { ...list, why: explainEmpty(list, product) };
}

function voidable(dollars) {
  const offer = flightOffer(dollars);
  return { ...offer, terms: { ...offer.terms, voidableUntil: "2027-03-11T12:00:00Z" } };
}

test("one flight from two suppliers is one card: the one that can be undone, within 3%", () => {
  const final = flightOffer(400, ["UA"], { supplier: "amadeus" });
  expect(draw([final, voidable(411)]).ranked).toEqual([voidable(411)]);
  expect(draw([final, voidable(413)]).ranked).toEqual([final]);
});

test("turning down the only preferred flight does not let other carriers in", () => {
  const [united, alaska] = [flightOffer(400), flightOffer(300, ["AS"])];
  const list = draw([united, alaska], { ruledOut: [subjectOf(united)] });
  expect(list.ranked).toEqual([]);
  expect(list.why).toEqual({ why: "policy", rule: "preferred_carrier" });
});

test("a preferred fare that failed to book no longer holds other carriers back", () => {
  const [united, alaska] = [flightOffer(400), flightOffer(300, ["AS"])];
  expect(draw([united, alaska], { ruledOut: [united.key] }).ranked).toEqual([alaska]);
});

test("a list emptied by the traveler's own filter names it, with the lowest price without it", () => {
  const pool = [flightOffer(450), flightOffer(400, ["DL"]), flightOffer(100, ["AS"])];
  expect(draw(pool, { unmetWishes: () => ["nonstop"] }).why).toEqual({
    why: "wish",
    wish: "nonstop",
    lowest: { minor: 40_000, currency: "USD" },
  });
});
