import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { listTrips } from "@/lib/itinerary/list-trips";
import { currentRuntime } from "@/lib/platform/runtime";
import { formatterOfBrowser } from "./own-trip";

export const GET = route(async (request) => {
  const visitor = await identify(request);
  const list = visitor
    ? await listTrips(currentRuntime(), visitor.userId, formatterOfBrowser(request))
    : { trips: [] };
  return Response.json(list, { headers: { "cache-control": "no-store" } });
});
