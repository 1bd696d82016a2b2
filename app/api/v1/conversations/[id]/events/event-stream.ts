import { watchConversation } from "@/lib/conversation/view/watch";
import type { Scope } from "@/lib/platform/scope";

/** Each message after `after`, once, and the whole view whenever it changes. */
export function eventStream(
  scope: Scope,
  id: string,
  after: number,
  hungUp: AbortSignal,
): ReadableStream<Uint8Array> {
  const cancelled = new AbortController();
  const events = eventsOf(scope, id, after, AbortSignal.any([hungUp, cancelled.signal]));
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      // The browser reconnects by itself, so a failure only ends this connection.
      const next = await events.next().catch((error: unknown) => {
        scope.log.warn({ err: error, conversationId: id }, "An event stream failed");
        return null;
      });
      if (cancelled.signal.aborted) return;
      if (next && !next.done) controller.enqueue(encoder.encode(next.value));
      else controller.close();
    },
    async cancel() {
      cancelled.abort();
      await events.return();
    },
  });
}

async function* eventsOf(
  scope: Scope,
  id: string,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<string, void> {
  let lastSeq = after;
  let lastView = "";
  for await (const view of watchConversation(scope, id, signal)) {
    for (const message of view.messages.filter(({ seq }) => seq > lastSeq)) {
      lastSeq = message.seq;
      yield `event: message\nid: ${lastSeq}\ndata: ${JSON.stringify(message)}\n\n`;
    }
    const json = JSON.stringify(view);
    yield json === lastView ? ": still here\n\n" : `event: view\ndata: ${json}\n\n`;
    lastView = json;
  }
}
