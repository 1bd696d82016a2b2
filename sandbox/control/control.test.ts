import { expect, test } from "vitest";
import { AmadeusClient } from "../testing/amadeus";
import { SabreClient } from "../testing/sabre";
import { NOW, sandboxForTests, send } from "../testing/world";

const sandbox = sandboxForTests();
const createWorld = (body) => send(`${sandbox.url()}/worlds`, body);

async function offersIn(options) {
  const world = await sandbox.world(options);
  await (await AmadeusClient.signIn(world)).search();
  return world.offers();
}

test.each([
  [{ seed: -1 }, "seed"],
  [{ seed: 1.5 }, "seed"],
  [{ now: "next Tuesday" }, "now"],
  [{ id: "../elsewhere" }, "id"],
  [{ suppliers: ["galileo"] }, "suppliers.0"],
  [{ hotelRate: "flexible" }, "hotelRate"],
  [{ faults: [{ on: "hotel.search", do: "declined" }] }, "faults.0.do"],
  [{ faults: [{ on: "flight.void", do: "hang", supplier: "amadeus" }] }, "faults.0.supplier"],
  [{ faults: [{ on: "hotel.book", do: "status" }] }, "faults.0.status"],
  [{ faults: [{ on: "hotel.book", do: "hang", minutes: 5 }] }, "faults.0.minutes"],
  [
    { faults: [{ on: "hotel.book", do: "status", status: "UC", supplier: "duffel" }] },
    "faults.0.supplier",
  ],
  [[], "body"],
])("the world %j is refused, naming %s", async (body, field) => {
  const { status, body: problem } = await createWorld(body);
  expect([status, problem.status, problem.errors[0].field]).toEqual([400, 400, field]);
  expect(problem.detail).toContain(field);
});

test("a body that is not JSON gets problem details", async () => {
  const response = await fetch(`${sandbox.url()}/worlds`, { method: "POST", body: "{seed" });
  expect(response.status).toBe(400);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
});

test("an unknown or deleted world is 404", async () => {
  const world = await sandbox.world();
  await fetch(`${sandbox.url()}/worlds/${world.created.id}`, { method: "DELETE" });
  expect((await world.control("ledger")).status).toBe(404);
  expect((await send(`${sandbox.url()}/worlds/none/clock`, { advanceMinutes: 1 })).status).toBe(
    404,
  );
});

test("the clock runs from `now`, only forward, and is kept when the id is reused", async () => {
  const world = await sandbox.world({ id: "reused" });
  const startsAtMs = Date.now() + world.created.clockOffsetMs;
  expect((startsAtMs - Date.parse(NOW)) / 3_600_000).toBeCloseTo(0, 1);
  const { clockOffsetMs } = (await world.control("clock", { advanceMinutes: 90 })).body;
  expect(clockOffsetMs).toBe(world.created.clockOffsetMs + 90 * 60_000);
  expect((await world.control("clock", { advanceMinutes: -1 })).status).toBe(400);
  expect((await createWorld({ id: "reused" })).body).toEqual({ ...world.created, clockOffsetMs });
});

test("one seed gives the same offers in every world, and another seed gives others", async () => {
  const offers = await offersIn({ seed: 0 });
  expect(offers.length).toBeGreaterThan(30);
  expect(await offersIn({ seed: 0 })).toEqual(offers);
  expect(await offersIn({ seed: 2 ** 60 })).not.toEqual(offers);
});

test("a search fault strikes each supplier once, and a refused search is not billed", async () => {
  const world = await sandbox.world({ faults: [{ on: "flight.search", do: "http_500" }] });
  const [amadeus, sabre] = [await AmadeusClient.signIn(world), await SabreClient.signIn(world)];
  const answers = [await amadeus.search(), await amadeus.search(), await sabre.shop()];
  expect(answers.map(({ status }) => status)).toEqual([500, 200, 500]);
  expect((await world.ledger()).calls.map(({ billed }) => billed)).toEqual([false, true, false]);
});

test("a fault strikes its own supplier, as many times as asked, until it is replaced", async () => {
  const world = await sandbox.world();
  const [amadeus, sabre] = [await AmadeusClient.signIn(world), await SabreClient.signIn(world)];
  await world.arm({ on: "flight.read", do: "http_429", supplier: "sabre", times: 3 });
  const answers = [await amadeus.read("x"), await sabre.read("ABCDEF"), await sabre.read("ABCDEF")];
  await world.arm();
  answers.push(await sabre.read("ABCDEF"));
  expect(answers.map(({ status }) => status)).toEqual([404, 429, 429, 200]);
});

test("a world refuses calls over its rate limit, and only that supplier's", async () => {
  const world = await sandbox.world({ rateLimits: { amadeus: { calls: 2, perMs: 600_000 } } });
  const [amadeus, sabre] = [await AmadeusClient.signIn(world), await SabreClient.signIn(world)];
  const answers = [
    await amadeus.read("x"),
    await amadeus.read("x"),
    await amadeus.read("x"),
    await sabre.read("ABCDEF"),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 429, 200]);
});

test("an event for an order that does not exist names the locator", async () => {
  const world = await sandbox.world();
  const { status, body } = await world.control("events", { type: "flight_delayed", locator: "NO" });
  expect([status, body.errors[0].field]).toEqual([400, "locator"]);
});
