import { beforeEach, expect, test } from "vitest";
import { parseMoney } from "@/lib/travel/money";
import { segmentsOf } from "@/lib/travel/offer";
import { adaptersAnswered } from "../suppliers/http-stub";
import { answerOf, must, RETURN_TRIP, STAY } from "../suppliers/trips";
import { minutesOf, ORDER, partyOf, purchaseOf } from "./samples";
import { load, NO_SPECS, SPECS_DIR } from "./specs";

// Sabre's own messages, served to the adapters. What is expected is read from the message.

beforeEach(({ skip }) => skip(!SPECS_DIR, NO_SPECS));

const recorded = (name) => load(`sabre/recorded/${name}.json`).response;

async function answered(replies) {
  const shop = { "offers/shop": recorded("revalidate-ok") };
  const { sabre } = (await adaptersAnswered({ ...shop, ...replies }, 200, { currency: "MXN" }))
    .flight;
  const [offer] = (await sabre.search(RETURN_TRIP)).value ?? [];
  return { sabre, offer };
}

test.each([
  ["Adult", partyOf(1)],
  ["Family", partyOf(2, [6], 1)],
  ["WithChildAndBaggage", partyOf(1, [6])],
])("the %s search keeps its totals, dates and durations", async (name, party) => {
  const reply = load(`sabre/spec-examples/bfm-v5-RoundTrip${name}Response.json`);
  const { itineraryGroups, legDescs } = reply.groupedItineraryResponse;
  const [{ groupDescription, itineraries }] = itineraryGroups;
  const { totalPrice, currency } = itineraries[0].pricingInformation[0].fare.totalFare;
  const { flight } = await adaptersAnswered({ "offers/shop": reply }, 200, { currency });

  const [offer] = answerOf(await flight.sabre.search({ ...RETURN_TRIP, party }));

  expect(offer.price.total).toEqual(parseMoney(totalPrice, currency));
  expect(segmentsOf(offer).map(({ departure }) => departure.at.slice(0, 10))).toEqual(
    groupDescription.legDescriptions.map(({ departureDate }) => departureDate),
  );
  expect(segmentsOf(offer).map(minutesOf)).toEqual(
    itineraries[0].legs.map(({ ref }) => legDescs.find(({ id }) => id === ref).elapsedTime),
  );
});

test("a revalidated fare is charged in its own currency, not its base fare's", async () => {
  const reply = recorded("revalidate-ok");
  const { itineraryGroups, scheduleDescs } = reply.groupedItineraryResponse;
  const { totalFare } = itineraryGroups[0].itineraries[0].pricingInformation[0].fare;
  const { sabre, offer: found } = await answered({ revalidate: reply });
  const { offer } = must("available", await sabre.price(found));
  expect(offer.price.total).toEqual(parseMoney(totalFare.totalPrice, totalFare.currency));
  expect(segmentsOf(offer)[0].departure.at.slice(11)).toBe(scheduleDescs[0].departure.time);
  expect(offer).toMatchObject({
    fareFamily: null,
    terms: { cancellation: { kind: "nonrefundable" } },
  });
});

test("one unreadable itinerary spoils no other, and only unreadable ones are no answer", async () => {
  const reply = recorded("revalidate-ok");
  const { itineraries } = reply.groupedItineraryResponse.itineraryGroups[0];
  itineraries.unshift({ legs: "none" });
  expect((await answered({ "offers/shop": reply })).offer).toBeDefined();
  itineraries.pop();
  const { sabre } = await answered({ "offers/shop": reply });
  expect(await sabre.search(RETURN_TRIP)).toEqual({ kind: "failed", cause: "unreadable_reply" });
});

test("no schedules is no flights, though it comes as an error", async () => {
  const { sabre } = await answered({ "offers/shop": recorded("bfm-no-schedules") });
  expect(await sabre.search(RETURN_TRIP)).toEqual({ kind: "ok", value: [] });
});

test("a hold keeps both locators, its status and its deadline", async () => {
  const reply = recorded("createBooking-air-ok");
  const { flights, fares } = reply.booking;
  const { purchaseDeadlineDate, purchaseDeadlineTime } = fares[0].creationDetails;
  const { sabre, offer } = await answered({ createBooking: reply });
  expect(must("accepted", await sabre.hold(purchaseOf(offer))).order).toMatchObject({
    locator: reply.confirmationId,
    vendorLocator: flights[0].confirmationId,
    segments: [{ code: flights[0].flightStatusCode, status: "confirmed" }],
    ticketBy: expect.stringContaining(`${purchaseDeadlineDate}T${purchaseDeadlineTime}`),
  });
});

test.each([
  ["createBooking-bad-token", "hold", { kind: "not_sent", cause: "unauthorized" }],
  ["fulfillFlightTickets-ok", "ticket", { kind: "accepted" }],
  [
    "fulfillFlightTickets-secure-flight-missing",
    "ticket",
    { kind: "rejected", reason: "traveler_data" },
  ],
  ["voidFlightTickets-ok", "void", { kind: "accepted" }],
  ["cancelBooking-void-ok", "cancel", { kind: "accepted" }],
  ["cancelBooking-void-without-tickets", "cancel", { kind: "rejected", reason: "supplier_error" }],
])("%s, in answer to %s, is %j", async (name, write, expected) => {
  const getBooking = recorded("createBooking-air-ok").booking;
  const { sabre, offer } = await answered({ getBooking, [name.split("-")[0]]: recorded(name) });
  const purchase = purchaseOf(offer);
  const outcome = await (write === "hold" ? sabre.hold(purchase) : sabre[write](ORDER, purchase));
  expect(outcome).toMatchObject(expected);
});

test("a voided booking has no seats and no live ticket, though it says that it is ticketed", async () => {
  const getBooking = recorded("getBooking-after-void");
  const { sabre } = await answered({ getBooking });
  expect(answerOf(await sabre.read(ORDER))).toMatchObject({
    segments: [],
    tickets: [{ number: getBooking.flightTickets[0].number, status: "voided", travelerIndex: 0 }],
  });
});

test("a hotel rate keeps its total beside warnings about other vendors", async () => {
  const sample = load(
    "sabre/spec-examples/hotel-rate-info-response.extract.json",
  ).GetHotelRateInfoRS;
  const [{ HotelInfo, RateInfos }] = sample.HotelRateInfos.HotelRateInfo;
  const [RateInfo] = RateInfos.RateInfo;
  // The sample is from a sibling API, so it is set in the frame of an availability reply.
  const RatePlan = [{ RateKey: RateInfo.RateKey, PrepaidIndicator: false, RateInfo }];
  const hotel = {
    HotelInfo: { ...HotelInfo, HotelName: "Inn", LocationInfo: { Latitude: "1", Longitude: "1" } },
    HotelRateInfo: { Rooms: { Room: [{ RatePlans: { RatePlan } }] } },
  };
  const GetHotelAvailRS = { ...sample, HotelAvailInfos: { HotelAvailInfo: [hotel] } };
  const adapters = await adaptersAnswered({ hotelavail: { GetHotelAvailRS } });
  const [{ price }] = answerOf(await adapters.hotel.sabre.search(STAY));
  expect(price).toMatchObject({
    total: parseMoney(RateInfo.AmountAfterTax, "USD"),
    dueNow: { minor: 0 },
  });
});
