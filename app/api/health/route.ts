import { currentRuntime } from "@/lib/platform/runtime";
import { warmUpUnderstanding } from "@/lib/understanding/understand";
import { route } from "../_http/define-route";

export const GET = route(async () => {
  const { db, settings, once } = currentRuntime();
  // Ready includes the places and word lists, so that no traveler waits for them to load.
  await once("understanding-loaded", warmUpUnderstanding);
  await db.$queryRaw`SELECT 1`;
  return Response.json({ status: "ok", mode: settings.mode });
});
