import { z } from "zod";
import { route } from "@/app/api/_http/define-route";
import { readBody } from "@/app/api/_http/read-body";
import { newId } from "@/lib/platform/ids";
import { currentRuntime } from "@/lib/platform/runtime";
import { ensureWorld } from "@/lib/platform/worlds";
import { noSandbox, toResponse } from "../control";

// The sandbox checks every other option.
const optionsSchema = z.looseObject({
  id: z.never({ error: "is chosen by the server" }).optional(),
  duffelWebhook: z.never({ error: "is only for a sandbox that runs alone" }).optional(),
  stripeWebhook: z.strictObject({ delivery: z.string().optional() }).optional(),
});

export const POST = route(async (request) => {
  const { db, sandbox } = currentRuntime();
  if (!sandbox) return noSandbox();
  const read = await readBody(request, optionsSchema);
  if (read.kind === "refused") return read.response;
  return toResponse(await ensureWorld(db, sandbox, newId("world"), read.body), 201);
});
