import type { Survey } from "@/lib/shopping/fare-survey";
import { ownFares } from "@/lib/shopping/fare-survey";
import { BATCH_SIZE } from "@/lib/shopping/shop";
import type { Money } from "@/lib/travel/money";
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
    // No search says what a bag costs, so all days and airports are compared without.
    search: { ...search, bags: undefined },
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

/** The lowest total of the flight as it stands, on the same footing as a survey's. */
export async function ownLowestOf(turn: Turn, flight: FlightPart): Promise<Money | undefined> {
  const survey = turn.state.plan.bags && surveyOf(turn, flight);
  if (!survey) return turn.state.searches[flight.id]?.results.lowestTotal;
  return (await ownFares(survey))[0]?.total;
}
