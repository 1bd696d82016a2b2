import { expect, test } from "vitest";
import { carOffer, flightOffer, hotelOffer, usd } from "@/test/support/offers";
import { readPolicy } from "./document/read";
import { applyPolicy, isExcepted } from "./gate";
import { policiesOf, policyNamed } from "./policies";
import { overTripBudget } from "./trip-budget";
import { routeKeyOf } from "./waiver";

const verdicts = (offers, policy = policyNamed("corporate")) => {
  const { withheld } = applyPolicy(offers, policy);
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
  expect(new Set(verdicts(offers, policyNamed("leisure")))).toEqual(new Set(["passed"]));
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

function policyOf(document, { now = "2027-03-01T12:00:00Z", waivers = [] } = {}) {
  const { rules } = readPolicy(document);
  return policiesOf(rules, new Date(now), { waivers, requests: [] }).corporate;
}

/** Its flights last 4.5 hours each. */
function inBusiness(dollars, carriers = ["UA"]) {
  const offer = flightOffer(dollars, carriers);
  for (const segment of offer.slices[0].segments) segment.cabin = "business";
  return offer;
}

test("cabin and fare cap go by the longest flight, never by connections added up", () => {
  const from = (fromHours) =>
    policyOf({
      flights: {
        cabins: "economy",
        maxPerSegment: 600,
        longFlights: [{ fromHours, cabins: "economy, business", maxPerSegment: 2000 }],
      },
    });
  const offers = [inBusiness(2000), inBusiness(2000.01), inBusiness(500, ["UA", "UA"])];
  expect(verdicts(offers, from(4.5))).toEqual(["passed", "fare_cap", "passed"]);
  expect(verdicts(offers, from(4.6))).toEqual(["cabin", "cabin", "cabin"]);
});

test("a hotel has the cap of the nearest listed city, higher or lower than the usual one", () => {
  const inSanFrancisco = [hotelOffer(400), hotelOffer(1000)];
  const capped = (cities) =>
    verdicts(inSanFrancisco, policyOf({ hotels: { maxNightly: 350, cities } }));
  expect(capped({ "San Francisco": 500, Oakland: 100 })).toEqual(["passed", "passed"]);
  expect(capped({ "San Francisco": 199 })).toEqual(["nightly_cap", "nightly_cap"]);
  expect(capped({ Chicago: 500 })).toEqual(["passed", "nightly_cap"]);
});

test("one blocked segment withholds a fare, even when nothing else flies", () => {
  const policy = policyOf({ flights: { blockedCarriers: "Spirit" } });
  expect(verdicts([flightOffer(99, ["UA", "NK"])], policy)).toEqual(["blocked_carrier"]);
});

test("advance purchase counts days on the calendar of the airport", () => {
  const at = (now) =>
    verdicts([flightOffer(200)], policyOf({ flights: { advanceDays: 7 } }, { now }));
  expect(at("2027-03-10T04:59:00Z")).toEqual(["passed"]);
  expect(at("2027-03-10T05:00:00Z")).toEqual(["advance_purchase"]);
});

test("the trip budget holds for one offer, for the sum, and against what cannot be added up", () => {
  const policy = policyOf({ tripBudget: 1000 });
  const open = hotelOffer(200, { price: { ...hotelOffer(200).price, hasUnknownFees: true } });
  expect(verdicts([hotelOffer(1000.01), open], policy)).toEqual(["trip_budget", "unknown_fees"]);
  expect(overTripBudget([usd(600), usd(400)], policy)).toBeUndefined();
  expect(overTripBudget([usd(600), usd(400.01)], policy).excess).toEqual(usd(0.01));
  expect(overTripBudget([{ minor: 1, currency: "EUR" }], policy)).toBeDefined();
});

test("an exception lifts its own rule, on its own journey, up to its own amount", () => {
  const asked = hotelOffer(900);
  const waiver = { rules: ["nightly_cap"], journeys: [routeKeyOf(asked)], maxTotal: usd(1000) };
  const under = (change) =>
    policyOf({ hotels: { maxNightly: 350 } }, { waivers: [{ ...waiver, ...change }] });
  const elsewhere = { ...asked.property, location: { latitude: 48.86, longitude: 2.35 } };
  const offers = [
    asked,
    hotelOffer(1000),
    hotelOffer(1000.01),
    hotelOffer(900, { checkIn: "2027-03-17" }),
    hotelOffer(900, { property: elsewhere }),
    hotelOffer(900, { price: { ...asked.price, hasUnknownFees: true } }),
  ];
  const capped = Array(3).fill("nightly_cap");
  expect(verdicts(offers, under({}))).toEqual(["passed", "passed", ...capped, "unknown_fees"]);
  expect(verdicts(offers.slice(0, 2), under({ offerKeys: [asked.key] }))).toEqual([
    "passed",
    "nightly_cap",
  ]);
  expect([asked, hotelOffer(700)].map((offer) => isExcepted(offer, under({})))).toEqual([
    true,
    false,
  ]);
});

test("a preferred fare that an exception lets in pushes no compliant fare out", () => {
  const offers = [flightOffer(200, ["AS"]), flightOffer(900, ["UA"]), flightOffer(900, ["AS"])];
  const waiver = { rules: ["fare_cap"], journeys: [routeKeyOf(offers[1])], maxTotal: usd(1000) };
  const policy = policyOf(
    { flights: { maxPerSegment: 600, preferredCarriers: "UA" } },
    { waivers: [waiver] },
  );
  expect(verdicts(offers, policy)).toEqual(["passed", "passed", "preferred_carrier"]);
});
