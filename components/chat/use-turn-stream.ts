import { useChat } from "@ai-sdk/react";
import { DefaultChatTransport, type UIMessage } from "ai";
import { useEffect, useRef, useState } from "react";
import type { TurnInput } from "@/lib/commands/action";
import type { ProgressLine } from "@/lib/conversation/state/progress-line";
import { progressLineSchema } from "@/lib/conversation/state/progress-line";
import { type Preview, previewSchema, type View, viewSchema } from "@/lib/conversation/view/schema";
import { conversationUrl } from "../api/conversations";
import { type Failure, failureOf } from "../api/request";

type TurnMessage = UIMessage<never, { progress: ProgressLine; preview: Preview; view: View }>;

type TurnStream = {
  /** The lines of the turn being streamed. */
  progress: ProgressLine[];
  preview: Preview | null;
  /** Resolves when the stream ends, with what went wrong, if anything. */
  stream(id: string, input: TurnInput, idempotencyKey: string): Promise<Failure | null>;
};

export function useTurnStream(onView: (view: View) => void): TurnStream {
  const failure = useRef<Failure | null>(null);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [transport] = useState(
    () =>
      new DefaultChatTransport<TurnMessage>({
        // The server owns the history, so a request carries the new turn and nothing else.
        prepareSendMessagesRequest: ({ body, headers }) => ({
          api: `${conversationUrl(body?.id)}/turns`,
          body: body?.input,
          headers,
        }),
        fetch: async (url, init) => {
          const response = await fetch(url, init);
          if (!response.ok) failure.current = await failureOf(response.clone());
          return response;
        },
      }),
  );
  const { messages, setMessages, sendMessage, stop } = useChat<TurnMessage>({
    transport,
    onData: (part) => {
      if (part.type === "data-preview") setPreview(previewSchema.parse(part.data));
      if (part.type === "data-view") onView(viewSchema.parse(part.data));
    },
    onError: () => {
      failure.current ??= { kind: "unavailable" };
    },
  });
  // This only frees the connection. The server finishes the turn whether or not anyone listens.
  useEffect(() => () => void stop(), [stop]);

  return {
    progress: (messages.at(-1)?.parts ?? []).flatMap((part) =>
      part.type === "data-progress" ? [progressLineSchema.parse(part.data)] : [],
    ),
    preview,
    async stream(id, input, idempotencyKey) {
      failure.current = null;
      await sendMessage(
        { parts: [] },
        { body: { id, input }, headers: { "Idempotency-Key": idempotencyKey } },
      );
      setMessages([]);
      setPreview(null);
      return failure.current;
    },
  };
}
