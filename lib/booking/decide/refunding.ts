import { HOUR_MS } from "@/lib/travel/time";
import { nextPollAt, PATIENCE_MS } from "../timing";
import { type Attempt, mayHaveHappened, type Refund } from "../trip/trip";
import { at, type DecisionInput, type Move } from "./move";
import { retry, triesOf } from "./retries";

/** Stripe may forget a key after a day, and would then take a repeat for a second refund. */
export const KEY_LIFETIME_MS = 23 * HOUR_MS;
/** A refund that is still pending after this long needs a person. */
const LONGEST_PENDING_MS = 14 * 24 * HOUR_MS;

const LIST: Move = { type: "list_refunds" };

/** The next move towards a refund's final state. Undefined once the traveler has heard of that. */
export function refundStep(input: DecisionInput, refund: Refund): Move | undefined {
  const { key, status, isTold } = refund;
  if (isTold) return isToRecheck(refund) ? recheck(input, refund) : undefined;
  if (status === "due") return ask(input, refund);
  return status === "pending" ? follow(input, refund) : { type: "close_refund", key, status };
}

/** Every try carries the same key, and after one that may have worked Stripe's list is read first. */
function ask(input: DecisionInput, refund: Refund): Move {
  const { key, reading } = refund;
  const attempts = input.trip.attempts.filter((attempt) => attempt.key === key);
  const send: Move = { type: "send", op: "refund", target: "payment", refundKey: key };
  const tries = triesOf(attempts);
  if (!tries) return send;

  const isInDoubt = attempts.some(mayHaveHappened);
  if (isInDoubt && reading.status === "outdated") {
    const quick = { patienceMs: PATIENCE_MS.quick };
    const listing = reading.misses ? retry(input, reading.misses, quick, LIST) : LIST;
    if (listing) return listing;
  }
  const giveUp: Move = { type: "close_refund", key, status: isInDoubt ? "unknown" : "failed" };
  if (attempts.some(isRefused) || input.now >= tries.firstAt + KEY_LIFETIME_MS) return giveUp;
  return retry(input, tries, { patienceMs: PATIENCE_MS.undoing }, send) ?? giveUp;
}

/** It succeeded, and Stripe has had news of it since. */
export function isToRecheck({ status, reading }: Refund): boolean {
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
