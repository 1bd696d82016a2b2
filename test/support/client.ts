import type { AuditExport } from "@/lib/audit/export-format";
import type { Action } from "@/lib/conversation/action";
import type { View } from "@/lib/conversation/view/schema";
import {
  type Fault,
  ledgerSchema,
  offersSchema,
  type WorldOptions,
} from "@/sandbox/control/schema";

/** A string or bytes are sent as they are; any other body as JSON. */
type Call = { method?: string; body?: unknown; headers?: HeadersInit; signal?: AbortSignal };
type Start = {
  world?: string | { id: string };
  policy?: string;
  locale?: string;
  timeZone?: string;
};

/** One browser: its own cookies, on the public HTTP API. */
export class Visitor {
  readonly cookies = new Map<string, string>();

  constructor(private readonly url: string) {}

  /** The answer, whatever its status. A call with a body is a POST. */
  async request(path: string, { method, body, headers, signal }: Call = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const sent = new Headers({ accept: "application/json", "content-type": "application/json" });
    if (cookie) sent.set("cookie", cookie);
    for (const [name, value] of new Headers(headers)) sent.set(name, value);
    const isRaw = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: sent,
      body: isRaw ? body : JSON.stringify(body),
      signal,
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
    return response;
  }

  /** The answer's JSON. Anything but success throws, with what the server said. */
  async json(path: string, call?: Call) {
    const response = await this.request(path, call);
    if (response.ok) return response.json();
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  }

  async converse({ world, ...options }: Start = {}) {
    const body = { ...options, world: typeof world === "object" ? world.id : world };
    const { id } = await this.json("/api/v1/conversations", { body });
    return new Conversation(this, id);
  }
}

export class Conversation {
  readonly path: string;

  constructor(
    readonly visitor: Visitor,
    readonly id: string,
  ) {
    this.path = `/api/v1/conversations/${id}`;
  }

  say(text: string, headers?: HeadersInit): Promise<View> {
    return this.visitor.json(`${this.path}/turns`, { body: { text }, headers });
  }

  act(action: Action, headers?: HeadersInit): Promise<View> {
    return this.visitor.json(`${this.path}/turns`, { body: { action }, headers });
  }

  /** A turn's raw answer, for refusals and streams. */
  send(body: unknown, headers?: HeadersInit) {
    return this.visitor.request(`${this.path}/turns`, { body, headers });
  }

  view(): Promise<View> {
    return this.visitor.json(this.path);
  }

  audit(): Promise<AuditExport> {
    return this.visitor.json(`${this.path}/audit`);
  }
}

type Options = Omit<WorldOptions, "id" | "stripeWebhook"> & {
  stripeWebhook?: { delivery: string };
};

/** A world of the sandbox, driven through the app's control routes. */
export async function createWorld(url: string, options: Options = {}) {
  const visitor = new Visitor(url);
  const { id }: { id: string } = await visitor.json("/api/v1/sandbox/worlds", { body: options });
  const call = (path: string, body?: unknown) =>
    visitor.json(`/api/v1/sandbox/worlds/${id}/${path}`, { body });
  return {
    id,
    faults: (faults: Fault[]) => call("faults", { faults }),
    advanceClock: (advanceMinutes: number) => call("clock", { advanceMinutes }),
    raise: (event: unknown) => call("events", event),
    authenticate: (intentId: string, approve: boolean) =>
      call(`payments/${intentId}/authenticate`, { approve }),
    ledger: async () => ledgerSchema.parse(await call("ledger")),
    offers: async () => offersSchema.parse(await call("offers")).offers,
  };
}
