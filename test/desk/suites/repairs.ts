import { describe, expect, test } from "vitest";
import { measureOperations } from "@/lib/audit/operations/measure";
import { bookFirstOptions } from "@/testing/book-trip";
import { always, fault, IS_FULL_RUN } from "../../booking/bookings";
import { agentIn, reviewed } from "../agents";

const SOLD_OUT = fault("hotel.book", "sold_out");

/** A trip that ends with a person once the engine's patience has run out, claimed by an agent. */
async function stranded(faults, wish = {}) {
  const booking = await reviewed(wish);
  let view = await booking.confirm(faults);
  for (let hours = 0; view.trip.status !== "needs_agent" && hours < 3; hours++)
    view = await booking.after(61);
  expect(view).toMatchObject({ stage: "with_agent", handoff: { status: "waiting" } });
  const agent = await agentIn(booking.world);
  return { ...booking, agent, desk: await agent.claim(booking.chat) };
}

const failedVoid = () =>
  stranded([SOLD_OUT, always("flight.void", "http_500")], { rates: "nonrefundable" });

describe.concurrent("a repair", () => {
  test("settles a failed void, sending it once a press, and the trip can be booked again", async () => {
    const { desk, agent, world, chat, calls, orders, judge } = await failedVoid();
    const [{ case: queued, nextDeadline }] = (await agent.queue()).open;
    expect(queued.atRisk).toEqual((await orders("flight"))[0].total);
    expect(nextDeadline.what).toBe("Void window closes");
    expect((await desk.refusal({ type: "resolve" })).code).toBe("unsettled");

    const voids = (await calls("flight.void")).length;
    const failed = await desk.act({ type: "undo", position: 0 });
    expect(failed).toEqual({
      isAchieved: false,
      report: "Sabre gave no clear answer to the void (server error).",
    });
    const lie = await desk.act({ type: "record", position: 0, how: "cancelled", evidence: "X1" });
    expect(lie.isAchieved).toBe(false);
    expect([(await chat.view()).trip.status, (await orders("flight"))[0].state]).toEqual([
      "needs_agent",
      "ticketed",
    ]);

    await world.faults([]);
    await Promise.all([1, 2].map(() => desk.send({ type: "undo", position: 0 })));
    expect(await calls("flight.void")).toHaveLength(voids + 2);
    const view = await judge();
    expect(view.trip.status).toBe("rolled_back");
    expect(view.reply).toMatch(/Maya has worked.*was voided.*no charge.*Nothing from this trip/);
    expect((await chat.act({ type: "keep" })).quote).toBeNull();
    expect((await agent.queue()).open).toMatchObject([
      { case: { isSettled: true, isUrgent: false, atRisk: null }, nextDeadline: null },
    ]);

    await desk.act({ type: "resolve" });
    const again = await chat.act({ type: "retry_search" });
    expect([again.stage, again.wanted]).toEqual(["choosing", ["flight", "hotel"]]);
  });

  test("and the traveler's Confirm to keep the ticket never both go through", async () => {
    const { desk, world, chat, orders, judge } = await failedVoid();
    await world.faults([]);
    const { quote } = await chat.act({ type: "keep" });
    await Promise.all([
      desk.send({ type: "undo", position: 0 }),
      chat.send({ action: { type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" } }),
    ]);
    const { trip } = await judge();
    const [{ state }] = await orders("flight");
    expect([
      ["rolled_back", "voided"],
      ["confirmed", "ticketed"],
    ]).toContainEqual([trip.status, state]);
  });

  test("attaches a locator only when the supplier's record carries our reference", async () => {
    const faults = [fault("hotel.book", "drop_reply"), always("hotel.read", "http_500")];
    const { desk, world, app, orders } = await stranded(faults, { flight: null });
    const [{ locator }] = await orders("hotel");
    const attach = (typed) => ({ type: "attach", position: 0, locator: typed });
    expect((await desk.refusal(attach(locator))).detail).toContain("did not answer");

    await world.faults([]);
    const stranger = await bookFirstOptions(
      await app.visitor().converse({ world }),
      "A hotel in Boston, March 16 to 18",
    );
    const refusal = await desk.refusal(attach(stranger.trip.items[0].locator));
    expect(refusal.detail).toContain("that carries our reference");

    await desk.act(attach(` ${locator.toLowerCase()} `));
    expect((await desk.file()).trip.orders[0]).toMatchObject({ locator, status: "confirmed" });
    await desk.act({ type: "undo", position: 0 });
    expect((await orders("hotel")).map(({ state }) => state)).toEqual(["cancelled", "confirmed"]);
    expect((await desk.file()).trip.status).toBe("rolled_back");
  });

  test("collects a payment that failed, and then refunds no more than was taken", async () => {
    const { desk, world, quote, judge } = await stranded([always("payment.capture", "http_500")], {
      hotel: null,
    });
    await world.faults([]);
    await desk.act({ type: "capture" });
    expect((await judge()).trip).toMatchObject({ status: "confirmed", charged: quote.dueNow });

    const refund = {
      type: "refund",
      amount: { minor: 2500, currency: "USD" },
      key: "a",
      note: "Goodwill",
    };
    await desk.act(refund);
    await desk.act(refund);
    const tooMuch = await desk.refusal({ ...refund, key: "b", amount: quote.dueNow });
    expect(tooMuch.detail).toContain("is left to refund");
    expect((await world.ledger()).payments[0].refunded.minor).toBe(2500);
    expect((await desk.refusal({ type: "undo", position: 0 })).code).toBe("not_possible");
  });

  test.runIf(IS_FULL_RUN)("releases a hold that was stuck on the card", async () => {
    const faults = [fault("flight.hold", "sold_out"), always("payment.release", "http_500")];
    const { desk, world, judge } = await stranded(faults, { hotel: null });
    await world.faults([]);
    await desk.act({ type: "release_hold" });
    expect((await judge()).trip.status).toBe("rolled_back");
  });

  test("reports as the agent's word what no supplier can show", async () => {
    const { desk, chat } = await stranded([fault("hotel.book", "drop_reply")], {
      flight: null,
      hotel: "amadeus",
    });
    expect((await desk.refusal({ type: "attach", position: 0, locator: "ABC123" })).code).toBe(
      "not_possible",
    );
    expect((await desk.refusal({ type: "record", position: 0, how: "cancelled" })).code).toBe(
      "unverified",
    );
    await desk.act({ type: "record", position: 0, how: "cancelled", evidence: "CX-771" });
    const { reply, trip } = await chat.view();
    expect(reply).toMatch(/The agent reports that .* was cancelled .* CX-771/);
    expect(trip.status).toBe("rolled_back");
  });

  test("writes off a ticket whose void window has closed, at no cost to the traveler", async () => {
    const { desk, world, after, chat, cases } = await failedVoid();
    await world.faults([]);
    await after(2 * 24 * 60);
    expect((await desk.act({ type: "undo", position: 0 })).report).toContain("refused the void");
    const { report } = await desk.act({ type: "record", position: 0, how: "written_off" });
    expect(report).toContain("closed with a write-off");
    expect((await desk.file()).trip.orders[0].status).toBe("written_off");
    expect((await chat.view()).trip.items[0].status).toBe("written_off");
    const { rollbacks } = await measureOperations(world.scope, 30);
    expect(rollbacks).toEqual([{ key: "written_off", count: 1 }]);
    expect((await chat.view()).reply).toContain("The agency bears its cost");
    await desk.act({ type: "resolve" });
    expect((await after(120)).trip).toMatchObject({
      status: "rolled_back",
      charged: { minor: 0 },
    });
    expect(await cases()).toEqual([]);
    const { events } = await chat.audit();
    expect(events.at(-1).data).toMatchObject({ op: "trip.reconcile", outcome: "agrees" });
  });

  test("refunds a room that the hotel lost, and leaves the flight standing", async () => {
    const booking = await reviewed({ rates: "nonrefundable" });
    const { world, chat, orders } = booking;
    await booking.confirm();
    const [room] = await orders("hotel");
    await world.raise({ type: "hotel_lost_booking", locator: room.locator });
    expect((await booking.after(61)).trip.status).toBe("needs_agent");
    const desk = await (await agentIn(world)).claim(chat);
    expect((await desk.refusal({ type: "undo", position: 0 })).code).toBe("not_possible");
    const byHand = { type: "refund", key: "a", amount: room.total, note: "The lost room" };
    expect((await desk.refusal(byHand)).detail).toContain("that refunds it");

    await desk.act({ type: "undo", position: 1 });
    const { trip } = await chat.view();
    expect([trip.status, ...trip.items.map(({ status }) => status)]).toEqual([
      "confirmed",
      "ticketed",
      "cancelled",
    ]);
    expect((await world.ledger()).payments[0].refunded).toEqual(trip.items[1].paid);
    await desk.act({ type: "resolve" });
  });

  test("records two cancellations on one trip, and refunds each part once", async () => {
    const booking = await reviewed();
    const { world, chat } = booking;
    const { trip } = await booking.confirm();
    const { quote } = await chat.act({ type: "cancel_trip" });
    await world.faults([
      always("flight.void", "error_in_200"),
      always("hotel.cancel", "error_in_200"),
    ]);
    await chat.act({ type: "confirm", quoteId: quote.id });
    expect((await booking.after(61)).trip.status).toBe("needs_agent");
    await world.faults([]);
    const desk = await (await agentIn(world)).claim(chat);
    const record = (position) => ({ type: "record", position, how: "cancelled", evidence: "CX-1" });
    const refunded = async () => (await world.ledger()).payments[0].refunded;

    await desk.act(record(0));
    expect((await desk.refusal(record(0))).code).toBe("not_possible");
    expect(await refunded()).toEqual(trip.items[0].paid);
    await desk.act(record(1));

    expect(await refunded()).toEqual(trip.charged);
    expect(await booking.calls("payment.refund")).toHaveLength(2);
    expect((await chat.view()).trip.status).toBe("cancelled");
  });

  test.runIf(IS_FULL_RUN)(
    "finishes a cancellation that the traveler confirmed, and refunds what was quoted",
    async () => {
      const booking = await reviewed({ hotel: null });
      const { world, chat } = booking;
      await booking.confirm();
      const { quote } = await chat.act({ type: "cancel_trip" });
      await world.faults([always("flight.void", "http_500")]);
      await chat.act({ type: "confirm", quoteId: quote.id });
      expect((await booking.after(61)).trip.status).toBe("needs_agent");

      await world.faults([]);
      await (await (await agentIn(world)).claim(chat)).act({ type: "undo", position: 0 });
      expect((await booking.judge()).trip.status).toBe("cancelled");
      expect((await world.ledger()).payments[0].refunded).toEqual(quote.refund);
    },
  );
});
