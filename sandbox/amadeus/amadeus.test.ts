import { describe, expect, test } from "vitest";
import { AmadeusClient, RETURN_TRIP } from "../testing/amadeus";
import { sandboxForTests, send } from "../testing/world";

const sandbox = sandboxForTests();

async function setUp(options = {}) {
  const world = await sandbox.world(options);
  return { world, amadeus: await AmadeusClient.signIn(world) };
}

const codeOf = ({ body }) => body.errors?.[0].code;
const segmentsOf = (offer) => offer.itineraries.flatMap(({ segments }) => segments);
const statusesOf = ({ body }) =>
  segmentsOf(body.data.flightOffers[0]).map(({ bookingStatus }) => bookingStatus);
const fareOf = (offer) => offer.travelerPricings[0].fareDetailsBySegment[0];

describe("tokens", () => {
  test("a wrong secret gets no token, and a call without one is refused", async () => {
    const { world } = await setUp();
    const form = `grant_type=client_credentials&client_id=${world.created.id}&client_secret=no`;
    const url = `${sandbox.url()}/amadeus/v1/security/oauth2/token`;
    const grant = await send(url, undefined, { method: "POST", body: form });
    expect(grant).toMatchObject({ status: 401, body: { error: "invalid_client" } });
    expect(codeOf(await send(`${sandbox.url()}/amadeus/v1/office/queues/50`))).toBe(38191);
  });

  test("a token expires on the world's clock", async () => {
    const { world, amadeus } = await setUp();
    await world.advance(30);
    expect(codeOf(await amadeus.search())).toBe(38192);
    await amadeus.refresh();
    expect((await amadeus.search()).status).toBe(200);
  });
});

describe("search", () => {
  test("the total is the sum of the travelers' fares, and an infant pays least", async () => {
    const { amadeus } = await setUp();
    const party = ["ADULT", "CHILD", "HELD_INFANT"];
    const [offer] = (await amadeus.search([["NYC", "LON", "2027-03-09"]], party)).body.data;
    const [adult, child, infant] = offer.travelerPricings.map(({ price }) => Number(price.total));
    expect(adult + child + infant).toBeCloseTo(Number(offer.price.grandTotal), 2);
    expect(adult > child && child > infant).toBe(true);
    expect(offer.travelerPricings[2].associatedAdultId).toBe("1");
  });

  test("exactly one fare has no brand", async () => {
    const { amadeus } = await setUp();
    const { data } = (await amadeus.search()).body;
    expect(data.filter((offer) => !fareOf(offer).brandedFare)).toHaveLength(1);
  });

  test("cabin, carrier and connection filters are honoured", async () => {
    const { amadeus } = await setUp();
    const { body } = await amadeus.search(RETURN_TRIP, ["ADULT"], {
      cabinRestrictions: [{ cabin: "BUSINESS" }],
      carrierRestrictions: { includedCarrierCodes: ["AA"] },
      connectionRestriction: { maxNumberOfConnections: 0 },
    });
    const shapes = body.data.map(
      (offer) => `${fareOf(offer).cabin} ${segmentsOf(offer).map((each) => each.carrierCode)}`,
    );
    expect(new Set(shapes)).toEqual(new Set(["BUSINESS AA,AA"]));
  });

  test.each([
    ["a past date", ["CHI", "SFO", "2027-02-28"], 425],
    ["an unknown airport", ["CHI", "QQQ", "2027-03-09"], 4926],
    ["an impossible date", ["CHI", "SFO", "2027-02-30"], 477],
  ])("%s is refused", async (_name, leg, code) => {
    const { amadeus } = await setUp();
    expect(codeOf(await amadeus.search([leg]))).toBe(code);
  });

  test("a supplier without stock finds nothing, but still has its hotel directory", async () => {
    const { amadeus } = await setUp({ suppliers: ["sabre"] });
    expect((await amadeus.search()).body.data).toEqual([]);
    const list = await amadeus.call("/v1/reference-data/locations/hotels/by-city?cityCode=PAR");
    expect(list.body.data[0]).toMatchObject({ iataCode: "PAR", address: { countryCode: "FR" } });
    const byId = `/v1/reference-data/locations/hotels/by-hotels?hotelIds=`;
    const found = await amadeus.call(`${byId}${list.body.data[0].hotelId}`);
    expect(found.body.data[0].name).toBe(list.body.data[0].name);
    expect(codeOf(await amadeus.call(`${byId}ZZNOSUCH`))).toBe(1257);
  });
});

describe("orders", () => {
  test("a held order is ticketed for every traveler, at the price searched", async () => {
    const { world, amadeus } = await setUp();
    const offer = await amadeus.cheapest(["ADULT", "CHILD"]);
    const [priced] = (await amadeus.price(offer)).body.data.flightOffers;
    const held = await amadeus.hold(priced);
    expect(statusesOf(held)).toEqual(segmentsOf(offer).map(() => "CONFIRMED"));
    const { tickets } = (await amadeus.issue(held.body.data.id)).body.data;

    expect(tickets).toHaveLength(2);
    expect((await world.ledger()).orders).toMatchObject([
      {
        locator: held.body.data.associatedRecords[0].reference,
        reference: "REF1",
        total: { minor: Math.round(offer.price.grandTotal * 100), currency: "USD" },
        ticketNumbers: tickets.map(({ documentNumber }) => documentNumber),
        history: [{ state: "held" }, { state: "ticketed" }],
      },
    ]);
  });

  test("a hold can be cancelled, and a ticket can be neither voided nor issued twice", async () => {
    const { world, amadeus } = await setUp();
    const offer = await amadeus.cheapest();
    const [held, ticketed] = [await amadeus.hold(offer), await amadeus.hold(offer)];
    await amadeus.issue(ticketed.body.data.id);

    expect((await amadeus.cancel(held.body.data.id)).status).toBe(204);
    expect(codeOf(await amadeus.read(held.body.data.id))).toBe(1797);
    expect((await amadeus.cancel(ticketed.body.data.id)).status).toBe(400);
    expect((await amadeus.issue(ticketed.body.data.id)).status).toBe(409);
    expect(await world.states()).toEqual(["cancelled", "ticketed"]);
  });

  test("an order whose reply was lost is found through its queue", async () => {
    const { amadeus } = await setUp({ faults: [{ on: "flight.hold", do: "drop_reply" }] });
    await expect(amadeus.hold(await amadeus.cheapest())).rejects.toThrow();

    expect((await amadeus.call("/v1/office/queues/51")).body.data).toEqual([]);
    const [entry] = (await amadeus.call("/v1/office/queues/50?category=0")).body.data;
    const query = `reference=${entry.id.slice(0, 6)}&originSystemCode=GDS`;
    const found = await amadeus.call(`/v1/booking/flight-orders/by-reference?${query}`);
    expect(found.body.data[0].remarks.general[0].text).toBe("REF1");
  });

  test("a hold that is not ticketed by its deadline is cancelled", async () => {
    const { world, amadeus } = await setUp();
    const { id, flightOffers } = (await amadeus.hold(await amadeus.cheapest())).body.data;
    expect(flightOffers[0].lastTicketingDateTime).toBe("2027-03-02T23:59:00");
    await world.advance(38 * 60);
    expect(await world.states()).toEqual(["held"]);
    await world.advance(60);
    await amadeus.refresh();
    expect(statusesOf(await amadeus.read(id))).toContain("CANCELLED");
    expect(codeOf(await amadeus.issue(id))).toBe(9112);
    expect(await world.states()).toEqual(["cancelled"]);
  });

  test("a raised price stays raised, and the old offer can no longer be held", async () => {
    const { amadeus } = await setUp({ faults: [{ on: "flight.price", do: "price_up" }] });
    const offer = await amadeus.cheapest();
    const priced = async () => (await amadeus.price(offer)).body.data.flightOffers[0];
    expect((await priced()).price.total).toBe(offer.price.total);
    const raised = await priced();
    expect(Number(raised.price.total)).toBeGreaterThan(Number(offer.price.total));
    expect((await priced()).price.total).toBe(raised.price.total);
    expect(codeOf(await amadeus.hold(offer))).toBe(37200);
    expect((await amadeus.hold(raised)).status).toBe(201);
  });

  test("the first pricing of a served fare verifies it, and later ones reprice it", async () => {
    const { world, amadeus } = await setUp();
    const offer = await amadeus.cheapest();
    await amadeus.price(offer);
    await amadeus.price(offer);
    await amadeus.price(await amadeus.cheapest());
    expect((await world.ledger()).calls.map(({ op, billed }) => [op, billed])).toEqual([
      ["flight.search", true],
      ["flight.verify", false],
      ["flight.price", false],
      ["flight.search", true],
      ["flight.verify", false],
    ]);
  });

  test.each([
    ["KK", "CONFIRMED", "ACTIVE"],
    ["HL", "WAITLISTED", "ACTIVE"],
    ["PN", "PENDING", "ACTIVE"],
    ["US", "DENIED", "ACTIVE"],
    ["GK", "CONFIRMED", "PASSIVE"],
    ["ZQ", "ZQ", "ACTIVE"],
  ])("status %s reads as %s, %s", async (status, bookingStatus, segmentType) => {
    const { amadeus } = await setUp({ faults: [{ on: "flight.hold", do: "status", status }] });
    const { body } = await amadeus.hold(await amadeus.cheapest());
    expect(segmentsOf(body.data.flightOffers[0])[0]).toMatchObject({ bookingStatus, segmentType });
  });
});
