import { loadTrip } from "@/lib/booking/trip/store";
import type { Scope } from "@/lib/platform/scope";
import type { SweepContext } from "@/lib/platform/workflows";
import { LEASE_MS } from "./prepare";
import { releaseHolds } from "./release";

type ProcessDisruptions = (scope: Scope, conversationId: string) => Promise<void>;

/** The rest wait for the next sweep. */
const BATCH = 50;

/** Moves each disruption and seat hold whose time has come. */
export async function sweepDisruptions(
  context: SweepContext,
  processDisruption: ProcessDisruptions,
): Promise<void> {
  const { organizationId, scopeFor } = context;
  const ids = organizationId ? [organizationId] : await organizationsWithWork(context);
  await Promise.all(
    ids.map(async (id) => {
      const scope = await scopeFor(id);
      if (scope) await sweepOne(scope, processDisruption);
    }),
  );
}

async function sweepOne(scope: Scope, processDisruption: ProcessDisruptions): Promise<void> {
  const { db, organizationId, clock, log } = scope;
  const apart = (work: Promise<void>): Promise<void> =>
    work.catch((error) => log.error({ err: error }, "The watch could not serve a trip"));
  // Those under lease are included, so that this sweep ends only when their work has.
  const lte = new Date(clock.now().getTime() + LEASE_MS);
  const disruptions = await db.disruption.findMany({
    where: { organizationId, dueAt: { lte } },
    select: { conversationId: true },
    orderBy: { dueAt: "asc" },
    take: BATCH,
  });
  const conversationIds = new Set(disruptions.map(({ conversationId }) => conversationId));
  await Promise.all([...conversationIds].map((id) => apart(processDisruption(scope, id))));

  const holds = await db.seatHold.findMany({
    where: { organizationId, dueAt: { lte: clock.now() } },
    select: { disruption: { select: { id: true, tripId: true } } },
    orderBy: { dueAt: "asc" },
    take: BATCH,
  });
  const release = async ({ id, tripId }: { id: string; tripId: string }): Promise<void> =>
    releaseHolds(scope, { id, trip: await loadTrip(db, tripId) });
  await Promise.all(holds.map(({ disruption }) => apart(release(disruption))));
}

/** Each organization keeps its own time, so the comparison is made beside its offset. */
async function organizationsWithWork({ db }: SweepContext): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT o."id" FROM "Organization" o, LATERAL (
      SELECT now() + o."clockOffsetMs" * interval '1 millisecond' AS "now") clock
    WHERE clock."now" >= LEAST(
      (SELECT min("dueAt") FROM "Disruption" WHERE "organizationId" = o."id"),
      (SELECT min("dueAt") FROM "SeatHold" WHERE "organizationId" = o."id"))`;
  return rows.map(({ id }) => id);
}
