// Whole bookings in worlds whose suppliers have the real ones' quirks.
import { describe, expect, test } from "vitest";
import { type Booking, bookingsIn, DAY_MINUTES, saidIn } from "../booking/bookings";

const reviewed = bookingsIn();

const lowCostFlight = (world: object) =>
  reviewed({ flight: "duffel", hotel: null, isInstant: true, party: "on Southwest", world });

async function cancel({ chat }: Booking) {
  const { quote } = await chat.act({ type: "cancel_trip" });
  return chat.act({ type: "confirm", quoteId: quote.id });
}

describe.concurrent("a ticketless airline", () => {
  test("is booked, charged, found sound when reread, and cancelled on its terms", async () => {
    const booking = await lowCostFlight({ quirks: ["ticketless_airlines"] });

    const { trip } = await booking.confirm();
    expect(trip).toMatchObject({ status: "confirmed", charged: booking.quote.dueNow });
    expect(trip.items[0].ticketNumbers).toBeUndefined();

    expect((await booking.after(DAY_MINUTES)).trip.status).toBe("confirmed");
    await booking.judge();

    expect((await cancel(booking)).trip).toMatchObject({
      status: "cancelled",
      charged: trip.charged,
    });
    expect(await booking.orders("flight")).toMatchObject([{ state: "cancelled" }]);
    expect(await booking.cases()).toEqual([]);
  });
});

describe.concurrent("an order that Duffel confirms hours before it shows it", () => {
  const world = { quirks: ["slow_orders"] };

  test.for([
    ["flight", { flight: "duffel", hotel: null, isInstant: true }],
    ["stay", { flight: null, hotel: "duffel", rates: "nonrefundable" }],
  ])("a %s keeps the card held until it shows", async ([, wish]) => {
    const booking = await reviewed({ ...wish, world });
    await booking.confirm();

    expect((await booking.after(60)).trip).toMatchObject({
      status: "pending",
      payment: { status: "authorized" },
    });
    expect((await booking.after(180)).trip.status).toBe("confirmed");
    await booking.judge();
  });
});

test("a refund that succeeds and later fails is told to the traveler, and goes to a person", async () => {
  const booking = await reviewed({ hotel: null, world: { stripeWebhook: { delivery: "twice" } } });
  const { trip } = await booking.confirm([], "pm_card_refundFail");
  expect((await cancel(booking)).trip.refunds).toMatchObject([{ status: "succeeded" }]);

  await booking.after(3 * DAY_MINUTES);

  await expect
    .poll(booking.cases, { timeout: 20_000 })
    .toMatchObject([{ reason: "refund", atRisk: trip.charged }]);
  const view = await booking.chat.view();
  expect(view.trip).toMatchObject({ charged: trip.charged, refunds: [{ status: "failed" }] });
  expect(saidIn(view).match(/You are still owed it/g)).toHaveLength(1);
  expect((await booking.world.ledger()).payments).toMatchObject([{ refunded: { minor: 0 } }]);
});

describe.concurrent("a supplier's reason for refusing", () => {
  const detailsOf = async ({ chat }: Booking) =>
    (await chat.audit()).events.flatMap(({ type, personal }) =>
      type === "supplier_call" ? (personal?.detail ?? []) : [],
    );
  const casesOf = ({ world, chat }: Booking) =>
    world.scope.db.case.findMany({ where: { conversationId: chat.id } });

  test("reaches the audit trail and the desk with its request id when the balance is empty", async () => {
    const booking = await lowCostFlight({ duffelAccount: { balance: 0 } });

    expect((await booking.confirm()).trip.status).toBe("rolled_back");
    expect(await detailsOf(booking)).toEqual([
      expect.stringMatching(/^insufficient_balance \(request \S+\)$/),
    ]);
    expect(await casesOf(booking)).toMatchObject([
      { reason: "account", details: { supplier: "duffel", answer: (await detailsOf(booking))[0] } },
    ]);
    await booking.judge();
  });

  test("is not called a decline when the card was saved under another Stripe account", async () => {
    const booking = await reviewed({ hotel: null });

    const { reply } = await booking.confirm([], "pm_ofAnotherAccount");

    expect(reply).toContain("not with your card");
    expect(await detailsOf(booking)).toEqual([
      expect.stringMatching(/^resource_missing \(request req_/),
    ]);
    expect(await casesOf(booking)).toMatchObject([
      { reason: "account", details: { supplier: "stripe" } },
    ]);
    await booking.judge();
  });
});

test("a flight that is cancelled for credit gives the traveler the credit's code", async () => {
  const booking = await lowCostFlight({ quirks: ["airline_credits"] });
  const { trip } = await booking.confirm();

  const view = await cancel(booking);

  const [{ ticketNumbers }] = await booking.orders("flight");
  expect(view.reply).toContain(`this code: ${ticketNumbers[0]}`);
  expect(view.trip).toMatchObject({ status: "cancelled", charged: trip.charged });
});

test("a Sabre ticket that is asked for before the airline's locator has come is asked for again", async () => {
  const booking = await reviewed({ hotel: null, world: { quirks: ["late_airline_locators"] } });

  expect((await booking.confirm()).trip.status).toBe("pending");
  expect((await booking.after(5)).trip.status).toBe("confirmed");
  await booking.judge();
});

test("a phone number whose country would be a guess gets no quote", async () => {
  const { chat, review } = await reviewed({ hotel: null });
  const { travelers, contact } = review.sandbox.sampleManifest;

  const view = await chat.act({
    type: "travelers",
    travelers,
    contact: { ...contact, phone: "07700 900123" },
  });

  expect(view.quote).toBeNull();
  expect(view.reply).toContain("country code");
});
