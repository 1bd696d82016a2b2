import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { commit, leased } from "../act/commit";
import { outlineOf } from "../decide/repair-assessment";
import { readableTargets } from "../decide/repairing";
import { runTrip } from "../engine/workflow";
import type { Repair } from "../repair-state";
import { outdate } from "../trip/record";
import { loadTrip } from "../trip/store";
import { isUnderWay, type Trip } from "../trip/trip";

export type RepairOrder = Omit<Repair, "firstAttempt" | "outline"> & {
  audit: AuditEntry[];
  /** The trip with a record that its supplier has just vouched for. */
  amended?: Trip;
};

export type RepairResult = { kind: "done"; trip: Trip } | { kind: "busy" };

/**
 * Commits the order, and lets the trip's own worker carry it out, so that a crash resumes it.
 * `busy` when the trip is no longer as the agent saw it, or anything else is under way on it.
 */
export async function repairTrip(
  scope: Scope,
  seen: Trip,
  { audit, amended = seen, ...order }: RepairOrder,
): Promise<RepairResult> {
  if (seen.status !== "needs_agent" || isUnderWay(seen)) return { kind: "busy" };
  const repair = { ...order, firstAttempt: seen.attempts.length, outline: outlineOf(seen) };
  const unread = readableTargets(amended).reduce(outdate, amended);
  const change = { trip: leased(scope, { ...unread, repair }), audit };
  const begun = await commit(scope, seen, change).catch((error: unknown) => {
    // Another trip of the conversation is under way, perhaps taking over these very orders.
    if (!isUniqueViolation(error)) throw error;
  });
  if (!begun) return { kind: "busy" };
  await runTrip(scope, begun);
  return { kind: "done", trip: await loadTrip(scope.db, seen.id) };
}

function isUniqueViolation(error: unknown): boolean {
  return typeof error === "object" && error !== null && "code" in error && error.code === "P2002";
}
