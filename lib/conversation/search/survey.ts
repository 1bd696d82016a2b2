import type { Survey } from "@/lib/shopping/fare-survey";
import { BATCH_SIZE } from "@/lib/shopping/shop";
import type { FlightPart } from "@/lib/travel/plan";
import { flightSearch } from "../state/searches";
import type { Turn } from "../turn/turn";

/** Prices a flight as it might be, under the turn's own policy, party and search budget. */
export function surveyOf(turn: Turn, flight: FlightPart): Survey | undefined {
  const { scope, state, policy, conversationId } = turn;
  // Flights that are to be kept belong to one day and route.
  const legs = flight.legs.map(({ flightNumbers, ...leg }) => leg);
  const search = flightSearch(state, { ...flight, legs }, scope);
  if (!search) return undefined;
  return {
    search,
    criteria: { policy, currency: scope.currency, count: BATCH_SIZE, ruledOut: state.ruledOut },
    context: {
      scope,
      conversationId,
      begin: (task) => turn.begin(task),
      spendSearch: () => turn.spendSearch(),
      audit: (...entries) => turn.audit(...entries),
    },
  };
}
