import { setTimeout as sleep } from "node:timers/promises";
import type { Limits } from "../context";
import type { FailureCause, NotSent, Read } from "../outcomes";
import { failed } from "../parsing";
import { exchange, type HttpRequest, jsonOf, urlAt } from "./exchange";
import { type Pacer, pacerAt } from "./pacing";
import type { Tokens } from "./tokens";

export type Call = {
  method: HttpRequest["method"];
  path: string;
  headers?: Record<string, string>;
  body?: unknown;
};

/** A success, or a refusal that only the supplier's adapter can read. */
export type Reply = { status: number; body: unknown };

export type Written =
  | { kind: "ok"; value: Reply }
  | { kind: "unknown"; cause: FailureCause; detail?: string }
  | NotSent;

export type Reader = { read(call: Call): Promise<Read<Reply>> };

/** One write and the reads that guard it. None of them is sent once the write timeout is up. */
export type WriteAttempt = Reader & { write(call: Call): Promise<Written> };

export type Gateway = Reader & {
  /** Reads that share one timeout, from now. */
  within(timeoutMs: number): Reader;
  beginWrite(): WriteAttempt;
};

/** How one supplier's JSON API differs from the next. */
export type Dialect = {
  baseUrl: string;
  mediaType: string;
  headers?: Record<string, string>;
  tokens: Tokens;
  /** For a supplier that can refuse a token with a status other than 401. */
  refusesToken?(reply: Reply): boolean;
  /** For a 429 that no wait will cure. */
  isOutOfQuota?(reply: Reply): boolean;
  /** For a 5xx by which the supplier promises that it did nothing. */
  didNothing?(reply: Reply): boolean;
  /** The header in which a 429 says, as an HTTP date, when the limit resets. */
  resetHeader?: string;
  /** An error's codes and request id, for a reply that never reaches the adapter. */
  describe?(reply: Reply): string;
};

type Sent = Written & { remedy?: "new_token" | "wait"; isForbidden?: true; resetsInMs?: number };

/** Sabre asks for at least 500 ms. The jitter keeps throttled calls from returning together. */
const THROTTLE_WAIT_MS = 500;
const THROTTLE_JITTER_MS = 200;

export function gatewayTo(dialect: Dialect, limits: Limits): Gateway {
  const pace = pacerAt(limits.callsPerSecond);

  /** A read is repeated once for a refused token and once for a 429, and for nothing else. */
  async function read(call: Call, timeLeftMs: () => number): Promise<Read<Reply>> {
    const remedies = new Set(["new_token", "wait"]);
    for (;;) {
      const sent = await send(dialect, pace, call, () => Math.min(limits.readMs, timeLeftMs()));
      if (sent.kind === "ok") return sent;
      if (sent.isForbidden) return { ...failed(sent.cause, sent.detail), isForbidden: true };
      if (!sent.remedy || !remedies.delete(sent.remedy)) return failed(sent.cause, sent.detail);
      if (sent.remedy !== "wait") continue;
      // A try before the reset would be refused too, and a long wait leaves no time for the answer.
      const { resetsInMs = 0 } = sent;
      if (resetsInMs > Math.min(limits.searchMs, timeLeftMs()) / 2)
        return failed(sent.cause, sent.detail);
      await waitOutThrottle(resetsInMs);
    }
  }

  return {
    read: (call) => read(call, () => limits.readMs),
    within(timeoutMs) {
      const timeLeftMs = countdownFrom(timeoutMs);
      return { read: (call) => read(call, timeLeftMs) };
    },
    beginWrite() {
      const timeLeftMs = countdownFrom(limits.writeMs);
      return {
        read: (call) => read(call, timeLeftMs),
        async write(call) {
          const { remedy, isForbidden, resetsInMs, ...written } = await send(
            dialect,
            pace,
            call,
            timeLeftMs,
          );
          return written;
        },
      };
    },
  };
}

function countdownFrom(timeoutMs: number): () => number {
  const deadlineMs = performance.now() + timeoutMs;
  return () => deadlineMs - performance.now();
}

export function waitOutThrottle(resetsInMs = 0): Promise<void> {
  return sleep(Math.max(resetsInMs, THROTTLE_WAIT_MS) + Math.random() * THROTTLE_JITTER_MS);
}

async function send(
  dialect: Dialect,
  pace: Pacer,
  call: Call,
  timeLeftMs: () => number,
): Promise<Sent> {
  const token = await dialect.tokens.current();
  if (token.kind === "failed") return { kind: "not_sent", cause: token.cause };
  if (!(await pace(timeLeftMs()))) return { kind: "not_sent", cause: "rate_limited" };
  const answer = await exchange(requestFor(dialect, call, token.value), timeLeftMs());
  if (answer.kind === "broken") {
    return { kind: answer.mayHaveArrived ? "unknown" : "not_sent", cause: answer.cause };
  }
  const { status, headers, text } = answer;
  const reply = { status, body: status === 204 ? null : jsonOf(text) };
  const setback = setbackIn(dialect, reply);
  if (!setback) return { kind: "ok", value: reply };
  if (setback.remedy === "new_token") dialect.tokens.drop(token.value);
  const detail = dialect.describe?.(reply);
  const resetsAtMs = Date.parse(String(headers[dialect.resetHeader ?? ""]));
  return {
    ...setback,
    ...(detail && { detail }),
    ...(resetsAtMs && { resetsInMs: resetsAtMs - Date.now() }),
  };
}

function setbackIn(dialect: Dialect, reply: Reply): Exclude<Sent, { kind: "ok" }> | undefined {
  const { status, body } = reply;
  if (status === 401 || dialect.refusesToken?.(reply)) {
    return { kind: "not_sent", cause: "unauthorized", remedy: "new_token" };
  }
  if (status === 403) return { kind: "not_sent", cause: "unauthorized", isForbidden: true };
  if (status === 429) {
    const remedy = dialect.isOutOfQuota?.(reply) ? undefined : "wait";
    return { kind: "not_sent", cause: "rate_limited", remedy };
  }
  if (status === 408) return { kind: "unknown", cause: "timeout" };
  if (status >= 500 && !dialect.didNothing?.(reply)) {
    return { kind: "unknown", cause: "server_error" };
  }
  return body === undefined ? { kind: "unknown", cause: "unreadable_reply" } : undefined;
}

function requestFor(
  { baseUrl, mediaType, headers }: Dialect,
  call: Call,
  token: string,
): HttpRequest {
  const hasBody = call.body !== undefined;
  return {
    method: call.method,
    url: urlAt(baseUrl, call.path),
    headers: {
      accept: mediaType,
      authorization: `Bearer ${token}`,
      ...(hasBody && { "content-type": mediaType }),
      ...headers,
      ...call.headers,
    },
    body: hasBody ? JSON.stringify(call.body) : undefined,
  };
}
