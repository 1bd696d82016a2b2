import { randomUUID } from "node:crypto";
import type { z } from "zod";
import type { Operation } from "../control/fault-table";
import { flawsOf } from "../support/encoding";
import { first } from "../support/lists";
import { DAY_MS } from "../support/time";
import { readApiKey } from "../world/credentials";
import { type Arrival, type Call, type Dialect, gate, type Http } from "../world/gate";

export type Reply = { status: number; body: object };

export const ok = (body: object): Reply => ({ status: 200, body });

export function invalid(code: string, message: string, more: object = {}, status = 400): Reply {
  return { status, body: { error: { type: "invalid_request_error", code, message, ...more } } };
}

const toResponse = ({ status, body }: Reply): Response =>
  Response.json(body, { status, headers: { "request-id": `req_${randomUUID().slice(0, 8)}` } });

const REFUSALS = {
  invalid_token: invalid("api_key_invalid", "Invalid API Key provided.", {}, 401),
  token_expired: invalid("api_key_expired", "Expired API Key provided.", {}, 401),
  http_429: invalid("rate_limit", "Too many requests hit the API too quickly.", {}, 429),
  http_500: { status: 500, body: { error: { type: "api_error", message: "Internal error." } } },
};

const dialect: Dialect = {
  supplier: "stripe",
  identify: (http) => readApiKey(http.var.worlds, http.req.header("authorization"), "stripe"),
  refuse: (refusal) => toResponse(REFUSALS[refusal]),
};

/** Form fields, with `metadata[key]` gathered into an object and `expand[0]` into a list. */
function readForm({ http, body }: Arrival): Record<string, unknown> {
  const fields = [...new URLSearchParams(body || new URL(http.req.url).search)];
  const nested = (name: string): [string, string][] =>
    fields
      .filter(([key]) => key.startsWith(`${name}[`))
      .map(([key, value]) => [key.slice(name.length + 1, -1), value]);
  return {
    ...Object.fromEntries(fields),
    metadata: Object.fromEntries(nested("metadata")),
    expand: nested("expand").map(([, value]) => value),
  };
}

const keyOf = ({ req }: Http): string | undefined =>
  req.method === "POST" ? req.header("idempotency-key") : undefined;

function earlierReply({ world, http }: Arrival): ReturnType<typeof world.replays.get> {
  const earlier = world.replays.get(keyOf(http) ?? "");
  return earlier && world.nowMs() - earlier.atMs < DAY_MS ? earlier : undefined;
}

function answerOnce(call: Call, answer: () => Reply): Response {
  const request = `${call.http.req.path}?${call.body.split("&").sort().join("&")}`;
  const earlier = earlierReply(call);
  if (earlier?.request === request) {
    const headers = { "content-type": "application/json", "idempotent-replayed": "true" };
    return new Response(earlier.body, { status: earlier.status, headers });
  }
  if (earlier) {
    const message = "This idempotency key was first used with other parameters.";
    return toResponse({ status: 400, body: { error: { type: "idempotency_error", message } } });
  }
  const reply = answer();
  const key = keyOf(call.http);
  if (key) {
    const kept = { request, status: reply.status, body: JSON.stringify(reply.body) };
    call.world.replays.set(key, { ...kept, atMs: call.world.nowMs() });
  }
  return toResponse(reply);
}

type StripeEndpoint<T> = {
  op: Operation;
  params: z.ZodType<T>;
  /** False for a call that never reaches the card's bank, and so cannot be declined. */
  reachesBank?(params: T): boolean;
  answer(call: Call, params: T): Reply;
};

export function stripeEndpoint<T>(endpoint: StripeEndpoint<T>): ReturnType<typeof gate> {
  return gate(dialect, {
    purpose(arrival) {
      const params = endpoint.params.safeParse(readForm(arrival));
      const runs = params.success && (endpoint.reachesBank?.(params.data) ?? true);
      return { op: endpoint.op, isTransportOnly: !runs || earlierReply(arrival) !== undefined };
    },
    answer(call) {
      const form = readForm(call);
      const params = endpoint.params.safeParse(form);
      if (params.success) return answerOnce(call, () => endpoint.answer(call, params.data));
      // A request that fails validation never ran, so its key stays unused.
      const { field, message } = first(flawsOf(params.error));
      const code = form[field] === undefined ? "parameter_missing" : "parameter_invalid";
      return toResponse(invalid(code, `${field}: ${message}`, { param: field }));
    },
  });
}
