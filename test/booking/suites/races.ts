import { describe, expect, test } from "vitest";
import { moveTrip } from "@/lib/booking/act/move-trip";
import { acceptQuote } from "@/lib/booking/checkout/accept-quote";
import { startTrip, stopTrip } from "@/lib/booking/engine/trip-control";
import { announceNews } from "@/lib/conversation/news/process-disruptions";
import { createOnce } from "@/lib/platform/once";
import { accepted, fault, pending, saidIn } from "../bookings";
import { duringCall } from "../in-flight";
import { reviewed } from "./one-app";

const confirming = (quoteId: string) => ({
  type: "confirm",
  quoteId,
  paymentMethod: "pm_card_visa",
});

async function expectOneBooking(booking) {
  const view = await booking.judge();
  const { orders, payments } = await booking.world.ledger();
  expect([view.trip.status, orders.length, payments.length]).toEqual(["confirmed", 2, 1]);
  expect(saidIn(view).match(/trip is confirmed/g)).toHaveLength(1);
}

describe.concurrent("one Confirm, one booking", () => {
  test("a double click, a second tab and a replayed request all get the same trip", async () => {
    const booking = await reviewed();
    const press = (key: string) =>
      booking.chat.act(confirming(booking.quote.id), { "idempotency-key": key });

    const views = await Promise.all([press("click"), press("click"), press("other-tab")]);
    views.push(await press("click"), await press("much-later"));

    expect(new Set(views.map(({ trip }) => trip.id)).size).toBe(1);
    await expectOneBooking(booking);
  });

  test("the database alone picks one winner among Confirms that pass no other lock", async () => {
    const booking = await reviewed();
    const { scope } = booking.world;
    const confirm = { ...confirming(booking.quote.id), conversationId: booking.chat.id };
    const accept = () => scope.db.$transaction((tx) => acceptQuote(tx, scope, confirm));

    const outcomes = await Promise.all([accept(), accept(), accept()]);
    await Promise.all(
      outcomes.flatMap(({ tripIds = [] }) => tripIds.map((id) => startTrip(scope, id))),
    );

    expect(outcomes.filter(({ kind }) => kind === "accepted")).toHaveLength(1);
    await expectOneBooking(booking);
  });

  test("three processes moving the same trip send each write once", async () => {
    const booking = await reviewed();
    const tripId = await accepted(booking);
    const elsewhere = () => ({ ...booking.world.scope, once: createOnce() });

    await Promise.all([1, 2, 3].map(() => moveTrip(elsewhere(), tripId, async () => {})));
    await booking.after(1);

    await expectOneBooking(booking);
    for (const op of ["flight.hold", "hotel.book", "flight.ticket"]) {
      expect(await booking.calls(op), op).toHaveLength(1);
    }
  });

  test("an expired, a superseded and another visitor's quote each buy nothing", async () => {
    const [booking, stranger] = await Promise.all([reviewed(), reviewed()]);
    const statusOf = async (quoteId) =>
      (await booking.chat.send({ action: confirming(quoteId) })).status;

    expect(await statusOf(stranger.quote.id)).toBe(404);
    await booking.after(16);
    const { trip, quote } = await booking.confirm();
    expect(trip).toBeNull();
    expect(quote.id).not.toBe(booking.quote.id);
    expect(await statusOf(booking.quote.id)).toBe(409);
    for (const { world } of [booking, stranger]) {
      expect(await world.ledger()).toMatchObject({ orders: [], payments: [] });
    }
  });
});

describe.concurrent("a traveler who cancels in mid-booking", () => {
  test("has a waiting trip undone", async () => {
    const booking = await reviewed();
    await booking.confirm([pending("hotel.book", 60)]);

    expect((await booking.chat.act({ type: "cancel_trip" })).trip.status).toBe("cancelled");
    await booking.judge();
  });

  test("has the call in flight settled first, and its order undone too", async (context) => {
    const booking = await reviewed();
    const tripId = await accepted(booking);
    const stop = () => stopTrip(booking.world.scope, tripId);

    const scope = await duringCall(booking.world, /createBooking/, stop, context);
    await moveTrip(scope, tripId, announceNews);
    expect((await booking.judge()).trip.status).toBe("cancelled");
    expect(await booking.orders("flight")).toMatchObject([{ state: "cancelled" }]);
  });

  test("is too late once the capture has been tried", async () => {
    const booking = await reviewed({ hotel: null });
    const { trip } = await booking.confirm([fault("payment.capture", "http_500", { times: 3 })]);

    await stopTrip(booking.world.scope, trip.id);
    expect((await booking.after(1)).trip.status).toBe("confirmed");
  });
});
