import { expect, test } from "vitest";
import { flightOffer, usd } from "@/test/support/offers";
import { breachOfConsent } from "./consent";

const agreed = flightOffer(400);
const { price, terms } = agreed;
const [leg] = agreed.slices[0].segments;
const later = { ...leg, departure: { ...leg.departure, at: "2027-03-16T09:00:00-05:00" } };

const breachOf = (change, undo = "void") =>
  breachOfConsent({ offer: agreed, undo: "void" }, { offer: { ...agreed, ...change }, undo });

test.for([
  ["a cent more", { price: { ...price, total: usd(400.01) } }, "price_changed"],
  ["a lower price", { price: { ...price, total: usd(390) } }, "price_changed"],
  ["another split", { price: { ...price, dueNow: usd(100), dueLater: usd(300) } }, "terms_changed"],
  ["new refund terms", { terms: { ...terms, cancellation: { kind: "unknown" } } }, "terms_changed"],
  ["a bag fewer", { checkedBags: 0 }, "terms_changed"],
  ["a new time", { slices: [{ segments: [later] }] }, "terms_changed"],
])("consent does not stretch to %s", ([, change, breach]) => {
  expect(breachOf(change)).toBe(breach);
});

test("consent does not stretch to a part that can no longer be undone", () => {
  expect(breachOf({}, "none")).toBe("terms_changed");
});

test("a new booking key and a later void window are no change", () => {
  const voidableUntil = "2027-03-12T23:59:00-06:00";
  expect(breachOf({ handle: "fresh", terms: { ...terms, voidableUntil } })).toBeUndefined();
});
