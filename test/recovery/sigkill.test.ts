import { rmSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { openDatabase } from "@/lib/platform/database/open";
import { everyFaultCase } from "@/sandbox/control/fault-table";
import { startTestServer, type TestServer } from "@/testing/server";
import { fault, IS_FULL_RUN } from "../booking/bookings";
import { rebuiltProject } from "./rebuild";
import { inBatches, sound, type WatchedTrip, watchedCancellation, watchedTrip } from "./trips";
import { startWire, type Wire } from "./wire";
import { WRITES, type Write } from "./writes";

// Each trip is paused in a different write, and one SIGKILL catches them all.

type Moment = "before" | "after";

const PATIENCE = { timeout: 120_000, interval: 250 };
const PAUSES = { before: "hang", after: "drop_reply" } as const;
const PAYMENT_STATES = { booked: "captured", undone: "released", cancelled: "refunded" };
const KEY = { "idempotency-key": "one-confirm" };

// The quick run takes each kind of write at one supplier, and the full run at all who offer it.
const isFirstOfItsKind = (write: Write) => WRITES.find(({ on }) => on === write.on) === write;
const CRASHES = WRITES.filter((write) => IS_FULL_RUN || isFirstOfItsKind(write)).flatMap((write) =>
  (["before", "after"] as const).map((moment) => ({ ...write, moment })),
);
const TICKETING = WRITES.find(({ on }) => on === "flight.ticket");

let wire: Wire;
let server: TestServer;
let rebuilt: string;
const verdicts = new Map<unknown, unknown>();
const replays = {};

/** Confirms, and returns while the write is in flight. The request dies with the server. */
async function pausedIn({ supplier, on, wish, cause, isCancelling }: Write, moment: Moment) {
  const trip = await (isCancelling ? watchedCancellation : watchedTrip)(server, wish);
  await trip.world.faults([fault(on, PAUSES[moment], { supplier }), ...(cause ? [cause] : [])]);
  const confirm = { type: "confirm", quoteId: trip.quote.id, paymentMethod: "pm_card_visa" };
  trip.chat.act(confirm, KEY).catch(() => {});
  await vi.waitFor(async () => {
    const { calls } = await wire.ledgerOf(trip.world);
    expect(calls).toContainEqual(expect.objectContaining({ op: on, fault: PAUSES[moment] }));
  }, PATIENCE);
  return { ...trip, confirm };
}

/** Watches the sandbox alone: nothing is asked of the app, and no clock is moved. */
async function paymentEnds({ world }: WatchedTrip, state: string) {
  const states = async () =>
    (await wire.ledgerOf(world)).payments.map(({ history }) => history.at(-1).state);
  await vi.waitFor(async () => expect(await states()).toEqual([state]), PATIENCE);
}

async function crashEveryWrite() {
  const trips = await inBatches(CRASHES, (crash) => pausedIn(crash, crash.moment));
  await server.restart("SIGKILL");
  for (const [index, { moment, endings }] of CRASHES.entries()) {
    // A write that never arrived is in flight until its timeout, which takes a jump of the clock.
    if (moment === "before" || endings.after === "with_person") continue;
    await paymentEnds(trips[index], PAYMENT_STATES[endings.after]);
  }
  const judges = await inBatches(trips, (trip) => trip.calm());
  return judges.map((judge, index) => [CRASHES[index], judge]);
}

async function crashIntoRebuild() {
  const [upgraded, replayed] = await Promise.all([
    pausedIn(TICKETING, "after"),
    pausedIn(TICKETING, "after"),
  ]);
  const cancel = () => replayed.conversation.send({ action: { type: "cancel_trip" } }, KEY);
  replays.cancelBefore = (await cancel()).status;
  rebuilt = await rebuiltProject();
  await server.restart("SIGKILL", { root: rebuilt });
  replays.rebuildLog = server.output().stderr;
  replays.cancelAfter = (await cancel()).status;
  await replayed.chat.act(replayed.confirm, KEY);
  await paymentEnds(upgraded, "captured");
  return [
    ["rebuilt", await upgraded.calm()],
    ["replayed", await replayed.calm()],
  ];
}

beforeAll(async () => {
  wire = await startWire();
  // No paused write may time out before the kill, however slow the machine.
  const env = { SANDBOX_URL: wire.url, SUPPLIER_WRITE_TIMEOUT_MS: "600000" };
  server = await startTestServer({ env });
  const judges = [...(await crashEveryWrite()), ...(await crashIntoRebuild())];
  await server.end("SIGTERM");
  const folder = join(server.dataDir, "database");
  const database = await openDatabase({ folder }, pino({ level: "silent" }));
  for (const [subject, judge] of judges) verdicts.set(subject, await judge(database.db));
  await database.close();
}, 900_000);

afterAll(async () => {
  await server?.stop();
  await wire?.stop();
  if (rebuilt) rmSync(rebuilt, { recursive: true });
});

describe("SIGKILL leaves no duplicate and no orphan", () => {
  for (const crash of CRASHES) {
    const { supplier, on, moment, endings } = crash;
    test(`${moment} ${supplier} commits ${on}, the trip ends ${endings[moment]}`, () => {
      expect(verdicts.get(crash)).toEqual(sound(endings[moment]));
    });
  }

  test("every write is in the table", () => {
    const nameOf = ({ supplier, on }) => `${supplier} ${on}`;
    const writes = everyFaultCase().filter(({ on }) => !/search|verify|price|read|extras/.test(on));
    expect(new Set(WRITES.map(nameOf))).toEqual(new Set(writes.map(nameOf)));
  });
});

test("a server built from other code finishes the booking that the old one left", () => {
  // Had the launcher built again, it would have put the old code back.
  expect(replays.rebuildLog).not.toMatch(/Building/);
  expect(verdicts.get("rebuilt")).toEqual(sound("booked"));
});

test("a Confirm's idempotency key outlives a crash: it books once, and cannot cancel", () => {
  expect([replays.cancelBefore, replays.cancelAfter]).toEqual([422, 422]);
  expect(verdicts.get("replayed")).toEqual(sound("booked"));
});
