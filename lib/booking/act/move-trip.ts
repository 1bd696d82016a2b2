import { setTimeout as sleep } from "node:timers/promises";
import type { Scope } from "@/lib/platform/scope";
import { MINUTE_MS } from "@/lib/travel/time";
import type { Move } from "../decide/move";
import { nextMove } from "../decide/next-move";
import { LONGEST_PAUSE_MS } from "../timing";
import { loadTrip } from "../trip/store";
import { isUnderWay, type Trip } from "../trip/trip";
import { cancellationEnding, cancellationSettlement } from "./cancellation-endings";
import { tripIdsOf } from "./cancellation-opening";
import { commit, joined, leased, type TripChange } from "./commit";
import { conclusion, confirmation, lateArrivalEnding, unwinding } from "./endings";
import { withNotice } from "./notices";
import { refreshOrders } from "./refresh-orders";
import { listRefunds, refundEnding } from "./refunds";
import { repairEnding } from "./repair-ending";
import { reprice } from "./reprice";
import { sendWrite } from "./send";

/** Tells the traveler of a conversation's new trip events. */
export type Announce = (scope: Scope, conversationId: string) => Promise<void>;

const MAX_MOVES = 1_000;

/**
 * Carries out a trip's moves until it has settled or must wait. Safe to call at any time: calls
 * in one process take turns, and the trip's version keeps those in different processes apart.
 */
export function moveTrip(scope: Scope, tripId: string, announce: Announce): Promise<void> {
  const runs = runsIn(scope);
  const run = atRest(scope, tripId).then(() => makeMoves(scope, tripId, announce));
  const ended = run.catch(() => undefined);
  runs.set(tripId, ended);
  return run.finally(() => runs.get(tripId) === ended && runs.delete(tripId));
}

/** Resolves when the runs that this process has begun for the trip have ended. */
export function atRest(scope: Scope, tripId: string): Promise<void> {
  return runsIn(scope).get(tripId) ?? Promise.resolve();
}

function runsIn(scope: Scope): Map<string, Promise<void>> {
  return scope.once("trip-runs", () => new Map());
}

/**
 * Reads and decisions are kept in memory until the next write, message or wait commits them.
 * A crash loses nothing, because the same rows lead to the same moves.
 */
async function makeMoves(scope: Scope, tripId: string, announce: Announce): Promise<void> {
  const lookupWindowMs = scope.settings.lookupWindowMinutes * MINUTE_MS;
  let stored = await loadTrip(scope.db, tripId);
  const wasConfirmed = stored.confirmedAt !== undefined;
  let staged: TripChange = { trip: stored };
  for (let moves = 0; moves < MAX_MOVES; moves += 1) {
    const now = scope.clock.now().getTime();
    const move = nextMove({ trip: staged.trip, now, lookupWindowMs });
    let committed: Trip | undefined;
    let isLast = false;
    if (hasNews(staged) && move.type !== "rest") {
      committed = await commit(scope, stored, { ...staged, trip: leased(scope, staged.trip) });
    } else if (move.type === "send") {
      committed = await sendWrite(scope, stored, staged, move);
    } else if (move.type === "wait" && move.until - now <= LONGEST_PAUSE_MS) {
      await sleep(move.until - now);
      continue;
    } else {
      staged = joined(staged, await changeFor(scope, staged.trip, move, now));
      isLast = move.type === "wait" || move.type === "rest";
      if (!isLast) continue;
      committed = await commit(scope, stored, staged);
    }
    if (committed && hasNews(staged)) await tell(scope, committed, announce);
    if (committed && isLast)
      return wasConfirmed ? undefined : moveReplaced(scope, committed, announce);
    stored = committed ?? (await loadTrip(scope.db, tripId));
    // If another worker committed first, drop our decision but still record the supplier calls.
    const calls = committed ? [] : staged.audit?.filter(({ type }) => type === "supplier_call");
    staged = { trip: stored, audit: calls };
  }
  throw new Error(`Trip ${tripId} did not come to rest`);
}

/** The second half of a change. Should this process die first, the sweep wakes those trips. */
async function moveReplaced(scope: Scope, trip: Trip, announce: Announce): Promise<void> {
  if (trip.confirmedAt === undefined) return;
  await Promise.all(tripIdsOf(trip.replaces).map((id) => moveTrip(scope, id, announce)));
}

async function changeFor(
  scope: Scope,
  trip: Trip,
  move: Exclude<Move, { type: "send" }>,
  now: number,
): Promise<TripChange> {
  switch (move.type) {
    case "reprice":
      return reprice(scope, trip);
    case "refresh":
      return refreshOrders(scope, trip, move.targets);
    case "tell":
      return withNotice(trip, move.notice);
    case "fail":
      return unwinding(trip, move.failure);
    case "confirm":
      return confirmation(trip, now);
    case "conclude":
      return conclusion(trip, move.failure, move.stuck, now);
    case "close_late_arrival":
      return lateArrivalEnding(trip, move.position, move.isStuck);
    case "settle_cancellation":
      return cancellationSettlement(trip, move.stuck, now);
    case "close_cancellation":
      return cancellationEnding(trip, now);
    case "list_refunds":
      return listRefunds(scope, trip);
    case "close_refund":
      return refundEnding(trip, move.key, move.status);
    case "close_repair":
      return repairEnding(scope, trip, now);
    case "wait": {
      const parked = { ...trip, dueAt: move.until, unfinishedRuns: 0 };
      if (!isUnderWay(trip) || trip.repair) return { trip: parked };
      return withNotice({ ...parked, status: "pending" }, move.notice);
    }
    case "rest":
      return { trip: { ...trip, dueAt: undefined, unfinishedRuns: 0 } };
  }
}

function hasNews({ event, handover }: TripChange): boolean {
  return event !== undefined || handover !== undefined;
}

/** A message that cannot be written must not stop a trip. The sweep tries it again. */
async function tell(scope: Scope, { conversationId }: Trip, announce: Announce): Promise<void> {
  try {
    await announce(scope, conversationId);
  } catch (error) {
    scope.log.error({ err: error, conversationId }, "A trip event could not be announced");
  }
}
