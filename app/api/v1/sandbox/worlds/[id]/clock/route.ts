import { z } from "zod";
import { readBody } from "@/app/api/_http/read-body";
import { toResponse, worldRoute } from "@/app/api/v1/sandbox/control";
import { advanceClock } from "@/lib/platform/worlds";

const TEN_YEARS_MINUTES = 10 * 366 * 24 * 60;
const jumpSchema = z.strictObject({ advanceMinutes: z.number().min(0).max(TEN_YEARS_MINUTES) });

export const POST = worldRoute(async (request, world) => {
  const read = await readBody(request, jumpSchema);
  if (read.kind === "refused") return read.response;
  return toResponse(await advanceClock(world, read.body.advanceMinutes));
});
