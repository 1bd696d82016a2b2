import { warmUpReader } from "@/lib/interpreter/warm-up";
import { currentRuntime } from "@/lib/platform/runtime";
import { route } from "../_http/define-route";

export const GET = route(async () => {
  const { db, settings, once } = currentRuntime();
  // Ready includes the places and word lists, so that no traveler waits for them to load.
  await once("reader-loaded", async () => warmUpReader());
  await db.$queryRaw`SELECT 1`;
  return Response.json({ status: "ok", mode: settings.mode });
});
