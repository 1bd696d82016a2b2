import { beforeEach, expect, test } from "vitest";
import { seatsOn } from "@/lib/travel/extras/menu";
import { parseMoney } from "@/lib/travel/money";
import { segmentsOf } from "@/lib/travel/offer";
import { adaptersAnswered } from "../suppliers/http-stub";
import { answerOf, must, RETURN_TRIP, STAY, statusesOf } from "../suppliers/trips";
import { minutesIn, minutesOf, ORDER, partyOf, purchaseOf, wallTimes } from "./samples";
import { AMADEUS, load, NO_SPECS, SPECS_DIR } from "./specs";

// Amadeus's own messages, served to the adapters. What is expected is read from the message.

beforeEach(({ skip }) => skip(!SPECS_DIR, NO_SPECS));

const example = (file, name) => load(file).responses[name].schema.example;
const hotelsNear = (hotelId) => ({ data: [{ hotelId, name: "Inn", geoCode: STAY.center }] });

test.each([
  ["search", "returnAirOffers", partyOf(1)],
  ["search", "GETAirOffersReply", partyOf(1)],
  ["price", "returnQuotation", partyOf(1, [6])],
  ["create", "returnFlightOrders", partyOf(1, [6], 1)],
])(
  "the offers in the %s example %s keep their grand totals and local times",
  async (spec, name, party) => {
    const { data } = example(AMADEUS[spec], name);
    const raws = data.flightOffers ?? data;
    const replies = { "flight-offers": { data: raws }, pricing: { data: { flightOffers: raws } } };
    const { currency } = raws[0].price;
    const { amadeus } = (await adaptersAnswered(replies, 200, { currency })).flight;

    const offers = answerOf(await amadeus.search({ ...RETURN_TRIP, party }));

    expect(offers.map(({ price }) => price.total)).toEqual(
      raws.map(({ price }) => parseMoney(price.grandTotal, currency)),
    );
    expect(offers.map(wallTimes)).toEqual(
      raws.map(({ itineraries }) =>
        itineraries
          .flatMap(({ segments }) => segments)
          .flatMap((s) => [s.departure.at, s.arrival.at]),
      ),
    );
    expect(await amadeus.price(offers[0])).toEqual({ kind: "available", offer: offers[0] });
  },
);

test("local times on two continents give the stated duration", async () => {
  const reply = example(AMADEUS.search, "GETAirOffersReply");
  const { amadeus } = (await adaptersAnswered({ "flight-offers": reply })).flight;
  const [offer] = answerOf(await amadeus.search(RETURN_TRIP));
  const stated = reply.data[0].itineraries[0].segments.map(({ duration }) => minutesIn(duration));
  expect(segmentsOf(offer).map(minutesOf)).toEqual(stated);
});

test.each(["create", "manage"])(
  "the %s example has no statuses, so is not confirmed",
  async (spec) => {
    const reply = example(AMADEUS[spec], "returnFlightOrders");
    const { amadeus } = (await adaptersAnswered({ ABCDEF: reply })).flight;
    const order = answerOf(await amadeus.read(ORDER));
    expect(order).toMatchObject({
      orderId: reply.data.id,
      locator: reply.data.associatedRecords[0].reference,
    });
    expect(new Set(statusesOf(order))).toEqual(new Set(["unrecognized"]));
  },
);

test("the hotel name and list examples keep their ids and places", async () => {
  const names = load(AMADEUS.hotelNames).paths["/reference-data/locations/hotel"].get.responses[200]
    .schema.example;
  const { content } = load(AMADEUS.hotelList).paths["/reference-data/locations/hotels/by-hotels"]
    .get.responses[200];
  const list = Object.values(Object.values(content)[0].examples)[0].value;
  const { amadeus } = (await adaptersAnswered({ "/hotel": names, "by-hotels": list })).directory;
  const [{ hotelId, geoCode }] = list.data;
  expect(answerOf(await amadeus.searchByName("Paris"))).toMatchObject(
    names.data.map((hotel) => ({ supplierCode: hotel.hotelIds[0], location: hotel.geoCode })),
  );
  expect(answerOf(await amadeus.lookUp(hotelId))).toMatchObject({ location: geoCode });
});

test("the hotel offer is a non-refundable deposit, and its booking is confirmed", async () => {
  const { MultiResponse, PricingResponse } = load(AMADEUS.hotelSearch).definitions;
  const [{ hotel, offers }] = MultiResponse.example.data;
  const booked = load(AMADEUS.hotelBooking).paths["/booking/hotel-orders"].post.responses[201]
    .schema.example;
  const replies = {
    "by-geocode": hotelsNear(hotel.hotelId),
    "hotel-offers": MultiResponse.example,
    [offers[0].id]: PricingResponse.example,
    "hotel-orders": booked,
  };
  const { total, currency } = offers[0].price;
  const { amadeus } = (await adaptersAnswered(replies, 200, { currency })).hotel;

  const [found] = answerOf(await amadeus.search(STAY));
  const { offer } = must("available", await amadeus.price(found));

  expect(offer.price.total).toEqual(parseMoney(total, currency));
  expect(offer.terms).toEqual({ payment: "deposit", cancellation: { kind: "nonrefundable" } });
  expect(must("accepted", await amadeus.book(purchaseOf(offer))).order).toMatchObject({
    locator: booked.data.associatedRecords[0].reference,
    vendorLocator: booked.data.hotelBookings[0].hotelProviderInformation[0].confirmationNumber,
    segments: [{ status: "confirmed" }],
  });
});

test("a tax that is outside the base but inside the total is not added twice", async () => {
  const { schema } = load(AMADEUS.hotelBooking).paths["/booking/hotel-orders"].post.responses[201];
  const [{ hotel, hotelOffer }] = schema.example.data.hotelBookings;
  const { price, policies } = hotelOffer;
  const replies = {
    "by-geocode": hotelsNear(hotel.hotelId),
    "hotel-offers": { data: [{ hotel, offers: [hotelOffer] }] },
  };
  const until = policies.cancellations[0].deadline;
  const wiring = {
    currency: price.currency,
    clockOffsetMs: () => Date.parse(until) - Date.now() - 60_000,
  };
  const [offer] = answerOf(
    await (await adaptersAnswered(replies, 200, wiring)).hotel.amadeus.search(STAY),
  );
  expect(offer.price).toMatchObject({
    total: parseMoney(price.total, price.currency),
    dueNow: { minor: 0 },
  });
  expect(offer.terms.cancellation).toEqual({ kind: "free", until });
});

test("the spec's own seat map has its seats where its codes say that they are", async () => {
  const { responses, paths } = load(AMADEUS.seatMaps);
  const reply = responses.SeatMap.schema.example;
  const [raw] = paths["/shopping/seatmaps"].post.parameters[1].schema.example.data;
  const { amadeus } = (
    await adaptersAnswered({ seatmaps: reply, "flight-offers": { data: [raw] } }, 200, {
      currency: "EUR",
    })
  ).flight;
  const party = partyOf(raw.travelerPricings.length);
  const [offer] = answerOf(await amadeus.search({ ...RETURN_TRIP, party }));

  const [map] = answerOf(await amadeus.seatMaps(offer));
  const seats = new Map(seatsOn(map).map((seat) => [seat.name, seat]));
  for (const { number, characteristicsCodes: codes, travelerPricing } of reply.data[0].decks[0]
    .seats) {
    const { position, sales } = seats.get(number);
    if (codes.includes("W")) expect(position, number).toBe("window");
    if (codes.includes("A")) expect(position, number).toBe("aisle");
    expect(sales[0] !== null, number).toBe(
      travelerPricing[0].seatAvailabilityStatus === "AVAILABLE",
    );
  }
});
