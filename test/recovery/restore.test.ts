import { once } from "node:events";
import { mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { afterAll, beforeAll, expect, test } from "vitest";
import { acceptQuote } from "@/lib/booking/checkout/accept-quote";
import { reconcileDueTrips } from "@/lib/booking/reconciliation/sweep";
import { jobs } from "@/lib/composition/jobs";
import { launch } from "@/testing/process";
import { Visitor } from "@/testing/visitor";
import { createWorld } from "@/testing/world";
import {
  accepted,
  always,
  type Booking,
  DAY_MINUTES,
  fault,
  pending,
  reviewedIn,
  saidIn,
} from "../booking/bookings";
import { judge } from "../booking/judge";
import { startTestApp, type TestApp } from "../support/app";
import { dispatch } from "../support/routes";

// Each trip is in a different state at the backup, and goes on afterwards. The database is then
// lost and restored, while the suppliers keep all that happened.

const FLIGHT = { hotel: null };
const FAILING_VOID = [fault("hotel.book", "sold_out"), always("flight.void", "http_500")];
const PURCHASES = /\.(hold|book|ticket)$/;
const WRITES = /\.(hold|book|ticket|void|cancel|release|refund)$/;

const cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
const dataDir = join(cwd, "data");
// Browsers keep one address, whichever app is behind it.
const front = createServer(getRequestListener(dispatch, { overrideGlobalObjects: false }));
let app: TestApp;
let isAwake = false;
let trips: Record<string, Booking>;
const ledgers = new Map<Booking, unknown>();

/** No schedule moves a trip: only a test's own jump of a world's clock does. */
async function start() {
  const sweep = async (context) => isAwake && context.organizationId && jobs.sweep(context);
  app = await startTestApp({ dataDir, jobs: { ...jobs, sweep } });
}

async function holdfast(...args: string[]) {
  const { code, stdout, stderr } = await launch([...args, "--data", "data"], { cwd }).ended;
  expect(code, stderr).toBe(0);
  return stdout;
}

async function makeTrips() {
  const url = `http://127.0.0.1:${front.address().port}`;
  async function world(options) {
    const made = await createWorld(url, { ...options, stripeWebhook: { delivery: "never" } });
    return { ...made, scope: await app.runtime.scopeFor(made.id) };
  }
  const host = { visitor: () => new Visitor(url), world };
  const cases = ({ chat }) => app.db.case.findMany({ where: { conversationId: chat.id } });
  const states = {
    begun: [{}, (trip) => trip.confirm([pending("flight.hold", 5)])],
    unbegun: [FLIGHT, accepted],
    abandoned: [FLIGHT, accepted],
    old: [FLIGHT, accepted],
    unreadable: [{ hotel: "amadeus" }, accepted],
    unanswered: [FLIGHT, accepted],
    undoing: [{ rates: "nonrefundable" }, (trip) => trip.confirm(FAILING_VOID)],
    quoted: [FLIGHT, () => {}],
    confirmed: [FLIGHT, (trip) => trip.confirm()],
    cancelling: [{}, beginCancelling],
    disrupted: [FLIGHT, findDisruption],
  };
  const made = {};
  for (const [name, [wish, reach]] of Object.entries(states)) {
    const trip = await reviewedIn(host, wish);
    await reach(trip);
    made[name] = { ...trip, cases: () => cases(trip) };
  }
  return made;
}

async function beginCancelling({ confirm, chat, world: { scope } }: Booking) {
  await confirm();
  const { quote } = await chat.say("Cancel the hotel");
  const consent = { conversationId: chat.id, quoteId: quote.id };
  await scope.db.$transaction((tx) => acceptQuote(tx, scope, consent));
}

async function findDisruption({ confirm, world }: Booking) {
  const { trip } = await confirm();
  await world.raise({ type: "flight_cancelled", locator: trip.items[0].locator });
  await reconcileDueTrips(world.scope);
}

async function carryOn() {
  const { begun, unbegun, old, unreadable, quoted, confirmed, cancelling, disrupted } = trips;
  const moved = [begun, unbegun, old, unreadable, cancelling, disrupted, trips.unanswered];
  await trips.undoing.world.faults([]);
  await Promise.all(moved.map((trip) => trip.after(10)));
  await quoted.confirm();
  const { quote } = await confirmed.chat.say("Cancel my trip");
  await confirmed.chat.act({ type: "confirm", quoteId: quote.id });
  // Stripe forgets an idempotency key after a day.
  await Promise.all([old, cancelling].map((trip) => trip.after(DAY_MINUTES)));
}

const callsOf = async ({ world }: Booking, ops: RegExp) =>
  (await world.ledger()).calls.map(({ op }) => op).filter((op) => ops.test(op));

/** All that the suppliers hold for a trip, and every write that they were sent. */
const factsOf = async (trip: Booking) => ({
  states: await trip.world.states(),
  writes: await callsOf(trip, WRITES),
});

async function expectSuppliersUntouched(trip: Booking) {
  expect(await factsOf(trip)).toEqual(ledgers.get(trip));
}

const mail = (id: string, fields: object) => {
  const words = { key: id, to: "pat@example.com", subject: id, text: "", attachments: [] };
  return { id, organizationId: "default", createdAt: new Date(), ...words, ...fields };
};

beforeAll(async () => {
  await once(front.listen(0, "127.0.0.1"), "listening");
  await start();
  // As `holdfast start` does, so that the first turn does not have the places to load.
  await app.visitor().json("/api/health");
  trips = await makeTrips();
  const dueAt = new Date();
  await app.db.mail.createMany({
    data: [
      mail("waiting", { dueAt }),
      mail("in hand", { dueAt, tries: 1 }),
      mail("refused", { dueAt, tries: 1, lastError: "ECONNECTION" }),
    ],
  });
  await app.db.organization.updateMany({ data: { usedAt: new Date(0) } });
  await app.stop();
  await holdfast("backup", "backup.gz");

  isAwake = true;
  await start();
  await carryOn();
  for (const trip of Object.values(trips)) ledgers.set(trip, await factsOf(trip));
  await app.stop();

  renameSync(join(dataDir, "database"), join(cwd, "lost"));
  await holdfast("restore", "backup.gz");
  await start();
}, 600_000);

afterAll(async () => {
  await app?.stop();
  front.close().closeAllConnections();
  rmSync(cwd, { recursive: true, force: true });
});

test("only its owner can read a backup, and neither command leaves a draft", () => {
  expect(statSync(join(cwd, "backup.gz")).mode & 0o777).toBe(0o600);
  expect(readdirSync(cwd).sort()).toEqual(["backup.gz", "data", "lost"]);
  expect(readdirSync(dataDir).sort()).toEqual(["database", "sandbox"]);
});

test("the worlds of an old backup do not count as idle", async () => {
  expect(await app.db.organization.count({ where: { usedAt: new Date(0) } })).toBe(0);
});

test.each(["begun", "unbegun"])(
  "a trip that was %s, and was finished since, is adopted",
  async (name) => {
    const trip = trips[name];
    expect((await trip.chat.view()).trip.status).toMatch(/booking|pending/);
    await trip.after(0);

    expect((await judge(trip)).trip.status).toBe("confirmed");
    await expectSuppliersUntouched(trip);
  },
);

test("a create that had never been sent is not sent now: the trip is undone", async () => {
  const { abandoned } = trips;
  await abandoned.after(30);

  expect((await judge(abandoned)).trip.status).toBe("rolled_back");
  expect(await callsOf(abandoned, PURCHASES)).toEqual([]);
});

test("a paid trip with an order that cannot be looked up goes to a person, and is not undone", async () => {
  const { unreadable } = trips;
  await unreadable.after(30);

  expect((await judge(unreadable)).trip.status).toBe("needs_agent");
  expect(await unreadable.cases()).toMatchObject([{ reason: "unknown_order" }]);
  expect(await unreadable.world.states()).toContain("flight ticketed");
  await expectSuppliersUntouched(unreadable);
});

test("a paid trip whose supplier is silent after the restore keeps its ticket once it answers", async () => {
  const { unanswered } = trips;
  await unanswered.world.faults([always("flight.read", "http_500")]);
  expect((await unanswered.after(90)).trip.status).toBe("needs_agent");

  await unanswered.world.faults([]);
  expect((await unanswered.after(120)).trip.items[0].locator).toBeDefined();
  await expectSuppliersUntouched(unanswered);
});

test("a ticket that was still being voided may have been kept since, so a person decides", async () => {
  const { undoing } = trips;
  await undoing.after(10);

  expect((await judge(undoing)).trip.status).toBe("needs_agent");
  await expectSuppliersUntouched(undoing);
});

test("a card is not authorized again once Stripe has forgotten the key", async () => {
  const { old } = trips;
  await old.after(0);

  expect((await judge(old)).trip.status).toBe("needs_agent");
  expect(await old.world.states()).toEqual(["flight ticketed", "payment captured"]);
  await expectSuppliersUntouched(old);
});

test("a quote that was open cannot be confirmed a second time, and the chat goes on", async () => {
  const { chat, quote } = trips.quoted;
  const view = await chat.act({
    type: "confirm",
    quoteId: quote.id,
    paymentMethod: "pm_card_visa",
  });

  expect(saidIn(view)).toMatch(/expired/);
  expect(view.trip).toBeNull();
  expect(view.quote.id).not.toBe(quote.id);
  await expectSuppliersUntouched(trips.quoted);
});

test("a trip that was cancelled since opens a case at the first sweep, with no time passing", async () => {
  const { confirmed } = trips;
  await confirmed.after(0);

  expect(await confirmed.cases()).toMatchObject([{ reason: "record_differs" }]);
  await expectSuppliersUntouched(confirmed);
});

test("a refund that was made since is not made again, even while Stripe cannot list it", async () => {
  const { cancelling } = trips;
  await cancelling.world.faults([always("payment.read", "http_500")]);
  await cancelling.after(0);
  await cancelling.world.faults([]);
  await cancelling.after(10);

  const [{ captured, refunded }] = (await cancelling.world.ledger()).payments;
  expect(refunded.minor).toBeGreaterThan(0);
  expect((await cancelling.chat.view()).trip.charged.minor).toBe(captured.minor - refunded.minor);
  await expectSuppliersUntouched(cancelling);
});

test("no second seat is held for a cancelled flight, and the traveler still hears of it", async () => {
  const { disrupted } = trips;
  const { reply } = await disrupted.after(0);

  expect(reply).toMatch(/cancelled/);
  expect(await disrupted.world.states()).toContain("flight held");
  await expectSuppliersUntouched(disrupted);
});

test("mail that was being sent is not sent again, and mail that was waiting is", async () => {
  const due = await app.db.mail.findMany({ where: { dueAt: { not: null } } });
  expect(due.map(({ id }) => id).sort()).toEqual(["refused", "waiting"]);
});
