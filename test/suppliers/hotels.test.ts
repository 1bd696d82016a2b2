import { afterAll, describe, expect, test } from "vitest";
import { amadeusGateway } from "@/lib/suppliers/amadeus/gateway";
import { amadeusHotels } from "@/lib/suppliers/amadeus/hotels/supplier";
import { distanceKm } from "@/lib/travel/geo";
import { sum } from "@/lib/travel/money";
import { startSandbox } from "@/sandbox/server";
import {
  answerOf,
  FAMILY,
  FAMILY_STAY,
  must,
  newReference,
  pricedRoom,
  RENTAL,
  STAY,
} from "./trips";
import { NOW, openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const NAMES = ["amadeus", "sabre", "duffel"];
const minutesUntil = (instant: string) => (Date.parse(instant) - Date.parse(NOW)) / 60_000;
const feeOf = ({ price }) => price.lines.find(({ kind }) => kind === "property_fees")?.amount;

describe.each(NAMES)("%s hotels", (name) => {
  async function open() {
    const world = await openWorld(sandbox.url);
    return { world, hotels: world.hotel[name] };
  }

  test.each([
    ["one guest", STAY],
    ["a family in one room", { ...STAY, rooms: [{ adults: 2, childAges: [7] }] }],
  ])("each rate for %s has its true hotel, total and terms, nearest first", async (_, query) => {
    const { world, hotels } = await open();
    const offers = answerOf(await hotels.search(query));

    const ours = offers.map(({ property, price, terms }) =>
      [
        property.name.toLowerCase(),
        price.total.minor,
        terms.cancellation.kind === "free",
        terms.payment === "prepay",
      ].join(),
    );
    const truth = (await world.served()).map((rate) =>
      [rate.name.toLowerCase(), rate.total.minor, rate.refundable, rate.prepaid].join(),
    );
    expect(ours.sort()).toEqual(truth.sort());
    expect(new Set(offers.map(({ property }) => property.id)).size).toBeGreaterThan(12);
    const distances = offers.map(({ property }) => distanceKm(STAY.center, property.location));
    expect(distances).toEqual(distances.toSorted((a, b) => a - b));
  });

  test("a fee at the property is never charged now, nor is any of a guaranteed rate", async () => {
    const { hotels } = await open();
    const offers = answerOf(await hotels.search(STAY));
    const withFees = offers.filter(feeOf);
    expect(withFees).not.toEqual([]);
    for (const offer of withFees) {
      expect(offer.price.dueLater.minor).toBeGreaterThanOrEqual(feeOf(offer).minor);
    }
    for (const { terms, price } of offers) {
      expect(price.dueNow.minor === 0).toBe(terms.payment === "guarantee");
    }
  });

  test("the hotel's own rates include the one found, with its key, stars and amenities", async () => {
    const { world, hotels } = await open();
    const [found] = answerOf(await hotels.search(STAY));
    const rates = must("ok", await hotels.ratesAt(found)).value;
    const again = rates.find(({ key }) => key === found.key);
    expect(found.property).toMatchObject({ stars: expect.any(Number), countryCode: "US" });
    expect({ ...again, handle: null }).toEqual({ ...found, handle: null });
    expect((await world.ledger()).calls.filter(({ billed }) => billed)).toHaveLength(1);
  });

  test("two rooms become orders that add up to the offer", async () => {
    const { world, hotels } = await open();
    const { offer } = await pricedRoom(hotels, FAMILY_STAY, FAMILY);
    const parts = hotels.splitIntoOrders(offer);
    expect(parts.flatMap(({ rooms }) => rooms)).toEqual(FAMILY_STAY.rooms);

    for (const part of parts) {
      const fresh = must("available", await hotels.price(part)).offer;
      expect({ ...fresh, handle: null }).toEqual({ ...part, handle: null });
      must(
        "accepted",
        await hotels.book({ offer: fresh, manifest: FAMILY, reference: newReference() }),
      );
    }

    const { orders } = await world.ledger();
    expect(orders.map(({ state }) => state)).toEqual(parts.map(() => "confirmed"));
    expect(
      sum(
        orders.map(({ total }) => total),
        "USD",
      ),
    ).toEqual(offer.price.total);
  });

  test("the open sea has no hotels, which is an answer", async () => {
    const { hotels } = await open();
    const center = { latitude: -40, longitude: -120 };
    expect(await hotels.search({ ...STAY, center })).toEqual({ kind: "ok", value: [] });
  });

  test("a rate whose free period has passed is no longer called free", async () => {
    const { world, hotels } = await open();
    const { offer } = await pricedRoom(hotels);
    await world.advance(minutesUntil(offer.terms.cancellation.until) + 1);
    const again = answerOf(await hotels.search(STAY)).filter(
      ({ property }) => property.id === offer.property.id,
    );
    const untils = again.map(({ terms }) => terms.cancellation.until);
    expect(again).not.toEqual([]);
    expect(untils).not.toContain(offer.terms.cancellation.until);
  });
});

test.each(["sabre", "duffel"])("%s cancels free up to the deadline that we state", async (name) => {
  const world = await openWorld(sandbox.url);
  const hotels = world.hotel[name];
  const purchase = await pricedRoom(hotels);
  const { order } = must("accepted", await hotels.book(purchase));
  await world.advance(minutesUntil(purchase.offer.terms.cancellation.until) - 5);
  expect(answerOf(await hotels.read(order))).toEqual(order);

  must("accepted", await hotels.cancel(order));

  const [{ state, penalty }] = (await world.ledger()).orders;
  expect([state, penalty?.minor ?? 0]).toEqual(["cancelled", 0]);
});

test.each([
  ["sabre", { hotelCode: "1" }],
  ["amadeus", { hotelId: "QQQQQQQQ" }],
])("%s tells a hotel that it does not know from one that is full", async (name, unknown) => {
  const hotels = (await openWorld(sandbox.url)).hotel[name];
  const [found] = answerOf(await hotels.search(STAY));
  const rates = await hotels.ratesAt({ ...found, handle: { ...found.handle, ...unknown } });
  expect(rates).toEqual({ kind: "unknown_property" });
});

describe.each(NAMES)("the %s hotel directory", (name) => {
  async function open() {
    const world = await openWorld(sandbox.url);
    const { sabre, stripe } = world.credentials;
    const alone = world.connect({}, { sabre, stripe });
    return { world, directory: world.directory[name] ?? alone.directory[name] };
  }

  test("lists a hotel under the id that a seller gives it", async () => {
    const { world, directory } = await open();
    const offers = answerOf(await world.hotel[name].search(STAY));
    for (const { property } of offers.slice(0, 8)) {
      const matches = answerOf(await directory.searchByName(property.name, "US", STAY.center));
      const listed = matches.find(({ id }) => id === property.id);
      expect(listed).toMatchObject({ name: property.name, countryCode: "US" });
      expect(answerOf(await directory.lookUp(listed.supplierCode)).id).toBe(property.id);
    }
    expect(answerOf(await directory.lookUp("00000001"))).toBeNull();
  });

  test.each([
    "Tabacon Springs Eco-Lodge",
    "Hôtel «Zéphyr» & Spa?countryCode=FR",
    "W",
    "北京饭店",
    "The Very Long Name of a Hotel That Goes On Past Forty Letters",
  ])("answers for the name %s, which it does not list", async (hotelName) => {
    const { directory } = await open();
    const matches = answerOf(await directory.searchByName(hotelName, "US", STAY.center));
    expect(matches.map((hotel) => hotel.name)).not.toContain(hotelName);
  });
});

test("every supplier knows the same hotel by the same id", async () => {
  const { hotel } = await openWorld(sandbox.url);
  const lists = await Promise.all(NAMES.map((name) => hotel[name].search(STAY)));
  const properties = lists.flatMap(answerOf).map(({ property }) => property);
  const distinct = (field) => new Set(properties.map((property) => property[field])).size;
  expect(distinct("id")).toBe(distinct("name"));
});

test("Amadeus rates that do not take the agency's brand of card are left out", async () => {
  const world = await openWorld(sandbox.url);
  const limits = { readMs: 30_000, writeMs: 30_000, searchMs: 30_000 };
  const gateway = amadeusGateway(
    { baseUrl: `${sandbox.url}/amadeus`, ...world.credentials.amadeus },
    limits,
  );
  const context = { limits, now: () => new Date(NOW), exchange: (money) => money };
  const searchWith = async (vendorCode: string) =>
    answerOf(await amadeusHotels(gateway, context, () => ({ vendorCode })).search(STAY));

  expect(await searchWith("AX")).not.toEqual([]);
  expect(await searchWith("DC")).toEqual([]);
});

test("cars that Sabre lists as closed or on request are left out", async () => {
  const classesIn = async (options) => {
    const { car } = await openWorld(sandbox.url, options);
    return answerOf(await car.sabre.search(RENTAL)).map(({ carClass }) => carClass);
  };

  expect(await classesIn({})).toEqual(expect.arrayContaining(["economy", "compact"]));
  const left = await classesIn({ quirks: ["closed_cars"] });
  expect(left).toContain("midsize");
  expect(left.filter((name) => name === "economy" || name === "compact")).toEqual([]);
});
