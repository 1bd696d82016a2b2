import { expect, test } from "vitest";
import { rateSchema, readRate } from "./rate";

const STAY = { nights: 3, rooms: 2, occupants: 5, timeZone: "Europe/Madrid" };

const context = {
  now: () => new Date("2027-03-01"),
  exchange: (money, currency) => (money.currency === currency ? money : null),
};

function priceWith(tax: object) {
  const price = { currency: "EUR", base: "600.00", total: "600.00", taxes: [tax] };
  return readRate(rateSchema.parse({ price, policies: { paymentType: "PREPAY" } }), STAY, context)
    ?.price;
}

test.each([
  [{ amount: "2.50", pricingFrequency: "PER_STAY", pricingMode: "PER_PRODUCT" }, 500],
  [{ amount: "2.50", pricingFrequency: "PER_NIGHT", pricingMode: "PER_PRODUCT" }, 1500],
  [{ amount: "2.50", pricingFrequency: "PER_STAY", pricingMode: "PER_OCCUPANT" }, 1250],
  [{ amount: "2.50", pricingFrequency: "PER_NIGHT", pricingMode: "PER_OCCUPANT" }, 3750],
  [{ percentage: "7.5" }, 4500],
  [{ amount: "2.50", included: true }, 0],
])("the tax %j adds %i, due at the hotel", (tax, minor) => {
  expect(priceWith(tax)).toMatchObject({
    total: { minor: 60_000 + minor },
    dueLater: { minor },
    hasUnknownFees: false,
  });
});

test.each([{ code: "CITY_TAX" }, { amount: "900", currency: "HUF" }])(
  "the tax %j cannot be counted, so the total is only a floor",
  (tax) => {
    expect(priceWith(tax)).toMatchObject({ total: { minor: 60_000 }, hasUnknownFees: true });
  },
);

test("a tax that is not included is added even when it equals one that is", () => {
  const taxes = [true, false].map((included) => ({ amount: "10.00", included }));
  const price = { currency: "EUR", base: "600.00", total: "620.00", taxes };
  expect(readRate(rateSchema.parse({ price }), STAY, context)?.price.total.minor).toBe(64_000);
});

test.for([
  ["125.00", 12_500],
  ["105.00", 11_000],
])("a prepaid rate of 110.00 that sells for %s costs %i", ([sellingTotal, minor]) => {
  const rate = rateSchema.parse({
    price: { currency: "USD", base: "100.00", total: "110.00", sellingTotal },
    policies: { paymentType: "prepay" },
  });
  const stay = { nights: 1, rooms: 1, occupants: 1, timeZone: "UTC" };

  const { price } = readRate(rate, stay, { now: () => new Date(), exchange: (money) => money });

  expect([price.total.minor, price.dueNow.minor]).toEqual([minor, minor]);
});
