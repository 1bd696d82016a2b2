import { HOUR_MS } from "@/lib/travel/time";
import { nextPollAt, PATIENCE_MS } from "../timing";
import { type Attempt, mayHaveHappened, type Refund } from "../trip/trip";
import { at, type DecisionInput, type Move } from "./move";
import { isRecent, retry, triesOf } from "./retries";

/** Stripe may forget a key after a day, and would then take a repeat for a second refund. */
export const KEY_LIFETIME_MS = 23 * HOUR_MS;
/** A refund that is still pending after this long needs a person. */
const LONGEST_PENDING_MS = 14 * 24 * HOUR_MS;

const LIMIT = { patienceMs: PATIENCE_MS.undoing };
const LIST: Move = { type: "list_refunds" };

/** The next move towards a refund's final state. Undefined once the traveler has heard of that. */
export function refundStep(input: DecisionInput, refund: Refund): Move | undefined {
  const { key, status, isTold } = refund;
  if (isTold) return isToRecheck(refund) ? recheck(input, refund) : undefined;
  if (status === "due") return ask(input, refund);
  return status === "pending" ? follow(input, refund) : { type: "close_refund", key, status };
}

/** Every try carries the same key, and none is sent without a fresh read of Stripe's list. */
function ask(input: DecisionInput, refund: Refund): Move {
  const { key, reading } = refund;
  const attempts = input.trip.attempts.filter((attempt) => attempt.key === key);
  const send: Move = { type: "send", op: "refund", target: "payment", refundKey: key };
  const unknown: Move = { type: "close_refund", key, status: "unknown" };
  const list = reading.misses ? (retry(input, reading.misses, LIMIT, LIST) ?? unknown) : LIST;
  if (reading.status === "outdated") return list;

  const tries = triesOf(attempts);
  const giveUp: Move = attempts.some(mayHaveHappened) ? unknown : { ...unknown, status: "failed" };
  if (attempts.some(isRefused) || (tries && input.now >= tries.firstAt + KEY_LIFETIME_MS))
    return giveUp;
  const next = tries ? (retry(input, tries, LIMIT, send) ?? giveUp) : send;
  return next === send && !isRecent(reading, input.now) ? list : next;
}

/** It succeeded, and Stripe has had news of it since. */
function isToRecheck({ status, reading }: Refund): boolean {
  return status === "succeeded" && reading.status === "outdated";
}

function recheck(input: DecisionInput, { reading: { misses } }: Refund): Move {
  return misses ? at(input, nextPollAt(misses.firstAt, misses.lastAt), LIST) : LIST;
}

function follow(input: DecisionInput, { key, reading, owedAt }: Refund): Move {
  const { triedAt } = reading;
  if (triedAt === undefined) return LIST;
  const deadline = owedAt + LONGEST_PENDING_MS;
  if (triedAt >= deadline) return { type: "close_refund", key, status: "unknown" };
  return at(input, Math.min(nextPollAt(owedAt, triedAt), deadline), LIST);
}

function isRefused({ outcome }: Attempt): boolean {
  return outcome?.kind === "rejected";
}
