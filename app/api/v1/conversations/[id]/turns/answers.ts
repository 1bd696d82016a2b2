import { setTimeout as after } from "node:timers/promises";
import { createUIMessageStream, createUIMessageStreamResponse } from "ai";
import { problem } from "@/app/api/_http/problem";
import type { TurnRefusal } from "@/lib/conversation/screen";
import type { SentTurn } from "@/lib/conversation/take-turn";
import { TURN_PATIENCE_MS, takeTurn } from "@/lib/conversation/take-turn";
import { loadView } from "@/lib/conversation/view/load-view";
import type { Scope } from "@/lib/platform/scope";

const STATUS: Record<TurnRefusal["code"], number> = {
  busy: 409,
  key_reused: 422,
  unknown_option: 422,
  not_editable: 422,
  unknown_part: 422,
  invalid_command: 422,
  too_many_parts: 422,
  wrong_travelers: 422,
  payment_method_missing: 422,
  unknown_quote: 404,
  stale_quote: 409,
};

function refuse({ code, detail }: TurnRefusal): Response {
  return problem(STATUS[code], code, detail);
}

/** The view when the turn ends, or as it stands once patience runs out. The turn goes on. */
export async function answerWithView(scope: Scope, id: string, sent: SentTurn): Promise<Response> {
  const ended = new AbortController();
  const result = await Promise.race([
    takeTurn(scope, id, sent),
    after(TURN_PATIENCE_MS, null, { signal: ended.signal }),
  ]).finally(() => ended.abort());
  if (result?.kind === "refused") return refuse(result);
  return Response.json(result?.view ?? (await loadView(scope, id)));
}

/** An AI SDK UI message stream. Its headers wait until it is known that there is no refusal. */
export function answerWithStream(scope: Scope, id: string, sent: SentTurn): Promise<Response> {
  return new Promise((respond, fail) => {
    const stream = createUIMessageStream({
      async execute({ writer }) {
        const result = await takeTurn(scope, id, sent, {
          onAccepted() {
            writer.write({ type: "start" });
            const headers = { "cache-control": "no-cache, no-transform" };
            respond(createUIMessageStreamResponse({ stream, headers }));
          },
          onProgress: (line) => writer.write({ type: "data-progress", id: line.id, data: line }),
          onPreview: (data) => writer.write({ type: "data-preview", id: "preview", data }),
          onView: (view) => writer.write({ type: "data-view", id: "view", data: view }),
        });
        if (result.kind === "refused") return respond(refuse(result));
        writer.write({ type: "data-view", id: "view", data: result.view });
        writer.write({ type: "text-start", id: "reply" });
        writer.write({ type: "text-delta", id: "reply", delta: result.view.reply });
        writer.write({ type: "text-end", id: "reply" });
        writer.write({ type: "finish" });
      },
      onError(error) {
        // Before the headers this becomes a problem response; after them, an error part.
        fail(error);
        scope.log.error({ err: error, conversationId: id }, "A turn's stream failed");
        return "Something went wrong on our side. Please try again.";
      },
    });
  });
}
