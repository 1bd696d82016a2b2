import type { Formatter } from "@/lib/replies/formatter";
import { say } from "@/lib/replies/statement";
import { stayOf } from "@/lib/travel/itinerary";
import type { TripRequest } from "@/lib/travel/request";

/** "Chicago to Lisbon". Undefined until a place is known, which leaves the title as it was. */
export function titleOf(request: TripRequest, formatter: Formatter): string | undefined {
  const { from, to } = request.flight?.slices[0] ?? {};
  if (from && to) return formatter.write(say("word.route", { from, to }));
  const place = to ?? stayOf(request).place;
  return place && formatter.write(place.standsFor ?? place);
}
