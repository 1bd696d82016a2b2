import { describe, expect, test } from "vitest";
import { formatMoney } from "@/lib/travel/money";
import { always, DAY_MINUTES, fault, saidIn } from "../bookings";
import { reviewed } from "./one-app";

describe.concurrent("a create with no clear answer", () => {
  test("is looked up by our reference and adopted, after a word not to rebook", async () => {
    const booking = await reviewed();
    const view = await booking.confirm([fault("hotel.book", "drop_reply")]);

    expect(view.trip.status).toBe("confirmed");
    expect(saidIn(view)).toMatch(/checking whether.*do not rebook/);
    expect(await booking.calls("hotel.book")).toHaveLength(1);
    await booking.judge();
  });

  test("undoes nothing while empty lookups could still be wrong", async () => {
    const booking = await reviewed();
    await booking.confirm([fault("hotel.book", "http_500")]);

    expect((await booking.after(14)).trip.status).toBe("pending");
    expect(await booking.orders("flight")).toMatchObject([{ state: "held" }]);
    const { trip, reply } = await booking.after(2);
    expect(trip.status).toBe("rolled_back");
    expect(reply).toMatch(/found none.*keep looking/);
    expect(await booking.calls("hotel.book")).toHaveLength(1);
    await booking.judge();
  });

  test("is adopted if it lands within the window", async () => {
    const booking = await reviewed();
    await booking.confirm([fault("flight.hold", "late_commit", { minutes: 8 })]);

    expect((await booking.after(15)).trip.status).toBe("confirmed");
    await booking.judge();
  });

  test("is cancelled if it lands after the trip was undone", async () => {
    const booking = await reviewed();
    await booking.confirm([fault("hotel.book", "late_commit", { minutes: 300 })]);

    const { reply } = await booking.after(DAY_MINUTES);
    expect(reply).toMatch(/has now appeared.*cancelled/);
    expect(await booking.orders("hotel")).toMatchObject([{ state: "cancelled" }]);
    expect(await booking.cases()).toEqual([]);
    await booking.judge();
  });

  test("is never said to be absent when the lookups themselves fail", async () => {
    const booking = await reviewed();
    await booking.confirm([fault("hotel.book", "drop_reply"), always("hotel.read", "http_500")]);

    const view = await booking.after(90);
    expect(view.trip.status).toBe("needs_agent");
    expect(saidIn(view)).not.toContain("found none");
    await booking.judge();
  });

  test("goes to a person at once where the supplier has no lookup", async () => {
    const booking = await reviewed({ flight: null, hotel: "amadeus" });
    const { trip } = await booking.confirm([fault("hotel.book", "drop_reply")]);

    expect(trip.status).toBe("needs_agent");
    expect(await booking.cases()).toMatchObject([{ reason: "unknown_order" }]);
    await booking.judge();
  });
});

describe.concurrent("an undo that fails", () => {
  const voidFailing = async (...faults) => {
    const booking = await reviewed({ rates: "nonrefundable" });
    return { booking, view: await booking.confirm([fault("hotel.book", "sold_out"), ...faults]) };
  };

  test("is tried again, while the other undos go ahead", async () => {
    const { booking, view } = await voidFailing(fault("flight.void", "http_500", { times: 6 }));

    expect(view.trip).toMatchObject({ status: "pending", payment: { status: "released" } });
    expect(view.reply).not.toMatch(/voided|no charge/);
    expect((await booking.after(60)).trip.status).toBe("rolled_back");
    await booking.judge();
  });

  test("goes to a person after an hour, naming the live ticket and its price", async () => {
    const { booking } = await voidFailing(always("flight.void", "error_in_200"));

    expect((await booking.after(59)).trip.status).toBe("pending");
    const { trip, reply } = await booking.after(2);
    const [flight] = await booking.orders("flight");
    expect(trip.status).toBe("needs_agent");
    expect(flight.state).toBe("ticketed");
    expect(reply).toContain(flight.ticketNumbers[0]);
    expect(reply).toContain(formatMoney(flight.total, "en-US"));
    await booking.judge();
  });

  test("never says that there is no charge while the card is still held", async () => {
    const { booking } = await voidFailing(always("payment.release", "http_500"));

    const view = await booking.after(61);
    expect(view.reply).toMatch(/hold of .* is still on your card/);
    expect(saidIn(view)).not.toContain("no charge");
    expect(await booking.cases()).toMatchObject([{ reason: "card_hold" }]);
    await booking.judge();
  });
});
