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
import { giveRole, PASSWORD, post, signUp, statusAs } from "../accounts/people";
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
import { enterAs } from "../support/staff";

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
let people: Awaited<ReturnType<typeof makePeople>>;
let printed: string;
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
    twice: [{}, (trip) => trip.confirm()],
    unpaid: [{ flight: null, fits: ({ listing }) => !listing.price.dueNow.minor }, () => {}],
    elsewhere: [{ flight: "amadeus", hotel: "duffel", rates: "nonrefundable" }, () => {}],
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

async function makePeople() {
  const visitor = () => new Visitor(`http://127.0.0.1:${front.address().port}`);
  const { world } = trips.quoted;
  const [admin, agent, leaver] = [visitor(), visitor(), visitor()];
  await enterAs(admin, world, "admin");
  await giveRole(admin, await signUp(agent, world), "agent");
  await signUp(leaver, world);
  const member = await signUp(visitor(), world);
  await giveRole(admin, member, "traveler");
  const guest = visitor();
  return { admin, agent, leaver, member, guest, guestChat: await guest.converse({ world }) };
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
  for (const trip of [quoted, trips.unpaid, trips.elsewhere]) await trip.confirm();
  const flight = await trips.twice.chat.act({ type: "cancel_trip", kinds: ["flight"] });
  await trips.twice.chat.act({ type: "confirm", quoteId: flight.quote.id });
  await giveRole(people.admin, people.member, "traveler", false);
  await post(people.member, "password", { currentPassword: PASSWORD, newPassword: "a newer one" });
  await signUp(people.guest, quoted.world);
  for (const person of [people.leaver, people.guest])
    expect((await post(person, "erasure", { confirm: true, password: PASSWORD })).ok).toBe(true);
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
  people = await makePeople();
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
  printed = await holdfast("restore", "backup.gz");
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
  expect(readdirSync(dataDir).sort()).toEqual(["database", "revocations.jsonl", "sandbox"]);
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
  await unanswered.after(0);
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

test("a traveler who cancels again is neither refunded twice nor said to be owed", async () => {
  const { chat, world } = trips.twice;
  const { quote } = await chat.act({ type: "cancel_trip" });
  const [flight, hotel] = quote.cancels;
  expect([flight.repaid, quote.refund]).toEqual([flight.paid, hotel.paid]);

  const view = await chat.act({ type: "confirm", quoteId: quote.id });
  expect(saidIn(view)).not.toMatch(/owed/);
  const [{ captured, refunded }] = (await world.ledger()).payments;
  expect([refunded, view.trip.charged.minor]).toEqual([captured, 0]);
});

test("an agent who closes a ticket that was cancelled since does not refund it again", async () => {
  const { confirmed } = trips;
  const agent = await enterAs(app.visitor(), confirmed.world, "agent");
  const [{ id }] = await confirmed.cases();
  for (const body of [{ type: "claim" }, { type: "undo", position: 0 }])
    await agent.json(`/api/v1/desk/cases/${id}/acts`, { body });

  expect((await confirmed.chat.view()).trip).toMatchObject({
    status: "cancelled",
    charged: { minor: 0 },
  });
  await expectSuppliersUntouched(confirmed);
});

test.each(["quoted", "unpaid", "elsewhere"])(
  "a trip that was booked since gets one case, with its orders and payment: %s",
  async (name) => {
    const { world } = trips[name];
    await world.advanceClock(0);
    await world.advanceClock(2 * DAY_MINUTES);

    const { orders, payments } = await world.ledger();
    const agent = await enterAs(app.visitor(), world, "agent");
    const { open } = await agent.json("/api/v1/desk/queue");
    expect(open).toMatchObject([{ case: { reason: "lost_booking", isUrgent: true } }]);
    const { details } = await agent.json(`/api/v1/desk/cases/${open[0].case.id}`);
    expect(details.orders.map(({ locator }) => locator).sort()).toEqual(
      orders.map(({ locator }) => locator).sort(),
    );
    expect(details.payments).toMatchObject(
      payments.map(({ intentId, captured }) => ({ atStripe: intentId, amount: captured })),
    );
    expect(await app.db.restoration.count({ where: { organizationId: world.id } })).toBe(0);
  },
);

test("a supplier that stays silent after the restore is a case until it answers", async () => {
  const { world } = trips.unanswered;
  const unsearched = { where: { organizationId: world.id, reason: "unsearched" } };
  expect(await app.db.case.findMany(unsearched)).toMatchObject([{ outcome: "settled" }]);
});

test("accounts are signed out, and staff are nobody until an admin approves them again", async () => {
  const { admin, agent } = people;
  expect([await statusAs(admin, "admin"), await statusAs(agent, "agent")]).toEqual([401, 401]);
  await post(agent, "sign-in", { email: agent.email, password: PASSWORD });
  expect(await statusAs(agent, "agent")).toBe(403);

  await giveRole(await enterAs(admin, trips.quoted.world, "admin"), agent, "agent");
  expect(await statusAs(agent, "agent")).toBe(200);
  expect(printed).toContain("Staff to approve again: 1.");
});

test("a password that was changed since does not work again, and a removed member stays out", async () => {
  const { member } = people;
  const { email } = member;
  const answer = await post(member, "sign-in", { email, password: PASSWORD });
  expect((await answer.json()).code).toBe("wrong_password");
  const membership = await app.db.membership.findFirst({ where: { user: { email } } });
  expect(membership.isApproved).toBe(false);
});

test("whoever was erased since is erased again, even if the backup has them as a guest", async () => {
  const { leaver, guestChat } = people;
  expect(await app.db.user.count({ where: { email: leaver.email } })).toBe(0);
  expect(await app.db.conversation.count({ where: { id: guestChat.id } })).toBe(0);
  expect(printed).toContain("People erased again: 2.");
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
  const due = await app.db.mail.findMany({ where: { dueAt: { not: null }, userId: null } });
  expect(due.map(({ id }) => id).sort()).toEqual(["refused", "waiting"]);
});
