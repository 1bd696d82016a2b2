import fc from "fast-check";
import { expect, test } from "vitest";
import { splitDiscount } from "@/lib/booking/discount";
import { settlementOf } from "@/lib/servicing/settlement";
import { priceTogether } from "@/lib/shopping/bundles/price";
import { totalOf } from "@/lib/suppliers/prices";
import { margins, money, SEEDED, sale } from "./arbitraries";

const total = (amounts) => amounts.reduce((sum, { minor }) => sum + minor, 0);
const terms = fc.oneof(
  fc.constantFrom({ way: "free" }, { way: "void" }, { way: "forfeit" }),
  fc.nat(100_000).map((minor) => ({ way: "refund", penalty: money(minor) })),
);

/** A part is bought as one order, or as one a room. */
const part = fc.array(fc.record({ offer: sale, terms }), { minLength: 1, maxLength: 6 });

function saleOf(orders) {
  const prices = orders.map(({ offer: { price } }) => ({
    ...price,
    lines: [{ kind: "base", amount: price.total }],
  }));
  const commission = money(total(orders.flatMap(({ offer }) => offer.commission ?? [])));
  return { price: totalOf(prices, "USD"), commission };
}

test("cancelling a bundle order by order accounts for every cent that was charged, and never more", () => {
  const holds = (parts, rules) => {
    const sales = parts.map(saleOf);
    const priced = priceTogether(sales, "USD", rules);
    const charged = priced.total.minor - total(sales.map(({ price }) => price.dueLater));
    const items = parts.flatMap((orders, at) => {
      const shares = splitDiscount(
        priced.discounts[at],
        orders.map(({ offer }) => offer),
      );
      return orders.map((order, room) => ({ ...order, discount: shares[room] }));
    });
    // A ceiling that never binds, so that the split alone has to keep the sums right.
    const settle = (isWaived) =>
      items.map((item) => settlementOf(item, item.terms, { isWaived, ceiling: money(1e12) }));

    const byTerms = settle(false);
    expect(total(byTerms.flatMap(({ refund, penalty }) => [refund, penalty]))).toBe(charged);
    expect(byTerms.every(({ refund, penalty }) => refund.minor >= 0 && penalty.minor >= 0)).toBe(
      true,
    );
    expect(total(settle(true).map(({ refund }) => refund))).toBe(charged);
  };
  fc.assert(fc.property(fc.array(part, { minLength: 2, maxLength: 3 }), margins, holds), SEEDED);
});
