import type { Scope } from "@/lib/platform/scope";
import type { SweepContext } from "@/lib/platform/workflows";
import { commit, leased } from "../act/commit";
import { handOverStalled } from "../act/endings";
import { type Announce, atRest } from "../act/move-trip";
import { reconcileDueTrips } from "../reconciliation/sweep";
import { loadTrip } from "../trip/store";
import { nudgeTrip } from "./trip-control";
import { runTrip } from "./workflow";

/** A trip whose runs keep failing, or keep killing their process, goes to a person. */
const MAX_UNFINISHED_RUNS = 8;
/** The rest wait for the next sweep. */
const BATCH = 50;

export async function nextDueAt({ db, organizationId }: Scope): Promise<Date | null> {
  const { _min } = await db.trip.aggregate({ where: { organizationId }, _min: { dueAt: true } });
  return _min.dueAt;
}

/** Moves each of an organization's trips whose time has come, or whose worker has fallen silent. */
export async function runDueTrips(scope: Scope): Promise<void> {
  await forEachTrip(scope, { dueAt: { lte: scope.clock.now() } }, wake);
}

/** All that the engine does unasked, for one organization or for every one that has work. */
export async function sweepTrips(context: SweepContext, announce: Announce): Promise<void> {
  const { organizationId, scopeFor } = context;
  const ids = organizationId ? [organizationId] : await organizationsWithWork(context);
  await Promise.all(
    ids.map(async (id) => {
      const scope = await scopeFor(id);
      if (!scope) return;
      await runDueTrips(scope);
      // Asked for by name, an organization wants to be up to date now, and not at its next poll.
      if (organizationId) await forEachTrip(scope, { dueAt: { not: null } }, nudgeTrip);
      await reconcileDueTrips(scope);
      // A rereading may have found a refund that bounced.
      if (organizationId) await runDueTrips(scope);
      await announceLeftovers(scope, announce);
    }),
  );
}

async function wake(scope: Scope, tripId: string): Promise<void> {
  await atRest(scope, tripId);
  const trip = await loadTrip(scope.db, tripId);
  const now = scope.clock.now().getTime();
  if (trip.dueAt === undefined || trip.dueAt > now) return atRest(scope, tripId);
  if (trip.unfinishedRuns >= MAX_UNFINISHED_RUNS) {
    await commit(scope, trip, handOverStalled(trip, now));
    return;
  }
  const claim = leased(scope, { ...trip, unfinishedRuns: trip.unfinishedRuns + 1 });
  // Of two sweeps at once one makes the claim, and the other waits on the same run.
  const claimed =
    (await commit(scope, trip, { trip: claim })) ?? (await loadTrip(scope.db, tripId));
  if (claimed.dueAt !== undefined) await runTrip(scope, claimed);
}

async function forEachTrip(
  scope: Scope,
  filter: { dueAt: { lte: Date } | { not: null } },
  work: (scope: Scope, tripId: string) => Promise<void>,
): Promise<void> {
  const trips = await scope.db.trip.findMany({
    where: { organizationId: scope.organizationId, ...filter },
    select: { id: true },
    orderBy: { dueAt: "asc" },
    take: BATCH,
  });
  await Promise.all(trips.map(({ id }) => apart(scope, work(scope, id))));
}

async function announceLeftovers(scope: Scope, announce: Announce): Promise<void> {
  const events = await scope.db.tripEvent.groupBy({
    by: ["conversationId"],
    where: { announcedAt: null, trip: { organizationId: scope.organizationId } },
  });
  await Promise.all(events.map((event) => apart(scope, announce(scope, event.conversationId))));
}

/** One trip's trouble must not keep the others waiting. */
function apart({ log }: Scope, work: Promise<void>): Promise<void> {
  return work.catch((error) => log.error({ err: error }, "The sweep could not serve a trip"));
}

/** Each organization keeps its own time, so the comparison is made beside its offset. */
async function organizationsWithWork({ db }: SweepContext): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT o."id" FROM "Trip" t JOIN "Organization" o ON o."id" = t."organizationId"
    WHERE t."dueAt" IS NOT NULL AND t."dueAt" <= now() + o."clockOffsetMs" * interval '1 millisecond'
    UNION
    SELECT o."id" FROM "Organization" o
    WHERE (SELECT min("reconcileAt") FROM "Trip" WHERE "organizationId" = o."id")
      <= now() + o."clockOffsetMs" * interval '1 millisecond'
    UNION
    SELECT t."organizationId" FROM "TripEvent" e JOIN "Trip" t ON t."id" = e."tripId"
    WHERE e."announcedAt" IS NULL`;
  return rows.map(({ id }) => id);
}
