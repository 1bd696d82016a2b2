import { describe, expect, test } from "vitest";
import { SabreClient } from "../testing/sabre";
import { faresOf } from "../testing/sabre-requests";
import { sandboxForTests } from "../testing/world";

const sandbox = sandboxForTests();
const DAY = 24 * 60;

async function setUp(options = {}) {
  const world = await sandbox.world(options);
  return { world, sabre: await SabreClient.signIn(world) };
}

const typesOf = ({ body }) => body.errors?.map(({ type }) => type) ?? [];
const statusesOf = (booking) => booking.flights.map(({ flightStatusCode }) => flightStatusCode);

describe("selling", () => {
  test("a fare is revalidated, held and ticketed at the price shopped", async () => {
    const { world, sabre } = await setUp();
    const fare = await sabre.cheapest(2);
    expect(faresOf((await sabre.revalidate(fare)).body)).toEqual([fare]);
    const { confirmationId } = (await sabre.hold(fare)).body;
    const { tickets } = (await sabre.ticket(confirmationId)).body;

    expect(tickets).toHaveLength(2);
    expect((await world.ledger()).orders).toMatchObject([
      {
        locator: confirmationId,
        reference: "REF1",
        state: "ticketed",
        total: { minor: Math.round(fare.total * 100) },
        ticketNumbers: tickets.map(({ number }) => number),
      },
    ]);
  });

  test("every fare of a trip with overnight connections can be held at its price", async () => {
    const { world, sabre } = await setUp();
    const legs = [
      ["BZN", "HKT", "2027-03-13"],
      ["HKT", "BZN", "2027-03-27"],
    ];
    const fares = faresOf((await sabre.shop(legs)).body);
    expect(fares.length).toBeGreaterThan(3);
    for (const fare of fares) await sabre.hold(fare);
    const totals = (await world.ledger()).orders.map(({ total }) => total.minor / 100);
    expect(totals).toEqual(fares.map(({ total }) => total));
  });

  test("a booking keeps the client's label for each traveler", async () => {
    const { sabre } = await setUp();
    const travelers = [{ givenName: "Ada", surname: "Okafor", nameReferenceCode: "T2" }];
    const { confirmationId } = (await sabre.hold(await sabre.cheapest(), { travelers })).body;
    expect((await sabre.read(confirmationId)).body.travelers[0].nameReferenceCode).toBe("T2");
  });

  test("a meal request is kept, and stays on request", async () => {
    const { world, sabre } = await setUp();
    const travelers = [
      { givenName: "Ada", surname: "Okafor", specialServices: [{ code: "VGML" }] },
    ];
    const { booking } = (await sabre.hold(await sabre.cheapest(), { travelers })).body;
    expect(booking.specialServices).toMatchObject([{ code: "VGML", statusCode: "NN" }]);
    expect((await world.ledger()).orders[0].requests).toEqual(["meal VGML"]);
  });

  test("a second create makes a second order", async () => {
    const { world, sabre } = await setUp();
    expect(await sabre.held()).not.toBe(await sabre.held());
    expect(await world.states()).toEqual(["held", "held"]);
  });

  test("sales use up the seats, and a cancellation puts them back", async () => {
    const { sabre } = await setUp();
    const fare = await sabre.cheapest(3);
    const answers = [];
    for (let sale = 0; sale < 18; sale++) answers.push((await sabre.hold(fare)).body);
    expect(statusesOf(answers.at(-1).booking)).toContain("UC");
    await sabre.cancel(answers[0].confirmationId);
    expect(statusesOf((await sabre.hold(fare)).body.booking)).not.toContain("UC");
  });

  test("a sold-out fare is UC inside HTTP 200, and leaves the next search", async () => {
    const { world, sabre } = await setUp({ faults: [{ on: "flight.hold", do: "sold_out" }] });
    const fare = await sabre.cheapest();
    const { status, body } = await sabre.hold(fare);
    expect([status, new Set(statusesOf(body.booking))]).toEqual([200, new Set(["UC"])]);
    expect(await world.states()).toEqual(["refused"]);
    expect(faresOf((await sabre.shop()).body)).not.toContainEqual(fare);
  });

  test("one refused segment leaves the others live", async () => {
    const faults = [{ on: "flight.hold", do: "status", status: "UC", segment: 1 }];
    const { world, sabre } = await setUp({ faults });
    const locator = await sabre.held();
    expect(statusesOf((await sabre.read(locator)).body).slice(0, 2)).toEqual(["HK", "UC"]);
    expect(typesOf(await sabre.ticket(locator))).toEqual(["DOWNLINE_SERVICE_ERROR"]);
    await sabre.cancel(locator);
    expect((await world.ledger()).orders[0].history).toMatchObject([
      { state: "pending" },
      { state: "cancelled" },
    ]);
  });

  test.each([
    [[{ givenName: "José", surname: "Ruiz" }], "TRAVELER_NAME_INVALID"],
    [
      Array(2).fill({ givenName: "Al", surname: "Li" }),
      "UNABLE_TO_END_TRANSACTION_DUPLICATE_NAMES",
    ],
    [undefined, "REQUIRED_FIELD_MISSING"],
  ])("travelers %j are refused as %s", async (travelers, type) => {
    const { world, sabre } = await setUp();
    expect(typesOf(await sabre.hold(await sabre.cheapest(), { travelers }))).toEqual([type]);
    expect(await world.states()).toEqual([]);
  });
});

describe("ticketing", () => {
  test("a US trip is held without Secure Flight data, but not ticketed", async () => {
    const { world, sabre } = await setUp();
    const travelers = [{ givenName: "Ada", surname: "Okafor" }];
    const { confirmationId } = (await sabre.hold(await sabre.cheapest(), { travelers })).body;
    const { errors } = (await sabre.ticket(confirmationId)).body;
    expect(errors[0].description).toContain("SECURITY DATA");
    expect(await world.states()).toEqual(["held"]);
  });

  test("a higher price is accepted unless the request forbids it", async () => {
    const { world, sabre } = await setUp({ faults: [{ on: "flight.ticket", do: "price_up" }] });
    const locator = await sabre.held();
    const [held] = (await world.ledger()).orders;
    expect((await sabre.ticket(locator)).body.tickets).toBeUndefined();
    await sabre.ticket(locator, { acceptPriceChanges: undefined });
    const [ticketed] = (await world.ledger()).orders;
    expect(ticketed.state).toBe("ticketed");
    expect(ticketed.total.minor).toBeGreaterThan(held.total.minor);
  });

  test("pending tickets arrive once, when the clock gets there", async () => {
    const faults = [{ on: "flight.ticket", do: "pending", minutes: 45 }];
    const { world, sabre } = await setUp({ faults });
    const locator = await sabre.held();
    expect(typesOf(await sabre.ticket(locator))).toEqual(["FULFILLMENT_NOT_CONFIRMED"]);
    await world.advance(44);
    expect(typesOf(await sabre.ticket(locator))).toEqual(["FULFILLMENT_NOT_CONFIRMED"]);
    await world.advance(2);
    expect((await sabre.read(locator)).body.flightTickets).toHaveLength(1);
  });

  test("a partial issue leaves one traveler without a ticket until it is sent again", async () => {
    const faults = [{ on: "flight.ticket", do: "partial_tickets" }];
    const { world, sabre } = await setUp({ faults });
    const locator = await sabre.held(3);
    expect((await sabre.ticket(locator)).body.tickets).toHaveLength(2);
    expect(await world.states()).toEqual(["pending"]);
    expect((await sabre.ticket(locator)).body.tickets).toHaveLength(1);
    expect(await world.states()).toEqual(["ticketed"]);
  });
});

describe("undoing", () => {
  test("after a void and cancel the flights vanish, and isTicketed stays true", async () => {
    const { world, sabre } = await setUp();
    const locator = await sabre.held();
    await sabre.ticket(locator);
    await sabre.cancel(locator, "VOID");
    const { body } = await sabre.read(locator);
    expect(body).toMatchObject({ isTicketed: true, flightTickets: [{ ticketStatusCode: "TV" }] });
    expect(body.flights).toBeUndefined();
    const { orders, calls } = await world.ledger();
    expect(orders[0].state).toBe("voided");
    expect(calls.at(-2).op).toBe("flight.void");
  });

  test("VOID on an unticketed hold cancels nothing", async () => {
    const { world, sabre } = await setUp();
    const answer = await sabre.cancel(await sabre.held(), "VOID");
    expect(typesOf(answer)).toEqual(["NO_ITEMS_CANCELLED", "UNABLE_TO_VOID_TICKET"]);
    expect(await world.states()).toEqual(["held"]);
  });

  test("cancelling the seats alone leaves the ticket live", async () => {
    const { world, sabre } = await setUp();
    const locator = await sabre.held();
    const [{ number }] = (await sabre.ticket(locator)).body.tickets;
    await sabre.cancel(locator);
    expect((await world.ledger()).orders).toMatchObject([{ state: "ticketed", statuses: [] }]);
    await sabre.order("voidFlightTickets", { tickets: [number] });
    expect(await world.states()).toEqual(["voided"]);
  });

  test("a ticket issued on Friday can be voided until Monday ends in Chicago", async () => {
    const { world, sabre } = await setUp({ now: "2027-03-05T12:00:00-06:00" });
    const confirmationId = await sabre.held();
    await sabre.ticket(confirmationId);
    const isVoidable = async () =>
      (await sabre.order("checkFlightTickets", { confirmationId })).body.tickets[0].isVoidable;
    await world.advance(3 * DAY + 11 * 60 + 55);
    expect(await isVoidable()).toBe(true);
    await world.advance(6);
    expect(await isVoidable()).toBe(false);
    const late = await sabre.order("voidFlightTickets", { confirmationId });
    expect(typesOf(late)).toContain("UNABLE_TO_VOID_TICKET");
    expect(await world.states()).toEqual(["ticketed"]);
  });
});

describe("finding a booking with no locator", () => {
  test("a late commit shows in the trip search only once its time has come", async () => {
    const faults = [{ on: "flight.hold", do: "late_commit", minutes: 12 }];
    const { world, sabre } = await setUp({ faults });
    await expect(sabre.held()).rejects.toThrow();
    const session = await sabre.openSession();
    expect(await sabre.searchTrips(session, "Okafor")).toContain('NumberResults="0"');
    expect(await world.states()).toEqual([]);

    await world.advance(13);
    const [{ locator }] = (await world.ledger()).orders;
    expect(await sabre.searchTrips(session, "Okafor")).toContain(`Locator="${locator}"`);
    expect(await sabre.searchTrips(session, "Nobody")).toContain('NumberResults="0"');
  });

  test("a closed session cannot search", async () => {
    const { sabre } = await setUp();
    const [closed, open] = [await sabre.openSession(), await sabre.openSession()];
    await sabre.soap(closed, "<SessionCloseRQ/>");
    expect(await sabre.searchTrips(closed, "Okafor")).toContain("InvalidSecurityToken");
    expect(await sabre.searchTrips(open, "Okafor")).toContain("<Success/>");
  });
});

describe("disruptions", () => {
  test("a delay moves the first flight and marks it TK; a cancellation marks it UN", async () => {
    const { world, sabre } = await setUp();
    const locator = await sabre.held();
    const firstFlight = async () => (await sabre.read(locator)).body.flights[0];
    const leavesAt = (flight) => Date.parse(`${flight.departureDate}T${flight.departureTime}Z`);
    const before = await firstFlight();

    await world.control("events", { type: "flight_delayed", locator, minutes: 200 });
    const delayed = await firstFlight();
    expect(delayed.flightStatusCode).toBe("TK");
    expect(leavesAt(delayed) - leavesAt(before)).toBe(200 * 60_000);
    await world.control("events", { type: "flight_cancelled", locator });
    expect((await firstFlight()).flightStatusCode).toBe("UN");
  });
});
