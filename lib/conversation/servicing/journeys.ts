import { loadTrips } from "@/lib/booking/trip/store";
import { standingItems, type Trip, type TripItem } from "@/lib/booking/trip/trip";
import type { Transaction } from "@/lib/platform/database/client";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import { journeyFrom } from "@/lib/trips/journey";
import { hasLooseEnd } from "@/lib/trips/status";

/** One order that stands, and the trip that paid for it. */
export type Holding = { trip: Trip; item: TripItem };

/** What a traveler calls a trip: the first booking, as the changes since have left it. */
export type Journey = {
  id: string;
  tripIds: string[];
  holdings: [Holding, ...Holding[]];
  /** A change to it failed with something bought, or perhaps bought, which a person now has. */
  hasLooseEnd: boolean;
};

/** The conversation's journeys of which something stands, the last to be confirmed for last. */
export async function journeysOf(db: Transaction, conversationId: string): Promise<Journey[]> {
  const trips = await loadTrips(db, { conversationId });
  const ids = [...new Set(trips.map(({ journeyId }) => journeyId).reverse())].reverse();
  return ids.flatMap((id): Journey[] => {
    const own = trips.filter(({ journeyId }) => journeyId === id);
    const [first, ...rest] = own
      .flatMap((trip) => standingItems(trip).map((item) => ({ trip, item })))
      .toSorted((a, b) => rankOf(a) - rankOf(b));
    return first
      ? [
          {
            id,
            tripIds: own.map((trip) => trip.id),
            holdings: [first, ...rest],
            hasLooseEnd: hasLooseEnd(journeyFrom([first.trip, ...own])),
          },
        ]
      : [];
  });
}

export function kindsOf({ holdings }: Journey): Kind[] {
  return [...new Set(holdings.map(({ item }) => item.offer.kind))];
}

export function holdingsOf({ holdings }: Journey, kinds: readonly Kind[]): Holding[] {
  return holdings.filter(({ item }) => kinds.includes(item.offer.kind));
}

function rankOf({ item }: Holding): number {
  return kindSchema.options.indexOf(item.offer.kind);
}
