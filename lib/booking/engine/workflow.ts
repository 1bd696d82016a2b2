import type { Scope } from "@/lib/platform/scope";
import type { StartedWorkflow, Workflow } from "@/lib/platform/workflows";
import { type Announce, moveTrip } from "../act/move-trip";
import type { Trip } from "../trip/trip";

type TripVersion = Pick<Trip, "id" | "version">;

const NAME = "move-trip";

/**
 * One step, because the rows are the only checkpoint: a run that is resumed, on any later build,
 * reads them and carries on from there.
 */
export function tripWorkflows(announce: Announce): Record<string, Workflow> {
  return { [NAME]: (tripId, step) => step("move", (scope) => moveTrip(scope, tripId, announce)) };
}

/** The version in the workflow's id makes a repeated start join the run that it repeats. */
export function startRun(scope: Scope, { id, version }: TripVersion): Promise<StartedWorkflow> {
  const input = { organizationId: scope.organizationId, subjectId: id };
  return scope.workflows.start(NAME, `${id}:${version}`, input);
}

export async function runTrip(scope: Scope, trip: TripVersion): Promise<void> {
  await (await startRun(scope, trip)).finished;
}
