import { expect, test } from "vitest";
import { AmadeusClient, TEST_CARD } from "../testing/amadeus";
import { SabreClient } from "../testing/sabre";
import { sandboxForTests } from "../testing/world";

const sandbox = sandboxForTests();

async function setUp(options = {}) {
  const world = await sandbox.world(options);
  return { world, amadeus: await AmadeusClient.signIn(world) };
}

/** Every offer of the hundred hotels nearest a city's centre, twenty hotels a call. */
async function offersIn(amadeus, cityCode, query = {}) {
  const ids = await amadeus.hotelIds(cityCode);
  const batches = [0, 20, 40, 60, 80].map((start) => ids.slice(start, start + 20));
  const answers = await Promise.all(
    batches.filter(({ length }) => length > 1).map((batch) => amadeus.hotelOffers(batch, query)),
  );
  return answers
    .flatMap(({ body }) => body.data)
    .flatMap(({ hotel, offers }) => offers.map((offer) => ({ ...offer, name: hotel.name })));
}

test("the batches of one search are billed once, and a repeat is billed again", async () => {
  const { world, amadeus } = await setUp();
  const billed = async () => (await world.ledger()).calls.filter((call) => call.billed).length;
  await offersIn(amadeus, "SFO");
  expect(await billed()).toBe(1);
  await offersIn(amadeus, "CHI");
  await offersIn(amadeus, "CHI");
  expect(await billed()).toBe(3);
});

test("the true total adds each tax not included, by night, room and guest", async () => {
  const { world, amadeus } = await setUp({ hotelRates: "flexible" });
  const offers = await offersIn(amadeus, "CHI", {
    adults: "2",
    roomQuantity: "2",
    bestRateOnly: "true",
  });
  const served = new Map((await world.offers()).map(({ name, total }) => [name, total.minor]));
  const units = { PER_NIGHT: 3, PER_STAY: 1, PER_PRODUCT: 2, PER_OCCUPANT: 4 };
  const seen = new Set();
  for (const { name, price } of offers) {
    let total = Number(price.total);
    for (const { included, amount, pricingFrequency, pricingMode } of price.taxes) {
      if (included) continue;
      total += amount * units[pricingFrequency] * units[pricingMode];
      seen.add(`${pricingFrequency} ${pricingMode}`);
    }
    expect(Math.round(total * 100)).toBe(served.get(name));
  }
  expect(seen.size).toBe(4);
  expect(new Set(offers.map(({ policies }) => policies.paymentType))).toEqual(
    new Set(["GUARANTEE", "DEPOSIT", "PREPAY"]),
  );
});

test("some hotels are $50 cheaper than at Sabre before tax, and $20 dearer after", async () => {
  const { world, amadeus } = await setUp({ hotelRates: "nonrefundable" });
  await offersIn(amadeus, "SFO", { bestRateOnly: "true" });
  await (await SabreClient.signIn(world)).avail([37.775, -122.419]);
  const offers = await world.offers();
  const gaps = offers
    .filter(({ supplier }) => supplier === "sabre")
    .flatMap((sabre) =>
      offers
        .filter(
          ({ supplier, propertyId }) => supplier === "amadeus" && propertyId === sabre.propertyId,
        )
        .map(({ base, total }) => [base.minor - sabre.base.minor, total.minor - sabre.total.minor]),
    );
  expect(gaps).toContainEqual([-5000, 2000]);
});

test.each([
  ["TYO", "JPY", /^\d+$/],
  ["PAR", "EUR", /^\d+\.\d\d$/],
  ["KWI", "KWD", /^\d+\.\d{3}$/],
])("a few hotels in %s price only in %s", async (city, currency, shape) => {
  const { amadeus } = await setUp();
  const prices = (await offersIn(amadeus, city)).map(({ price }) => price);
  expect(new Set(prices.map((price) => price.currency))).toEqual(new Set(["USD", currency]));
  expect(prices.find((price) => price.currency === currency).total).toMatch(shape);
});

test("a raised price must be seen before it is booked, and the card is not kept", async () => {
  const faults = [{ on: "hotel.book", do: "price_up" }];
  const { world, amadeus } = await setUp({ suppliers: ["amadeus"], faults });
  const { id } = await amadeus.nearestHotelOffer();
  expect((await amadeus.bookHotel(id)).body.errors[0].code).toBe(37200);
  await amadeus.call(`/v3/shopping/hotel-offers/${id}`);
  const { data } = (await amadeus.bookHotel(id)).body;

  expect(data.hotelBookings[0].bookingStatus).toBe("CONFIRMED");
  expect(JSON.stringify(data)).not.toContain(TEST_CARD);
  expect((await world.ledger()).orders).toMatchObject([
    { locator: data.associatedRecords[0].reference, state: "confirmed" },
  ]);
});

test("a pending booking is 201 with a row of dots for its number", async () => {
  const { amadeus } = await setUp({ faults: [{ on: "hotel.book", do: "pending" }] });
  const { status, body } = await amadeus.bookHotel((await amadeus.nearestHotelOffer()).id);
  expect(status).toBe(201);
  expect(body.data.hotelBookings).toMatchObject([
    { bookingStatus: "PENDING", hotelProviderInformation: [{ confirmationNumber: "......" }] },
  ]);
});
