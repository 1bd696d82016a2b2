import fc from "fast-check";
import { expect, test } from "vitest";
import { add, divide, formatMoney, parseMoney, toDecimal } from "./money";

const money = fc.record({
  minor: fc.integer({ min: -1e12, max: 1e12 }),
  currency: fc.constantFrom("JPY", "USD", "KWD"),
});

test("no amount gains or loses a minor unit on its way to a supplier and back", () => {
  const roundTrips = fc.property(money, (amount) => {
    expect(parseMoney(toDecimal(amount), amount.currency)).toEqual(amount);
    expect(parseMoney(Number(toDecimal(amount)), amount.currency)).toEqual(amount);
  });
  fc.assert(roundTrips, { seed: 1 });
});

test("a share is never understated, nor overstated by a whole unit", () => {
  const roundsUp = fc.property(fc.nat(), fc.integer({ min: 1, max: 60 }), (minor, count) => {
    const excess = divide({ minor, currency: "USD" }, count).minor * count - minor;
    expect(excess).toBeGreaterThanOrEqual(0);
    expect(excess).toBeLessThan(count);
  });
  fc.assert(roundsUp, { seed: 1 });
});

test.each([
  [".00", "USD", 0],
  ["19.990", "USD", 1999],
  ["12000.00", "JPY", 12000],
  ["1.5", "KWD", 1500],
  ["19.999", "USD", undefined],
  ["1,200", "USD", undefined],
  ["", "USD", undefined],
])("%j in %s is %s minor units", (written, currency, minor) => {
  expect(parseMoney(written, currency)?.minor).toBe(minor);
});

test("amounts in different currencies are never added as they are", () => {
  expect(() => add({ minor: 1, currency: "USD" }, { minor: 1, currency: "EUR" })).toThrow(/EUR/);
});

test("cents are shown whenever there are any", () => {
  expect(formatMoney({ minor: 35000, currency: "USD" }, "en-US")).toBe("$350");
  expect(formatMoney({ minor: 35010, currency: "USD" }, "en-US")).toBe("$350.10");
});
