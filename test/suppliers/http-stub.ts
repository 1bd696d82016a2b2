import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { adaptersAt } from "./world";

export type Received = { method: string; url: string; headers: object; body: string };
type Answer = { status?: number; body: unknown; headers?: object };

/**
 * A server on loopback that lasts as long as the test, which gives its own `atEnd` if it is
 * concurrent. Where `answer` gives null it hangs up.
 */
export async function serve(
  answer: (request: Received) => Answer | null | Promise<Answer | null>,
  atEnd = onTestFinished,
) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const reply = await answer({ method, url, headers, body: await text(incoming) });
    if (!reply) return incoming.socket.destroy();
    const body = typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body);
    outgoing.writeHead(reply.status ?? 200, reply.headers).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  atEnd(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** Passes each call on, and holds its reply back until `onReply` has dealt with the exchange. */
export function relayTo(
  target: string,
  onReply: (exchange: Received & { status: number; reply: string }) => unknown,
  atEnd = onTestFinished,
) {
  return serve(async (request) => {
    const { host, connection, "content-length": length, ...headers } = request.headers;
    const init = { method: request.method, headers, body: request.body || undefined };
    const answer = await fetch(target + request.url, init);
    const [status, reply] = [answer.status, await answer.text()];
    await onReply({ ...request, status, reply });
    return { status, body: reply };
  }, atEnd);
}

export const SECRETS = {
  amadeus: { clientId: "id", clientSecret: "secret" },
  sabre: { userId: "user", password: "a<b&c", pcc: "AB12" },
  duffel: { accessToken: "duffel_test_stub" },
  stripe: { secretKey: "sk_test_stub", webhookSecret: "whsec_stub" },
};

export const isTokenRequest = ({ url }: Received) => url.endsWith("/token");

/** Adapters whose supplier grants any token, and answers each call by the end of its path. */
export async function adaptersAnswered(
  replies: Record<string, unknown>,
  status = 200,
  wiring = {},
) {
  const received: Received[] = [];
  const { url } = await serve((request) => {
    if (isTokenRequest(request)) return { body: { access_token: "token", expires_in: 1799 } };
    received.push(request);
    const ending = Object.keys(replies).find((key) => request.url.split("?")[0].endsWith(key));
    return ending === undefined ? null : { status, body: replies[ending] };
  });
  return { ...adaptersAt(url, SECRETS, wiring), received };
}
