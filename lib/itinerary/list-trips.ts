import { chargedOf } from "@/lib/booking/trip/account";
import { summarizeTrip } from "@/lib/booking/trip/summarize";
import type { Runtime } from "@/lib/platform/runtime";
import type { Formatter } from "@/lib/replies/formatter";
import { sortBy } from "@/lib/shopping/ranking";
import { sum, zero } from "@/lib/travel/money";
import { fullNameOf } from "@/lib/travel/party";
import { beginningOf } from "@/lib/travel/travel-order";
import { type Journey, journeysOf } from "@/lib/trips/journey";
import { currentOrders, type JourneyOrder, standingOrders } from "@/lib/trips/orders";
import { isUpcoming, statusOf, wasBooked } from "@/lib/trips/status";
import type { JourneyView, TripList } from "./schema";
import { titleOf } from "./title";

/** A traveler's trips, from all their conversations, each on its own organization's clock. */
export async function listTrips(
  runtime: Runtime,
  userId: string,
  formatter: Formatter,
): Promise<TripList> {
  const views: JourneyView[] = [];
  for (const journey of await journeysOf(runtime.db, { ownerId: userId })) {
    const scope = await runtime.scopeFor(journey.organizationId);
    if (scope) views.push(viewOf(journey, scope.clock.now(), formatter));
  }
  const soonestFirst = sortBy(views, ({ parts }) =>
    Math.min(...parts.map(({ listing }) => Date.parse(beginningOf(listing)))),
  );
  const past = soonestFirst.filter((view) => !view.isUpcoming).reverse();
  return { trips: [...soonestFirst.filter((view) => view.isUpcoming), ...past] };
}

function viewOf(journey: Journey, now: Date, formatter: Formatter): JourneyView {
  const { id, conversationId, trips } = journey;
  const { currency } = trips[0].dueLater;
  const owed = trips.flatMap(({ refunds }) => refunds).filter((r) => r.status !== "succeeded");
  return {
    id,
    conversationId,
    title: formatter.write(titleOf(journey)),
    status: statusOf(journey),
    isUpcoming: isUpcoming(journey, now),
    wasBooked: wasBooked(journey),
    travelers: journey.travelers.map(fullNameOf),
    parts: currentOrders(journey).flatMap(summarizePart),
    charged: sum(trips.map(chargedOf), currency),
    refundDue: sum(
      owed.map(({ amount, status, outstanding = zero(currency) }) =>
        status === "failed" ? outstanding : amount,
      ),
      currency,
    ),
    dueLater: sum(
      standingOrders(journey).map(({ item }) => item.offer.price.dueLater),
      currency,
    ),
  };
}

export function summarizePart({ trip, item: { position } }: JourneyOrder): JourneyView["parts"] {
  const summary = summarizeTrip(trip).items[position];
  return summary ? [{ ...summary, id: `${trip.id}-${position}` }] : [];
}
