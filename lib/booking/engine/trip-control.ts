import type { Scope } from "@/lib/platform/scope";
import { commitToLatest, leased } from "../act/commit";
import { unwinding } from "../act/endings";
import { isPastStopping } from "../decide/next-move";
import { withRefreshDue } from "../trip/record";
import { loadTrip } from "../trip/store";
import { isUnderWay, type Trip } from "../trip/trip";
import { runTrip } from "./workflow";

/** Resolves, as `nudgeTrip` does, when the trip has settled or must wait and has said so. */
export async function startTrip(scope: Scope, tripId: string): Promise<void> {
  const select = { id: true, version: true };
  await runTrip(scope, await scope.db.trip.findUniqueOrThrow({ where: { id: tripId }, select }));
}

/** Looks now at whatever the trip is waiting for: after 3-D Secure, say. */
export async function nudgeTrip(scope: Scope, tripId: string): Promise<void> {
  const trip = await makeRefreshDue(scope, tripId);
  if (trip.dueAt !== undefined) await runTrip(scope, trip);
}

/** Leaves a trip that waits for nothing as it is. */
export async function makeRefreshDue(scope: Scope, tripId: string): Promise<Trip> {
  return commitToLatest(scope, await loadTrip(scope.db, tripId), (latest) =>
    latest.dueAt === undefined ? undefined : { trip: leased(scope, withRefreshDue(latest)) },
  );
}

/** Only records the stop, for good. The trip's next run lets any call settle, then undoes it. */
export async function stopTrip(scope: Scope, tripId: string): Promise<void> {
  await commitToLatest(scope, await loadTrip(scope.db, tripId), (latest) => {
    if (!isUnderWay(latest) || latest.failure || isPastStopping(latest)) return undefined;
    return unwinding(leased(scope, latest), { cause: "stopped" });
  });
}
