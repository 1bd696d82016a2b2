import { describe, expect, test } from "vitest";
import { moveTrip } from "@/lib/booking/act/move-trip";
import { runDueTrips } from "@/lib/booking/engine/sweep";
import { accepted, fault, saidIn } from "../bookings";
import { CRASH, commits, failingAt, silently } from "../crashes";
import { reviewed } from "./one-app";

describe.concurrent("a worker that dies, with no browser open", () => {
  test.for(commits(11))("at commit %i of a booking leaves it to be completed once", async (nth) => {
    const booking = await reviewed();
    const dying = moveTrip(failingAt(booking, nth, CRASH), await accepted(booking), silently);
    await expect(dying).rejects.toBe(CRASH);

    const view = await booking.after(1);
    expect(view.trip.status).toBe("confirmed");
    expect(saidIn(view).match(/trip is confirmed/g)).toHaveLength(1);
    expect((await booking.world.ledger()).orders).toHaveLength(2);
    await booking.judge();
  });

  test.for(commits(7))("at commit %i of a rollback leaves it to be undone", async (nth) => {
    const booking = await reviewed({ rates: "nonrefundable" });
    await booking.world.faults([fault("hotel.book", "rate_expired")]);
    const dying = moveTrip(failingAt(booking, 8 + nth, CRASH), await accepted(booking), silently);
    await expect(dying).rejects.toBe(CRASH);

    expect((await booking.after(20)).trip.status).toBe("rolled_back");
    expect(await booking.orders("flight")).toMatchObject([{ state: "voided" }]);
    await booking.judge();
  });
});

describe.concurrent("other trouble on our side", () => {
  test("a reply that arrives during a database outage is kept until it can be written", async () => {
    const booking = await reviewed({ flight: null, hotel: "amadeus" });
    const outage = Object.assign(new Error("refused"), { code: "ECONNREFUSED" });
    const replyCommit = booking.quote.dueNow.minor > 0 ? 4 : 2;

    await moveTrip(failingAt(booking, replyCommit, outage, 2), await accepted(booking), silently);

    expect((await booking.after(1)).trip.status).toBe("confirmed");
    await booking.judge();
  });

  test("a message that cannot be written stops nothing, and is sent later", async () => {
    const booking = await reviewed({ hotel: null });
    const scope = {
      ...booking.world.scope,
      log: booking.world.scope.log.child({}, { level: "silent" }),
    };

    await moveTrip(scope, await accepted(booking), () => Promise.reject(CRASH));

    expect((await booking.after(1)).reply).toContain("Your trip is confirmed");
  });

  test("a trip whose runs keep failing goes to a person, naming what is live", async () => {
    const booking = await reviewed();
    const tripId = await accepted(booking);
    await moveTrip(failingAt(booking, 5, CRASH), tripId, silently).catch(silently);
    const { scope } = booking.world;
    const neverRuns = { start: async () => ({ finished: Promise.resolve() }) };

    for (let minutes = 1; minutes <= 9; minutes += 1) {
      const now = () => new Date(scope.clock.now().getTime() + minutes * 60_000);
      await runDueTrips({ ...scope, workflows: neverRuns, clock: { ...scope.clock, now } });
    }

    expect((await booking.after(1)).trip.status).toBe("needs_agent");
    expect(await booking.cases()).toMatchObject([{ reason: "stalled" }]);
    await booking.judge();
  });
});
