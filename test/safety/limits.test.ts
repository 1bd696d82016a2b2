import { afterAll, beforeAll, expect, test } from "vitest";
import { ADDRESS_HEADER, EXPOSED_HEADER, PASSCODE_HEADER } from "@/lib/platform/listener-headers";
import { startTestApp, type TestApp } from "../support/app";

// There is no listener in front of this app, so each test says itself where a request comes from.

const PASSCODE = "open sesame";
const WORLDS = "/api/v1/sandbox/worlds";
const CONVERSATIONS = "/api/v1/conversations";

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp({
    env: {
      HOLDFAST_TURNS_PER_MINUTE: "3",
      HOLDFAST_SEARCHES_PER_HOUR: "3",
      HOLDFAST_WORLDS_PER_HOUR: "1",
      HOLDFAST_SANDBOX_PASSCODE: PASSCODE,
    },
  });
});
afterAll(() => app.stop());

const from = (address: string) => ({ [ADDRESS_HEADER]: address });
const exposed = (address: string) => ({ ...from(address), [EXPOSED_HEADER]: "1" });

async function statusesOf(count: number, send: () => Promise<Response>) {
  const statuses = [];
  while (statuses.length < count) statuses.push((await send()).status);
  return statuses;
}

test("a visitor's turn over the limit is refused, changes nothing, and spares others", async () => {
  const [chat, other] = [await app.visitor().converse(), await app.visitor().converse()];
  expect(await statusesOf(3, () => chat.send({ text: "hello" }))).toEqual([200, 200, 200]);
  const before = await chat.view();

  const refusal = await chat.send({ text: "hello" });

  expect(refusal.status).toBe(429);
  expect(Number(refusal.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await refusal.json()).detail).toMatch(/One visitor is limited to 3 messages/);
  expect((await chat.view()).messages).toEqual(before.messages);
  expect((await other.send({ text: "hello" })).status).toBe(200);
});

test("an address cannot escape its limits by dropping its cookie", async () => {
  const post = (path: string, address: string) => () =>
    app.visitor().request(path, { body: {}, headers: from(address) });

  expect((await statusesOf(16, post(CONVERSATIONS, "192.0.2.1"))).slice(-2)).toEqual([201, 429]);
  expect((await statusesOf(6, post(WORLDS, "192.0.2.1"))).slice(-2)).toEqual([201, 429]);
  expect(await statusesOf(1, post(WORLDS, "192.0.2.2"))).toEqual([201]);
});

test("searches are limited across a visitor's conversations, and the reply says so", async () => {
  const world = await app.world({ suppliers: ["sabre"], now: "2027-03-10T15:00:00Z" });
  const visitor = app.visitor();
  const first = await (await visitor.converse({ world })).say("Boston to Denver tomorrow");
  const second = await (await visitor.converse({ world })).say("Boston to Miami tomorrow");

  expect(first.options).not.toEqual([]);
  expect(second.options).toEqual([]);
  expect(second.reply).toMatch(/hourly limit .* Try again in \d+ minutes/);
  expect(
    (await world.billedSearches()).filter(({ supplier }) => supplier === "sabre"),
  ).toHaveLength(1);
});

test("turns sent side by side share one allowance of searches", async () => {
  const world = await app.world({ now: "2027-03-10T15:00:00Z", latencyMs: 200 });
  const visitor = app.visitor();
  const chats = [await visitor.converse({ world }), await visitor.converse({ world })];
  await Promise.all(chats.map((chat, at) => chat.say(`Boston to Denver on May ${at + 1}`)));
  expect(await world.billedSearches()).toHaveLength(3);
});

test("a body that is too deep or too large is refused by name", async () => {
  const detailOf = async (body: string) =>
    (await (await app.visitor().request(WORLDS, { body })).json()).detail;

  expect(await detailOf(`{"seed":${"[".repeat(9000)}${"]".repeat(9000)}}`)).toMatch(/nested/);
  expect(await detailOf(JSON.stringify({ seed: "1".repeat(70_000) }))).toMatch(/64 kB/);
});

test.each([
  ["https://elsewhere.example", 403],
  ["null", 403],
  [undefined, 201],
])("a write from the origin %s gets %i, and one from our own works", async (origin, status) => {
  const post = (headers) => app.visitor().request(CONVERSATIONS, { body: {}, headers });

  expect((await post(origin && { origin })).status).toBe(status);
  expect((await post({ origin: app.url })).status).toBe(201);
});

test("beyond loopback, the door, the controls and the lab need the passcode", async () => {
  const { id } = await app.world();
  const visitor = app.visitor();
  const headers = exposed("192.0.2.3");
  const calls = [
    [`${WORLDS}/${id}/staff`, { role: "admin" }],
    [`${WORLDS}/${id}/clock`, { advanceMinutes: 1 }],
    [`${WORLDS}/${id}/ledger`],
    ["/api/v1/lab/bench", {}],
  ];
  for (const [path, body] of calls) {
    const refusal = await visitor.request(path, { body, headers });
    expect(await refusal.json()).toMatchObject({ status: 403, code: "passcode_needed" });
  }
  const ledger = (more = {}) =>
    visitor.request(`${WORLDS}/${id}/ledger`, { headers: { ...headers, ...more } });

  expect((await visitor.request(CONVERSATIONS, { body: {}, headers })).status).toBe(201);
  expect((await ledger({ [PASSCODE_HEADER]: PASSCODE })).status).toBe(200);
  await visitor.json("/api/v1/sandbox/passcode", { body: { passcode: ` ${PASSCODE} ` }, headers });
  expect((await ledger()).status).toBe(200);
});

test("after ten wrong passcodes, even the right one must wait", async () => {
  const attempt = (passcode: string) => () =>
    app
      .visitor()
      .request("/api/v1/sandbox/passcode", { body: { passcode }, headers: exposed("192.0.2.4") });

  expect(await statusesOf(10, attempt("guess"))).toEqual(Array(10).fill(403));
  expect(await statusesOf(1, attempt(PASSCODE))).toEqual([429]);
});
