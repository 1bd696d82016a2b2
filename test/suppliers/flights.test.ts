import { afterAll, describe, expect, test } from "vitest";
import { breachesOf } from "@/lib/policy/breaches";
import { readOffer } from "@/lib/suppliers/amadeus/offer";
import { segmentsOf, stopsOf } from "@/lib/travel/offer";
import { startSandbox } from "@/sandbox/server";
import { adaptersAnswered } from "./http-stub";
import {
  answerOf,
  FAMILY,
  FAMILY_TOUR,
  heldFlight,
  must,
  priced,
  pricedFlight,
  RETURN_TRIP,
  SOLO,
  statusesOf,
  ticketedFlight,
} from "./trips";
import { openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

const FAMILY_OF_BRAND = { BASIC: "basic", FLEX: "flexible" };

describe.each(["amadeus", "sabre", "duffel"])("%s flights", (name) => {
  async function open() {
    const world = await openWorld(sandbox.url);
    return { world, supplier: world.flight[name] };
  }

  test.each([
    ["a return trip", RETURN_TRIP],
    ["a family's three flights", FAMILY_TOUR],
    ["business class", { ...RETURN_TRIP, cabin: "business" }],
  ])("each fare served for %s is offered at its true total and time", async (_, query) => {
    const { world, supplier } = await open();
    const offers = answerOf(await supplier.search(query));

    const ours = offers.map((offer) => [
      segmentsOf(offer).map(({ carrier, flightNumber }) => carrier + flightNumber),
      Date.parse(segmentsOf(offer)[0].departure.at),
      offer.fareFamily,
      offer.price.total,
    ]);
    const truth = (await world.served()).map(({ flights, departsAt, fareFamily, total }) => [
      flights,
      Date.parse(departsAt),
      fareFamily && (FAMILY_OF_BRAND[fareFamily.toUpperCase()] ?? "standard"),
      total,
    ]);
    const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
    expect(offers.length).toBeGreaterThan(5);
    expect(sorted(ours)).toEqual(sorted(truth));
    for (const offer of offers) {
      expect(offer.slices).toHaveLength(query.slices.length);
      const times = segmentsOf(offer).flatMap((s) =>
        [s.departure.at, s.arrival.at].map(Date.parse),
      );
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }
  });

  test("a price check of an unchanged fare changes nothing, whatever its family", async () => {
    const { supplier } = await open();
    const offers = answerOf(await supplier.search(RETURN_TRIP));
    for (const family of ["basic", "standard", "flexible", null]) {
      const found = offers.find(({ fareFamily }) => fareFamily === family);
      const { offer } = must("available", await supplier.price(found));
      expect({ ...offer, handle: null }).toEqual({ ...found, handle: null });
      const cancellation = family === "flexible" ? "refundable" : "nonrefundable";
      expect(offer.terms.cancellation.kind).toBe(cancellation);
    }
  });

  test("a codeshare names its operator, and a flight that lands on the way is not nonstop", async () => {
    const world = await openWorld(sandbox.url, { quirks: ["codeshares", "stops_on_the_way"] });
    const supplier = world.flight[name];
    const offers = answerOf(await supplier.search(RETURN_TRIP));
    const direct = offers
      .flatMap(({ slices }) => slices)
      .filter(({ segments }) => segments.length === 1);

    for (const slice of direct) {
      const [{ flightNumber, carrier, operator }] = slice.segments;
      const partner = carrier === "AS" ? "B6" : "AS";
      expect(stopsOf(slice)).toBe(flightNumber % 3 === 0 ? 1 : 0);
      expect(operator).toEqual(
        flightNumber % 2 === 1
          ? { carrier: partner, name: expect.stringMatching(/Alaska|JetBlue/i) }
          : undefined,
      );
    }
    expect(new Set(direct.map(stopsOf))).toEqual(new Set([0, 1]));

    const shared = offers.find((offer) =>
      segmentsOf(offer).some(({ operator }) => operator?.carrier === "AS"),
    );
    const { offer } = must("available", await supplier.price(shared));
    expect(offer.slices).toEqual(shared.slices);
    expect(breachesOf(offer, { flights: { blockedCarriers: ["AS"] } })).toEqual([
      "blocked_carrier",
    ]);
  });

  test("a family is held and ticketed at the offer's price, one ticket each", async () => {
    const { world, supplier } = await open();
    const { purchase, order } = await heldFlight(supplier, FAMILY_TOUR, FAMILY);
    const { offer, reference } = purchase;
    expect(statusesOf(order)).toEqual(segmentsOf(offer).map(() => "confirmed"));
    expect(order.tickets).toEqual([]);
    expect(Date.parse(order.ticketBy)).toBeCloseTo(Date.parse("2027-03-02T23:59:30-06:00"), -5);
    expect(offer.perTraveler.minor * 4).toBeGreaterThan(offer.price.total.minor);
    expect(offer.perTraveler.minor * 2).toBeLessThanOrEqual(offer.price.total.minor + 1);

    must("accepted", await supplier.ticket(order, purchase));

    const { tickets } = answerOf(await supplier.read(order));
    const ticketNumbers = tickets.map(({ number }) => number);
    expect(tickets.map(({ status }) => status)).toEqual(Array(4).fill("issued"));
    expect(tickets.map(({ travelerIndex }) => travelerIndex).sort()).toEqual([0, 1, 2, 3]);
    expect((await world.ledger()).orders).toMatchObject([
      {
        locator: order.locator,
        reference,
        state: "ticketed",
        total: offer.price.total,
        ticketNumbers,
      },
    ]);
  });

  test.runIf(name !== "duffel")(
    "a ticket names its holder's place in the manifest, whatever the supplier's order",
    async () => {
      const { world, supplier } = await open();
      const { purchase, order } = await heldFlight(supplier, FAMILY_TOUR, FAMILY);
      await world.arm({ on: "flight.ticket", do: "partial_tickets" });
      await supplier.ticket(order, purchase);

      const { tickets } = answerOf(await supplier.read(order));

      // Both suppliers list the infant last, and so leave her without a ticket.
      expect(tickets.map(({ travelerIndex }) => travelerIndex).sort()).toEqual([1, 2, 3]);
    },
  );

  test("a second ticket call finds the ticket and sends nothing", async () => {
    const { world, supplier } = await open();
    const { purchase, order } = await ticketedFlight(supplier);
    const again = must("accepted", await supplier.ticket(order, purchase));
    expect(again.order.tickets).toHaveLength(1);
    expect(await world.callsTo("flight.ticket")).toHaveLength(1);
  });

  test("a hold whose stored fare is above the offer's price is not ticketed", async () => {
    const { world, supplier } = await open();
    const { purchase, order } = await heldFlight(supplier);
    const { price } = purchase.offer;
    const total = { ...price.total, minor: price.total.minor - 1 };
    const offer = { ...purchase.offer, price: { ...price, total } };

    const outcome = await supplier.ticket(order, { ...purchase, offer });

    expect(outcome).toMatchObject({ kind: "rejected", reason: "price_changed" });
    expect(await world.states()).toEqual(["held"]);
  });
});

describe("undoing a ticket", () => {
  test("Sabre voids until the offer says it will, and the seats stay until cancelled", async () => {
    const world = await openWorld(sandbox.url);
    const { purchase, order } = await ticketedFlight(world.flight.sabre);
    expect(purchase.offer.terms.voidableUntil).toBe("2027-03-02T23:59:00-06:00");
    await world.advance(38 * 60 + 55);

    must("accepted", await world.flight.sabre.void(order));
    const voided = answerOf(await world.flight.sabre.read(order));
    must("accepted", await world.flight.sabre.cancel(order));

    expect(voided.tickets).toMatchObject([{ status: "voided" }]);
    expect(statusesOf(voided)).toContain("confirmed");
    expect((await world.ledger()).orders).toMatchObject([{ state: "voided", statuses: [] }]);
  });

  test("a void past the window is too late, and the ticket stands", async () => {
    const world = await openWorld(sandbox.url);
    const { order } = await ticketedFlight(world.flight.sabre);
    await world.advance(3 * 24 * 60);
    expect(await world.flight.sabre.void(order)).toMatchObject({
      kind: "rejected",
      reason: "too_late",
    });
    expect(await world.states()).toEqual(["ticketed"]);
  });

  test("a void with no ticket to void is refused, but not as too late", async () => {
    const { sabre } = (await openWorld(sandbox.url)).flight;
    const { order } = await heldFlight(sabre);
    expect(await sabre.void(order)).toMatchObject({ kind: "rejected", reason: "supplier_error" });
  });

  test("the void window of a flight that leaves today closes before it does", async () => {
    const { sabre } = (await openWorld(sandbox.url)).flight;
    const today = { ...RETURN_TRIP, slices: [{ from: "ORD", to: "SFO", date: "2027-03-01" }] };
    const { offer } = await pricedFlight(sabre, today);
    const departsAtMs = Date.parse(segmentsOf(offer)[0].departure.at);
    expect(Date.parse(offer.terms.voidableUntil)).toBeLessThan(departsAtMs);
  });

  test("Amadeus offers no void, and its ticketed order is never deleted", async () => {
    const world = await openWorld(sandbox.url);
    const { purchase, order } = await ticketedFlight(world.flight.amadeus);
    expect([world.flight.amadeus.void, purchase.offer.terms.voidableUntil]).toEqual([
      undefined,
      undefined,
    ]);
    expect(await world.flight.amadeus.cancel(order)).toMatchObject({
      kind: "rejected",
      reason: "too_late",
    });
    expect(await world.callsTo("flight.cancel")).toEqual([]);
  });
});

describe("Duffel", () => {
  const isNonrefundable = (offer) =>
    offer.canHold && offer.terms.cancellation.kind === "nonrefundable";

  async function paidOrder(suits) {
    const world = await openWorld(sandbox.url);
    const { duffel } = world.flight;
    const purchase = await priced(duffel, RETURN_TRIP, suits);
    return { world, duffel, purchase, order: must("accepted", await duffel.buy(purchase)).order };
  }

  test("an offer that cannot be held is bought and ticketed in one write", async () => {
    const { world, purchase, order } = await paidOrder(({ canHold }) => !canHold);
    expect(order.tickets).toMatchObject([{ status: "issued", travelerIndex: 0 }]);
    expect((await world.ledger()).orders).toMatchObject([
      { state: "ticketed", total: purchase.offer.price.total },
    ]);
  });

  test("a void inside the window returns the money and the seats, and reads as voided", async () => {
    const { world, duffel, order } = await paidOrder(isNonrefundable);
    must("accepted", await duffel.void(order));
    must("accepted", await duffel.cancel(order));
    expect(answerOf(await duffel.read(order))).toMatchObject({
      segments: [],
      tickets: [{ status: "voided" }],
    });
    expect(await world.states()).toEqual(["voided"]);
  });

  test("a paid order is never cancelled at a loss", async () => {
    const { world, duffel, purchase, order } = await paidOrder(isNonrefundable);
    await world.advance(3 * 24 * 60);
    expect(purchase.offer.terms.voidableUntil).toBeUndefined();
    for (const outcome of [await duffel.void(order), await duffel.cancel(order)]) {
      expect(outcome).toMatchObject({ kind: "rejected", reason: "too_late" });
    }
    expect(await world.states()).toEqual(["ticketed"]);
  });

  test("a hold that has lapsed holds no seat", async () => {
    const world = await openWorld(sandbox.url);
    const { order } = await heldFlight(world.flight.duffel);
    await world.advance(3 * 24 * 60);
    expect(statusesOf(answerOf(await world.flight.duffel.read(order)))).not.toContain("confirmed");
  });

  test("a traveler who gives neither a gender nor a title that has one is pointed out", async () => {
    const { duffel } = (await openWorld(sandbox.url)).flight;
    const travelers = [undefined, "dr", "ms"].map((title) => ({
      ...SOLO.travelers[0],
      gender: "unspecified",
      title,
    }));
    expect(duffel.untitled({ ...SOLO, travelers })).toEqual([0, 1]);
  });
});

test("Amadeus fares that must be ticketed at once are left out, since none could be booked", async () => {
  const world = await openWorld(sandbox.url, { quirks: ["instant_ticketing"] });

  const offers = answerOf(await world.flight.amadeus.search(RETURN_TRIP));

  const served = await world.served();
  const holdable = served.filter(({ fareFamily }) => fareFamily !== "BASIC");
  expect(holdable.length).toBeLessThan(served.length);
  expect(offers.map(({ canHold }) => canHold)).toEqual(holdable.map(() => true));
});

test.each([
  [
    { maxPenaltyAmount: "48.00" },
    { kind: "refundable", penalty: { minor: 9600, currency: "USD" } },
  ],
  [{ maxPenaltyAmount: "9000.00" }, { kind: "nonrefundable" }],
  [{ category: "EXCHANGE" }, { kind: "unknown" }],
])("an Amadeus fare for two with the rule %j is %j", async (rule, expected) => {
  const { amadeus } = (await openWorld(sandbox.url)).flight;
  const party = { ...RETURN_TRIP.party, adults: 2 };
  const [{ handle }] = answerOf(await amadeus.search({ ...RETURN_TRIP, party }));
  const fareRules = { rules: [{ category: "REFUND", ...rule }] };

  const offer = readOffer(
    { ...handle, fareRules, pricingOptions: { refundableFare: false } },
    party,
  );

  expect(offer.terms.cancellation).toEqual(expected);
});

test("Sabre sells a connection as married segments", async () => {
  const world = await openWorld(sandbox.url, { quirks: ["married_segments"] });
  const connects = ({ slices }) => slices.every(({ segments }) => segments.length > 1);
  const purchase = await priced(world.flight.sabre, RETURN_TRIP, connects);

  must("accepted", await world.flight.sabre.hold(purchase));

  expect(await world.states()).toEqual(["held"]);
});

test("a Sabre office with no printer profile tickets once it names its ticket stock", async () => {
  const world = await openWorld(sandbox.url, { quirks: ["no_printer_profile"] });
  const { order, purchase } = await heldFlight(world.flight.sabre);
  const { sabre } = world.connect({ env: { AGENCY_SABRE_PRINTER: "AT EF34GH" } }).flight;

  expect(await world.flight.sabre.ticket(order, purchase)).toMatchObject({
    kind: "rejected",
    detail: "PRINTER_NOT_ASSIGNED",
  });
  must("accepted", await sabre.ticket(order, purchase));
  expect(await world.states()).toEqual(["ticketed"]);
});

test("a queue too long to read whole is no proof that Amadeus has no such order", async () => {
  const entry = { id: "ABC123-2027-01-05", travelers: [{ names: [{ lastName: "OTHER" }] }] };
  const findAmong = async (length: number) => {
    const { flight } = await adaptersAnswered({ "queues/50": { data: Array(length).fill(entry) } });
    return flight.amadeus.find({ manifest: SOLO, reference: "HF-1" });
  };

  expect(await findAmong(249)).toEqual({ kind: "ok", value: [] });
  expect(await findAmong(250)).toMatchObject({ kind: "failed" });
});
