import { HOUR_MS, MINUTE_MS } from "@/lib/travel/time";

/** How long a worker may be silent before the sweep takes it for dead. */
export const LEASE_MS = 15_000;
/** A reading older than this is refreshed before anything is bought or undone. */
export const FRESH_MS = 2 * MINUTE_MS;

/** A wait this short is slept through, so that a brief fault is over before the turn ends. */
export const LONGEST_PAUSE_MS = 2_500;

/** For how long something that fails is tried again. */
export const PATIENCE_MS = { quick: 1_500, buying: 15 * MINUTE_MS, undoing: HOUR_MS };

// Counted from the first try, so that a pause or a clock jump loses none of them.
const RETRY_OFFSETS_MS = [
  500,
  1_500,
  20_000,
  ...[1, 3, 7, 15, 30, 45, 60].map((minutes) => minutes * MINUTE_MS),
];

const MIN_POLL_MS = 15_000;

export type Tries = { firstAt: number; lastAt: number; count: number };

/** When to try again, or undefined once patience has run out. */
export function retryAt({ firstAt, lastAt, count }: Tries, patienceMs: number): number | undefined {
  const offset = RETRY_OFFSETS_MS[count - 1];
  if (offset !== undefined && offset <= patienceMs) return firstAt + offset;
  // Tries made early, on a nudge, do not bring the end forward.
  return lastAt < firstAt + patienceMs ? firstAt + patienceMs : undefined;
}

export function hasQuickTriesLeft(tries: Tries): boolean {
  return retryAt(tries, PATIENCE_MS.quick) !== undefined;
}

/** The longer an answer has been awaited, the less often it is asked for. */
export function nextPollAt(since: number, lastAt: number): number {
  return lastAt + Math.min(Math.max(Math.round((lastAt - since) / 2), MIN_POLL_MS), HOUR_MS);
}
