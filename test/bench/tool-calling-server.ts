import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/**
 * Stands in for a model. Each `yield` of a tool and its input is one answer, and gives back the
 * result that the next request carries. Each yield of a string is an answer in words.
 */
export type Conduct = () => Generator<[tool: string, input: object] | string, void, never>;

/** Speaks OpenAI's chat completions, with tool calls. */
export async function startToolCallingServer() {
  const requests = [];
  let conduct: ReturnType<Conduct> | undefined;
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push(body);
    const { role, content } = body.messages.at(-1);
    const isResult = role === "tool" && /^[[{]/.test(content);
    const { value: next, done } = conduct.next(isResult ? JSON.parse(content) : content);
    response.setHeader("content-type", "application/json");
    if (done) {
      return response.writeHead(400).end(JSON.stringify({ error: { message: "Out of credit" } }));
    }
    const call = ([name, input]) => ({
      id: `call_${requests.length}`,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    });
    const [message, reason] =
      typeof next === "string"
        ? [{ content: next }, "stop"]
        : [{ content: null, tool_calls: [call(next)] }, "tool_calls"];
    const choice = { index: 0, message: { role: "assistant", ...message }, finish_reason: reason };
    response.end(JSON.stringify({ id: "c", created: 1, model: body.model, choices: [choice] }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return {
    model: { apiKey: "none", baseUrl, name: "test-model", timeoutMs: 10_000 },
    requests,
    behave(next: Conduct) {
      conduct = next();
      requests.length = 0;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
