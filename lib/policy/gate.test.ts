import { expect, test } from "vitest";
import { carOffer, flightOffer, hotelOffer, usd } from "@/test/support/offers";
import { applyPolicy } from "./gate";
import { policyNamed } from "./policies";

const verdicts = (offers, policy = "corporate") => {
  const { withheld } = applyPolicy(offers, policyNamed(policy));
  return offers.map((offer) => withheld.find((entry) => entry.offer === offer)?.rule ?? "passed");
};

function inCabin(cabin) {
  const offer = flightOffer(300, ["UA", "UA"]);
  offer.slices[0].segments[1].cabin = cabin;
  return offer;
}

test("the fare cap is one traveler's total over the flights taken, to the cent", () => {
  const family = flightOffer(2400, ["UA"], { perTraveler: usd(600) });
  const offers = [flightOffer(600), flightOffer(600.01), family];
  const connecting = [flightOffer(1200, ["UA", "UA"]), flightOffer(1200.01, ["UA", "UA"])];
  expect(verdicts(offers)).toEqual(["passed", "fare_cap", "passed"]);
  expect(verdicts(connecting)).toEqual(["passed", "fare_cap"]);
});

test("one segment in a higher cabin withholds the whole fare", () => {
  expect(verdicts([inCabin("business")])).toEqual(["cabin"]);
});

test("the nightly cap is all-in and for each room", () => {
  const room = { adults: 1, childAges: [] };
  const offers = [hotelOffer(700), hotelOffer(700.01), hotelOffer(1400, { rooms: [room, room] })];
  expect(verdicts(offers)).toEqual(["passed", "nightly_cap", "passed"]);
});

test("what a supplier leaves unknown fails the rule that reads it, and no other policy", () => {
  const { price } = hotelOffer(200);
  const offers = [
    inCabin(null),
    flightOffer(200, ["UA"], { fareFamily: null }),
    hotelOffer(200, { price: { ...price, hasUnknownFees: true } }),
    hotelOffer(200, { price: { ...price, total: { minor: 100, currency: "EUR" } } }),
    carOffer(null),
  ];
  expect(verdicts(offers)).toEqual([
    "unknown_cabin",
    "unknown_fare_family",
    "unknown_fees",
    "unknown_exchange_rate",
    "unknown_car_class",
  ]);
  expect(new Set(verdicts(offers, "leisure"))).toEqual(new Set(["passed"]));
});

test("other carriers are shown only when no preferred one passes the other rules", () => {
  const others = [flightOffer(200, ["AS"]), flightOffer(200, ["UA", "AS"])];
  expect(verdicts([...others, flightOffer(590, ["DL"])])).toEqual([
    "preferred_carrier",
    "preferred_carrier",
    "passed",
  ]);
  expect(verdicts([...others, flightOffer(610, ["DL"])])).toEqual(["passed", "passed", "fare_cap"]);
});

test("a luxury car is withheld on business", () => {
  expect(verdicts([carOffer("suv"), carOffer("luxury")])).toEqual(["passed", "car_class"]);
});
