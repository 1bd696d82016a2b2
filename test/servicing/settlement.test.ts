import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitDiscount } from "@/lib/booking/discount";
import { settlementOf, termsAsBooked } from "@/lib/servicing/settlement";
import { termsOf as duffelTerms } from "@/lib/suppliers/duffel/flights/tickets";
import { termsOf as sabreTerms } from "@/lib/suppliers/sabre/flights/tickets";

const SEEDED = { seed: 7, numRuns: 300 };
const usd = (minor: number) => ({ minor, currency: "USD" });
const priced = (minor: number) => ({ price: { total: usd(minor), dueNow: usd(minor) } });
const amount = fc.integer({ min: 0, max: 5_000_000 });

const item = fc
  .tuple(amount, fc.double({ min: 0, max: 1, noNaN: true }))
  .map(([minor, share]) => ({ offer: priced(minor), discount: usd(Math.floor(minor * share)) }));
const terms = fc.oneof(
  fc.constantFrom("void", "free", "gone", "forfeit", "desk").map((way) => ({ way })),
  amount.map((minor) => ({ way: "refund", penalty: usd(minor) })),
  amount.map((minor) => ({ way: "credit", credit: usd(minor) })),
);
const UNLIMITED = { isWaived: false, ceiling: usd(Number.MAX_SAFE_INTEGER) };

describe("what goes back to the card", () => {
  test("is never negative, never more than was paid or is left, and adds up with the penalty", () => {
    const ceiling = fc.integer({ min: -1000, max: 5_000_000 }).map(usd);
    const property = fc.property(
      item,
      terms,
      fc.boolean(),
      ceiling,
      (one, stated, isWaived, ceiling) => {
        const { paid, refund, penalty } = settlementOf(one, stated, { isWaived, ceiling });
        expect(paid.minor).toBe(one.offer.price.dueNow.minor - one.discount.minor);
        expect(refund.minor).toBeGreaterThanOrEqual(0);
        expect(refund.minor).toBeLessThanOrEqual(Math.min(paid.minor, Math.max(ceiling.minor, 0)));
        expect(refund.minor + penalty.minor).toBe(paid.minor);
      },
    );
    fc.assert(property, SEEDED);
  });

  test("is all that was paid, and no credit beside it, when the supplier is at fault", () => {
    const property = fc.property(item, terms, (one, stated) => {
      const { paid, refund, credit } = settlementOf(one, stated, { ...UNLIMITED, isWaived: true });
      expect([refund, credit]).toEqual([paid, undefined]);
    });
    fc.assert(property, SEEDED);
  });

  test("for each room of a discounted sale, one at a time, comes to exactly the charge", () => {
    const rooms = fc.array(amount, { minLength: 1, maxLength: 9 });
    const property = fc.property(
      rooms,
      fc.double({ min: 0, max: 1, noNaN: true }),
      (prices, share) => {
        const total = prices.reduce((sum, minor) => sum + minor, 0);
        const discount = Math.floor(total * share);
        const shares = splitDiscount(usd(discount), prices.map(priced));
        const refunds = prices.map((minor, room) =>
          settlementOf(
            { offer: priced(minor), discount: shares[room] },
            { way: "free" },
            UNLIMITED,
          ),
        );
        expect(refunds.every(({ paid }) => paid.minor >= 0)).toBe(true);
        expect(refunds.reduce((sum, { refund }) => sum + refund.minor, 0)).toBe(total - discount);
      },
    );
    fc.assert(property, SEEDED);
  });

  test("bears a penalty in another currency at the rate of the purchase", () => {
    const offer = {
      price: {
        ...priced(22_000).price,
        conversion: { original: { minor: 20_000, currency: "EUR" } },
      },
    };
    const withPenalty = (currency: string) =>
      settlementOf({ offer }, { way: "refund", penalty: { minor: 5000, currency } }, UNLIMITED);

    expect(withPenalty("EUR").refund).toEqual(usd(16_500));
    expect(withPenalty("GBP")).toMatchObject({ way: "desk", refund: usd(0) });
  });
});

test.each([
  ["past its free deadline", "prepay", { kind: "free", until: "2027-03-01T00:00:00Z" }, "desk"],
  ["whose penalty was prepaid", "deposit", { kind: "refundable", penalty: usd(100) }, "refund"],
  [
    "whose penalty would be a new charge",
    "deposit",
    { kind: "refundable", penalty: usd(101) },
    "desk",
  ],
  ["non-refundable and prepaid", "prepay", { kind: "nonrefundable" }, "forfeit"],
  ["non-refundable and not yet paid for", "guarantee", { kind: "nonrefundable" }, "desk"],
])("a room %s", (_, payment, cancellation, way) => {
  const room = { ...priced(100), terms: { payment, cancellation } };
  expect(termsAsBooked(room, Date.parse("2027-03-10")).way).toBe(way);
});

test.each([
  ["80.00", "balance", { way: "refund", penalty: usd(2000) }],
  ["100.00", "airline_credits", { way: "credit", credit: usd(10_000) }],
  ["0.00", "balance", { way: "forfeit" }],
  [null, "balance", { way: "desk" }],
])("Duffel's quote of %s to %s for a fare of 100", (refund_amount, refund_to, expected) => {
  const quote = { id: "ore_1", refund_amount, refund_to, refund_currency: "USD" };
  expect(duffelTerms(quote, usd(10_000))).toEqual(expected);
});

test("Sabre's tickets are refunded less each one's highest penalty, unless their terms differ or are unsure", () => {
  const penalty = (amount: string, source = "Category 33") => ({
    penalty: { amount, currencyCode: "USD" },
    source,
  });
  const ticket = (...refundPenalties) => ({
    isVoidable: false,
    isRefundable: true,
    refundPenalties,
  });

  expect(sabreTerms([ticket(penalty("50"), penalty("75")), ticket(penalty("20"))])).toEqual({
    way: "refund",
    penalty: usd(9500),
  });
  expect(sabreTerms([ticket(penalty("50", "Category 16"))]).way).toBe("desk");
  expect(sabreTerms([ticket(), { ...ticket(), isRefundable: false }]).way).toBe("desk");
});
