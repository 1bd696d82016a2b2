import { describe, expect, test } from "vitest";
import { DAY_MINUTES, fault, IS_FULL_RUN, pending } from "../bookings";
import { reviewed } from "./one-app";

const MEANINGS = {
  // SS has become HK by the time that the record is read again.
  confirmed: "HK KK KL SS",
  pending: "NN PN HN",
  rolled_back: "TK SC WK HL LL UU US UC UN NO HX GK YK ZZ",
};

const codes = Object.entries(MEANINGS).flatMap(([status, list]) =>
  list
    .split(" ")
    .filter((code) => IS_FULL_RUN || /KK|NN|TK|UC|ZZ/.test(code))
    .map((code) => ({ code, status })),
);

describe.concurrent("status codes inside HTTP 200", () => {
  test.for(codes)("$code on only the return flight leaves the trip $status", async (row) => {
    const booking = await reviewed({ hotel: null });
    const coded = fault("flight.hold", "status", { status: row.code, segment: 1 });
    const { trip } = await booking.confirm([coded]);

    expect(trip.status).toBe(row.status);
    expect(await booking.calls("flight.ticket")).toHaveLength(Number(row.status === "confirmed"));
    if (row.status !== "pending") await booking.judge();
  });

  test.for(["UC", "HX", "ZZ"])("%s from a hotel is never success", async (status) => {
    const booking = await reviewed({ flight: null, rates: "nonrefundable" });
    await booking.confirm([fault("hotel.book", "status", { status })]);

    const { trip, reply } = await booking.judge();
    expect(trip.status).toBe("rolled_back");
    expect(reply.includes("was cancelled"), "only what was live is cancelled").toBe(
      status === "ZZ",
    );
    expect((await booking.orders("hotel"))[0].statuses).toEqual([]);
  });
});

describe.concurrent("a request that is not yet answered", () => {
  test("buys nothing irreversible until it is accepted, and then completes", async () => {
    const booking = await reviewed();
    const waiting = await booking.confirm([pending("hotel.book", 30)]);

    expect(waiting.trip.items.map(({ status }) => status)).toEqual(["held", "requested"]);
    expect(waiting.reply).toMatch(/requested.*not accepted/);
    expect((await booking.after(29)).trip.status).toBe("pending");
    expect(await booking.calls("flight.ticket")).toEqual([]);
    expect((await booking.after(2)).trip.status).toBe("confirmed");
    await booking.judge();
  });

  test("undoes the trip when it is refused", async () => {
    const booking = await reviewed();
    await booking.confirm([pending("hotel.book", 10, "sold_out")]);

    expect((await booking.after(11)).trip.status).toBe("rolled_back");
    await booking.judge();
  });

  test("is undone before the void window closes, however far the clock jumps", async () => {
    const booking = await reviewed({ rates: "nonrefundable" });
    await booking.confirm([pending("hotel.book", 10 * DAY_MINUTES)]);

    expect((await booking.after(5 * DAY_MINUTES)).trip.status).toBe("rolled_back");
    expect(await booking.orders("flight")).toMatchObject([{ state: "voided" }]);
    await booking.judge();
  });

  test("has the rest priced again after the wait, and a change stops the trip", async () => {
    const booking = await reviewed();
    await booking.confirm([pending("flight.hold", 30)]);
    await booking.world.faults([fault("hotel.price", "price_up")]);

    expect((await booking.after(31)).reply).toMatch(/price of .* changed from/);
    expect(await booking.orders("hotel")).toEqual([]);
    await booking.judge();
  });
});

describe.concurrent("a seat without a ticket", () => {
  test("is called held, and is never ticketed twice while the ticket is on its way", async () => {
    const booking = await reviewed({ hotel: null });
    const { trip, reply } = await booking.confirm([pending("flight.ticket", 40)]);

    expect(trip).toMatchObject({ status: "pending", items: [{ status: "held" }] });
    expect(reply).toMatch(/seat is held.*no ticket/);
    expect((await booking.after(41)).trip.status).toBe("confirmed");
    expect(await booking.calls("flight.ticket")).toHaveLength(1);
  });

  test("goes to a person when the deadline nears", async () => {
    const booking = await reviewed();
    const { reply } = await booking.confirm([pending("flight.ticket", 10 * DAY_MINUTES)]);
    expect(reply).toMatch(/not ready to fly.*deadline for ticketing is Mar 1[01], \d+:\d\d/);

    const view = await booking.after(DAY_MINUTES);
    const [{ openedAt, isUrgent }] = await booking.cases();
    const [{ history }] = await booking.orders("flight");
    const lapsedAt = history.find(({ state }) => state === "cancelled")?.at ?? "9999";
    expect([view.trip.status, isUrgent]).toEqual(["needs_agent", true]);
    expect(+openedAt, "a person has it while the seat is still held").toBeLessThan(
      Date.parse(lapsedAt),
    );
    expect(await booking.orders("hotel")).toMatchObject([{ state: "cancelled" }]);
    await booking.judge();
  });

  test.for([
    ["sabre", "rolled_back"],
    ["amadeus", "needs_agent"],
  ])("for one flyer of two at %s ends %s", async ([flight, status]) => {
    const booking = await reviewed({ flight, hotel: null, party: "for 2 adults" });
    await booking.confirm([fault("flight.ticket", "partial_tickets")]);

    expect((await booking.after(20)).trip.status).toBe(status);
    await booking.judge();
  });
});
