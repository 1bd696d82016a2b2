import { MAX_SEATS } from "@/lib/travel/party";
import type { TripRequest } from "@/lib/travel/request";

/** More than one order can hold. An infant on a lap takes no seat. */
export function isLargeGroup(request: TripRequest): boolean {
  const { adults = 0, childAges = [], lapInfants = 0 } = request.party ?? {};
  return adults + childAges.length - lapInfants > MAX_SEATS;
}
