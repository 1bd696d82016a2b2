import { describe, expect, test } from "vitest";
import { always, DAY_MINUTES, fault } from "../bookings";
import { reviewed } from "./one-app";

describe.concurrent("comparing settled trips with the suppliers' records", () => {
  test("a trip that agrees is left alone, and the comparison is in its audit trail", async () => {
    const booking = await reviewed();
    const { messages } = await booking.confirm();

    expect((await booking.after(DAY_MINUTES)).messages).toEqual(messages);
    expect(await booking.cases()).toEqual([]);
    const { events } = await booking.chat.audit();
    expect(events.at(-1).data).toMatchObject({ op: "trip.reconcile", outcome: "agrees" });
  });

  test("a supplier that does not answer is asked again, and is no difference", async () => {
    const booking = await reviewed();
    await booking.confirm();
    const [{ locator }] = await booking.orders("hotel");
    await booking.world.faults([always("hotel.read", "http_500")]);
    await booking.world.raise({ type: "hotel_lost_booking", locator });

    expect((await booking.after(61)).trip.status).toBe("confirmed");
    await booking.world.faults([]);
    expect((await booking.after(61)).trip.status).toBe("needs_agent");
  });

  test.each([30, 2 * DAY_MINUTES])(
    "an order that lands %i minutes after the watch is found by our reference",
    async (late) => {
      const booking = await reviewed({ flight: null });
      await booking.confirm([fault("hotel.book", "late_commit", { minutes: DAY_MINUTES + late })]);

      const { trip, reply } = await booking.after(DAY_MINUTES + late + 90);
      const [{ locator }] = await booking.orders("hotel");
      expect(trip.status).toBe("needs_agent");
      expect(reply).toContain(locator);
    },
  );

  test("an order that lands late is found even once the stay has begun", async () => {
    const booking = await reviewed({ flight: null });
    await booking.confirm([fault("hotel.book", "late_commit", { minutes: 2 * DAY_MINUTES })]);

    const { trip } = await booking.after(6 * DAY_MINUTES);
    expect(trip.status).toBe("needs_agent");
    expect(await booking.cases()).toMatchObject([{ reason: "record_differs" }]);
  });
});
