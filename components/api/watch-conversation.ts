import { type View, viewSchema } from "@/lib/conversation/view/schema";
import { conversationUrl, readConversation } from "./conversations";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

export type Connection = "connected" | "offline" | "reconnecting" | "not_found";

type Listener = { onView(view: View): void; onConnection(connection: Connection): void };

/** Reports every view of a conversation, through any outage, until the result is called. */
export function watchConversation(id: string, { onView, onConnection }: Listener): () => void {
  let attempt = new AbortController();
  let retryMs = FIRST_RETRY_MS;

  function retryLater(signal: AbortSignal): void {
    onConnection(navigator.onLine ? "reconnecting" : "offline");
    setTimeout(() => signal.aborted || connect(), retryMs);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }

  async function connect(): Promise<void> {
    attempt.abort();
    attempt = new AbortController();
    const { signal } = attempt;
    // An event source cannot tell a missing conversation from an outage; a plain read can.
    const answer = await readConversation(id);
    if (signal.aborted) return;
    if (answer.kind === "refused" && answer.status === 404) return onConnection("not_found");
    if (answer.kind !== "ok") return retryLater(signal);
    onView(answer.value);
    onConnection("connected");
    // A browser allows six connections to a host, so a hidden tab gives its own up.
    if (document.hidden) return;

    const after = answer.value.messages.at(-1)?.seq ?? 0;
    const events = new EventSource(`${conversationUrl(id)}/events?after=${after}`);
    signal.addEventListener("abort", () => events.close());
    events.addEventListener("view", ({ data }) => {
      retryMs = FIRST_RETRY_MS;
      onView(viewSchema.parse(JSON.parse(data)));
    });
    events.addEventListener("error", () => {
      events.close();
      retryLater(signal);
    });
  }

  const watching = new AbortController();
  for (const change of ["online", "offline", "visibilitychange"]) {
    window.addEventListener(change, connect, { signal: watching.signal });
  }
  void connect();
  return () => {
    watching.abort();
    attempt.abort();
  };
}
