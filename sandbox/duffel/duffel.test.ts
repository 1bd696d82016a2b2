import { describe, expect, test } from "vitest";
import { DuffelClient } from "../testing/duffel";
import { sandboxForTests } from "../testing/world";

const sandbox = sandboxForTests();
const DAY = 24 * 60;

async function setUp(options = {}) {
  const world = await sandbox.world({ suppliers: ["duffel"], ...options });
  return { world, duffel: new DuffelClient(world) };
}

const codeOf = ({ body }) => body.errors?.[0].code;
const minorOf = (amount) => Math.round(amount * 100);

describe("flights", () => {
  test("a search is billed once, however many pages are read", async () => {
    const { world, duffel } = await setUp();
    const { id, offers } = (await duffel.search(1, "?return_offers=false")).body.data;
    const path = `/air/offers?offer_request_id=${id}&limit=40`;
    const first = (await duffel.call(path)).body;
    const second = (await duffel.call(`${path}&after=${first.meta.after}`)).body;

    expect([offers, second.meta.after]).toEqual([undefined, null]);
    expect(first.data.length + second.data.length).toBe((await world.offers()).length);
    expect((await world.ledger()).calls.filter(({ billed }) => billed)).toHaveLength(1);
  });

  test("a hold is paid once, with its exact total, and then has tickets", async () => {
    const { world, duffel } = await setUp();
    const order = (await duffel.order(await duffel.offer("UA", "Main", 2), "hold")).body.data;
    expect(codeOf(await duffel.pay({ ...order, total_amount: "1.00" }))).toBe(
      "payment_amount_does_not_match_order_amount",
    );
    await duffel.pay(order);
    expect(codeOf(await duffel.pay(order))).toBe("already_paid");

    const { documents } = (await duffel.call(`/air/orders/${order.id}`)).body.data;
    expect(documents).toHaveLength(2);
    expect((await world.ledger()).orders).toMatchObject([
      {
        locator: order.booking_reference,
        reference: "REF1",
        total: { minor: minorOf(order.total_amount) },
        state: "ticketed",
      },
    ]);
  });

  test("a Basic fare cannot be held, and is ticketed as it is bought", async () => {
    const { world, duffel } = await setUp();
    const offer = await duffel.offer("UA", "Basic");
    expect(offer.payment_requirements.requires_instant_payment).toBe(true);
    expect(codeOf(await duffel.order(offer, "hold"))).toBe("invalid_order_create_type");
    expect((await duffel.order(offer, "instant")).body.data.documents).toHaveLength(1);
    expect((await world.ledger()).orders[0].history).toMatchObject([{ state: "ticketed" }]);
  });

  test("a search yields one order, and its offers last half an hour", async () => {
    const { world, duffel } = await setUp();
    const [booked, waiting] = [await duffel.offer(), await duffel.offer()];
    await duffel.order(booked, "hold");
    expect(codeOf(await duffel.order(booked, "hold"))).toBe("offer_request_already_booked");
    expect(codeOf(await duffel.call(`/air/offers/${booked.id}`))).toBe("offer_no_longer_available");
    await world.advance(31);
    expect(codeOf(await duffel.order(waiting, "hold"))).toBe("offer_expired");
  });

  test("an undecided order is listed, with its tickets, only once it is confirmed", async () => {
    const { world, duffel } = await setUp({ faults: [{ on: "flight.book", do: "pending" }] });
    const offer = await duffel.offer();
    const listed = async (query) => (await duffel.call(`/air/orders?${query}`)).body.data;
    expect((await duffel.order(offer, "instant")).status).toBe(202);
    expect(await listed(`offer_id=${offer.id}`)).toEqual([]);
    await world.advance(11);
    expect(await listed(`offer_id=${offer.id}`)).toMatchObject([
      { metadata: { reference: "REF1" }, documents: [{ type: "electronic_ticket" }] },
    ]);
    expect(await listed("passenger_name[]=okafor")).toHaveLength(1);
    expect(await listed("passenger_name[]=nobody")).toEqual([]);
  });

  test("a lapsed hold is not awaiting payment, and is not paid", async () => {
    const { world, duffel } = await setUp();
    const order = (await duffel.order(await duffel.offer(), "hold")).body.data;
    await world.advance(2 * DAY);
    const { payment_status } = (await duffel.call(`/air/orders/${order.id}`)).body.data;
    expect(payment_status).toMatchObject({ awaiting_payment: false, paid_at: null });
    expect(codeOf(await duffel.pay(order))).toBe("past_payment_required_by_date");
  });

  test.each([
    ["UA", "Main", 0, true, "voided"],
    ["UA", "Main", 3, false, "cancelled"],
    ["UA", "Flex", 3, true, "refunded"],
    ["WN", "Main", 0, false, "cancelled"],
  ])(
    "%s %s cancelled after %i days is repaid: %s, and %s",
    async (carrier, brand, days, isRepaid, state) => {
      const { world, duffel } = await setUp();
      const order = (await duffel.order(await duffel.offer(carrier, brand), "instant")).body.data;
      await world.advance(days * DAY);
      const quote = await duffel.quoteCancellation(order);
      expect(quote.refund_amount).toBe(isRepaid ? order.total_amount : "0.00");
      expect(await world.states()).toEqual(["ticketed"]);
      const confirmed = (await duffel.confirmCancellation(quote)).body.data;
      expect((await duffel.call(`/air/orders/${order.id}`)).body.data.cancellation).toEqual(
        confirmed,
      );
      expect((await world.ledger()).orders).toMatchObject([{ state, statuses: [] }]);
    },
  );

  test("a cancellation quote goes stale when the void window closes", async () => {
    const { world, duffel } = await setUp();
    const order = (await duffel.order(await duffel.offer(), "instant")).body.data;
    await world.advance(38 * 60 + 40);
    const quote = await duffel.quoteCancellation(order);
    await world.advance(30);
    expect(codeOf(await duffel.confirmCancellation(quote))).toBe("order_cancellation_stale");
  });

  test("a loyalty number is kept and echoed", async () => {
    const { world, duffel } = await setUp();
    const loyalty = {
      loyalty_programme_accounts: [{ airline_iata_code: "UA", account_number: "77" }],
    };
    const { passengers } = (await duffel.order(await duffel.offer(), "hold", loyalty)).body.data;
    expect(passengers).toMatchObject([loyalty]);
    expect((await world.ledger()).orders[0].requests).toEqual(["loyalty UA 77"]);
  });
});

describe("stays", () => {
  test("two rooms are quoted, booked once, found by scan and cancelled", async () => {
    const { world, duffel } = await setUp({ hotelRates: "flexible" });
    const quote = (await duffel.quote(await duffel.nearestStay(2))).body.data;
    const booking = (await duffel.book(quote)).body.data;
    expect(codeOf(await duffel.book(quote))).toBe("booking_already_attempted");
    expect((await duffel.call("/stays/bookings")).body.data).toMatchObject([
      { id: booking.id, rooms: 2, status: "confirmed", metadata: { reference: "REF1" } },
    ]);
    await duffel.call(`/stays/bookings/${booking.id}/actions/cancel`, {});

    const minor = minorOf(quote.total_amount) + minorOf(quote.due_at_accommodation_amount);
    expect((await world.ledger()).orders).toMatchObject([
      { locator: booking.reference, total: { minor }, state: "cancelled" },
    ]);
  });

  test("a hotel that is sold is suggested first by its name", async () => {
    const { duffel } = await setUp();
    const { accommodation } = await duffel.nearestStay();
    const query = { query: accommodation.name };
    const [suggestion] = (await duffel.call("/stays/accommodation/suggestions", query)).body.data;
    expect(suggestion.accommodation_id).toBe(accommodation.id);
  });
});
