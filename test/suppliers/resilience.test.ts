import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { startSandbox } from "@/sandbox/server";
import { adaptersAnswered } from "./http-stub";
import { ordered } from "./operations";
import { answerOf, must, priced, RETURN_TRIP, STAY } from "./trips";
import { openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

test("after five outages a supplier is not searched for a while, but its orders are still undone", async () => {
  const world = await openWorld(sandbox.url);
  const { sabre, amadeus } = world.flight;
  const { order } = await ordered(sabre, "flight");
  await world.arm({ on: "flight.search", supplier: "sabre", do: "http_500", times: 6 });
  for (let outage = 0; outage < 5; outage++) await sabre.search(RETURN_TRIP);

  expect(await sabre.search(RETURN_TRIP)).toMatchObject({ kind: "failed", wasSkipped: true });
  expect(await world.callsTo("flight.search")).toHaveLength(1 + 5);
  must("accepted", await sabre.cancel(order));
  must("ok", await amadeus.search(RETURN_TRIP));

  await world.advance(1);
  expect(await sabre.search(RETURN_TRIP)).toEqual({ kind: "failed", cause: "server_error" });
  expect(await sabre.search(RETURN_TRIP)).toMatchObject({ wasSkipped: true });
  await world.advance(1);
  must("ok", await sabre.search(RETURN_TRIP));
  must("ok", await sabre.search(RETURN_TRIP));
});

test("a search that outlasts its deadline is a timeout, whatever a single call may take", async () => {
  const env = { SUPPLIER_SEARCH_DEADLINE_MS: "50", SUPPLIER_READ_TIMEOUT_MS: "600000" };
  const world = await openWorld(
    sandbox.url,
    { faults: [{ on: "flight.search", do: "hang" }] },
    { env },
  );
  expect(await world.flight.duffel.search(RETURN_TRIP)).toEqual({
    kind: "failed",
    cause: "timeout",
  });
});

test("calls made at once overrun a supplier's limit, unless they are paced", async () => {
  async function throttledAmong(env) {
    const rateLimits = { amadeus: { calls: 6, perMs: 1000 } };
    const { directory } = await openWorld(sandbox.url, { rateLimits }, { env });
    const lookUps = Array.from({ length: env ? 8 : 40 }, () =>
      directory.amadeus.lookUp("QQQQQQQQ"),
    );
    return (await Promise.all(lookUps))
      .filter(({ kind }) => kind !== "ok")
      .map(({ cause }) => cause);
  }
  expect(new Set(await throttledAmong(undefined))).toEqual(new Set(["rate_limited"]));
  expect(await throttledAmong({ SUPPLIER_CALLS_PER_SECOND_AMADEUS: "3" })).toEqual([]);
});

test("a write whose turn would come after its timeout is not sent", async () => {
  const env = { SUPPLIER_CALLS_PER_SECOND_SABRE: "1", SUPPLIER_WRITE_TIMEOUT_MS: "1000" };
  const { flight, received } = await adaptersAnswered({ getBooking: {} }, 200, {
    env,
  });
  const order = (locator) => ({ orderId: locator, locator });
  // With time stopped, the next turn stays over a second away however long the read takes.
  const stopped = vi.spyOn(performance, "now").mockReturnValue(1);
  onTestFinished(() => stopped.mockRestore());
  await flight.sabre.read(order("AAAAAA"));

  const second = await flight.sabre.cancel(order("BBBBBB"));

  expect(second).toEqual({ kind: "not_sent", cause: "rate_limited" });
  expect(received.map(({ body }) => body).join()).not.toContain("BBBBBB");
});

test("a hotel that prices only in its own currency is converted, and booked in that one", async () => {
  const world = await openWorld(sandbox.url);
  const tokyo = {
    ...STAY,
    center: { latitude: 35.6895, longitude: 139.6917 },
    timeZone: "Asia/Tokyo",
  };
  const { amadeus } = world.hotel;
  const purchase = await priced(amadeus, tokyo, ({ price }) => price.conversion);
  const { total, conversion } = purchase.offer.price;

  must("accepted", await amadeus.book(purchase));

  expect(conversion).toMatchObject({ original: { currency: "JPY" }, source: "sandbox" });
  expect(total).toEqual({
    minor: expect.closeTo(conversion.original.minor / 1.5, -1),
    currency: "USD",
  });
  expect((await world.ledger()).orders).toMatchObject([{ total: conversion.original }]);
  const noYen = world.connect({ env: { HOLDFAST_EXCHANGE_RATES: "2027-03-01 USD EUR=0.9" } });
  const offers = answerOf(await noYen.hotel.amadeus.search(tokyo));
  expect(offers.find(({ key }) => key === purchase.offer.key).price.total).toEqual(
    conversion.original,
  );
});

test("the agency's card is in no JSON of the settings, and never reaches the sandbox", () => {
  const env = {
    AGENCY_CARD_VENDOR: "CA",
    AGENCY_CARD_NUMBER: "5555 5555 5555 4444",
    AGENCY_CARD_EXPIRY: "2030-01",
    AGENCY_CARD_HOLDER: "AGENCY",
    DATABASE_URL: "postgresql://localhost/holdfast",
    DUFFEL_ACCESS_TOKEN: "token",
    STRIPE_SECRET_KEY: "key",
    STRIPE_WEBHOOK_SECRET: "secret",
  };
  const [live, simulated] = ["live", "sandbox"].map(
    (mode) => readSettings({ ...env, HOLDFAST_MODE: mode }).settings,
  );
  expect(live.suppliers.agencyCard().cardNumber).toBe("5555555555554444");
  expect(JSON.stringify(live)).not.toContain("5555");
  expect(simulated.suppliers.agencyCard().cardNumber).not.toContain("5555");
});
