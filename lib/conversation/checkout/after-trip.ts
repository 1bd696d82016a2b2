import type { TripFailureCause } from "@/lib/booking/failure";
import type { TripSummary } from "@/lib/booking/summary";
import type { EventOf, TripEvent } from "@/lib/booking/trip-events";
import { say } from "@/lib/replies/statement";
import { sameMoney, sum } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import { confirmDoubts, recordRepair } from "../handoff/after-repair";
import { refreshResults } from "../planning/refresh-results";
import { reportTrouble } from "../planning/report";
import { followReplacement, rememberPlan } from "../servicing/booked-plans";
import { openKinds, type State, selectedCard, selectedCards } from "../state";
import type { Turn } from "../turn/turn";
import { offerAlternatives, refreshCards } from "./alternatives";
import { review } from "./review";
import { singleUseSearch } from "./single-use-search";
import { withdrawQuote } from "./withdraw";

/** Only with these has the supplier said that the fare or rate is gone. */
const GONE: TripFailureCause[] = ["sold_out", "offer_expired"];

type Failed = EventOf<"rolled_back" | "needs_agent">;

/** Brings the plan into line with what a trip event says is now bought, and what is not. */
export function recordEvent(turn: Turn, trip: TripSummary, event: TripEvent): void {
  const { state } = turn;
  const { id: tripId } = trip;
  switch (event.type) {
    case "confirmed":
      confirmDoubts(state, event.parts);
      if (event.isChange && !state.changing) followReplacement(state, trip);
      else markBooked(state, trip);
      break;
    case "cancelled":
      break;
    case "needs_agent":
      markLeftOver(state, tripId, event);
      break;
    case "rolled_back":
      if (event.failure.cause === "stopped" && !event.isChange) clearChoices(state);
      break;
    case "repaired":
      recordRepair(turn, tripId, event);
      return;
    case "late_arrival_live":
      markInDoubt(state, [event.leftover.kind]);
      break;
    case "record_differs":
      for (const { what, part } of event.differences) {
        if (what === "cancelled" && part) release(state, part.kind);
      }
      return;
    default:
      return;
  }
  state.isSettled = true;
  state.changedChips = [];
  withdrawQuote(turn);
}

/** After a trip has failed: what can be booked instead, each part needing a new Confirm. */
export async function offerWayOn(
  turn: Turn,
  { type, failure, undone, isChange }: Failed,
): Promise<void> {
  const { state } = turn;
  if (isChange && !state.changing) return;
  if (isChange) turn.suggest(say("servicing.tapKeep"), { type: "keep_trip" });
  if (state.survivors) turn.suggest(say("tap.keepPart"), { type: "keep" });
  if (failure.cause === "stopped") return;
  const failed = selectedCards(state).filter(({ offer }) => offer.key === failure.offer?.key);
  const isFlightSpent = singleUseSearch(turn) && undone.some(({ kind }) => kind === "flight");
  if (isFlightSpent && failure.offer?.kind !== "flight") {
    for (const result of await refreshResults(turn, { flight: {} })) reportTrouble(turn, result);
  }
  if (failed.length > 0 && failure.cause !== "price_changed" && failure.cause !== "terms_changed") {
    await offerAlternatives(turn, failed, GONE.includes(failure.cause));
  } else if (type === "rolled_back") {
    await refreshCards(turn, failed);
    await review(turn);
  }
}

/** The booked cards stay, so that questions about them can still be answered. */
function markBooked(state: State, { journeyId }: TripSummary): void {
  const replaced = openKinds(state).filter((kind) => selectedCard(state, kind));
  state.purchases = state.purchases.filter(
    (purchase) => purchase.journeyId !== journeyId || !replaced.includes(purchase.kind),
  );
  for (const purchase of state.purchases) {
    if (!purchase.isConfirmed && state.survivors?.kinds.includes(purchase.kind)) {
      Object.assign(purchase, { isConfirmed: true, journeyId });
    }
  }
  state.survivors = undefined;
  for (const kind of openKinds(state)) {
    const card = selectedCard(state, kind);
    const aisle = state.aisles[kind];
    if (!card || !aisle) {
      delete state.aisles[kind];
      continue;
    }
    aisle.shelf = { ...aisle.shelf, cards: [card], hasMore: false, withheld: [] };
    state.purchases.push({ kind, queryKey: aisle.shelf.queryKey, isConfirmed: true, journeyId });
  }
  rememberPlan(state, journeyId);
}

function markLeftOver(state: State, tripId: string, event: EventOf<"needs_agent">): void {
  const kinds = [...new Set(event.leftovers.map(({ kind }) => kind))];
  // One room of two is no base on which to complete a trip, though it can be kept.
  const isWhole = kinds.every((kind) => {
    const total = selectedCard(state, kind)?.offer.price.total;
    const parts = event.leftovers.filter((part) => part.kind === kind).map((part) => part.total);
    return !total || sameMoney(total, sum(parts, total.currency));
  });
  const blocked = event.canKeep && isWhole ? kinds : [...new Set([...kinds, ...openKinds(state)])];
  state.survivors = event.canKeep ? { tripId, kinds } : undefined;
  markInDoubt(state, blocked);
}

function markInDoubt(state: State, kinds: Kind[]): void {
  for (const kind of kinds) {
    const queryKey = state.aisles[kind]?.shelf.queryKey;
    if (queryKey) state.purchases.push({ kind, queryKey, isConfirmed: false });
    delete state.aisles[kind];
  }
}

/** The supplier has cancelled it, so it may be bought again. */
function release(state: State, kind: Kind): void {
  const latest = state.purchases.findLast((purchase) => purchase.kind === kind);
  state.purchases = state.purchases.filter((purchase) => purchase !== latest);
  if (state.aisles[kind]?.shelf.queryKey === latest?.queryKey) delete state.aisles[kind];
}

function clearChoices({ aisles }: State): void {
  for (const aisle of Object.values(aisles)) aisle.selectedId = undefined;
}
