import type { AuditExport } from "@/lib/audit/export-format";
import type { Action } from "@/lib/commands/action";
import type { View } from "@/lib/conversation/view/schema";

/** A string or bytes are sent as they are; any other body as JSON. */
type Call = { method?: string; body?: unknown; headers?: HeadersInit; signal?: AbortSignal };
export type Start = {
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
  async request(path: string, { method, body, headers, signal }: Call = {}): Promise<Response> {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const sent = new Headers({ accept: "application/json", "content-type": "application/json" });
    if (cookie) sent.set("cookie", cookie);
    for (const [name, value] of new Headers(headers)) sent.set(name, value);
    const response = await fetch(this.url + path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: sent,
      body: encoded(body),
      signal,
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
    return response;
  }

  /** The answer's JSON. Anything but success throws, with what the server said. */
  async json<Answer = unknown>(path: string, call?: Call): Promise<Answer> {
    const response = await this.request(path, call);
    if (response.ok) return response.json();
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  }

  async converse({ world, ...options }: Start = {}): Promise<Conversation> {
    const body = { ...options, world: typeof world === "object" ? world.id : world };
    const { id } = await this.json<View>("/api/v1/conversations", { body });
    return new Conversation(this, id);
  }
}

function encoded(body: unknown): BodyInit {
  if (body instanceof Uint8Array) return new Uint8Array(body);
  return typeof body === "string" ? body : JSON.stringify(body);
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
  send(body: unknown, headers?: HeadersInit): Promise<Response> {
    return this.visitor.request(`${this.path}/turns`, { body, headers });
  }

  view(): Promise<View> {
    return this.visitor.json(this.path);
  }

  audit(): Promise<AuditExport> {
    return this.visitor.json(`${this.path}/audit`);
  }
}
