import type { EventOf, OrderFacts } from "@/lib/booking/trip-events";
import { say } from "@/lib/replies/statement";
import { withdrawQuote } from "../checkout/withdraw";
import { purchasesAskedFor } from "../planning/workers";
import type { State } from "../state";
import type { Turn } from "../turn/turn";

/** Brings the plan into line with what an agent's repair has left booked. */
export function recordRepair(turn: Turn, tripId: string, event: EventOf<"repaired">): void {
  const { state } = turn;
  if (!event.card) {
    forgetGivenUp(state, [...event.undone, ...event.byHand]);
    return;
  }
  const isOnScreen =
    state.survivors?.tripId === tripId ||
    purchasesAskedFor(turn).some(({ isConfirmed }) => !isConfirmed);
  if (event.isOver) {
    state.purchases = state.purchases.filter(
      ({ kind, isConfirmed }) => isConfirmed || !event.partIds.includes(`${kind}-1`),
    );
  }
  // The traveler has gone on to plan something else, which is no business of this trip.
  if (!isOnScreen) return;
  withdrawQuote(turn);
  turn.suggestions.length = 0;
  const kinds = [...new Set(event.leftovers.map(({ kind }) => kind))];
  state.survivors = event.canKeep ? { tripId, kinds } : undefined;
  if (event.canKeep) turn.suggest(say("tap.keepPart"), { type: "keep" });
  if (event.isOver) turn.suggest(say("desk.searchAgain"), { type: "retry_search" });
  // What is on show was to complete the trip as it stood before.
  state.aisles = {};
  state.isSettled = true;
}

/** Parts that were in doubt, and so have no cards left, turn out to be booked after all. */
export function confirmDoubts(state: State, parts: OrderFacts[]): void {
  for (const { kind } of parts.filter((part) => !state.aisles[part.kind])) {
    const purchase = state.purchases.findLast((candidate) => candidate.kind === kind);
    if (purchase) purchase.isConfirmed = true;
  }
}

function forgetGivenUp(state: State, parts: OrderFacts[]): void {
  for (const { kind, key } of parts) {
    const shelf = state.aisles[kind]?.shelf;
    if (!shelf?.cards.some(({ offer }) => offer.key === key)) continue;
    state.purchases = state.purchases.filter(({ queryKey }) => queryKey !== shelf.queryKey);
    delete state.aisles[kind];
  }
}
