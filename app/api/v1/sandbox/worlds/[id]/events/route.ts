import { z } from "zod";
import { readBody } from "@/app/api/_http/read-body";
import { toResponse, worldRoute } from "@/app/api/v1/sandbox/control";
import { expectNewsOf } from "@/lib/booking/reconciliation/reconcile";
import { askSandbox } from "@/lib/platform/worlds";

const struckSchema = z.object({ locator: z.string() });

/** The app is not told what happened. It only rereads that order now, and not within the hour. */
export const POST = worldRoute(async (request, { runtime, sandbox, scope }, { id }) => {
  const read = await readBody(request, z.unknown());
  if (read.kind === "refused") return read.response;
  const answer = await askSandbox(sandbox, `/worlds/${id}/events`, read.body);
  if (answer.kind === "answered") {
    await expectNewsOf(scope, struckSchema.parse(answer.body).locator);
    await runtime.sweep(id);
  }
  return toResponse(answer);
});
