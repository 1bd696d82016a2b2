import { FRESH_MS, hasQuickTriesLeft, nextPollAt, retryAt, type Tries } from "../timing";
import {
  type Attempt,
  attemptsAt,
  type OrderReading,
  readingOf,
  type Target,
  type WriteOp,
} from "../trip/trip";
import { at, type DecisionInput, type Move, type Notice } from "./move";

// Retrying a read, polling and retrying a write. Each gives undefined when it is time to give up.

/** `deadline` cuts the patience short, though never the first few quick tries. */
export type RetryLimit = { patienceMs: number; deadline?: number };

/** Reads an order or the payment, retrying until the supplier answers. */
export function refreshOrder(
  input: DecisionInput,
  target: Target,
  limit: RetryLimit,
): Move | undefined {
  const { triedAt, misses } = readingOf(input.trip, target);
  const move: Move = { type: "refresh", targets: [target] };
  if (!misses || triedAt === undefined) return move;
  return retry(input, misses, limit, move, target);
}

/** Reads, ever less often, until the answer changes. The last read is at the deadline or later. */
export function poll(
  input: DecisionInput,
  target: Target,
  { since, deadline, notice }: { since: number; deadline: number; notice?: Notice },
): Move | undefined {
  const { triedAt, misses } = readingOf(input.trip, target);
  const move: Move = { type: "refresh", targets: [target] };
  if (triedAt === undefined) return move;
  if (misses && hasQuickTriesLeft(misses))
    return refreshOrder(input, target, { patienceMs: Infinity });
  if (triedAt >= deadline) return undefined;
  return at(input, Math.min(nextPollAt(since, triedAt), deadline), move, notice);
}

/** Sends a write, or sends it anew. The caller has made sure that it is safe to. */
export function send(
  input: DecisionInput,
  op: WriteOp,
  target: Target,
  limit: RetryLimit,
): Move | undefined {
  const tries = triesOf(attemptsAt(input.trip, target, op));
  const move: Move = { type: "send", op, target };
  return tries ? retry(input, tries, limit, move, target) : move;
}

export function retry(
  input: DecisionInput,
  tries: Tries,
  { patienceMs, deadline = Infinity }: RetryLimit,
  move: Move,
  target?: Target,
): Move | undefined {
  const time = retryAt(tries, patienceMs);
  const notice: Notice | undefined = target === undefined ? undefined : { type: "delayed", target };
  if (time === undefined) return undefined;
  if (hasQuickTriesLeft(tries)) return at(input, time, move, notice);
  return tries.lastAt < deadline ? at(input, Math.min(time, deadline), move, notice) : undefined;
}

export function isFresh({ trip, now }: DecisionInput, target: Target): boolean {
  return isRecent(readingOf(trip, target), now);
}

export function isRecent({ status, seenAt }: OrderReading, now: number): boolean {
  return status !== "outdated" && seenAt !== undefined && now - seenAt < FRESH_MS;
}

export function triesOf(attempts: Attempt[]): Tries | undefined {
  const [first] = attempts;
  const last = attempts.at(-1);
  return first && last && { firstAt: first.sentAt, lastAt: last.sentAt, count: attempts.length };
}
