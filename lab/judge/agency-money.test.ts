import { expect, test } from "vitest";
import { usd } from "@/test/support/offers";
import { judgeAgencyMoney } from "./agency-money";

// A prepaid $200 room that has been cancelled, of which the hotel keeps $50.

const change = (state: string, minute: number) => ({ state, at: `2027-03-10T15:0${minute}:00Z` });
const ROOM = {
  kind: "hotel",
  locator: "ROOM01",
  advance: usd(200),
  penalty: usd(50),
  state: "cancelled",
  statuses: [],
  history: [change("confirmed", 1), change("cancelled", 5)],
};
const sent = (dollars: number, state = "succeeded") => ({ amount: usd(dollars), state });
const byHand = (dollars: number) => ({ ...sent(dollars), isByHand: true });

function flawsOf(refunds, { struck = [], cases = [] } = {}) {
  const payments = [{ intentId: "pi_1", refunds, history: [change("captured", 2)] }];
  return judgeAgencyMoney({ ledger: { orders: [ROOM], payments }, cases }, struck);
}

test.each([
  ["what the hotel returned", [sent(150)], {}],
  ["all, where the hotel is at fault", [sent(200)], { struck: ["ROOM01"] }],
  ["all, by a person's decision", [byHand(200)], {}],
  ["the rest of what a person began", [byHand(100), sent(50)], {}],
  ["a bounce with a case", [sent(150, "bounced")], { cases: [{ isOpen: true, notes: "pi_1" }] }],
])("the agency may refund %s", (_, refunds, more) => {
  expect(flawsOf(refunds, more)).toEqual([]);
});

test.each([
  ["beyond the terms", [sent(200)]],
  ["again what a person has refunded", [byHand(50), sent(150)]],
  ["again while the first is pending", [sent(100, "pending"), sent(100)]],
  ["a bounce with no case", [sent(150, "bounced")]],
])("the agency may not refund %s", (_, refunds) => {
  expect(flawsOf(refunds)).toMatchObject([{ rule: "agency_money" }]);
});
