import fc from "fast-check";
import { expect, test } from "vitest";
import { margins, money, SEEDED, sale } from "@/test/packages/arbitraries";
import { flightOffer, hotelOffer, usd } from "@/test/support/offers";
import { discountAllowed, discountAt } from "../pricing/margin";
import { composeBundles } from "./compose";
import { priceTogether } from "./price";

const total = (amounts) => amounts.reduce((sum, { minor }) => sum + minor, 0);
const sales = fc.array(sale, { minLength: 2, maxLength: 3 });
const budget = fc.option(fc.integer({ min: 85, max: 105 }), { nil: undefined });
const shareOf = (parts, percent) =>
  percent && money(Math.floor((total(parts.map(({ price }) => price.total)) * percent) / 100));

/** In whole numbers, and not by the code under test. */
function keeps({ price, commission }, discount, percent) {
  const net = price.total.minor - (commission?.minor ?? 0);
  return (price.total.minor - discount.minor - net) * 10_000 >= net * Math.round(percent * 100);
}

test("a $1,000 stay with $100 of commission saves $55 at a 5% margin over its net $900", () => {
  expect(discountAt(hotelOffer(1000, { commission: usd(100) }), 5)).toEqual(usd(55));
});

test("commission in another currency pays for nothing", () => {
  const commission = { minor: 10_000, currency: "JPY" };
  expect(discountAt(hotelOffer(1000, { commission }), 0)).toEqual(usd(0));
});

test("a bundle never costs more than its parts, goes under the floor, or discounts what is paid on site", () => {
  let discounted = 0;
  const holds = (parts, rules, percent) => {
    const priced = priceTogether(parts, "USD", rules, shareOf(parts, percent));
    if (!priced) return;
    expect(priced.total.minor).toBe(
      total(parts.map((p) => p.price.total)) - total(priced.discounts),
    );
    expect(priced.saving.minor).toBe(total(priced.discounts));
    for (const [at, discount] of priced.discounts.entries()) {
      expect(discount.minor).toBeGreaterThanOrEqual(0);
      expect(discount.minor).toBeLessThanOrEqual(parts[at].price.dueNow.minor);
      if (discount.minor === 0) continue;
      discounted += 1;
      expect(keeps(parts[at], discount, percent ? rules.floorPercent : rules.targetPercent)).toBe(
        true,
      );
    }
  };
  fc.assert(fc.property(sales, margins, budget, holds), SEEDED);
  expect(discounted).toBeGreaterThan(100);
});

test("the margin gives way to a budget by just enough, and a budget that the floor cannot meet gets no bundle", () => {
  const holds = (parts, rules, share) => {
    const priceAt = (percent) =>
      total(parts.map((part) => money(part.price.total.minor - discountAt(part, percent).minor)));
    const [atTarget, atFloor] = [priceAt(rules.targetPercent), priceAt(rules.floorPercent)];
    const within = atFloor + Math.round((atTarget - atFloor) * share);
    const priced = (minor) => priceTogether(parts, "USD", rules, money(minor))?.total.minor;
    expect(priced(within)).toBe(within);
    expect(priced(atTarget + 1)).toBe(atTarget);
    expect(priced(atFloor - 1)).toBeUndefined();
  };
  fc.assert(fc.property(sales, margins, fc.double({ min: 0, max: 1, noNaN: true }), holds), SEEDED);
});

test("after a reprice, a promised discount never grows and never breaks the floor", () => {
  const holds = (repriced, promised, { floorPercent }) => {
    const given = discountAllowed(repriced, money(promised), floorPercent);
    expect(given.minor).toBeLessThanOrEqual(Math.min(promised, repriced.price.dueNow.minor));
    expect(given.minor === 0 || keeps(repriced, given, floorPercent)).toBe(true);
  };
  fc.assert(fc.property(sale, fc.nat(50_000), margins, holds), SEEDED);
});

const card = (id, offer, distanceKm?) => ({ id, offer, undo: "none", distanceKm });
const terms = {
  currency: "USD",
  margins: { targetPercent: 5, floorPercent: 2 },
  allows: () => true,
};
const starred = (dollars, stars) => {
  const offer = hotelOffer(dollars);
  return { ...offer, property: { ...offer.property, stars } };
};

test("each label goes to the parts that earn it", () => {
  const flights = [card("stop", flightOffer(280, ["UA", "AA"])), card("direct", flightOffer(285))];
  const hotels = [
    card("motel", starred(200, 2), 6),
    card("good", starred(240, 4), 2),
    card("central", starred(700, 4), 0.1),
  ];
  const bundles = composeBundles([flights, hotels], terms);
  expect(bundles.map(({ labels, parts }) => [...labels, ...parts.map((p) => p.optionId)])).toEqual([
    ["best_value", "direct", "good"],
    ["cheapest", "stop", "motel"],
    ["most_convenient", "direct", "central"],
  ]);
});

test("whatever the cards, bundles fit the budget, differ, and show a saving only when there is one", () => {
  const shelf = (make, name) =>
    fc
      .array(sale, { minLength: 1, maxLength: 4 })
      .map((all) => all.map((one, at) => card(`${name}${at}`, { ...make(1), ...one }, at)));
  const holds = (flights, hotels, rules, limit) => {
    const bundles = composeBundles([flights, hotels], {
      ...terms,
      margins: rules,
      budget: money(limit),
    });
    const cards = [...flights, ...hotels];
    const least = (some) => Math.min(...some.map(({ offer }) => offer.price.total.minor));
    if (least(flights) + least(hotels) <= limit)
      expect(bundles.flatMap((b) => b.labels)).toHaveLength(3);
    expect(new Set(bundles.map(({ id }) => id)).size).toBe(bundles.length);
    for (const bundle of bundles) {
      const prices = bundle.parts.map(
        ({ optionId }) => cards.find(({ id }) => id === optionId).offer.price,
      );
      const saved = total(prices.map((price) => price.total)) - bundle.total.minor;
      expect(bundle.total.minor).toBeLessThanOrEqual(limit);
      expect(bundle.saving).toEqual(saved === 0 ? undefined : money(saved));
      expect(bundle.dueLater.minor).toBe(total(prices.map((price) => price.dueLater)));
      expect(bundle.dueNow.minor + bundle.dueLater.minor).toBe(bundle.total.minor);
      if (bundle.labels.includes("cheapest"))
        expect(bundle.total.minor).toBeLessThanOrEqual(least(flights) + least(hotels));
    }
  };
  const shelves = [shelf((n) => flightOffer(n), "f"), shelf((n) => hotelOffer(n), "h")];
  fc.assert(fc.property(...shelves, margins, fc.nat(1_000_000), holds), SEEDED);
});
