import { setTimeout as sleep } from "node:timers/promises";

/** Waits for the caller's turn. False, at once, if that would come too late. */
export type Pacer = (timeLeftMs: number) => Promise<boolean>;

/** Calls bunch up on the way, so they leave a little further apart than the limit asks. */
const MARGIN = 1.1;

/** Spaces calls evenly, in real time. With no limit, none waits. */
export function pacerAt(callsPerSecond: number | undefined): Pacer {
  let nextTurnMs = 0;
  return async (timeLeftMs) => {
    if (!callsPerSecond) return true;
    const waitMs = Math.max(0, nextTurnMs - performance.now());
    if (waitMs >= timeLeftMs) return false;
    nextTurnMs = performance.now() + waitMs + (MARGIN * 1000) / callsPerSecond;
    if (waitMs > 0) await sleep(waitMs);
    return true;
  };
}
