import { describe, expect, test } from "vitest";
import { moveTrip } from "@/lib/booking/act/move-trip";
import { accepted, saidIn } from "../../booking/bookings";
import { CRASH, commits, failingAt, silently } from "../../booking/crashes";
import { booked } from "../trips";

describe.concurrent("a worker that dies, with no browser open", () => {
  test.for(commits(9))(
    "at commit %i of a cancellation leaves one refund to be made",
    async (nth) => {
      const b = await booked();
      const { quote } = await b.chat.act({ type: "cancel_trip" });
      const dying = moveTrip(failingAt(b, nth, CRASH), await accepted({ ...b, quote }), silently);
      await expect(dying).rejects.toBe(CRASH);

      await b.after(5);

      const view = await b.agrees();
      expect(view.trip).toMatchObject({ status: "cancelled", charged: { minor: 0 } });
      expect(saidIn(view).match(/I have refunded/g)).toHaveLength(1);
      expect(await b.calls("payment.refund")).toHaveLength(1);
    },
  );

  // The first nine commits book the new flight, and the rest give up the old.
  test.for(commits(15).slice(1))("at commit %i of a change leaves one ticket", async (nth) => {
    const b = await booked({ hotel: null });
    const { quote } = await b.choose(await b.chat.act({ type: "change_trip", kind: "flight" }));
    const dying = moveTrip(failingAt(b, nth, CRASH), await accepted({ ...b, quote }), silently);
    await expect(dying).rejects.toBe(CRASH);

    await b.after(5);

    expect(await b.states()).toEqual(["flight voided", "flight ticketed"]);
    expect(await b.refunded()).toBe(b.trip.charged.minor);
    await b.agrees();
  });
});
