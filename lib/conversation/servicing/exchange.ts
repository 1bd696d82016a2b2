import type { QuoteSummary } from "@/lib/booking/summary";
import { toJson } from "@/lib/booking/to-json";
import { orderFactsOf } from "@/lib/booking/trip/account";
import { openCase } from "@/lib/cases/cases";
import type { Journey } from "@/lib/conversation/servicing/journeys";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { TripRequest } from "@/lib/travel/request";
import { summarizeRequest } from "@/lib/travel/request-summary";
import { withdrawQuote } from "../checkout/withdraw";
import { selectedCards } from "../state";
import type { Turn } from "../turn/turn";
import { bookedPlanOf, takeUp } from "./booked-plans";

/** A reissue keeps a ticket's value, and no supplier here does one by API. */
export function offerExchange(turn: Turn, { cancels }: QuoteSummary): void {
  if (!cancels.some(({ listing, penalty }) => listing.kind === "flight" && penalty.minor > 0))
    return;
  turn.say(say("servicing.exchangeHint"));
  turn.suggest(say("servicing.tapExchange"), { type: "ask_exchange" });
}

/** Gives an agent what is booked and what is wanted instead, so that nothing need be repeated. */
export function openExchange(turn: Turn, journey: Journey, wanted?: TripRequest): void {
  const { scope, state, conversationId } = turn;
  const { trip } = journey.holdings[0];
  const chosen = (state.changing ? selectedCards(state) : []).map(({ offer }) => {
    return { name: nameOf(offer), supplier: offer.supplier, total: offer.price.total };
  });
  const details = toJson({
    tripId: trip.id,
    booked: journey.holdings.map(({ item }) => orderFactsOf(item)),
    wanted: wanted && summarizeRequest(wanted),
    chosen,
  });
  const booked = bookedPlanOf(state, journey.id);
  if (booked) takeUp(state, booked);
  withdrawQuote(turn);
  turn.writes.push(async (tx) => {
    const about = { conversationId, subjectId: trip.caseSubjectId, reason: "exchange" } as const;
    const { reference } = await openCase(tx, scope, { ...about, details });
    turn.say(say("servicing.exchangeAsked", { reference }));
  });
}
