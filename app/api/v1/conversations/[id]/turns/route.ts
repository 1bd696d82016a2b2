import { callerOf, refuseOverLimit } from "@/app/api/_guard/limit";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { turnBodySchema } from "@/lib/commands/action";
import type { Allowance } from "@/lib/platform/limits";
import { currentRuntime } from "@/lib/platform/runtime";
import { conversationRoute } from "../../own-conversation";
import { answerWithStream, answerWithView } from "./answers";

const MAX_KEY_LENGTH = 255;

export const POST = conversationRoute(async (request, scope, id, visitor) => {
  const caller = callerOf(request, visitor);
  const refusal = await refuseOverLimit("turns", caller);
  if (refusal) return refusal;
  const read = await readBody(request, turnBodySchema);
  if (read.kind === "refused") return read.response;
  const idempotencyKey = request.headers.get("idempotency-key") || undefined;
  if (idempotencyKey && idempotencyKey.length > MAX_KEY_LENGTH) {
    return problem(
      400,
      "invalid_request",
      `Idempotency-Key: At most ${MAX_KEY_LENGTH} characters.`,
    );
  }
  const accept = request.headers.get("accept") ?? "";
  const wantsJson = /application\/json/i.test(accept) && !/text\/event-stream/i.test(accept);
  const answer = wantsJson ? answerWithView : answerWithStream;
  const countSearch = (): Promise<Allowance> =>
    currentRuntime().limits.spend("searches", caller, 1);
  return answer(scope, id, { input: read.body, idempotencyKey, countSearch });
});
