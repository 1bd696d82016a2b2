import { once } from "node:events";
import type { IncomingMessage, Server, ServerResponse } from "node:http";

/**
 * Gives the function that stops taking requests, and resolves once those under way have been
 * answered. Event streams never end by themselves, so they are cut: browsers reconnect.
 */
export function drainerOf(server: Server): () => Promise<void> {
  const open = new Set<ServerResponse>();
  let isDraining = false;
  server.on("request", (_, response) => {
    open.add(response);
    response.on("close", () => {
      open.delete(response);
      if (isDraining) server.closeIdleConnections();
    });
  });
  return async () => {
    isDraining = true;
    server.close();
    for (const response of open) if (isEventStream(response.req)) response.destroy();
    await Promise.all([...open].map((response) => once(response, "close")));
  };
}

function isEventStream({ method, url = "" }: IncomingMessage): boolean {
  return method === "GET" && /\/events(\?|$)/.test(url);
}
