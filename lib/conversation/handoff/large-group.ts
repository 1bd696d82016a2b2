import { MAX_SEATS } from "@/lib/travel/party";
import type { TripRequest } from "@/lib/travel/request";
import { isGroupStay } from "../group/state";

/** More than one order can hold. Rooms alone are for the group-rate negotiator instead. */
export function isLargeGroup(request: TripRequest): boolean {
  const { adults = 0, childAges = [], lapInfants = 0 } = request.party ?? {};
  return adults + childAges.length - lapInfants > MAX_SEATS && !isGroupStay(request);
}
