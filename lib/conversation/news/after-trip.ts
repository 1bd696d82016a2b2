import type { TripFailureCause } from "@/lib/booking/failure";
import type { TripSummary } from "@/lib/booking/summary";
import type { EventOf, OrderFacts, TripEvent } from "@/lib/booking/trip-events";
import { say } from "@/lib/replies/statement";
import { sameMoney, sum } from "@/lib/travel/money";
import { review } from "../checkout/review";
import { offerAlternatives, refreshCards } from "../search/alternatives";
import { refreshResults } from "../search/refresh-results";
import { reportTrouble } from "../search/report";
import { singleUseSearches } from "../search/single-use-search";
import { withPlanBooked, withReplacement } from "../state/booked-plans";
import { selectedCard, selectedCards, withoutChoices, withoutSearches } from "../state/cards";
import { isChanging } from "../state/phase";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { recordRepair } from "./after-repair";

/** Only with these has the supplier said that the fare or rate is gone. */
const GONE: TripFailureCause[] = ["sold_out", "offer_expired"];

/** Brings the state into line with what a trip event says is now bought, and what is not. */
export function recordEvent(turn: Turn, trip: TripSummary, event: TripEvent): void {
  if (event.type === "repaired") recordRepair(turn, trip.id, event);
  if (event.type === "record_differs") {
    const lost = event.differences.flatMap(
      ({ what, part }) => (what === "cancelled" && part) || [],
    );
    turn.state = lost.reduce(
      (state, { partId }) => released(state, trip.journeyId, partId),
      turn.state,
    );
  }
  const state = afterEnding(turn.state, trip, event);
  if (!state) return;
  turn.state = { ...state, isSettled: true, changedChips: [], checkpoints: [] };
  withdrawQuote(turn);
}

/** Undefined for an event that only reports progress. */
function afterEnding(state: State, trip: TripSummary, event: TripEvent): State | undefined {
  switch (event.type) {
    case "confirmed": {
      const sure = withDoubtsConfirmed(state, event.parts, trip.journeyId);
      return event.isChange && !isChanging(state)
        ? withReplacement(sure, trip)
        : withBooking(sure, trip.journeyId);
    }
    case "cancelled":
      return state;
    case "needs_agent":
      return withLeftovers(state, trip.id, event);
    case "rolled_back":
      return event.failure.cause === "stopped" && !event.isChange ? withoutChoices(state) : state;
    case "late_arrival_live":
      return inDoubt(state, [event.leftover.partId]);
    default:
      return undefined;
  }
}

/** After a trip has failed: what can be booked instead, each part needing a new Confirm. */
export async function offerWayOn(
  turn: Turn,
  { type, failure, undone, isChange }: EventOf<"rolled_back" | "needs_agent">,
): Promise<void> {
  const { state } = turn;
  if (isChange && !isChanging(state)) return;
  if (isChange) turn.suggest(say("servicing.tapKeep"), { type: "keep_trip" });
  if (state.survivors) turn.suggest(say("tap.keepPart"), { type: "keep" });
  if (failure.cause === "stopped") return;
  const failed = selectedCards(state).filter(({ offer }) => offer.key === failure.offer?.key);
  const spent = singleUseSearches(turn).filter(
    ({ partId }) =>
      partId !== failure.offer?.partId && undone.some((order) => order.partId === partId),
  );
  if (spent.length > 0) {
    const browsing = Object.fromEntries(spent.map(({ partId }) => [partId, {}]));
    for (const result of await refreshResults(turn, browsing)) reportTrouble(turn, result);
  }
  if (failed.length > 0 && failure.cause !== "price_changed" && failure.cause !== "terms_changed") {
    await offerAlternatives(turn, failed, GONE.includes(failure.cause));
  } else if (type === "rolled_back") {
    await refreshCards(turn, failed);
    await review(turn);
  }
}

/** The booked cards stay, so that questions about them can still be answered. */
function withBooking(state: State, journeyId: string): State {
  const bought = selectedCards(state).flatMap((card) => {
    const search = state.searches[card.partId];
    const results = search && { ...search.results, cards: [card], hasMore: false, withheld: [] };
    return search && results ? { partId: card.partId, search: { ...search, results } } : [];
  });
  const earlier = state.purchases
    .filter(
      (it) => it.journeyId !== journeyId || bought.every(({ partId }) => partId !== it.partId),
    )
    .map((it) =>
      !it.isConfirmed && state.survivors?.partIds.includes(it.partId)
        ? { ...it, isConfirmed: true, journeyId }
        : it,
    );
  const purchases = bought.map(({ partId, search }) => ({
    partId,
    queryKey: search.results.queryKey,
    isConfirmed: true,
    journeyId,
  }));
  const searches = Object.fromEntries(bought.map(({ partId, search }) => [partId, search]));
  return withPlanBooked(
    { ...state, searches, purchases: [...earlier, ...purchases], survivors: undefined },
    journeyId,
  );
}

/** Parts that were in doubt, and so have no cards left, turn out to be booked after all. */
function withDoubtsConfirmed(state: State, orders: OrderFacts[], journeyId: string): State {
  const doubted = orders
    .filter(({ partId }) => !state.searches[partId])
    .map(({ partId }) => state.purchases.findLast((it) => it.partId === partId && !it.isConfirmed));
  const purchases = state.purchases.map((it) =>
    doubted.includes(it) ? { ...it, isConfirmed: true, journeyId } : it,
  );
  return { ...state, purchases };
}

function withLeftovers(
  state: State,
  tripId: string,
  { leftovers, canKeep }: EventOf<"needs_agent">,
): State {
  const partIds = [...new Set(leftovers.map(({ partId }) => partId))];
  // One room of two is no base on which to complete a trip, though it can be kept.
  const isWhole = partIds.every((id) => {
    const total = selectedCard(state, id)?.offer.price.total;
    const left = leftovers.filter(({ partId }) => partId === id).map((order) => order.total);
    return !total || sameMoney(total, sum(left, total.currency));
  });
  const blocked = canKeep && isWhole ? partIds : Object.keys(state.searches);
  return inDoubt({ ...state, survivors: canKeep ? { tripId, partIds } : undefined }, blocked);
}

function inDoubt(state: State, partIds: string[]): State {
  const doubts = partIds.flatMap((partId) => {
    const queryKey = state.searches[partId]?.results.queryKey;
    return queryKey ? { partId, queryKey, isConfirmed: false } : [];
  });
  return { ...withoutSearches(state, partIds), purchases: [...state.purchases, ...doubts] };
}

/** The supplier has cancelled it, so it may be bought again. */
function released(state: State, journeyId: string, partId: string): State {
  const lost = state.purchases.findLast(
    (it) => it.partId === partId && (it.journeyId ?? journeyId) === journeyId,
  );
  const isOnShow = state.searches[partId]?.results.queryKey === lost?.queryKey;
  const purchases = state.purchases.filter((purchase) => purchase !== lost);
  return { ...withoutSearches(state, isOnShow ? [partId] : []), purchases };
}
