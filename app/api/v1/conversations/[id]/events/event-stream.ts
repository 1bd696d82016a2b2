import { watchConversation } from "@/lib/conversation/view/watch";
import type { Scope } from "@/lib/platform/scope";

/** Within the 30 s after which some proxies close a silent connection. */
const HEARTBEAT_MS = 20_000;

type Reader = {
  /** The last message that it has. */
  after: number;
  hungUp: AbortSignal;
  /** A stream can outlive the session that opened it. */
  isStillOwner(): Promise<boolean>;
};

/** Each message after `after`, once, and the whole view whenever it changes. */
export function eventStream(scope: Scope, id: string, reader: Reader): ReadableStream<Uint8Array> {
  const cancelled = new AbortController();
  const hungUp = AbortSignal.any([reader.hungUp, cancelled.signal]);
  const events = eventsOf(scope, id, { ...reader, hungUp });
  const encoder = new TextEncoder();
  let heartbeat: NodeJS.Timeout | undefined;
  return new ReadableStream({
    async pull(controller) {
      const beat = (): void => controller.enqueue(encoder.encode(": still here\n\n"));
      heartbeat = setInterval(beat, HEARTBEAT_MS);
      // The browser reconnects by itself, so a failure only ends this connection.
      const next = await events.next().catch((error: unknown) => {
        scope.log.warn({ err: error, conversationId: id }, "An event stream failed");
        return null;
      });
      clearInterval(heartbeat);
      if (cancelled.signal.aborted) return;
      if (next && !next.done) controller.enqueue(encoder.encode(next.value));
      else controller.close();
    },
    async cancel() {
      clearInterval(heartbeat);
      cancelled.abort();
      await events.return();
    },
  });
}

async function* eventsOf(scope: Scope, id: string, reader: Reader): AsyncGenerator<string, void> {
  let lastSeq = reader.after;
  let last: { json: string; revision: number } | undefined;
  for await (const view of watchConversation(scope, id, reader.hungUp)) {
    const json = JSON.stringify(view);
    if (json === last?.json) continue;
    const messages = view.messages.filter(({ seq }) => seq > lastSeq);
    const isNews = last && (view.revision !== last.revision || messages.length > 0);
    if (isNews && !(await reader.isStillOwner())) return;
    for (const message of messages) {
      lastSeq = message.seq;
      yield `event: message\nid: ${lastSeq}\ndata: ${JSON.stringify(message)}\n\n`;
    }
    yield `event: view\ndata: ${json}\n\n`;
    last = { json, revision: view.revision };
  }
}
