import fc from "fast-check";
import { expect, test } from "vitest";
import { converted, convertedSale, native } from "@/lib/suppliers/wrappers/converted-offer";
import { extraKey } from "@/lib/travel/extra";
import { pickSeats } from "@/lib/travel/extras/pick-seats";
import { withExtras, withoutExtras } from "@/lib/travel/extras/price";
import { bySeniority, personAt } from "@/lib/travel/party";
import { flightOffer } from "../support/offers";

const RUNS = { seed: 16, numRuns: 200 };
const total = (amounts) => amounts.reduce((sum, { minor }) => sum + minor, 0);

const extrasIn = (currency: string) =>
  fc.uniqueArray(
    fc.record({
      type: fc.constantFrom("seat", "bag"),
      traveler: fc.nat(3),
      segment: fc.nat(3),
      number: fc.integer({ min: 1, max: 3 }),
      seat: fc.constantFrom("12A", "14C", "20F"),
      total: fc.record({ minor: fc.nat(50_000), currency: fc.constant(currency) }),
    }),
    { selector: extraKey, maxLength: 12 },
  );

function fareOf(minor: number, currency: string) {
  const amount = { minor, currency };
  const lines = [{ kind: "base", amount }];
  const price = {
    total: amount,
    dueNow: amount,
    dueLater: { minor: 0, currency },
    lines,
    hasUnknownFees: false,
  };
  return flightOffer(1, ["UA"], { price, perTraveler: amount });
}

test("a total with extras gains and loses no minor unit, in any currency and at any rate", () => {
  const cases = fc
    .constantFrom("USD", "EUR", "JPY", "KWD")
    .chain((currency) =>
      fc.tuple(
        fc.constant(currency),
        fc.integer({ min: 1, max: 5_000_000 }),
        extrasIn(currency),
        fc.nat(12),
        fc.integer({ min: 1, max: 2_000_000 }),
      ),
    );
  fc.assert(
    fc.property(cases, ([currency, minor, sold, keep, rate]) => {
      const table = {
        asOf: "2027-03-01",
        source: "test",
        units: { USD: "1", [currency]: String(rate / 1000) },
      };
      const fare = converted(fareOf(minor, currency), { currency: "USD", table });
      const extras = sold.map((extra) => convertedSale(extra, fare));
      const whole = withExtras(fare, extras);
      const { price } = whole;

      expect(price.total.minor).toBe(fare.price.total.minor + total(extras.map((it) => it.total)));
      expect(total(price.lines.map(({ amount }) => amount))).toBe(price.total.minor);
      expect(price.dueNow.minor + price.dueLater.minor).toBe(price.total.minor);
      expect(withoutExtras(whole)).toEqual(fare);
      // Losing some later comes to what choosing only the rest would have.
      expect(withExtras(whole, extras.slice(0, keep))).toEqual(
        withExtras(fare, extras.slice(0, keep)),
      );
      // The supplier is paid its own prices, whatever the rounding did to ours.
      const owed = { minor: minor + total(sold.map((it) => it.total)), currency };
      expect(native(whole).price.total).toEqual(owed);
      expect(price.conversion?.original ?? price.total).toEqual(owed);
    }),
    RUNS,
  );
});

/** One string a row: a digit is a seat's price, x is taken, and a space is an aisle. */
function cabin(...rows: string[]) {
  const positions = ["window", "middle", "aisle", "aisle", "middle", "window"];
  const seatAt = (mark: string, row: number, column: number) => ({
    name: `${row + 1}${"ABCDEF"[column]}`,
    position: positions[column],
    sales: mark === "x" ? [] : Array(9).fill({ total: { minor: Number(mark), currency: "USD" } }),
  });
  return {
    segment: 0,
    rows: rows.map((row, at) =>
      row
        .split(" ")
        .map((marks, side) => [...marks].map((mark, place) => seatAt(mark, at, side * 3 + place))),
    ),
  };
}

const party = (adults: number, ...childAges: number[]) => ({ adults, childAges, lapInfants: 0 });
const seated = (...args: Parameters<typeof pickSeats>) =>
  pickSeats(...args)
    ?.seats.map(({ seat }) => seat)
    .join(" ");

test("seats are picked together first, then as wished, then cheapest", () => {
  expect(seated(cabin("0x0 x0x", "x55 xxx", "22x xxx"), party(2), {})).toBe("3A 3B");
  expect(seated(cabin("0x0 x0x", "x55 xxx", "22x xxx"), party(2), { position: "aisle" })).toBe(
    "2C 2B",
  );
  expect(seated(cabin("xx0 0xx", "x11 xxx"), party(2), {})).toBe("2B 2C");
  expect(pickSeats(cabin("x0x xxx"), party(1), { position: "window" }).isAsWished).toBe(false);
});

test("a child is never seated away from every adult", () => {
  expect(seated(cabin("x00 00x"), party(2, 6, 9), {})).toBe("1B 1E 1D 1C");
  expect(seated(cabin("00x xxx", "00x xxx"), party(2, 6, 9), {})).toBe("1A 2A 1B 2B");
  expect(seated(cabin("0x0 xxx", "xxx xx0"), party(1, 6), {})).toBeUndefined();
  expect(pickSeats(cabin("0x0 xxx"), party(2), {}).closeness).toBe("apart");
});

test("a place in the party is the same person in whatever order the children are named", () => {
  const [ana, bo, older, younger] = ["1990", "1980", "2018", "2021"].map((year) => ({
    bornOn: `${year}-01-01`,
  }));
  const people = [older, ana, younger, bo];
  expect([0, 1, 2, 3].map((place) => personAt(people, party(2, 6, 9), place))).toEqual([
    ana,
    bo,
    younger,
    older,
  ]);
  expect(bySeniority(people, party(2, 6, 9))).toEqual([ana, bo, older, younger]);
});
