import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestApp, type TestApp } from "@/test/support/app";

const MINUTE_MS = 60_000;
const WORLDS = "/api/v1/sandbox/worlds";
const START = "2031-03-01T09:00:00Z";

let app: TestApp;
/** For each world, the moments at which work falls due, and the minutes at which it ran. */
const agendas = new Map();
const minutesIn = (scope) => Math.floor((scope.clock.now() - Date.parse(START)) / MINUTE_MS);

async function runDueWork(scope) {
  const { due = [], ranAt } = agendas.get(scope?.organizationId) ?? {};
  while (due.length > 0 && due[0] <= scope.clock.now()) {
    due.shift();
    ranAt.push(minutesIn(scope));
  }
}

beforeAll(async () => {
  const jobs = {
    workflows: {},
    runDueWork,
    nextDueAt: async (scope) => agendas.get(scope.organizationId)?.due[0] ?? null,
    sweep: async ({ scopeFor, organizationId = "" }) => runDueWork(await scopeFor(organizationId)),
  };
  app = await startTestApp({ jobs });
});
afterAll(() => app.stop());

test("the health route answers once the database does", async () => {
  expect(await app.visitor().json("/api/health")).toEqual({ status: "ok", mode: "sandbox" });
});

test("a world is an organization with its own clock, credentials and cache", async () => {
  const [past, present] = [await app.world({ now: "2019-03-01T09:00:00Z" }), await app.world()];
  await past.scope.cache.set("key", "text", MINUTE_MS);

  expect(past.scope.clock.now().getUTCFullYear()).toBe(2019);
  expect(present.scope.clock.offsetMs()).toBe(0);
  expect(past.scope.credentials.stripe.secretKey).not.toBe(
    present.scope.credentials.stripe.secretKey,
  );
  expect(await past.scope.cache.get("key")).toBe("text");
  expect(await present.scope.cache.get("key")).toBeNull();
  expect(await past.ledger()).toEqual({ orders: [], payments: [], calls: [] });
});

test("the default organization is a world like any other", async () => {
  const path = `${WORLDS}/${app.runtime.defaultOrganizationId}/offers`;
  expect(await app.visitor().json(path)).toEqual({ offers: [] });
});

test("a jump of the clock stops at each deadline on its way, and not past its end", async () => {
  const world = await app.world({ now: START });
  const due = [10, 200, 601, 5_000].map(
    (minute) => new Date(Date.parse(START) + minute * MINUTE_MS),
  );
  const agenda = { due, ranAt: [] };
  agendas.set(world.id, agenda);
  const offsetMs = world.scope.clock.offsetMs();

  await world.advanceClock(1_000);

  expect(agenda.ranAt).toEqual([10, 200, 601]);
  expect(world.scope.clock.offsetMs() - offsetMs).toBe(1_000 * MINUTE_MS);
});

test("jumps made at once add up", async () => {
  const world = await app.world();
  await Promise.all([1, 2, 3.5].map(world.advanceClock));
  expect(world.scope.clock.offsetMs()).toBe(6.5 * MINUTE_MS);
});

test.each([
  [{ seed: -1 }, "seed"],
  [{ id: "default" }, "id"],
  [{ latency: 5 }, "latency"],
  [{ stripeWebhook: { url: "http://127.0.0.1/elsewhere" } }, "stripeWebhook"],
  [{ faults: [{ on: "hotel.search", do: "declined" }] }, "faults.0.do"],
])("the options %j are refused by name, and make no organization", async (body, field) => {
  const before = await app.db.organization.count();
  const response = await app.visitor().request(WORLDS, { body });

  expect(response.status).toBe(400);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect((await response.json()).detail).toContain(field);
  expect(await app.db.organization.count()).toBe(before);
});

test("a clock does not run backwards", async () => {
  const world = await app.world();
  await expect(world.advanceClock(-1)).rejects.toThrow(/400.*advanceMinutes/);
});

test.each(["world_none", "a%00b", "a%2Fb"])("the unknown world %s is 404", async (id) => {
  expect((await app.visitor().request(`${WORLDS}/${id}/ledger`)).status).toBe(404);
});

test("the sandbox's own refusals come through", async () => {
  const world = await app.world();
  await expect(world.authenticate("pi_none", true)).rejects.toThrow(/404.*no payment pi_none/);
});
