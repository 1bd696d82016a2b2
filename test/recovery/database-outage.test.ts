import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { jobs } from "@/lib/composition/jobs";
import { fault } from "../booking/bookings";
import { startTestApp, type TestApp } from "../support/app";
import { hasPostgres, startPostgres } from "../support/services";
import { sound, watchedTrip } from "./trips";
import { startWire, type Wire } from "./wire";

const PATIENCE = { timeout: 90_000, interval: 250 };

describe.skipIf(!hasPostgres)("when PostgreSQL goes down (skipped where none is installed)", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let wire: Wire;
  let app: TestApp;
  beforeAll(async () => {
    [postgres, wire] = await Promise.all([startPostgres(), startWire()]);
    const env = { DATABASE_URL: postgres.url, SANDBOX_URL: wire.url, HOLDFAST_LOG_LEVEL: "silent" };
    app = await startTestApp({ env, jobs });
  });
  afterAll(async () => {
    await app.stop();
    await Promise.all([postgres.stop(), wire.stop()]);
  });

  const MIDWAY = [
    // This reply is the only record of its order, since Amadeus has no lookup for hotels.
    { path: /hotel-orders/, wish: { flight: "amadeus", hotel: "amadeus" }, ending: "booked" },
    { path: /fulfillFlightTickets/, wish: { hotel: null }, ending: "booked" },
    {
      path: /order_cancellations\/.*confirm/,
      wish: { flight: "duffel", hotel: "duffel", party: "in business class" },
      faults: [fault("hotel.book", "sold_out")],
      ending: "undone",
    },
  ];

  test("replies that arrive meanwhile are kept, and each trip settles unasked", async () => {
    const trips = await Promise.all(MIDWAY.map(({ wish }) => watchedTrip(app, wish)));
    const holding = Promise.all(MIDWAY.map(({ path }) => wire.holdReply(path)));
    for (const [index, trip] of trips.entries()) trip.confirm(MIDWAY[index].faults).catch(() => {});
    const releases = await holding;

    await postgres.down();
    const callsOf = () =>
      Promise.all(trips.map(async ({ world }) => writesIn(await wire.ledgerOf(world))));
    const sentBefore = await callsOf();
    for (const release of releases) release();
    const health = await app.visitor().request("/api/health");
    const sentDuring = await callsOf();
    await postgres.up();

    expect(health.status).toBe(503);
    expect(sentDuring).toEqual(sentBefore);
    for (const [index, trip] of trips.entries()) {
      const { ending } = MIDWAY[index];
      await vi.waitFor(async () => {
        const [payment] = (await wire.ledgerOf(trip.world)).payments;
        expect(payment.state).toBe(ending === "booked" ? "captured" : "released");
      }, PATIENCE);
      expect(await (await trip.calm())(app.db)).toEqual(sound(ending));
    }
  }, 180_000);

  test("a Confirm is refused and buys nothing, and works once the database is back", async () => {
    const trip = await watchedTrip(app);
    await postgres.down();
    const action = { type: "confirm", quoteId: trip.quote.id, paymentMethod: "pm_card_visa" };
    const refusal = await trip.conversation.send({ action });
    const during = await wire.ledgerOf(trip.world);
    await postgres.up();

    expect(refusal.status).toBe(503);
    expect(writesIn(during)).toEqual([]);
    await trip.confirm();
    expect(await (await trip.calm())(app.db)).toEqual(sound("booked"));
  });
});

const writesIn = ({ calls }) =>
  calls.filter(({ op }) => !/search|verify|price|read|extras/.test(op));
