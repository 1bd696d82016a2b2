import http from "node:http";
import https from "node:https";

export type HttpRequest = {
  method: "GET" | "POST" | "DELETE";
  url: string;
  headers: Record<string, string>;
  body?: string;
};

export type Exchange =
  | { kind: "answered"; status: number; headers: http.IncomingHttpHeaders; text: string }
  | { kind: "broken"; cause: "timeout" | "connection_lost"; mayHaveArrived: boolean };

/**
 * Sends a request once, on a connection of its own. On a kept-alive socket that the server had
 * closed, a write that never arrived could not be told from one whose reply was lost.
 */
export function exchange(request: HttpRequest, timeoutMs: number): Promise<Exchange> {
  if (timeoutMs <= 0) {
    return Promise.resolve({ kind: "broken", cause: "timeout", mayHaveArrived: false });
  }
  const { method, headers, body } = request;
  const url = new URL(request.url);
  const isSecure = url.protocol === "https:";
  return new Promise((resolve) => {
    let mayHaveArrived = false;
    const outgoing = (isSecure ? https : http).request(url, { method, headers, agent: false });
    const timer = setTimeout(() => breakOff("timeout"), timeoutMs);
    function breakOff(cause: "timeout" | "connection_lost"): void {
      clearTimeout(timer);
      resolve({ kind: "broken", cause, mayHaveArrived });
      outgoing.destroy();
    }
    outgoing.on("socket", (socket) => {
      socket.once(isSecure ? "secureConnect" : "connect", () => {
        mayHaveArrived = true;
      });
    });
    outgoing.on("error", () => breakOff("connection_lost"));
    outgoing.on("response", (incoming) => {
      const chunks: Buffer[] = [];
      incoming.on("data", (chunk: Buffer) => chunks.push(chunk));
      incoming.on("error", () => breakOff("connection_lost"));
      incoming.on("end", () => {
        clearTimeout(timer);
        const text = Buffer.concat(chunks).toString("utf8");
        resolve({
          kind: "answered",
          status: incoming.statusCode ?? 0,
          headers: incoming.headers,
          text,
        });
      });
    });
    outgoing.end(body);
  });
}

/** Undefined, which no JSON text gives, when it is not JSON. */
export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function urlAt(baseUrl: string, path: string): string {
  return baseUrl.replace(/\/+$/, "") + path;
}
