import { receiptOf } from "@/lib/itinerary/receipt";
import { tripRoute, voiceOfBrowser } from "../../own-trip";

export const GET = tripRoute(async (request, scope, journey) =>
  Response.json(receiptOf(journey, scope.clock.now(), voiceOfBrowser(request))),
);
