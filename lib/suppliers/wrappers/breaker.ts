import type { Failed, Read } from "../outcomes";
import { failed } from "../parsing";

export type Search<Query, T> = (query: Query) => Promise<Read<T>>;

const FAILURES_TO_OPEN = 5;
const OPEN_MS = 30_000;

/** A refusal of one query says nothing of the next, and a 429 is the pacer's business. */
export function isOutage({ cause }: Failed): boolean {
  return ["timeout", "connection_lost", "server_error", "unreadable_reply"].includes(cause);
}

/** After a run of outages a supplier is left alone for a while, and then tried with one search. */
export function withBreaker<Query, T>(search: Search<Query, T>, now: () => Date): Search<Query, T> {
  let failures = 0;
  let openUntilMs = 0;
  return async (query) => {
    if (failures >= FAILURES_TO_OPEN) {
      if (now().getTime() < openUntilMs) return { ...failed("server_error"), wasSkipped: true };
      openUntilMs = now().getTime() + OPEN_MS;
    }
    const outcome = await search(query);
    failures = outcome.kind === "failed" && isOutage(outcome) ? failures + 1 : 0;
    if (failures >= FAILURES_TO_OPEN) openUntilMs = now().getTime() + OPEN_MS;
    return outcome;
  };
}

/** A search that is still running at the deadline is left to finish unheard. */
export function withDeadline<Query, T>(
  search: Search<Query, T>,
  deadlineMs: number,
): Search<Query, T> {
  return (query) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve(failed("timeout")), deadlineMs);
      search(query)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
}
