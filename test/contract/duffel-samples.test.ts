import { beforeEach, expect, test } from "vitest";
import { judgeOrder } from "@/lib/booking/status-check";
import { seatsOn } from "@/lib/travel/extras/menu";
import { parseMoney } from "@/lib/travel/money";
import { adaptersAnswered } from "../suppliers/http-stub";
import { answerOf, must, RETURN_TRIP, STAY, statusesOf } from "../suppliers/trips";
import { ORDER, purchaseOf, wallTimes } from "./samples";
import { load, NO_SPECS, SPECS_DIR } from "./specs";

// Duffel's own messages, served to the adapters. What is expected is read from the message.

beforeEach(({ skip }) => skip(!SPECS_DIR, NO_SPECS));

function dataOf(name) {
  const sample = load(`duffel/${name}.json`);
  return sample.data ?? sample;
}
const duffelAnswered = (replies, status = 200) =>
  adaptersAnswered(replies, status, { currency: "GBP" });
const searchGiving = (offers) => ({
  offer_requests: { data: { id: "orq_1" } },
  "air/offers": { data: offers },
});

test.each([
  "recorded/offer_request",
  "recorded/offers_by_offer_request_id",
  "recorded/offers_by_id_with_services",
  "doc-examples/get-offer-by-id",
  "sdk-test-data/air-offer",
  "sdk-test-data/air-offer-priced",
])("each offer in %s keeps its total, its local times and whether it can be held", async (name) => {
  const data = dataOf(name);
  for (const raw of [data.offers ?? data].flat()) {
    const { flight } = await duffelAnswered(searchGiving([raw]));
    const [offer] = answerOf(await flight.duffel.search(RETURN_TRIP));
    const segments = raw.slices.flatMap((slice) => slice.segments);
    expect(offer.price.total).toEqual(parseMoney(raw.total_amount, raw.total_currency));
    expect(wallTimes(offer)).toEqual(segments.flatMap((s) => [s.departing_at, s.arriving_at]));
    expect(offer.canHold).toBe(!raw.payment_requirements.requires_instant_payment);
  }
});

test.each([
  ["recorded/order", "confirmed", ["issued"]],
  ["recorded/order_page_filtered", "confirmed", []],
  ["sdk-test-data/air-on-hold-orders", "confirmed", []],
  // These three are marked as cancelled, with no word of a refund.
  ["sdk-test-data/air-order", undefined, ["unrecognized"]],
  ["doc-examples/create-hold-order", undefined, ["unrecognized"]],
  ["doc-examples/create-instant-order", undefined, ["unrecognized"]],
])("the order in %s has seats that are %s and tickets %j", async (name, status, tickets) => {
  const [data] = [dataOf(name)].flat();
  const order = answerOf(
    await (await duffelAnswered({ ABCDEF: { data } })).flight.duffel.read(ORDER),
  );
  expect(order).toMatchObject({ orderId: data.id, locator: data.booking_reference });
  expect([statusesOf(order)[0], order.tickets.map((ticket) => ticket.status)]).toEqual([
    status,
    tickets,
  ]);
});

test.each([
  ["recorded/order", ["complete"]],
  // The first is easyJet's, which issues no tickets.
  ["recorded/order_page_filtered", ["complete", "complete"]],
  ["sdk-test-data/air-on-hold-orders", ["held", "held"]],
  ["sdk-test-data/air-order", ["cancelled"]],
  ["doc-examples/create-hold-order", ["cancelled"]],
  ["doc-examples/create-instant-order", ["cancelled"]],
])("the orders in %s are judged %j", async (name, expected) => {
  const verdicts = [dataOf(name)].flat().map(async (data) => {
    const { flight } = await duffelAnswered({ ABCDEF: { data } });
    const order = answerOf(await flight.duffel.read(ORDER));
    return judgeOrder(order, { kind: "flight", slices: data.slices }, data.passengers.length);
  });

  expect(await Promise.all(verdicts)).toEqual(expected);
});

test.each(["recorded/payment", "doc-examples/create-payment"])(
  "a hold is paid by %s, or cancelled",
  async (name) => {
    const [data] = dataOf("sdk-test-data/air-on-hold-orders");
    const { flight } = await duffelAnswered({
      ABCDEF: { data },
      payments: { data: dataOf(name) },
      order_cancellations: { data: dataOf("recorded/order_cancellation") },
      confirm: { data: dataOf("recorded/order_cancellation_confirmed") },
    });
    const offer = { price: { total: parseMoney(data.total_amount, data.total_currency) } };
    expect(await flight.duffel.ticket(ORDER, purchaseOf(offer))).toEqual({ kind: "accepted" });
    expect(await flight.duffel.cancel(ORDER)).toEqual({ kind: "accepted" });
  },
);

test.each([
  ["401_authorization", { kind: "not_sent", cause: "unauthorized" }],
  ["404_not_found", { kind: "rejected" }],
  ["422_validation_error", { kind: "rejected" }],
  ["429_rate_limit", { kind: "not_sent", cause: "rate_limited" }],
  ["500_airline_internal", { kind: "unknown", cause: "server_error" }],
])("a write answered with error %s is %j", async (name, expected) => {
  const reply = load(`duffel/recorded/error_${name}.json`);
  const { hotel } = await duffelAnswered({ cancel: reply }, reply.meta.status);
  expect(await hotel.duffel.cancel(ORDER)).toMatchObject(expected);
});

test("a stay adds what is due at the hotel, and a quote that does not know it says so", async () => {
  const [result, quote, booking] = ["search-result", "quote", "booking"].map((name) =>
    dataOf(`sdk-test-data/stays-${name}`),
  );
  const replies = {
    search: { data: { results: [result] } },
    quotes: { data: quote },
    bookings: { data: booking },
  };
  const env = { HOLDFAST_EXCHANGE_RATES: "2027-03-01 USD GBP=1" };
  const { duffel } = (await adaptersAnswered(replies, 200, { currency: "GBP", env })).hotel;
  const [rate] = result.accommodation.rooms[0].rates;

  // The sample's other rate takes only a card.
  const [found, ...others] = answerOf(await duffel.search(STAY));
  const { offer } = must("available", await duffel.price(found));

  expect(others).toEqual([]);
  expect(found.price).toMatchObject({
    dueNow: parseMoney(rate.total_amount, "GBP"),
    dueLater: parseMoney(rate.due_at_accommodation_amount, "GBP"),
  });
  expect(found.terms).toEqual({ payment: "prepay", cancellation: { kind: "nonrefundable" } });
  expect(offer.price).toMatchObject({
    conversion: { original: parseMoney(quote.total_amount, quote.total_currency) },
    hasUnknownFees: true,
  });
  expect(must("accepted", await duffel.book(purchaseOf(offer))).order).toMatchObject({
    locator: booking.reference,
    segments: [{ status: "confirmed" }],
  });
});

test("a suggested hotel and its own record are one property", async () => {
  const suggestion = dataOf("sdk-test-data/stays-accommodation-suggestion");
  const hotel = dataOf("sdk-test-data/stays-accommodation");
  const { directory } = await duffelAnswered({
    suggestions: { data: [suggestion] },
    [hotel.id]: { data: hotel },
  });
  const [match] = answerOf(await directory.duffel.searchByName(hotel.name));
  expect(answerOf(await directory.duffel.lookUp(match.supplierCode))).toMatchObject({
    id: match.id,
    stars: hotel.rating,
  });
});

test("a search result that comes without its rates has them fetched", async () => {
  const result = dataOf("sdk-test-data/stays-search-result");
  const bare = { ...result, accommodation: { ...result.accommodation, rooms: [] } };
  const search = { data: { results: [bare] } };
  const answering = await duffelAnswered({ search, fetch_all_rates: { data: result } });
  const silent = await duffelAnswered({ search });
  expect(answerOf(await answering.hotel.duffel.search(STAY))).toMatchObject([
    { price: { dueNow: parseMoney(result.cheapest_rate_total_amount, "GBP") } },
  ]);
  expect(await silent.hotel.duffel.search(STAY)).toMatchObject({ kind: "failed" });
});

test("the recorded seat map keeps its rows, prices and exits", async () => {
  const [map] = [dataOf("recorded/seat_map")].flat();
  const { flight } = await duffelAnswered({
    ...searchGiving([dataOf("recorded/offers_by_id_with_services")]),
    seat_maps: { data: [map] },
  });
  const [offer] = answerOf(await flight.duffel.search(RETURN_TRIP));
  const raw = map.cabins[0].rows.flatMap(({ sections }) =>
    sections.flatMap(({ elements }) => elements),
  );
  const [{ passenger_id }] = raw[0].available_services;
  const handle = { ...offer.handle, passengerIds: [passenger_id], segmentIds: [map.segment_id] };

  const seats = answerOf(await flight.duffel.seatMaps({ ...offer, handle })).flatMap(seatsOn);
  expect(seats.map(({ name }) => name)).toEqual(raw.flatMap(({ designator }) => designator ?? []));
  expect(seats.slice(0, 3)).toMatchObject(
    ["window", "middle", "aisle"].map((position) => ({
      position,
      sales: [{ total: parseMoney("15.00", "GBP") }],
    })),
  );
  expect(seats.find(({ isExit }) => isExit).name).toBe("10A");
});

test("the recorded bags are on sale, and the recorded order shows its seat", async () => {
  const data = dataOf("recorded/offers_by_id_with_services");
  const replies = {
    [data.id]: { data },
    ...searchGiving([data]),
    ABCDEF: { data: dataOf("recorded/order") },
  };
  const { duffel } = (await duffelAnswered(replies)).flight;
  const [offer] = answerOf(await duffel.search(RETURN_TRIP));
  const [{ id, total_amount }] = data.available_services;

  expect(answerOf(await duffel.bags(offer))).toMatchObject([
    { traveler: 0, weightKg: 23, total: parseMoney(total_amount, "GBP"), handle: [id] },
  ]);
  expect(answerOf(await duffel.read(ORDER)).extras).toEqual([
    { type: "seat", segment: 0, seat: "32C" },
  ]);
});
