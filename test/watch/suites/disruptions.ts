import { describe, expect, test } from "vitest";
import { expectNewsOf } from "@/lib/booking/reconciliation/reconcile";
import { jobs } from "@/lib/composition/jobs";
import { bookFirstOptions } from "@/testing/book-trip";
import { DAY_MINUTES, IS_FULL_RUN, saidIn } from "../../booking/bookings";
import { booked, outboundOf, testApp, utc } from "../trips";

const SUPPLIERS = IS_FULL_RUN ? ["sabre", "duffel", "amadeus"] : ["sabre"];

const disruptionOf = ({ app, chat }) =>
  app.db.disruption.findFirstOrThrow({ where: { conversationId: chat.id } });

describe.concurrent("the disruption watch", () => {
  test.each(["sabre", "duffel"])(
    "a flight that %s shows cancelled is replaced by a held seat, on Confirm alone",
    async (flight) => {
      const booking = await booked({ flight, hotel: null });
      const { world, chat, trip } = booking;
      const before = await booking.calendar();
      await booking.after(3 * DAY_MINUTES);
      await booking.raiseUnseen("flight_cancelled");

      const told = await booking.after(60);
      expect(told.trip.status).toBe("disrupted");
      expect(told.reply).toMatch(/has cancelled your flight.*holding a seat.*refunded in full/s);
      expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
      expect((await world.ledger()).payments).toHaveLength(1);
      const { events } = await chat.audit();
      const heldAt = events.findIndex(
        ({ data }) => data.op === "replacement.hold" && data.outcome === "held",
      );
      const toldAt = events.findIndex(({ data }) => data.statements?.includes("disruption.held"));
      expect(0 < heldAt && heldAt < toldAt).toBe(true);
      const [mail] = await booking.mails();
      expect(mail.subject).toMatch(/^Your flight is disrupted/);
      expect(mail.text).toContain("I am holding a seat");
      expect((await booking.calendar()).map(({ status }) => status)).toEqual([
        "CANCELLED",
        "TENTATIVE",
      ]);

      const agreed = await chat.say("yes, book it");
      expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
      await booking.accept(agreed);
      expect((await booking.flightStates())[1]).toBe("ticketed");
      expect(await booking.calls("flight.hold")).toHaveLength(2);
      const after = await booking.calendar();
      expect(after).toMatchObject(before.map(({ uid }) => ({ uid, status: "CONFIRMED" })));
      expect(after[0].start).not.toBe(before[0].start);
      expect(await booking.flightStates()).toEqual(["refunded", "ticketed"]);
      expect(await booking.netChargeMinor()).toBe(agreed.quote.dueNow.minor);
      expect(agreed.quote.refund).toEqual(trip.charged);
      expect((await booking.after(2 * DAY_MINUTES)).trip.status).toBe("confirmed");
      expect(await booking.flightStates()).toEqual(["refunded", "ticketed"]);
      expect(await booking.cases()).toEqual([]);
    },
  );

  test("a ticket that only the desk can refund ends the offer all the same", async () => {
    const booking = await booked({ flight: "amadeus", hotel: null });
    await booking.accept(await booking.tap(await booking.raise("flight_cancelled"), /^Refund/));
    expect(await booking.flightStates()).toEqual(["ticketed", "cancelled"]);

    expect(saidIn(await booking.after(2 * DAY_MINUTES))).not.toMatch(/I have not heard/);
    expect(await booking.cases()).toMatchObject([{ reason: "cancellation" }]);
  });

  test("a traveler who has taken a replacement is not chased about the old ticket", async () => {
    const booking = await booked({ flight: "amadeus", hotel: null });
    await booking.accept(await booking.raise("flight_cancelled"));
    expect(await booking.flightStates()).toEqual(["ticketed", "ticketed"]);

    expect(saidIn(await booking.after(2 * DAY_MINUTES))).not.toMatch(/I have not heard/);
    expect(await booking.cases()).toMatchObject([{ reason: "cancellation" }]);
  });

  test("options are ranked by arrival, and 'agent' hands off at once and changes nothing", async () => {
    const booking = await booked({ hotel: null });
    await booking.raise("flight_cancelled");

    const { options } = await disruptionOf(booking);
    const arrivals = options.map(({ slices }) => Date.parse(slices[0].segments.at(-1).arrival.at));
    expect(arrivals.length).toBeGreaterThan(1);
    expect(arrivals).toEqual(arrivals.toSorted((a, b) => a - b));
    const [cancelled] = outboundOf(booking.trip);
    expect(options.flatMap(({ slices }) => slices[0].segments)).not.toContainEqual(cancelled);
    const [{ flightNumber }] = options[0].slices[1].segments;
    expect((await booking.chat.view()).reply).toMatch(
      new RegExp(`Your flight to Chicago becomes \\w+ ${flightNumber}`),
    );
    expect((await booking.chat.say("agent")).stage).toBe("with_agent");
    expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
  });

  test("a day beyond the window gets the limit at once, with flights that are within it", async () => {
    const booking = await booked({ hotel: null });
    await booking.raise("flight_cancelled");

    const view = await booking.chat.say("I'd rather leave on March 11");
    expect(view.reply).toMatch(/^I arrange replacements up to 3 days either side.*Mar 13/);
    const [{ slices, price }] = (await disruptionOf(booking)).options;
    expect(slices[0].segments[0].departure.at).toMatch(/^2027-03-13/);
    expect(view.reply).toContain((price.total.minor / 100).toLocaleString("en-US"));
    const reviewed = await booking.tap(view, /option 1/);
    expect(reviewed.quote.total).toEqual(price.total);
    await booking.accept(reviewed);
    expect(await booking.flightStates()).toEqual(["voided", "cancelled", "ticketed"]);
  });

  test("the hotel and the car follow a replacement to another day", async () => {
    const booking = await booked({ car: "sabre" });
    await booking.raise("flight_cancelled");

    await booking.chat.say("can I leave on Wednesday instead?");
    const { options } = await disruptionOf(booking);
    const rank = options.findIndex(
      ({ slices }) => slices[0].segments[0].departure.at > "2027-03-17",
    );
    const reviewed = await booking.chat.say(`option ${rank + 1}`);
    const [, hotel, car] = reviewed.quote.items.map(({ listing }) => listing);
    const { property } = booking.trip.items[1].listing;
    expect(hotel).toMatchObject({ checkIn: "2027-03-17", checkOut: "2027-03-19" });
    expect(hotel.property.id).toBe(property.id);
    expect(car.pickUp.at).toMatch(/^2027-03-17/);

    await booking.accept(reviewed);
    const live = (await booking.world.states()).filter((state) =>
      /ticketed|confirmed|held/.test(state),
    );
    expect(live).toEqual(["car confirmed", "flight ticketed", "hotel confirmed"]);
  });

  test("the refund is of the whole fare, whatever its terms, and frees the held seat", async () => {
    const booking = await booked({ hotel: null });
    expect(booking.trip.items[0].listing.terms.cancellation.kind).toBe("nonrefundable");
    await booking.after(3 * DAY_MINUTES);

    await booking.accept(await booking.tap(await booking.raise("flight_cancelled"), /^Refund/));
    expect(await booking.flightStates()).toEqual(["refunded", "cancelled"]);
    expect(await booking.netChargeMinor()).toBe(0);
  });

  test("'my flight's cancelled' asks the supplier at once, and is not taken on trust", async () => {
    const booking = await booked({ hotel: null });
    const { chat } = booking;

    expect((await chat.say("my flight's cancelled")).reply).toMatch(/show no cancellation/);
    expect(await booking.flightStates()).toEqual(["ticketed"]);
    await booking.raiseUnseen("flight_cancelled");
    expect((await chat.say("they cancelled my flight!!")).reply).toMatch(/holding a seat/);
    const again = await chat.say("is my flight cancelled?");
    expect(again.reply).toMatch(/holding a seat/);
    expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
  });

  test.each(SUPPLIERS)(
    "a small retime at %s is told once, and moves the calendar",
    async (flight) => {
      const booking = await booked({ flight, hotel: null });
      const [{ uid }] = await booking.calendar();
      const outbound = outboundOf(booking.trip);

      const told = await booking.raise("flight_delayed", 5);
      expect(told.reply).toMatch(/has new times/);
      expect(told.trip).toMatchObject({ status: "confirmed", items: [{ status: "ticketed" }] });
      const start = utc(outbound[0].departure.at, 5);
      expect((await booking.calendar())[0]).toMatchObject({ uid, start, sequence: 1 });
      expect((await booking.after(DAY_MINUTES)).messages).toEqual(told.messages);
      expect(await booking.flightStates()).toEqual(["ticketed"]);
      expect(await booking.cases()).toEqual([]);
    },
  );

  test("a delay on the day is found within minutes, by flight status, and can be kept", async () => {
    const booking = await booked({ hotel: null });
    const [{ departure }, ...onward] = outboundOf(booking.trip);
    expect(onward).toEqual([]);
    await booking.until(departure.at, 4 * 60);
    await booking.raiseUnseen("flight_delayed", 10 * 60);

    const told = await booking.after(5);
    expect(told.reply).toMatch(/has delayed your flight.*by 10 h.*holding a seat/s);
    const kept = await booking.chat.say("I'll keep my flight");
    expect(kept.trip.status).toBe("confirmed");
    expect(await booking.flightStates()).toEqual(["ticketed", "cancelled"]);
    expect((await booking.after(60)).messages).toEqual(kept.messages);
  });

  test.runIf(IS_FULL_RUN)("a return that is cancelled on the way is replaced alone", async () => {
    const booking = await booked({ hotel: null });
    const [out, back] = await booking.calendar();
    await booking.until(back.start, 10 * 60);

    const told = await booking.raise("flight_cancelled");
    expect(told.reply).toMatch(/from San Francisco to Chicago.*holding a seat.*unused flights/s);
    expect(told.quote.items[0].listing.slices).toHaveLength(1);
    await booking.accept(told);
    const after = await booking.calendar();
    expect(after).toMatchObject([
      { uid: out.uid, start: out.start, status: "CONFIRMED" },
      { uid: back.uid, status: "CONFIRMED" },
    ]);
    expect(after[1].start).not.toBe(back.start);
  });

  test("a delay that breaks a connection is met with a flight that gets there", async () => {
    const world = await testApp().world({
      seed: 1,
      now: "2027-03-10T15:00:00Z",
      suppliers: ["sabre"],
    });
    const chat = await testApp().visitor().converse({ world, policy: "leisure" });
    const { trip } = await bookFirstOptions(chat, "Boise to Savannah next Tuesday");
    const [, onward] = outboundOf(trip);

    await world.raise({ type: "flight_delayed", locator: trip.items[0].locator, minutes: 300 });
    const { reply, quote } = await chat.view();
    expect(reply).toContain(`miss your connection at ${onward.departure.airport}`);
    expect(outboundOf(quote).at(-1).arrival.airport).toBe("SAV");
    expect(await world.states()).toEqual(["flight held", "flight ticketed", "payment captured"]);
  });

  test("a room that is gone two days before arrival loses its badge, and the flight stays watched", async () => {
    const booking = await booked();
    await booking.until("2027-03-14T15:00:00Z", 0);
    await booking.raiseUnseen("hotel_lost_booking");

    const { trip, reply } = await booking.after(60);
    expect(trip).toMatchObject({
      status: "needs_agent",
      items: [{ status: "ticketed" }, { status: "cancelled" }],
    });
    expect(reply).toContain(booking.locatorOf("hotel"));
    expect((await booking.mails())[0].subject).toMatch(/needs attention/);
    await booking.raiseUnseen("flight_cancelled");
    const later = await booking.after(60);
    expect(later.reply).toMatch(/holding a seat/);
    expect(saidIn(later).match(/no longer shows your booking/g)).toHaveLength(1);
    expect(await booking.cases()).toMatchObject([{ reason: "record_differs" }]);
  });

  test("rereadings that find nothing leave no mark on the audit trail", async () => {
    const booking = await booked({ hotel: null });
    await booking.after(60);
    const { events } = await booking.chat.audit();
    const reads = (await booking.calls("flight.read")).length;

    for (let hour = 0; hour < 3; hour += 1) await booking.after(60);
    expect(await booking.calls("flight.read")).toHaveLength(reads + 3);
    expect((await booking.chat.audit()).events).toHaveLength(events.length);
  });
});

// Not concurrent: this sweep is of every world.
test("the scheduled sweep finds a cancellation by itself, and holds a seat", async () => {
  const { app, world, chat, ...booking } = await booked({ hotel: null });
  await booking.raiseUnseen("flight_cancelled");
  await expectNewsOf(world.scope, booking.locatorOf("flight"));

  // The jobs run side by side, so the first sweep may only find what the second deals with.
  for (let sweeps = 0; sweeps < 2; sweeps += 1) await jobs.sweep(app.runtime);

  expect((await chat.view()).reply).toMatch(/holding a seat/);
  expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
});
