import { describe, expect, test } from "vitest";
import { reread } from "@/lib/booking/reconciliation/reconcile";
import { openDisruptions } from "@/lib/servicing/watch/disruptions";
import { prepareOffer } from "@/lib/servicing/watch/prepare";
import { always, DAY_MINUTES, fault, IS_FULL_RUN, pending, saidIn } from "../../booking/bookings";
import { booked } from "../trips";

async function struck(faults, wish = {}) {
  const booking = await booked({ hotel: null, ...wish });
  await booking.world.faults(faults);
  return { ...booking, told: await booking.raise("flight_cancelled") };
}

const held = (states: string[]) => states.filter((state) => state === "held");

describe.concurrent("the seat that is held for a disruption", () => {
  test("is released when it is not taken, and a person follows up", async () => {
    const booking = await struck([]);

    const lapsed = await booking.after(DAY_MINUTES);
    expect(lapsed.reply).toMatch(/given back the seat.*opened case/s);
    expect(lapsed.quote).toBeNull();
    expect(await booking.flightStates()).toEqual(["ticketed", "cancelled"]);
    expect(await booking.cases()).toMatchObject([{ reason: "disruption" }]);

    const listed = await booking.tap(lapsed, /Look for flights/);
    expect(listed.reply).toMatch(/could not hold a seat/);
    await booking.accept(await booking.tap(listed, /option 1/));
    expect((await booking.flightStates()).at(-1)).toBe("ticketed");
    expect(await booking.cases()).toEqual([]);
  });

  test("is watched too, and another is held when its airline cancels it", async () => {
    const booking = await struck([]);
    const { app, world, told } = booking;
    const [, { locator }] = await booking.orders("flight");
    const body = JSON.stringify({ type: "flight_cancelled", locator });
    await fetch(`${app.sandboxUrl}/worlds/${world.id}/events`, { method: "POST", body });

    const view = await booking.after(6);
    const [, lost, next] =
      /seat that I held for you on (.+?) has been.*holding a seat for you on (.+?) until/s.exec(
        view.reply,
      );
    expect(told.reply).toContain(`a seat for you on ${lost} until`);
    expect(next).not.toBe(lost);
    expect(await booking.flightStates()).toEqual(["ticketed", "cancelled", "held"]);
    await booking.accept(view);
    expect((await booking.flightStates()).at(-1)).toBe("ticketed");
  });

  test.runIf(IS_FULL_RUN)(
    "is released by us before the airline's deadline, and again if that fails",
    async () => {
      const booking = await struck([]);
      await booking.world.faults([fault("flight.cancel", "http_500")]);
      const { dueAt } = await booking.app.db.seatHold.findFirst({
        where: { organizationId: booking.world.id },
      });

      const lapsed = await booking.until(dueAt.toISOString(), -1);
      expect(lapsed.reply).not.toMatch(/given back/);
      expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
      await booking.after(6);
      expect(await booking.flightStates()).toEqual(["ticketed", "cancelled"]);
      expect(await booking.calls("flight.cancel")).toHaveLength(2);
    },
  );

  test.runIf(IS_FULL_RUN)(
    "outlives its quote, which is priced again for the same seat",
    async () => {
      const booking = await struck([]);
      await booking.after(20);

      const renewed = await booking.accept(booking.told);
      expect(renewed.quote.id).not.toBe(booking.told.quote.id);
      expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
      await booking.accept(renewed);
      expect(await booking.flightStates()).toEqual(["voided", "ticketed"]);
    },
  );

  test("is not left behind when the card is declined, and the flight is offered again", async () => {
    const booking = await struck([fault("payment.authorize", "declined")]);

    const declined = await booking.accept(booking.told);
    expect(await booking.flightStates()).toEqual(["ticketed", "cancelled"]);
    expect(declined.reply).toMatch(/declined/);
    await booking.accept(await booking.tap(declined, /option 1/));
    expect(await booking.flightStates()).toEqual(["voided", "cancelled", "ticketed"]);
  });

  const troubles = [
    ["its reply is lost", fault("flight.hold", "drop_reply")],
    ["the best flight sells out", fault("flight.hold", "sold_out")],
    ["its reply is garbled", fault("flight.hold", "garbled")],
    ["the best flight is only requested", pending("flight.hold", 60)],
  ];
  test.for(IS_FULL_RUN ? troubles : troubles.slice(0, 2))(
    "is one, and is offered, when %s",
    async ([, trouble]) => {
      const booking = await struck([trouble]);

      expect(booking.told.reply).toMatch(/holding a seat/);
      const states = await booking.flightStates();
      expect(states.filter((state) => state === "held" || state === "pending")).toEqual(["held"]);
    },
  );

  test("is said to be missing when none can be held", async () => {
    const booking = await struck([always("flight.hold", "http_429")]);

    expect(booking.told.reply).toMatch(/could not hold a seat.*1\. /s);
    expect(held(await booking.flightStates())).toEqual([]);
  });

  test("is not sent twice when its fate is unknown, and is released if it turns up", async () => {
    const booking = await struck([fault("flight.hold", "late_commit", { minutes: 3 })]);

    expect(booking.told.reply).toMatch(/could not hold a seat/);
    await booking.after(10);
    expect(await booking.calls("flight.hold")).toHaveLength(2);
    expect(await booking.flightStates()).toEqual(["ticketed", "cancelled"]);
  });

  test.runIf(IS_FULL_RUN)("gives way to a person when no supplier can be searched", async () => {
    const booking = await booked({ hotel: null });
    await booking.after(30);
    await booking.world.faults([always("flight.search", "http_500")]);

    const { reply } = await booking.raise("flight_cancelled");
    expect(reply).toMatch(/has cancelled.*no seat is held.*opened case/s);
    expect((await booking.mails())[0].text).toMatch(/opened case HF-/);
  });

  test("is one across overlapping sweeps, and one that died before recording the reply", async () => {
    const booking = await booked({ hotel: null });
    const { app, world, chat, trip } = booking;
    await booking.raiseUnseen("flight_cancelled");
    await Promise.all([reread(world.scope, trip.id), reread(world.scope, trip.id)]);
    const [disruption, ...others] = await openDisruptions(app.db, chat.id);
    expect(others).toEqual([]);

    // Each takes the other's lease for that of a dead process.
    const takeOver = async () => {
      const dueAt = new Date(world.scope.clock.now().getTime() - 1);
      await app.db.disruption.updateMany({
        where: { id: disruption.id, stage: "found" },
        data: { dueAt },
      });
      await prepareOffer(world.scope, { ...disruption, dueAt });
    };
    const first = takeOver();
    await app.db.disruption.count();
    await Promise.all([first, takeOver()]);
    await app.db.$transaction(async (tx) => {
      const where = { id: disruption.id, stage: "ready" };
      const { count } = await tx.disruption.updateMany({ where, data: { stage: "found" } });
      const lost = { where: { disruptionId: disruption.id }, data: { status: "sent" } };
      if (count === 1) await tx.seatHold.updateMany(lost);
    });

    const view = await booking.after(2);
    expect(saidIn(view).match(/holding a seat/g)).toHaveLength(1);
    expect(await booking.calls("flight.hold")).toHaveLength(2);
    expect(await booking.flightStates()).toEqual(["ticketed", "held"]);
  });
});
