import { say } from "@/lib/replies/statement";
import type { Voice } from "@/lib/replies/voice";
import { stayOf } from "@/lib/travel/itinerary";
import type { TripRequest } from "@/lib/travel/request";

/** "Chicago to Lisbon". Undefined until a place is known, which leaves the title as it was. */
export function titleOf(request: TripRequest, voice: Voice): string | undefined {
  const { from, to } = request.flight?.slices[0] ?? {};
  if (from && to) return voice.write(say("word.route", { from, to }));
  const place = to ?? stayOf(request).place;
  return place && voice.write(place.standsFor ?? place);
}
