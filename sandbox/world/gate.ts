import { setTimeout as sleep } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context } from "hono";
import type { Operation, Supplier } from "../control/fault-table";
import type { Fault } from "../control/schema";
import { draw } from "../support/draw";
import { expireTokens, type Identity } from "./credentials";
import { takeFault } from "./faults";
import { settle } from "./settle";
import type { World } from "./world";
import type { Worlds } from "./worlds";

export type Env = { Bindings: HttpBindings; Variables: { worlds: Worlds } };
export type Http = Context<Env>;

export type Refusal = "invalid_token" | "token_expired" | "http_429" | "http_500";

/** How one supplier's API recognises a caller and turns one away. */
export type Dialect = {
  supplier: Supplier;
  identify(http: Http, body: string): Identity;
  refuse(refusal: Refusal, http: Http): Response;
  /** The header in which a 429 says, as an HTTP date, when the limit resets. */
  resetHeader?: string;
};

export type Arrival = { world: World; http: Http; body: string };
export type Call = Arrival & { fault: Fault | undefined };

export type Purpose = {
  op: Operation;
  /** The call can break on the way, but has no outcome for any other fault to change. */
  isTransportOnly?: boolean;
  /** A further page of a search that has been billed already. */
  isFree?: boolean;
  /** Runs on arrival, unless the call is refused. */
  onAccepted?(): void;
};

type Endpoint = {
  purpose: Operation | ((arrival: Arrival) => Purpose);
  /** Synchronous, so that each call changes its world in one step and one journal line. */
  answer(call: Call): Response;
};

const isSearch = (op: Operation): boolean => op.endsWith(".search");
const isWrite = (op: Operation): boolean => !/\.(search|verify|price|extras|read)$/.test(op);

function isOverLimit({ settings, arrivals }: World, supplier: Supplier): boolean {
  const limit = settings.rateLimits?.[supplier];
  if (!limit) return false;
  const now = performance.now();
  const recent = (arrivals.get(supplier) ?? []).filter((at) => now - at < limit.perMs);
  const isOver = recent.length >= limit.calls;
  arrivals.set(supplier, isOver ? recent : [...recent, now]);
  return isOver;
}

/** When the next call will be let in, in real time, rounded up to the second. */
function resetOf({ settings, arrivals }: World, supplier: Supplier): string {
  const [oldestMs = 0] = arrivals.get(supplier) ?? [];
  const leftMs = oldestMs + (settings.rateLimits?.[supplier]?.perMs ?? 0) - performance.now();
  return new Date(Math.ceil((Date.now() + Math.max(leftMs, 0)) / 1000) * 1000).toUTCString();
}

function refusalOf(fault: Fault | undefined): Refusal | undefined {
  const effect = fault?.do;
  const refuses = effect === "token_expired" || effect === "http_429" || effect === "http_500";
  return refuses ? effect : undefined;
}

function barrierAt(world: World, supplier: Supplier, identity: Identity): Refusal | undefined {
  if (identity.kind === "expired") return "token_expired";
  return isOverLimit(world, supplier) ? "http_429" : undefined;
}

/** The waits before and after a call takes effect. A write takes effect halfway through. */
function delaysMs({ settings, calls }: World, op: Operation): [before: number, after: number] {
  const { latencyMs = 0, latencyJitterMs = 0, writeLatencyMs = 0, seed } = settings;
  if (isSearch(op)) return [0, latencyMs + latencyJitterMs * draw(seed, "latency", calls.size)];
  return isWrite(op) ? [writeLatencyMs / 2, writeLatencyMs / 2] : [0, 0];
}

async function wait(ms: number): Promise<void> {
  // Unreferenced, so that a slow call cannot keep a closed sandbox's process alive.
  if (ms > 0) await sleep(ms, undefined, { ref: false });
}

async function hang(http: Http): Promise<Response> {
  const { socket } = http.env.incoming;
  if (!socket.destroyed) await new Promise((resolve) => socket.once("close", resolve));
  return RESPONSE_ALREADY_SENT;
}

async function deliver(http: Http, reply: Response, fault: Fault | undefined): Promise<Response> {
  if (fault?.do === "drop_reply" || fault?.do === "late_commit") {
    http.env.incoming.socket.destroy();
    return RESPONSE_ALREADY_SENT;
  }
  if (fault?.do !== "garbled") return reply;
  const text = (await reply.text()) || "{ ";
  const status = reply.status === 204 ? 200 : reply.status;
  return new Response(text.slice(0, text.length >> 1), { status, headers: reply.headers });
}

/** The way in for every supplier call: the token, the ledger entry, the latency and the fault. */
export function gate(dialect: Dialect, endpoint: Endpoint): (http: Http) => Promise<Response> {
  const { supplier } = dialect;
  return async (http) => {
    const body = await http.req.text();
    const identity = dialect.identify(http, body);
    if (identity.kind === "invalid") return dialect.refuse("invalid_token", http);
    const { world } = identity;
    settle(world);

    const arrival = { world, http, body };
    const purpose: Purpose =
      typeof endpoint.purpose === "string" ? { op: endpoint.purpose } : endpoint.purpose(arrival);
    const { op, isTransportOnly = false, isFree = false } = purpose;
    const barrier = barrierAt(world, supplier, identity);
    const fault = barrier ? undefined : takeFault(world, { supplier, op, isTransportOnly });
    const refusal = barrier ?? refusalOf(fault);
    if (!refusal) purpose.onAccepted?.();
    const billed = isSearch(op) && !isFree && !refusal;
    const met = barrier ? { turnedAway: true as const } : fault && { fault: fault.do };
    const call = { supplier, op, billed, ...world.stamp(), ...met };
    world.calls.set(String(call.seq), call);
    if (fault?.do === "token_expired") expireTokens(world, supplier);
    world.journal.commit();

    if (refusal) {
      const refused = dialect.refuse(refusal, http);
      if (refusal === "http_429" && dialect.resetHeader) {
        refused.headers.set(dialect.resetHeader, resetOf(world, supplier));
      }
      return refused;
    }
    if (fault?.do === "hang") return hang(http);
    const [beforeMs, afterMs] = isFree ? [0, 0] : delaysMs(world, op);
    await wait(beforeMs);
    // The work of answering is a part of the delay, and not added to it.
    const delayed = wait(afterMs);
    settle(world);
    const reply = endpoint.answer({ ...arrival, fault });
    world.journal.commit();
    await delayed;
    return deliver(http, reply, fault);
  };
}
