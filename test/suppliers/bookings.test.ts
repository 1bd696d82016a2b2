// Whole bookings in worlds whose suppliers have the real ones' quirks.
import { describe, expect, test } from "vitest";
import { type Booking, bookingsIn, DAY_MINUTES } from "../booking/bookings";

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
