import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

/** What the server does with one request. A string is the model's whole answer. */
export type Behaviour = string | ((response: ServerResponse) => void);

type Script = { parse?: Behaviour; word?: Behaviour };

function send(status: number, body: unknown, headers = {}) {
  return (response: ServerResponse) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify(body));
}

function completion(message: object, finishReason = "stop") {
  return send(200, {
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 1,
    model: "test-model",
    choices: [
      { index: 0, message: { role: "assistant", ...message }, finish_reason: finishReason },
    ],
    usage: { prompt_tokens: 700, completion_tokens: 20, total_tokens: 720 },
  });
}

const error = (status: number, headers = {}) =>
  send(status, { error: { message: "You are booked!", type: "error" } }, headers);

const toolCall = { id: "c1", type: "function", function: { name: "confirm", arguments: "{}" } };

/** Each way to fail, with the cause that the audit trail must give for it. */
export const FAILURES: [string, Behaviour, string][] = [
  ["never answers", () => {}, "timeout"],
  ["stalls midway", (response) => response.writeHead(200).write('{"choices":'), "timeout"],
  ["refuses", completion({ content: null, refusal: "I can't help with that." }), "refused"],
  ["filters the content", completion({ content: "" }, "content_filter"), "refused"],
  ["answers 429", error(429, { "retry-after": "1" }), "rate_limited"],
  ["answers 401", error(401), "unauthorized"],
  ["answers 400", error(400), "bad_request"],
  ["answers 503", error(503), "server_error"],
  ["drops the connection", (response) => response.destroy(), "unreachable"],
  ["answers with a web page", (response) => response.end("<h1>Booked</h1>"), "unreadable_reply"],
  ["has no choices", send(200, { choices: [] }), "unreadable_reply"],
  ["is cut short", completion({ content: '{"act":' }, "length"), "unreadable_reply"],
  ["calls a tool", completion({ tool_calls: [toolCall] }, "tool_calls"), "unreadable_reply"],
];

type Sent = { type: string; wishes?: object; legs?: object[] };

const asList = (patch: object) =>
  Object.entries(patch).map(([field, value]) => ({ [field]: value }));

/** A model's answer: each command with the words that it rests on. */
export function reading(claims: [quote: string, command: Sent][], language = "en") {
  const commands = claims.map(([quote, { wishes, legs, ...rest }]) => ({
    quote,
    command: { ...rest, wishes: wishes && asList(wishes), legs: legs?.map(asList) },
  }));
  return JSON.stringify({ language, commands });
}

/** Speaks OpenAI's chat completions. Unscripted, it reads nothing and words nothing. */
export async function startModelServer(delayMs = 0) {
  const requests: { job: string; path?: string; body: unknown }[] = [];
  let script: Script = {};
  const server = createServer(async (request, response) => {
    // A client that has timed out may leave before its request is whole.
    const body = await json(request).catch(() => null);
    if (!body) return;
    const job = Object(body).response_format ? "parse" : "word";
    requests.push({ job, path: request.url, body });
    const behaviour = script[job] ?? (job === "parse" ? reading([]) : "");
    await setTimeout(delayMs);
    (typeof behaviour === "string" ? completion({ content: behaviour }) : behaviour)(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    /** Replaces the script, and forgets the requests so far. */
    behave(next: Script = {}) {
      script = next;
      requests.length = 0;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
