import type { TripSummary } from "@/lib/booking/summary";
import type { View } from "@/lib/conversation/view/schema";
import { inTravelOrder } from "@/lib/travel/travel-order";

type Item = TripSummary["items"][number];

/** What the latest trip amounts to now. After a change, its parts are spread over several. */
export function journeyItemsOf({ trip, standing }: View): Item[] {
  if (!trip) return [];
  const others = standing.filter(
    ({ id, journeyId }) => journeyId === trip.journeyId && id !== trip.id,
  );
  const isOver = trip.status === "rolled_back" || trip.status === "cancelled";
  const trips = isOver && others.length > 0 ? others : [...others, trip];
  const left = trips.flatMap(({ items }) => items.filter(({ isEnded }) => !isEnded));
  return inTravelOrder(left, ({ listing }) => listing);
}
