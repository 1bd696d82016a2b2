import { z } from "zod";
import { identify } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { conversationRoute } from "../../own-conversation";
import { eventStream } from "./event-stream";

const seqSchema = z.coerce.number().int().min(0);

export const GET = conversationRoute(async (request, scope, id, { userId }) => {
  const given =
    request.headers.get("last-event-id") ?? new URL(request.url).searchParams.get("after");
  const after = seqSchema.safeParse(given ?? 0);
  if (!after.success) return problem(400, "invalid_request", "after: Expected a message's seq.");
  const events = eventStream(scope, id, {
    after: after.data,
    hungUp: request.signal,
    isStillOwner: async () => (await identify(request))?.userId === userId,
  });
  return new Response(events, {
    headers: {
      "content-type": "text/event-stream; charset=utf-8",
      // Compressing or buffering would hold events back.
      "cache-control": "no-cache, no-transform",
      "x-accel-buffering": "no",
    },
  });
});
