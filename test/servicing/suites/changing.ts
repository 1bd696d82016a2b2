import { describe, expect, test } from "vitest";
import { always, DAY_MINUTES, fault } from "../../booking/bookings";
import { booked, lastSaid } from "../trips";

const seqOf = ({ history }, state: string) => history.find((change) => change.state === state).seq;

describe.concurrent("a change", () => {
  test("moves the hotel and car with the flight, and gives up the old only once the new is paid for", async () => {
    const { chat, trip, ...b } = await booked({ car: "sabre" });
    const options = await chat.say("Come home a day later");
    expect(options.wanted).toEqual(["flight", "hotel", "car"]);
    const quoted = await b.choose(options);
    expect(quoted.quote).toMatchObject({ purpose: "change", refund: trip.charged });

    await b.accept(quoted);

    const view = await b.agrees();
    const { orders, payments } = await b.world.ledger();
    expect(view.trip).toMatchObject({ status: "confirmed", journeyId: trip.id });
    expect(view.trip.items[1].listing.checkOut).toBe("2027-03-20");
    expect(view.standing).toHaveLength(1);
    for (const old of orders.slice(0, 3)) {
      expect(seqOf(old, old.state)).toBeGreaterThan(seqOf(payments[1], "captured"));
    }
    expect(view.reply).toContain("Your change is complete.");
  });

  test("that fails leaves the original untouched", async () => {
    const { chat, trip, ...b } = await booked();
    const quoted = await b.choose(await chat.say("move the trip to next week"));
    expect(quoted.request.flight).toMatchObject({
      departDate: "2027-03-23",
      returnDate: "2027-03-26",
    });

    const failed = await b.accept(quoted, [fault("hotel.book", "sold_out")]);
    expect(failed.reply).toContain("your original booking has not been touched");
    const kept = await chat.act({ type: "keep_trip" });

    expect(kept.request.flight.departDate).toBe("2027-03-16");
    expect((await b.agrees()).standing).toMatchObject([{ id: trip.id, status: "confirmed" }]);
    expect(await b.refunded()).toBe(0);
  });

  test("of hotel keeps the flight, and cancelling then takes both trips", async () => {
    const { chat, trip, ...b } = await booked();
    const options = await chat.say("change my hotel");
    expect(options.options.map(({ propertyId }) => propertyId)).not.toContain(
      trip.items[1].listing.property.id,
    );
    await b.accept(await b.choose(options));
    expect(await b.states()).toEqual(["flight ticketed", "hotel cancelled", "hotel confirmed"]);
    await b.agrees();

    const view = await b.accept(await chat.say("cancel my trip"));

    expect((await b.agrees()).standing).toEqual([]);
    expect(lastSaid(view).match(/Your trip is cancelled/g)).toHaveLength(1);
    expect(view.trip).toMatchObject({ status: "cancelled", charged: { minor: 0 } });
  });

  test("for a disruption is made once, even if its capture fails, and drops one left unfinished", async () => {
    const { chat, trip, ...b } = await booked({ hotel: null });
    await chat.say("move the trip a week later");
    await b.world.raise({ type: "flight_cancelled", locator: trip.items[0].locator });
    const actions = (await chat.view()).suggestions.map(({ send }) => send.action);
    const rebook = actions.find((action) => action?.choice === "rebook");

    await b.world.faults([always("flight.price", "http_500")]);
    const unpriced = await chat.act({ ...rebook, rank: 2 });
    expect(unpriced.reply).toMatch(/did not answer/);
    await b.world.faults([]);
    const unpaid = await b.accept(await chat.act(rebook), [always("payment.capture", "declined")]);
    expect(unpaid.trip.status).toBe("needs_agent");
    expect((await chat.act({ ...rebook, rank: 2 })).quote).toBeNull();

    const view = await b.accept(await chat.act({ type: "keep" }));

    expect(await b.states()).toEqual(["flight voided", "flight ticketed"]);
    expect(await b.refunded()).toBe(trip.charged.minor);
    expect(view.request.flight.returnDate).toBe("2027-03-19");
  });

  test("that would forfeit a ticket can go to an agent as an exchange", async () => {
    const { chat, trip, ...b } = await booked({ hotel: null });
    await b.after(2 * DAY_MINUTES);
    const quoted = await b.choose(await chat.say("leave a day earlier"));
    expect(quoted.suggestions.map(({ send }) => send.action?.type)).toContain("ask_exchange");

    const view = await chat.act({ type: "ask_exchange" });

    expect(view.quote).toBeNull();
    expect(await b.cases()).toMatchObject([
      {
        reason: "exchange",
        details: {
          booked: [{ locator: trip.items[0].locator }],
          wanted: { flight: { departDate: "2027-03-15" } },
        },
      },
    ]);
    expect(await b.states()).toEqual(["flight ticketed"]);
  });

  test("or a cancellation can be of an earlier trip of the conversation", async () => {
    const { chat, trip, ...b } = await booked({ hotel: null });
    const second = await b.choose(await chat.say("Also a hotel in Boston from April 2 to April 4"));
    expect(second.quote.purpose).toBe("book");
    await b.accept(second);

    const asked = await chat.say("cancel my trip");
    expect([asked.quote, asked.suggestions.length]).toEqual([null, 2]);
    const moved = await chat.say("move my San Francisco trip a week later");
    expect(moved.request).toEqual({
      flight: expect.objectContaining({ departDate: "2027-03-23" }),
    });
    const view = await b.accept(await chat.say("cancel the San Francisco trip"));

    expect(view.trip).toMatchObject({ id: trip.id, status: "cancelled" });
    expect(await b.states()).toEqual(["flight voided", "hotel confirmed"]);
  });
});
