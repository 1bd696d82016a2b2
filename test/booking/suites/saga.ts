import { describe, expect, test } from "vitest";
import { formatMoney } from "@/lib/travel/money";
import { fault } from "../bookings";
import { reviewed } from "./one-app";

const WRITE = /hold|book|ticket|authorize|capture|void|cancel|release/;
const writesOf = async ({ world }) =>
  (await world.ledger()).calls.map(({ op }) => op).filter((op) => WRITE.test(op));

describe.concurrent("the order of a booking", () => {
  test("nothing is held or authorized before Confirm", async () => {
    expect(await writesOf(await reviewed())).toEqual([]);
  });

  test("a hotel that cancels free is booked before the ticket is issued", async () => {
    const booking = await reviewed();
    const { trip, reply } = await booking.confirm();

    expect(trip.status).toBe("confirmed");
    expect(trip.charged).toEqual(booking.quote.dueNow);
    expect(await writesOf(booking)).toEqual([
      "payment.authorize",
      "flight.hold",
      "hotel.book",
      "flight.ticket",
      "payment.capture",
    ]);
    for (const { locator, ticketNumbers = [] } of (await booking.world.ledger()).orders) {
      for (const number of [locator, ...ticketNumbers]) expect(reply).toContain(number);
    }
    expect(trip.steps.map(({ op, status }) => [op, status])).toEqual(
      booking.quote.plan.map(({ op }) => [op, "done"]),
    );
    await booking.judge();
  });

  test("every part is read back before an irreversible purchase, and before the capture", async () => {
    const booking = await reviewed({ rates: "nonrefundable" });
    await booking.confirm();

    const ops = (await booking.world.ledger()).calls.map(({ op }) => op);
    const between = (from, to) => ops.slice(ops.indexOf(from), ops.indexOf(to));
    expect(between("flight.ticket", "hotel.book")).toContain("flight.read");
    expect(between("hotel.book", "payment.capture")).toEqual(
      expect.arrayContaining(["flight.read", "hotel.read"]),
    );
  });

  test("a party gets a ticket each and an order a room", async () => {
    const booking = await reviewed({ party: "for 4 adults in 2 rooms" });
    await booking.confirm();

    expect((await booking.judge()).trip.status).toBe("confirmed");
    expect(await booking.orders("hotel")).toHaveLength(2);
    expect((await booking.orders("flight"))[0].ticketNumbers).toHaveLength(4);
  });
});

describe.concurrent("a trip that fails", () => {
  test("a rate that expires after ticketing gets the ticket voided and the card released", async () => {
    const booking = await reviewed({ rates: "nonrefundable" });
    const { trip, reply } = await booking.confirm([fault("hotel.book", "rate_expired")]);

    expect(trip.status).toBe("rolled_back");
    expect((await writesOf(booking)).slice(-4)).toEqual([
      "hotel.book",
      "flight.void",
      "flight.cancel",
      "payment.release",
    ]);
    expect(await booking.orders("flight")).toMatchObject([{ state: "voided", statuses: [] }]);
    expect(reply).toMatch(/expired.*voided.*released.*no charge/s);
    expect(trip.steps.slice(-4).map(({ op, status }) => `${op} ${status}`)).toEqual([
      "book failed",
      "void done",
      "cancel done",
      "release done",
    ]);
    await booking.judge();
  });

  test("a flexible hotel that sells out costs only a released hold", async () => {
    const booking = await reviewed({ flight: "amadeus" });
    const { trip } = await booking.confirm([fault("hotel.book", "sold_out")]);

    expect(trip.items.map(({ status }) => status)).toEqual(["cancelled", "failed"]);
    expect(await booking.calls("flight.ticket")).toEqual([]);
    await booking.judge();
  });

  test("a price that moves after Confirm buys nothing, and both prices are told", async () => {
    const booking = await reviewed();
    const { trip, reply, quote } = await booking.confirm([fault("flight.price", "price_up")]);

    expect(trip.status).toBe("rolled_back");
    expect(await writesOf(booking)).toEqual([]);
    for (const { items } of [booking.quote, quote]) {
      expect(reply).toContain(formatMoney(items[0].listing.price.total, "en-US"));
    }
    expect(quote.total.minor).toBeGreaterThan(booking.quote.total.minor);
  });
});

describe.concurrent("a part that cannot be undone", () => {
  const stranded = async () => {
    const booking = await reviewed({ flight: "amadeus", rates: "nonrefundable" });
    return { booking, view: await booking.confirm([fault("flight.ticket", "sold_out")]) };
  };

  test("outlives the trip with a case, its price named and nothing captured", async () => {
    const { booking, view } = await stranded();

    const [room] = await booking.orders("hotel");
    const [opened] = await booking.cases();
    expect(booking.quote.irreversibleParts).toBe(2);
    expect(view.trip).toMatchObject({ status: "needs_agent", charged: { minor: 0 } });
    expect(opened).toMatchObject({ reason: "live_order", atRisk: room.total, isUrgent: true });
    expect(view.reply).toContain(formatMoney(room.total, "en-US"));
    expect(view.reply).toContain(opened.reference);
    await booking.judge();
  });

  test("is kept by a new quote, paid for and not bought again, even after a decline", async () => {
    const { booking } = await stranded();
    const payWith = async (paymentMethod) => {
      const { quote } = await booking.chat.act({ type: "keep" });
      return booking.chat.act({ type: "confirm", quoteId: quote.id, paymentMethod });
    };

    expect((await payWith("pm_card_chargeDeclined")).trip.status).toBe("needs_agent");
    expect(await booking.cases()).toHaveLength(1);
    expect((await payWith("pm_card_visa")).trip.status).toBe("confirmed");
    expect(await booking.calls("hotel.book")).toHaveLength(1);
    expect(await booking.cases()).toEqual([]);
    const withPerson = { conversationId: booking.chat.id, status: "needs_agent" };
    expect(await booking.app.db.trip.count({ where: withPerson })).toBe(0);
    await booking.judge();
  });

  test("is completed by a new quote with another flight", async () => {
    const { booking, view } = await stranded();
    const flight = view.options.find(({ kind }) => kind === "flight");
    const { quote } = await booking.chat.act({ type: "select", optionIds: [flight.id] });
    await booking.chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });

    const { trip } = await booking.judge();
    expect(trip.items.map(({ status }) => status).sort()).toEqual(["confirmed", "ticketed"]);
    expect(await booking.calls("hotel.book")).toHaveLength(1);
  });
});
