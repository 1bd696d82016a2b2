import { expect, test } from "vitest";
import { readRate } from "./rate";

const STAY = { checkIn: "2027-03-16", checkOut: "2027-03-19", timeZone: "America/New_York" };
const NOW = new Date("2027-03-01T12:00:00Z");

function read(rate: object, isPrepaid = true) {
  const amounts = { CurrencyCode: "USD", AmountBeforeTax: "300", AmountAfterTax: "330.10" };
  return readRate({ ...amounts, ...rate }, isPrepaid, STAY, NOW);
}

const cancelling = (...CancelPenalty: object[]) =>
  read({ CancelPenalties: { CancelPenalty } })?.terms.cancellation;

const FEE_APART = { AdditionalFeesInclusive: false };

test.each([
  ["fees that are included", { AdditionalFeesInclusive: true, Fees: { Amount: "9" } }, 0, false],
  ["fees that are not", { ...FEE_APART, Fees: { Amount: "45.5" } }, 4550, false],
  ["local fees that are not", { LocalFeesInclusive: false, Fees: { Amount: ".90" } }, 90, false],
  ["taxes that are not", { TaxInclusive: false, Taxes: { Amount: "12" } }, 1200, false],
  ["a higher all-in total", { ...FEE_APART, ApproxTotalPrice: "340.10" }, 1000, false],
  ["a fee with no amount", FEE_APART, 0, true],
  ["a fee in euros", { ...FEE_APART, Fees: { Amount: "9", CurrencyCode: "EUR" } }, 0, true],
])("a prepaid rate with %s leaves %j due at the hotel", (_, rate, laterMinor, hasUnknownFees) => {
  expect(read(rate)?.price).toMatchObject({
    total: { minor: 33_010 + laterMinor },
    dueNow: { minor: 33_010 },
    dueLater: { minor: laterMinor },
    hasUnknownFees,
  });
});

test.each([
  [{ Amount: "50" }, 5000],
  [{ Percent: 10 }, 3301],
  [{ NmbrOfNights: 1 }, 11_004],
  [{}, 33_010],
])("a deposit of %j is %i due now", (AmountPercent, minor) => {
  const Guarantee = {
    GuaranteeType: "DEP",
    DepositPolicies: { DepositPolicy: [{ AmountPercent }] },
  };
  expect(read({ Guarantee }, false)).toMatchObject({
    price: { dueNow: { minor }, dueLater: { minor: 33_010 - minor } },
    terms: { payment: "deposit" },
  });
});

test.each(["330.105", "free", "0", "-330"])("a rate of %s is not read", (AmountAfterTax) => {
  expect(read({ AmountAfterTax })).toBeNull();
});

const before = (OffsetUnitMultiplier: number, OffsetTimeUnit: string) => ({
  OffsetDropTime: "BeforeArrival",
  OffsetUnitMultiplier,
  OffsetTimeUnit,
});

test.each([
  [{ AbsoluteDeadline: "2027-03-15T16:00:00Z" }, "2027-03-15T16:00:00Z"],
  [{ AbsoluteDeadline: "2027-03-15T16:00:00" }, "2027-03-15T16:00:00-04:00"],
  [{ AbsoluteDeadline: "2027-03-15" }, "2027-03-15T00:00:00-04:00"],
  [before(3, "Day"), "2027-03-13T00:00:00-05:00"],
  [before(24, "Hour"), "2027-03-15T04:00:00.000Z"],
])("the deadline %j is %s", (Deadline, until) => {
  expect(cancelling({ Refundable: true, Deadline })).toEqual({ kind: "free", until });
});

test("cancelling is free only until the first penalty begins, and never without a deadline", () => {
  const late = { Refundable: false, Deadline: before(1, "Day"), AmountPercent: { Percent: 50 } };
  const early = { Refundable: true, Deadline: before(1, "Week") };
  const passed = { Refundable: true, Deadline: before(30, "Day"), AmountPercent: { Amount: "20" } };
  expect(cancelling(late, early)).toEqual({ kind: "free", until: "2027-03-09T00:00:00-05:00" });
  expect(cancelling(passed)).toMatchObject({ kind: "refundable", penalty: { minor: 2000 } });
  expect(cancelling({ Refundable: true })).toEqual({ kind: "unknown" });
  expect(cancelling()).toEqual({ kind: "unknown" });
});
