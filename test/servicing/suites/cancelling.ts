import { describe, expect, test } from "vitest";
import { always, DAY_MINUTES, fault, IS_FULL_RUN } from "../../booking/bookings";
import { booked, lastSaid } from "../trips";

describe.concurrent("cancelling", () => {
  test("is quoted first, and only Confirm voids, cancels and refunds, once", async () => {
    const { chat, trip, ...b } = await booked({ car: "sabre" });
    await chat.say("What if I cancel?");
    const quoted = await chat.say("yes");
    expect(quoted.quote).toMatchObject({ purpose: "cancel", refund: trip.charged });
    expect(quoted.quote.cancels.map(({ way }) => way)).toEqual(["void", "free", "free"]);
    expect(await b.states()).toEqual(["flight ticketed", "hotel confirmed", "car confirmed"]);

    await Promise.all([b.accept(quoted), b.accept(quoted)]);

    const view = await b.agrees();
    expect(view.trip).toMatchObject({ status: "cancelled", charged: { minor: 0 } });
    expect(await b.states()).toEqual(["flight voided", "hotel cancelled", "car cancelled"]);
    expect(await b.calls("payment.refund")).toHaveLength(1);
    expect(view.reply).toMatch(/^Your trip is cancelled\..*I have refunded \$/);
  });

  test("of one part leaves the rest, and a closed void window forfeits a basic fare", async () => {
    const { chat, trip, ...b } = await booked();
    const [flight, hotel] = trip.items;
    const stale = await chat.act({ type: "cancel_trip" });
    await b.after(2 * DAY_MINUTES);

    const renewed = await b.accept(stale);
    expect(renewed.quote.cancels[0]).toMatchObject({ way: "forfeit", penalty: flight.paid });
    expect(await b.states()).toEqual(["flight ticketed", "hotel confirmed"]);

    const partly = await b.accept(await chat.say("cancel the hotel"));
    expect(partly.trip).toMatchObject({ status: "confirmed", charged: flight.paid });
    await b.accept(await chat.act({ type: "cancel_trip" }));
    await b.after(3 * 60);

    expect((await b.agrees()).trip).toMatchObject({ status: "cancelled", charged: flight.paid });
    expect(await b.refunded()).toBe(hotel.paid.minor);
    expect(await b.cases()).toEqual([]);
  });

  test.each(["sabre", "duffel"])(
    "a refundable %s ticket is refunded after its void window",
    async (flight) => {
      const { chat, trip, ...b } = await booked({
        flight,
        hotel: null,
        party: "in business class",
      });
      await b.after(2 * DAY_MINUTES);

      await b.accept(await chat.act({ type: "cancel_trip" }), [
        fault("flight.cancel", "drop_reply"),
      ]);

      expect((await b.agrees()).trip.items[0].status).toBe("refunded");
      expect(await b.states()).toEqual(["flight refunded"]);
      expect(await b.refunded()).toBe(trip.charged.minor);
      expect(await b.calls("flight.cancel")).toHaveLength(1);
    },
  );

  test("what no API can cancel goes to an agent, prepared, and the rest is refunded", async () => {
    const { chat, trip, ...b } = await booked({ flight: "amadeus" });
    const [flight, hotel] = trip.items;
    const quoted = await chat.act({ type: "cancel_trip" });
    expect(quoted.quote.refund).toEqual(hotel.paid);

    const view = await b.accept(quoted);

    expect(view.trip.status).toBe("needs_agent");
    expect(view.reply).toContain(`(${flight.locator}) is not cancelled yet`);
    expect(await b.cases()).toMatchObject([
      {
        reason: "cancellation",
        atRisk: flight.paid,
        details: { lines: [{ ticketNumbers: flight.ticketNumbers }] },
      },
    ]);
    await b.agrees();
  });

  test("of another part leaves with the agent the one that was handed over", async () => {
    const { chat, ...b } = await booked({ flight: "amadeus" });
    await b.accept(await chat.act({ type: "cancel_trip", kinds: ["flight"] }));

    const view = await b.accept(await chat.act({ type: "cancel_trip", kinds: ["hotel"] }));

    expect(view.trip.status).toBe("needs_agent");
    expect(view.reply).not.toContain("stays booked");
    expect(await b.cases()).toMatchObject([{ reason: "cancellation" }]);
  });

  test("of one part leaves open the case about another", async () => {
    const { chat, trip, ...b } = await booked();
    await b.world.raise({ type: "hotel_lost_booking", locator: trip.items[1].locator });

    await b.accept(await chat.act({ type: "cancel_trip", kinds: ["flight"] }));

    expect(await b.cases()).toMatchObject([{ reason: "record_differs" }]);
  });

  test("refunds nothing for a part until its supplier shows it gone", async () => {
    const { chat, trip, ...b } = await booked();
    const quoted = await chat.act({ type: "cancel_trip" });

    const waiting = await b.accept(quoted, [always("hotel.cancel", "http_500")]);
    expect(waiting.trip).toMatchObject({ status: "pending", isCancelling: true });
    expect((await chat.say("change my hotel")).reply).toMatch(/cancellation is under way/);
    const view = await b.after(90);

    expect(view.trip.status).toBe("needs_agent");
    expect(await b.refunded()).toBe(trip.items[0].paid.minor);
    expect(await b.cases()).toMatchObject([{ reason: "cancellation" }]);

    await b.accept(await chat.act({ type: "cancel_trip" }));
    expect((await b.agrees()).trip).toMatchObject({ status: "cancelled", charged: { minor: 0 } });
    expect(await b.cases()).toEqual([]);
  });

  test("takes no loss beyond the quote when free cancellation ends during an outage", async () => {
    const { chat, trip, ...b } = await booked({ flight: null });
    const until = Date.parse(trip.items[0].listing.terms.cancellation.until);
    await b.after(Math.floor((until - b.world.scope.clock.now()) / 60_000) - 10);
    const quoted = await chat.act({ type: "cancel_trip" });
    expect(Date.parse(quoted.quote.expiresAt)).toBe(until);

    await b.accept(quoted, [always("hotel.cancel", "http_429")]);
    const view = await b.after(20);

    expect(view.trip.status).toBe("needs_agent");
    expect(await b.states()).toEqual(["hotel confirmed"]);
  });

  test("a prepaid room that its hotel lost is refunded in full, for the agency to claim", async () => {
    const { chat, trip, ...b } = await booked({ flight: null, rates: "nonrefundable" });
    await b.world.raise({ type: "hotel_lost_booking", locator: trip.items[0].locator });

    const quoted = await chat.act({ type: "cancel_trip" });
    expect(quoted.quote.cancels).toMatchObject([{ way: "gone", isWaived: true }]);
    const view = await b.accept(quoted);

    expect(await b.refunded()).toBe(trip.charged.minor);
    expect(lastSaid(view, 3)).toContain("Your trip is cancelled.");
    expect(await b.cases()).toMatchObject([{ reason: "claim", atRisk: trip.charged }]);
  });

  test("gives no quote while the supplier cannot be read", async () => {
    const { chat, ...b } = await booked({ hotel: null });
    await b.world.faults([always("flight.read", "http_500")]);

    const view = await chat.act({ type: "cancel_trip" });

    expect(view.quote).toBeNull();
    expect(view.reply).toMatch(/did not answer .* nothing has changed/);
  });

  const EFFECTS = [
    "drop_reply",
    "http_500",
    "http_429",
    "token_expired",
    "garbled",
    "error_in_200",
  ];
  const OPS = ["flight.read", "flight.void", "flight.cancel", "hotel.read", "hotel.cancel"];
  const matrix = ["sabre", "duffel"].flatMap((seller) =>
    OPS.flatMap((op) => EFFECTS.map((effect) => [seller, op, effect])),
  );
  test.runIf(IS_FULL_RUN).each(matrix)(
    "at %s ends wholly cancelled after %s meets %s",
    async (seller, op, effect) => {
      const { chat, ...b } = await booked({ flight: seller, hotel: seller });
      await b.accept(await chat.act({ type: "cancel_trip" }), [fault(op, effect)]);
      await b.after(5);
      expect((await b.agrees()).trip).toMatchObject({ status: "cancelled", charged: { minor: 0 } });
    },
  );
});
