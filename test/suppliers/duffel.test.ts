import { afterAll, describe, expect, test } from "vitest";
import { ticketNumbersOf } from "@/lib/booking/liveness";
import { checkManifest } from "@/lib/booking/manifest-check";
import { judgeOrder } from "@/lib/booking/status-check";
import { termsAsBooked } from "@/lib/servicing/settlement";
import { probeSuppliers } from "@/lib/suppliers/probes";
import { listingSchema } from "@/lib/travel/offer";
import { addDays } from "@/lib/travel/time";
import { startSandbox } from "@/sandbox/server";
import { adaptersAnswered, relayTo } from "./http-stub";
import {
  answerOf,
  must,
  priced,
  pricedFlight,
  RETURN_TRIP,
  SOLO,
  STAY,
  ticketedFlight,
} from "./trips";
import { openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const ORDER = { orderId: "ord_1", locator: "ABCDEF" };
const ONE_FLIGHT = { kind: "flight", slices: [{ segments: [{}] }] };

async function orderShownAs(fields: object) {
  const data = {
    id: ORDER.orderId,
    booking_reference: ORDER.locator,
    total_amount: "90.00",
    total_currency: "USD",
    slices: [{ segments: [{}] }],
    metadata: { passenger_ids: "pas_1,pas_2" },
    payment_status: { awaiting_payment: false, paid_at: "2027-03-01T15:00:00Z" },
    ...fields,
  };
  const { flight } = await adaptersAnswered({ [ORDER.orderId]: { data } });
  return answerOf(await flight.duffel.read(ORDER));
}

describe("an order's tickets", () => {
  test("easyJet issues none, and its paid order is complete", async () => {
    const world = await openWorld(sandbox.url);
    const query = { ...RETURN_TRIP, slices: [{ from: "LGW", to: "GVA", date: "2027-03-09" }] };
    const isEasyJet = ({ slices }) => slices[0].segments[0].carrier === "U2";
    const purchase = await priced(world.flight.duffel, query, isEasyJet);

    const { order } = must("accepted", await world.flight.duffel.buy(purchase));

    expect(order.tickets).toEqual([]);
    expect(judgeOrder(order, purchase.offer, 1)).toBe("complete");
    expect(await world.states()).toEqual(["ticketed"]);
  });

  test.each([
    ["a hold", true, null, "held"],
    ["a lapsed hold", false, null, "cancelled"],
    ["a hold that may have lapsed", false, undefined, "unrecognized"],
  ])("%s has none either, and is never complete", async (_, awaiting_payment, paid_at, verdict) => {
    const payment_status = {
      awaiting_payment,
      paid_at,
      payment_required_by: "2027-03-02T15:00:00Z",
    };

    expect(judgeOrder(await orderShownAs({ payment_status }), ONE_FLIGHT, 2)).toBe(verdict);
  });

  test("one that names two passengers covers both", async () => {
    const documents = [{ unique_identifier: "0161", passenger_ids: ["pas_1", "pas_2"] }];
    const order = await orderShownAs({ documents });

    expect(judgeOrder(order, ONE_FLIGHT, 2)).toBe("complete");
    expect(ticketNumbersOf(order, "issued")).toEqual(["0161"]);
  });
});

describe("a stay that refunds in steps", () => {
  async function prepaidRoom(checkIn: string) {
    const world = await openWorld(sandbox.url, {
      quirks: ["stepped_refunds"],
      hotelRates: "flexible",
    });
    const stay = { ...STAY, checkIn, checkOut: addDays(checkIn, 2) };
    const isPrepaid = ({ terms }) => terms.payment === "prepay";
    return { world, purchase: await priced(world.hotel.duffel, stay, isPrepaid) };
  }

  test.each([
    ["2027-03-20", { kind: "free", until: "2027-03-06T18:00:00-08:00" }],
    ["2027-03-09", { kind: "refundable", until: "2027-03-04T18:00:00-08:00" }],
    ["2027-03-05", { kind: "refundable", until: "2027-03-03T18:00:00-08:00" }],
    ["2027-03-02", { kind: "nonrefundable" }],
  ])("arriving on %s, is sold as %j", async (checkIn, { kind, until }) => {
    const { cancellation } = (await prepaidRoom(checkIn)).purchase.offer.terms;

    expect([cancellation.kind, Date.parse(cancellation.until)]).toEqual([kind, Date.parse(until)]);
  });

  test("is quoted the hotel's own penalty until its step ends, and then goes to a person", async () => {
    const { world, purchase } = await prepaidRoom("2027-03-09");
    const { order } = must("accepted", await world.hotel.duffel.book(purchase));
    const [sooner, later] = ["2027-03-04", "2027-03-06"].map((day) =>
      termsAsBooked(purchase.offer, Date.parse(day)),
    );

    must("accepted", await world.hotel.duffel.cancel(order));

    const [{ penalty }] = (await world.ledger()).orders;
    expect(sooner).toEqual({ way: "refund", penalty, until: expect.any(String) });
    expect(later).toEqual({ way: "desk" });
  });
});

describe("a new account", () => {
  const NEW_ACCOUNT = { duffelAccount: { currency: "GBP", hasStays: false } };

  test("has no hotels to sell, and its token passes every probe", async () => {
    const { flight, hotel, directory, payments } = await openWorld(sandbox.url, NEW_ACCOUNT);

    const probes = await probeSuppliers({
      flights: [flight.duffel],
      directories: [directory.duffel],
      payments,
    });

    expect(await hotel.duffel.search(STAY)).toEqual({ kind: "ok", value: [] });
    expect(probes.map(({ failure }) => failure)).toEqual([undefined, undefined, undefined]);
  });

  test.each(["GBP", "USD"])(
    "billed in pounds is paid and repaid in pounds when we sell in %s",
    async (currency) => {
      const world = await openWorld(sandbox.url, NEW_ACCOUNT, { currency });
      const { order, purchase } = await ticketedFlight(world.flight.duffel);
      const { total, conversion } = purchase.offer.price;

      must("accepted", await world.flight.duffel.void(order));

      expect(total.currency).toBe(currency);
      expect((await world.ledger()).orders).toMatchObject([
        { state: "voided", total: { ...(conversion?.original ?? total), currency: "GBP" } },
      ]);
    },
  );
});

describe.concurrent("a read that is over the rate limit", () => {
  async function readTwice(perMs: number) {
    const world = await openWorld(sandbox.url, { rateLimits: { duffel: { calls: 1, perMs } } });
    await world.flight.duffel.read(ORDER);
    return {
      second: await world.flight.duffel.read(ORDER),
      calls: await world.callsTo("flight.read"),
    };
  }

  test("waits for a reset that is near", async () => {
    expect((await readTwice(1500)).second).toEqual({ kind: "ok", value: null });
  });

  test("is not repeated before a reset that is a minute away", async () => {
    const { second, calls } = await readTwice(60_000);

    expect(second).toMatchObject({ kind: "failed", cause: "rate_limited" });
    expect(calls).toHaveLength(2);
  });
});

// The last flight leaves on 12 March 2027.
test.each([
  ["a child of the age searched", [8], "2018-06-01", true],
  ["a child who reaches that age between the flights", [12], "2015-03-11", true],
  ["a younger child", [8], "2022-01-01", false],
  ["a child who outgrows that age between the flights", [8], "2018-03-11", false],
  ["a teenager searched as an adult", [], "2011-01-01", false],
])(
  "%s passes our check exactly when Duffel takes the order",
  async (_, childAges, bornOn, isTaken) => {
    const { duffel } = (await openWorld(sandbox.url)).flight;
    const party = { adults: 2 - childAges.length, childAges, lapInfants: 0 };
    const [ada] = SOLO.travelers;
    const manifest = { ...SOLO, travelers: [ada, { ...ada, givenName: "Kim", bornOn }] };
    const purchase = await pricedFlight(duffel, { ...RETURN_TRIP, party }, manifest);

    const problems = checkManifest(manifest, [purchase.offer], "2027-03-01");

    expect(problems.map(({ kind }) => kind)).toEqual(isTaken ? [] : ["ages"]);
    expect(await duffel.hold(purchase)).toMatchObject(
      isTaken ? { kind: "accepted" } : { reason: "traveler_data" },
    );
  },
);

describe("a search of several hundred offers", () => {
  const LARGE = { quirks: ["large_searches"] };

  test("is read to its last page, and billed once", async () => {
    const world = await openWorld(sandbox.url, LARGE);

    const offers = answerOf(await world.flight.duffel.search(RETURN_TRIP));

    expect(offers.length).toBeGreaterThan(200);
    expect(offers).toHaveLength((await world.served()).length);
    expect((await world.ledger()).calls.filter(({ billed }) => billed)).toHaveLength(1);
  });

  test("gives its first page when the second is lost", async () => {
    const world = await openWorld(sandbox.url, LARGE);
    const relay = await relayTo(
      sandbox.url,
      ({ url }) =>
        url.includes("/air/offers?") && world.arm({ on: "flight.search", do: "http_500" }),
    );
    const { duffel } = world.connect({ supplierUrl: relay.url }).flight;

    expect(answerOf(await duffel.search(RETURN_TRIP))).toHaveLength(200);
  });
});

describe("a stay search that comes without rates", () => {
  const BARE = { quirks: ["stays_without_rates"] };
  const hotelsIn = (offers) => new Set(offers.map(({ property }) => property.id));

  test("finds the nearest hotel, and the lowest price of each star rating", async () => {
    const [whole, fetched] = await Promise.all(
      [{}, BARE].map(async (options) =>
        answerOf(await (await openWorld(sandbox.url, options)).hotel.duffel.search(STAY)),
      ),
    );
    const lowestByStars = (offers) =>
      Object.fromEntries(
        offers
          .map(({ property, price }) => [property.stars, price.total.minor])
          .sort(([, a], [, b]) => b - a),
      );

    expect(hotelsIn(fetched).size).toBe(30);
    expect(fetched[0].property).toEqual(whole[0].property);
    expect(lowestByStars(fetched)).toEqual(lowestByStars(whole));
  });

  test("leaves out only the hotel whose rates never come", async () => {
    const env = { SUPPLIER_SEARCH_DEADLINE_MS: "4000" };
    const world = await openWorld(sandbox.url, BARE, { env });
    await world.arm({ on: "hotel.verify", do: "hang" });

    expect(hotelsIn(answerOf(await world.hotel.duffel.search(STAY))).size).toBe(29);
  });
});

test("a rate keeps the hotel's conditions through its price check", async () => {
  const { offer } = await priced((await openWorld(sandbox.url)).hotel.duffel, STAY);

  expect(listingSchema.parse(offer).conditions).toEqual([
    { title: "Check-in", description: expect.stringContaining("photo ID") },
  ]);
});
