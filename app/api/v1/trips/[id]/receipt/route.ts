import { receiptOf } from "@/lib/itinerary/receipt";
import { formatterOfBrowser, tripRoute } from "../../own-trip";

export const GET = tripRoute(async (request, scope, journey) =>
  Response.json(receiptOf(journey, scope.clock.now(), formatterOfBrowser(request))),
);
