import { describe, expect, test } from "vitest";
import { refundCard } from "@/lib/booking/engine/refund-card";
import { always, DAY_MINUTES, fault, pending } from "../../booking/bookings";
import { booked } from "../trips";

const usd = (minor: number) => ({ minor, currency: "USD" });

async function cancelledWith(faults) {
  const b = await booked({ hotel: null });
  return { ...b, view: await b.accept(await b.chat.act({ type: "cancel_trip" }), faults) };
}

describe.concurrent("a refund", () => {
  test("whose reply cannot be read is found, and not sent again", async () => {
    const { trip, ...b } = await cancelledWith([fault("payment.refund", "garbled")]);

    expect((await b.agrees()).trip.refunds).toMatchObject([
      { status: "succeeded", amount: trip.charged },
    ]);
    expect(await b.calls("payment.refund")).toHaveLength(1);
  });

  test("that is pending is not called made, and when it later fails a person gets it", async () => {
    const { view, trip, ...b } = await cancelledWith([pending("payment.refund", 120, "sold_out")]);
    expect(view.trip).toMatchObject({ status: "cancelled", charged: trip.charged });
    expect(view.reply).toContain("has not gone through yet");

    const later = await b.after(DAY_MINUTES);

    expect(later.reply).toMatch(/refund of .* failed\. You are still owed it/);
    expect(await b.cases()).toMatchObject([{ reason: "refund", atRisk: trip.charged }]);
    await b.agrees();
  });

  test("outlasts an outage, and is told when it is made", async () => {
    const b = await cancelledWith([always("payment.refund", "http_429")]);
    await b.world.faults([]);

    expect((await b.after(5)).reply).toMatch(/^I have refunded/);
    expect((await b.agrees()).trip.charged.minor).toBe(0);
  });

  test("by an agent is made once a key, and with the traveler's never passes the capture", async () => {
    const { chat, trip, world, ...b } = await booked({ hotel: null });
    const refund = (key: string, minor: number) =>
      refundCard(world.scope, { tripId: trip.id, key, amount: usd(minor) });
    const quoted = await chat.act({ type: "cancel_trip" });

    await Promise.all([refund("a", 5000), refund("a", 5000)]);
    expect(await b.refunded()).toBe(5000);
    expect(await refund("a", 6000)).toMatchObject({ reason: "key_reused" });
    expect(await refund("b", 0)).toMatchObject({ reason: "invalid_amount" });
    expect(await refund("b", trip.charged.minor)).toMatchObject({ reason: "exceeds_capture" });

    await b.accept(quoted);
    expect(await b.refunded()).toBe(trip.charged.minor);
    await b.agrees();
  });
});
