import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import Stripe from "stripe";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findOnPath } from "@/bin/debian.mjs";
import { packagePath } from "@/lib/platform/files/package-root";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import { bookFirstOptions, WORK_TRIP } from "@/testing/book-trip";
import { tokenIn, tokenInInbox } from "../accounts/people";
import { startTestApp, type TestApp } from "../support/app";
import { holdTo, OPERATIONS } from "./described";

const API = packagePath("app/api/v1");
const PASSCODE = "open sesame, please";

let app: TestApp;
let document: { paths: object; components: { schemas: object } };
beforeAll(async () => {
  app = await startTestApp({ env: { HOLDFAST_SANDBOX_PASSCODE: PASSCODE } });
  document = await app.visitor().json("/api/v1/openapi.json");
});
afterAll(() => app.stop());

const operationsIn = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, rest]) => ({
      route: `${method.toUpperCase()} ${path}`,
      ...rest,
    })),
  );

test("it describes every route under /api/v1, and no other", async () => {
  const files = readdirSync(API, { recursive: true, encoding: "utf8" });
  const served = [];
  for (const file of files.filter((name) => basename(name) === "route.ts")) {
    const path = dirname(file)
      .replaceAll("\\", "/")
      .replace(/\[(\w+)\]/g, "{$1}");
    const handlers = Object.keys(await import(/* @vite-ignore */ join(API, file)));
    served.push(...handlers.filter((name) => /^[A-Z]+$/.test(name)).map((m) => `${m} /${path}`));
  }
  expect(
    operationsIn(document)
      .map(({ route }) => route)
      .toSorted(),
  ).toEqual(served.toSorted());
});

test("every schema is valid JSON Schema, every reference leads somewhere, and no id repeats", () => {
  const { ajv } = holdTo(document);
  const schemas = Object.values(document.components.schemas);
  const references = new Set();
  JSON.stringify(document, (key, value) => {
    if (key === "schema") schemas.push(value);
    if (key === "$ref") references.add(value.replace("#/components/schemas/", ""));
    return value;
  });
  const ids = operationsIn(document).map(({ operationId }) => operationId);

  expect(document).toMatchObject({ openapi: "3.1.0" });
  expect(schemas.filter((schema) => !ajv.validateSchema(schema))).toEqual([]);
  expect([...references].toSorted()).toEqual(Object.keys(document.components.schemas).toSorted());
  expect(new Set(ids).size).toBe(ids.length);
});

test("the description refuses what the API would never send or take", () => {
  const { flawsAt } = holdTo(document);
  const turn = ["/conversations/{id}/turns", "post"];
  const json = ["content", "application/json"];
  expect(flawsAt([...turn, "responses", "200", ...json], { id: "chat_1" })).not.toEqual([]);
  expect(flawsAt([...turn, "requestBody", ...json], { action: { type: "confirm" } })).not.toEqual(
    [],
  );
});

test("a guest is refused wherever a role or an account is said to be needed", async () => {
  const guest = new (holdTo(document).CheckedVisitor)(app.url);
  for (const [route, { access }] of Object.entries(OPERATIONS)) {
    if (access === "anyone" || access === "guest") continue;
    const [method, path] = route.replace(/\{\w+\}/g, "x").split(" ");
    expect((await guest.request(`/api/v1${path}`, { method })).status, route).toBe(401);
  }
});

test("every route gives a real answer that fits its description", async () => {
  const { CheckedVisitor, succeeded } = holdTo(document);
  const [traveler, staff] = [new CheckedVisitor(app.url), new CheckedVisitor(app.url)];
  const callAs = (visitor) => async (route, body?, headers?) => {
    const [method, path] = route.split(" ");
    const response = await visitor.request(`/api/v1${path}`, { method, body, headers });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    const isJson = response.headers.get("content-type").includes("/json");
    return isJson ? response.json() : response.body.cancel();
  };
  const [call, asStaff] = [callAs(traveler), callAs(staff)];

  const { id: world } = await call("POST /sandbox/worlds", {
    seed: 1,
    now: "2027-03-10T15:00:00Z",
    suppliers: ["sabre"],
  });
  const inWorld = `/sandbox/worlds/${world}`;
  const scope = await app.runtime.scopeFor(world);
  await call("GET /openapi.json");
  await call("POST /sandbox/passcode", { passcode: PASSCODE });
  await call(`GET /policies?world=${world}`);

  const chat = await traveler.converse({ world });
  const { trip, manifest } = await bookFirstOptions(chat, WORK_TRIP);
  const inChat = `/conversations/${chat.id}`;
  await call(`POST ${inChat}/turns`, { text: "Thanks" }, { accept: "text/event-stream" });
  for (const path of ["", "/events", "/audit"]) await call(`GET ${inChat}${path}`);
  await call("GET /conversations");
  const { trips } = await call("GET /trips");
  for (const file of ["receipt", "calendar"]) await call(`GET /trips/${trips[0].id}/${file}`);
  await call(`GET /lab${inChat}/instruments`);
  await call("POST /lab/scenarios/tax-trap/comparison");
  await call("POST /lab/bench", { scenarios: 1 });

  const { locator } = trip.items[0];
  await call(`POST ${inWorld}/events`, { type: "flight_delayed", locator, minutes: 20 });
  await call(`POST ${inWorld}/faults`, { faults: [{ on: "car.book", do: "sold_out" }] });
  await call(`POST ${inWorld}/clock`, { advanceMinutes: 1 });
  for (const path of ["ledger", "offers"]) await call(`GET ${inWorld}/${path}`);
  await call("GET /sandbox/inbox");
  await call("GET /sandbox/photos/7-0.svg");
  const { payment } = await suppliersFor(scope).payments.authorize({
    amount: trip.charged,
    paymentMethod: "pm_card_authenticationRequired",
    reference: "OTHER",
    key: "other",
  });
  await call(`POST ${inWorld}/payments/${payment.intentId}/authenticate`, { approve: false });
  const payload = JSON.stringify({ id: "evt_1", type: "ping", data: { object: {} } });
  const secret = scope.credentials.stripe.webhookSecret;
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret });
  await call(`POST /webhooks/stripe/${world}`, payload, { "stripe-signature": signature });
  // Duffel signs in the same way.
  await call(`POST /webhooks/duffel/${world}`, payload, {
    "x-duffel-signature": Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: scope.credentials.duffel.webhookSecret,
    }),
  });

  const account = { email: "ada@example.com", password: "a long password" };
  await call("POST /account/sign-up", { ...account, name: "Ada", world });
  await call("POST /account/confirm-link");
  await call("POST /account/confirm", { token: await tokenInInbox(traveler, "confirm-address") });
  await call("POST /account/reset-link", { email: account.email });
  const reset = { token: await tokenInInbox(traveler, "reset-password") };
  await call("POST /account/reset", { ...reset, newPassword: account.password });
  await call("POST /account/sign-out");
  await call("POST /account/sign-in", account);
  await call("POST /account/password", {
    currentPassword: account.password,
    newPassword: "another one",
  });
  await call("PUT /account/profile", { homeAirport: "Chicago" });
  await call("POST /account/travelers", manifest);
  await call("GET /account");
  for (const path of ["export", "erasure"]) await call(`GET /account/${path}`);
  const leaver = await new CheckedVisitor(app.url).converse({ world });
  await callAs(leaver.visitor)("POST /account/erasure", { confirm: true });

  const plea = await traveler.converse({ world });
  await plea.say("Business class from Chicago to Denver next Friday");
  await plea.act({ type: "request_exception", about: "flight", reason: "A doctor's note" });
  await plea.act({ type: "handoff" });

  await asStaff(`POST ${inWorld}/staff`, { role: "admin" });
  await asStaff("GET /staff?role=admin");
  await asStaff("POST /desk/presence", { isPresent: true });
  const { open: cases } = await asStaff("GET /desk/queue");
  await asStaff(`POST /desk/cases/${cases[0].case.id}/acts`, { type: "claim" });
  for (const path of ["", "/audit"]) await asStaff(`GET /desk/cases/${cases[0].case.id}${path}`);

  const { exceptions } = await asStaff("GET /admin/exceptions");
  await asStaff(`POST /admin/exceptions/${exceptions[0].id}`, { decision: "decline", note: "No" });
  const imported = await asStaff("POST /admin/policy/import", "hotels:\n  maxNightly: 200\n");
  await asStaff("POST /admin/policy/preview", imported);
  await asStaff("PUT /admin/policy", { ...imported, basedOn: 0 });
  await asStaff("POST /admin/policy/restore", { number: 0, basedOn: 1 });
  const { revision, rules } = await asStaff("GET /admin/pricing");
  await asStaff("PUT /admin/pricing", {
    revision,
    rules: { ...rules, group: { ...rules.group, byEmail: true } },
  });

  const party = await traveler.converse({ world });
  await party.say("A hotel in Denver next Friday for 2 nights, 6 rooms for 6 adults");
  await party.act({ type: "ask_group_rate" });
  const enquiry = await app.db.case.findFirstOrThrow({ where: { conversationId: party.id } });
  await asStaff(`POST /desk/cases/${enquiry.id}/acts`, { type: "claim" });
  const { hotels } = await asStaff(`GET /desk/cases/${enquiry.id}/group`);
  const address = { propertyId: hotels[0].stay.property.id, email: "sales@example.com" };
  await asStaff(`POST /desk/cases/${enquiry.id}/group`, { type: "address", ...address });

  const { people } = await asStaff("GET /admin/people?q=ada");
  await asStaff(`PUT /admin/people/${people[0].userId}`, { role: "agent" });
  const invite = () =>
    asStaff("POST /admin/invitations", { email: "bo@example.com", role: "agent" });
  await asStaff(`DELETE /admin/invitations/${(await invite()).id}`);
  const token = tokenIn((await invite()).link, "invitation");
  const asInvited = callAs(new CheckedVisitor(app.url));
  await asInvited("POST /account/invitation", { token });
  await asInvited("POST /account/join", { token, name: "Bo", password: account.password });
  const reads =
    "invitations policy policy/export policy/export?format=json audit audit-events operations";
  for (const path of [...reads.split(" "), `audit/${chat.id}`]) await asStaff(`GET /admin/${path}`);
  await asStaff("DELETE /sandbox/staff");

  expect((await chat.send({ action: { type: "select", optionIds: ["none"] } })).status).toBe(422);
  expect((await chat.send({ text: "" })).status).toBe(400);
  expect((await staff.request(chat.path)).status).toBe(404);
  expect(Object.keys(OPERATIONS).filter((route) => !succeeded.has(route))).toEqual([]);
});

const lacksTools = !findOnPath("curl") || !findOnPath("jq");

test.skipIf(lacksTools)(
  "the curl session in docs/api.md, run as written, books a trip",
  async () => {
    const [, session] = /```sh\n(.*?)```/s.exec(readFileSync(packagePath("docs/api.md"), "utf8"));
    const cwd = mkdtempSync(join(tmpdir(), "holdfast-curl-"));
    const env = { PATH: process.env.PATH, HOLDFAST_URL: app.url };
    const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", session], {
      cwd,
      env,
    }).finally(() => rmSync(cwd, { recursive: true }));

    const [, locator] = /Your trip is confirmed\..* locator (\w+)/.exec(stdout) ?? [];
    expect(stdout).toContain(`${locator} ticketed`);
  },
);
