import type { EventOf, OrderFacts } from "@/lib/booking/trip-events";
import { say } from "@/lib/replies/statement";
import { purchasesAskedFor } from "../search/workers";
import { withoutSearches } from "../state/cards";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";

/** Brings the state into line with what an agent's repair has left booked. */
export function recordRepair(turn: Turn, tripId: string, event: EventOf<"repaired">): void {
  if (!event.card) {
    turn.state = [...event.undone, ...event.byHand].reduce(withoutGivenUp, turn.state);
    return;
  }
  const { survivors, purchases } = turn.state;
  const isOnScreen =
    survivors?.tripId === tripId || purchasesAskedFor(turn).some(({ isConfirmed }) => !isConfirmed);
  if (event.isOver) {
    turn.update({
      purchases: purchases.filter(
        ({ partId, isConfirmed }) => isConfirmed || !event.partIds.includes(partId),
      ),
    });
  }
  // The traveler has gone on to plan something else, which is no business of this trip.
  if (!isOnScreen) return;

  withdrawQuote(turn);
  turn.suggestions.length = 0;
  if (event.canKeep) turn.suggest(say("tap.keepPart"), { type: "keep" });
  if (event.isOver) turn.suggest(say("desk.searchAgain"), { type: "retry_search" });
  const partIds = [...new Set(event.leftovers.map(({ partId }) => partId))];
  // What was on show was to complete the trip as it stood before.
  turn.update({
    survivors: event.canKeep ? { tripId, partIds } : undefined,
    searches: {},
    isSettled: true,
  });
}

function withoutGivenUp(state: State, { partId, key }: OrderFacts): State {
  const results = state.searches[partId]?.results;
  if (!results?.cards.some(({ offer }) => offer.key === key)) return state;
  const purchases = state.purchases.filter(({ queryKey }) => queryKey !== results.queryKey);
  return { ...withoutSearches(state, [partId]), purchases };
}
