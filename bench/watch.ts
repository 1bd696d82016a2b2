import { cpus } from "node:os";
import { jobs } from "@/lib/composition/jobs";
import { startTestApp } from "../test/support/app";
import { bookFirstOptions, WORK_TRIP } from "../testing/book-trip";

// Times one pass of the scheduled sweep: `npm run bench:watch`. Fails if a pass costs more for
// trips that are not due, or grows out of proportion with those that are.

const DUE = [0, 20, 200];
const CROWD = { past: 20_000, upcoming: 2_000 };
/** An empty pass is so short that one garbage collection would double it. */
const roundsFor = (due: number): number => (due === 0 ? 50 : 3);
/** How much dearer a due trip may be in a crowd, or in a larger pass, which allows for noise. */
const PROPORTION_LIMIT = 2;

// It has no schedule, so each pass is the one that is measured.
const app = await startTestApp();
const { db, scopeFor } = app.runtime;
const world = await app.world({ seed: 1, now: "2027-03-10T15:00:00Z", suppliers: ["sabre"] });
const { trip } = await bookFirstOptions(await app.visitor().converse({ world }), WORK_TRIP);
const tripId = trip?.id;
// Past the first full comparison, so that what follows are the hourly rereadings.
await world.advanceClock(60);
const later = new Date(world.scope.clock.now().getTime() + 3_000_000);

/** Copies the booked trip's rows. The copies name the same two orders, which the sandbox serves. */
async function copy(group: string, count: number, reconcileAt: Date | null): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Quote" ("id", "conversationId", "content", "termsDigest", "expiresAt", "createdAt")
    SELECT ${group} || n, "conversationId", '{}', '', "createdAt", "createdAt"
    FROM "Trip", generate_series(1, ${count}::int) n WHERE "id" = ${tripId}`;
  await db.$executeRaw`
    INSERT INTO "Trip" ("id", "quoteId", "ownerId", "organizationId", "conversationId", "status", "version",
      "state", "createdAt", "reconcileAt")
    SELECT ${group} || n, ${group} || n, "ownerId", "organizationId", "conversationId", "status", "version",
      "state", "createdAt", ${reconcileAt}::timestamptz
    FROM "Trip", generate_series(1, ${count}::int) n WHERE "id" = ${tripId}`;
  await db.$executeRaw`
    INSERT INTO "TripItem" ("tripId", "position", "reference", "locator", "state")
    SELECT ${group} || n, "position", "reference", "locator",
      CASE WHEN ${group} = 'due' THEN "state" ELSE '{}' END
    FROM "TripItem", generate_series(1, ${count}::int) n WHERE "tripId" = ${tripId}`;
  await db.$executeRaw`ANALYZE`;
}

/** The least processor time of a few passes, with the database's and the sandbox's in it. */
async function pass(due: number): Promise<{ ms: number; calls: number }> {
  const ids = Array.from({ length: due }, (_, index) => `due${index + 1}`);
  const callsSoFar = async (): Promise<number> => (await world.ledger()).calls.length;
  const [costs, before] = [[] as number[], await callsSoFar()];
  for (let round = 0; round < roundsFor(due); round += 1) {
    const reconcileAt = new Date(world.scope.clock.now().getTime() - 1_000);
    await db.trip.updateMany({ where: { id: { in: ids } }, data: { reconcileAt } });
    const started = process.cpuUsage();
    await jobs.sweep({ db, scopeFor });
    const { user, system } = process.cpuUsage(started);
    costs.push((user + system) / 1000);
  }
  return { ms: Math.min(...costs), calls: ((await callsSoFar()) - before) / roundsFor(due) };
}

async function row(others: string): Promise<number[]> {
  const passes = [];
  for (const due of DUE) passes.push(await pass(due));
  const cells = passes.map(({ ms, calls }) => `${ms.toFixed(0)} ms, ${calls} calls`);
  console.log(`| ${others} | ${cells.join(" | ")} |`);
  return passes.map(({ ms }, index) => ms / (DUE[index] || 1));
}

await copy("due", Math.max(...DUE), later);
await pass(Math.max(...DUE));
console.log(`${cpus()[0]?.model}, Node ${process.version}, embedded database\n`);
console.log(`| Other trips | ${DUE.map((due) => `${due} due`).join(" | ")} |`);
console.log(`|---|${DUE.map(() => "---|").join("")}`);
const alone = await row("none");
await copy("past", CROWD.past, null);
await copy("upcoming", CROWD.upcoming, later);
const crowded = await row(`${CROWD.past} past, ${CROWD.upcoming} not yet due`);
await app.stop();

const [, perTripOfFew = 0, perTripOfMany = 0] = alone;
const isProportional =
  crowded.every((ms, index) => ms <= PROPORTION_LIMIT * (alone[index] ?? 0)) &&
  perTripOfMany <= PROPORTION_LIMIT * perTripOfFew;
if (!isProportional) console.error("A pass does not cost in proportion to the trips that are due.");
process.exit(isProportional ? 0 : 1);
