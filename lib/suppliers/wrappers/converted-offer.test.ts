import fc from "fast-check";
import { expect, test } from "vitest";
import { add, sum } from "@/lib/travel/money";
import { exchangeBy } from "../exchange-rates";
import { priceFrom, totalOf } from "../prices";
import { converted, native } from "./converted-offer";

const UNITS = { EUR: "1", USD: "1.10", JPY: "163.7", KWD: "0.337" };
const table = { asOf: "2027-03-01", source: "agency", units: UNITS };
const currencies = fc.constantFrom(...Object.keys(UNITS));

function roomAt(currency, [base, taxes, fees], isPrepaid = true) {
  const money = (minor) => ({ minor, currency });
  const parts = { base: money(base), taxes: money(taxes), property_fees: money(fees) };
  const price = priceFrom(parts, money(isPrepaid ? base + taxes : 0));
  const cancellation = { kind: "refundable", penalty: money(base) };
  return { kind: "hotel", price, terms: { payment: "prepay", cancellation }, handle: { rate: 1 } };
}

test("EUR 190 at 1.10 is USD 209, and the rate is kept with the price", () => {
  const { price } = converted(roomAt("EUR", [19_000, 0, 0]), { currency: "USD", table });
  expect(price.total).toEqual({ minor: 20_900, currency: "USD" });
  expect(price.conversion).toEqual({
    original: { minor: 19_000, currency: "EUR" },
    rate: "1.1",
    asOf: "2027-03-01",
    source: "agency",
  });
});

test.each([
  [
    { minor: 100, currency: "EUR" },
    { minor: 164, currency: "JPY" },
  ],
  [
    { minor: 100, currency: "EUR" },
    { minor: 337, currency: "KWD" },
  ],
  [
    { minor: 1, currency: "JPY" },
    { minor: 1, currency: "USD" },
  ],
])("%j is %j, rounded up", (from, to) => {
  expect(exchangeBy(table, from, to.currency)).toEqual(to);
});

test("with no rate an offer stays in its own currency", () => {
  const offer = roomAt("GBP", [100, 0, 0]);
  expect(converted(offer, { currency: "USD", table })).toBe(offer);
  expect(exchangeBy(undefined, offer.price.total, "USD")).toBeNull();
});

test("no minor unit is gained or lost between lines, dues, rooms and the supplier's price", () => {
  const amounts = fc.tuple(fc.integer({ min: 1, max: 1e8 }), fc.nat(1e6), fc.nat(1e5));
  const rooms = fc.array(amounts, { minLength: 1, maxLength: 4 });
  const property = fc.property(
    currencies,
    currencies,
    rooms,
    fc.boolean(),
    (from, currency, all, isPrepaid) => {
      const orders = all.map((each) => roomAt(from, each, isPrepaid));
      const offer = {
        ...orders[0],
        price: totalOf(
          orders.map(({ price }) => price),
          from,
        ),
      };

      const whole = converted(offer, { currency, table }, () => orders);

      const { total, dueNow, dueLater, lines } = whole.price;
      const parts = orders.map((order) => converted(order, { currency, table }).price);
      expect(
        sum(
          lines.map(({ amount }) => amount),
          currency,
        ),
      ).toEqual(total);
      expect(add(dueNow, dueLater)).toEqual(total);
      expect(dueLater.minor).toBeGreaterThanOrEqual(0);
      expect(
        sum(
          parts.map((part) => part.total),
          currency,
        ),
      ).toEqual(total);
      expect(
        sum(
          parts.map((part) => part.dueNow),
          currency,
        ),
      ).toEqual(dueNow);
      expect(native(JSON.parse(JSON.stringify(whole)))).toEqual(offer);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 300 });
});
