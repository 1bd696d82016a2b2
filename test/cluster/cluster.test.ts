import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { BROWSER_LAUNCH } from "@/bin/chromium.mjs";
import { fault, IS_FULL_RUN, type Wish } from "../booking/bookings";
import { inBatches, sound, type WatchedTrip, watchedTrip } from "../recovery/trips";
import { type Cluster, NODE_HEADER, type Node, startCluster } from "./cluster";

// The tests run in order on one cluster, which loses a node along the way.

const TRIPS_A_WAVE = 6;
/** Five waves make 30 trips. The full run repeats the three that cost no node, and makes 300. */
const repeats = IS_FULL_RUN ? 15 : 0;
const PATIENCE = { timeout: 180_000, interval: 250 };

/** Slow writes keep a booking under way. Every other trip fails late, and must be undone. */
const WORLD = { writeLatencyMs: 400 };
const PLANS: { wish: Wish; faults: ReturnType<typeof fault>[]; ending: string }[] = [
  { wish: { world: WORLD }, faults: [], ending: "booked" },
  {
    wish: { world: WORLD, rates: "nonrefundable" },
    faults: [fault("hotel.book", "rate_expired")],
    ending: "undone",
  },
];

type Trip = WatchedTrip & (typeof PLANS)[number];

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster(3);
}, 600_000);
afterAll(() => cluster?.stop());
vi.setConfig({ testTimeout: 600_000 });

function reviewedTrips(): Promise<Trip[]> {
  const plans = Array.from({ length: TRIPS_A_WAVE }, (_, index) => PLANS[index % PLANS.length]);
  return inBatches(plans, async (plan) => {
    const trip = await watchedTrip(cluster, plan.wish);
    await trip.world.faults(plan.faults);
    return { ...trip, ...plan };
  });
}

/** One press of Confirm, however often it is sent. */
function confirmAt(node: Node, { chat, quote }: WatchedTrip) {
  const action = { type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" } as const;
  return chat.act(action, { "idempotency-key": "one-confirm", [NODE_HEADER]: node.url });
}

/** Returns once each trip's flight is held, and its node is waiting to be told so. */
async function caughtMidway(node: Node, trips: Trip[]) {
  const releases = [];
  const answers = [];
  for (const trip of trips) {
    const holding = cluster.wire.holdReply(/createBooking/);
    answers.push(confirmAt(node, trip).catch((error) => error));
    releases.push(await holding);
  }
  return {
    answers: Promise.all(answers),
    letRepliesThrough() {
      for (const release of releases) release();
    },
  };
}

async function expectSound(trips: Trip[]) {
  const verdicts = await inBatches(trips, async (trip) => (await trip.calm())(cluster.db));
  expect(verdicts).toEqual(trips.map(({ ending }) => sound(ending)));
}

/** Watches the sandbox alone: nothing is asked of any node, and no clock is moved. */
function settledUnasked(trips: Trip[]) {
  const stateOf = async ({ world }: Trip) => (await cluster.wire.ledgerOf(world)).payments[0].state;
  const wanted = trips.map(({ ending }) => (ending === "booked" ? "captured" : "released"));
  return vi.waitFor(
    async () => expect(await Promise.all(trips.map(stateOf))).toEqual(wanted),
    PATIENCE,
  );
}

test("one Confirm sent to every node at once books once", { repeats }, async () => {
  const trips = await reviewedTrips();
  await Promise.all(trips.flatMap((trip) => cluster.nodes.map((node) => confirmAt(node, trip))));
  await expectSound(trips);
});

test("a browser on one node sees what another did", async () => {
  const [watching, booking] = cluster.nodes;
  const trip = await watchedTrip(cluster);
  const browser = await chromium.launch(BROWSER_LAUNCH);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE.timeout);
    const cookies = [...trip.conversation.visitor.cookies];
    await page
      .context()
      .addCookies(cookies.map(([name, value]) => ({ name, value, url: watching.url })));
    await page.goto(`${watching.url}/c/${trip.conversation.id}`);
    await page.getByRole("button", { name: /^Confirm/ }).waitFor();

    const view = await confirmAt(booking, trip);

    const record = await page.getByRole("region", { name: "Trip confirmed" }).innerText();
    for (const { locator } of view.trip.items) expect(record).toContain(locator);
  } finally {
    await browser.close();
  }
});

test("others finish a frozen node's trips, and it adds nothing on waking", {
  repeats,
}, async () => {
  const trips = await reviewedTrips();
  const [, frozen] = cluster.nodes;
  const midway = await caughtMidway(frozen, trips);
  frozen.isInService = false;
  frozen.child.kill("SIGSTOP");
  midway.letRepliesThrough();
  await settledUnasked(trips);

  frozen.child.kill("SIGCONT");
  await midway.answers;
  frozen.isInService = true;
  await expectSound(trips);
});

test("trips outlast a restart of PostgreSQL and Redis", { repeats }, async () => {
  const { nodes, postgres, redis } = cluster;
  const trips = await reviewedTrips();
  const waves = [];
  for (const [index, node] of nodes.entries()) {
    const share = trips.filter((_, position) => position % nodes.length === index);
    waves.push(await caughtMidway(node, share));
  }
  await Promise.all([postgres.down(), redis.down()]);
  for (const wave of waves) wave.letRepliesThrough();
  for (const { url } of nodes) {
    expect((await fetch(`${url}/api/health`)).status).toBe(503);
    expect((await fetch(`${url}/api/health/live`)).status).toBe(200);
  }
  await Promise.all([postgres.up(), redis.up()]);

  await settledUnasked(trips);
  await expectSound(trips);
});

test("others finish the trips of a node that is killed for good", async () => {
  const trips = await reviewedTrips();
  const [killed, survivor] = cluster.nodes;
  await caughtMidway(killed, trips);
  killed.isInService = false;
  await killed.end("SIGKILL");

  await settledUnasked(trips);
  await Promise.all(trips.map((trip) => confirmAt(survivor, trip)));
  await expectSound(trips);
});

test("SIGTERM takes no new request, and finishes the bookings under way", async () => {
  const trips = await reviewedTrips();
  const [, leaving] = cluster.nodes;
  const midway = await caughtMidway(leaving, trips);
  leaving.isInService = false;
  const ended = leaving.end("SIGTERM");
  await vi.waitFor(() => expect(fetch(`${leaving.url}/api/health`)).rejects.toThrow(), PATIENCE);
  midway.letRepliesThrough();

  const statuses = (await midway.answers).map((view) => view.trip?.status);
  expect(statuses).toEqual(
    trips.map(({ ending }) => (ending === "booked" ? "confirmed" : "rolled_back")),
  );
  expect((await ended).code).toBe(0);
  await expectSound(trips);
});
