import type { Scope } from "@/lib/platform/scope";
import { reconcile } from "./reconcile";

const BATCH = 25;
/** The rest wait for the next sweep. */
const MAX_BATCHES = 40;

/** Rereads the trips that are due, longest due first. It reads no other trip's row. */
export function reconcileDueTrips(scope: Scope): Promise<void> {
  // Passes take turns, so that none ends while a trip that was due at its start is being read.
  const passes = scope.once("reconciliation-passes", () => ({ last: Promise.resolve() }));
  const pass = passes.last.then(() => drain(scope));
  passes.last = pass.catch(() => {});
  return pass;
}

async function drain(scope: Scope): Promise<void> {
  const { db, organizationId, clock, log } = scope;
  const lte = clock.now();
  const failed: string[] = [];
  for (let batch = 0; batch < MAX_BATCHES; batch += 1) {
    const trips = await db.trip.findMany({
      where: { organizationId, reconcileAt: { lte }, id: { notIn: failed } },
      select: { id: true },
      orderBy: { reconcileAt: "asc" },
      take: BATCH,
    });
    await Promise.all(
      trips.map(({ id }) =>
        reconcile(scope, id).catch((error) => {
          failed.push(id);
          log.error({ err: error }, "A trip could not be reread");
        }),
      ),
    );
    if (trips.length < BATCH) return;
  }
}
