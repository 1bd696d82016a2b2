import type { QuoteSummary } from "@/lib/booking/summary";
import { toJson } from "@/lib/booking/to-json";
import { orderFactsOf } from "@/lib/booking/trip/account";
import { openCase } from "@/lib/cases/cases";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import type { Journey } from "@/lib/trips/journey";
import { standingOrders } from "@/lib/trips/orders";
import { bookedPlanOf, takenUp } from "../state/booked-plans";
import { selectedCards } from "../state/cards";
import { isChanging } from "../state/phase";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { leadTripOf } from "./journeys";

/** A reissue keeps a ticket's value, and no supplier here does one by API. */
export function offerExchange(turn: Turn, { cancels }: QuoteSummary): void {
  if (!cancels.some(({ listing, penalty }) => listing.kind === "flight" && penalty.minor > 0))
    return;
  turn.say(say("servicing.exchangeHint"));
  turn.suggest(say("servicing.tapExchange"), { type: "ask_exchange" });
}

/** Gives an agent what is booked and what is wanted instead, so that nothing need be repeated. */
export function openExchange(turn: Turn, journey: Journey, wanted: Plan): void {
  const { scope, state, conversationId } = turn;
  const trip = leadTripOf(journey);
  const chosen = (isChanging(state) ? selectedCards(state) : []).map(({ offer }) => {
    return { name: nameOf(offer), supplier: offer.supplier, total: offer.price.total };
  });
  const details = toJson({
    tripId: trip.id,
    booked: standingOrders(journey).map(({ item }) => orderFactsOf(item)),
    wanted: summarizeRequest(wanted),
    chosen,
  });
  const booked = bookedPlanOf(state, journey.id);
  if (booked) turn.state = takenUp(state, booked);
  withdrawQuote(turn);
  turn.writes.push(async (tx) => {
    const about = { conversationId, subjectId: trip.caseSubjectId, reason: "exchange" } as const;
    const { reference } = await openCase(tx, scope, { ...about, details });
    turn.say(say("servicing.exchangeAsked", { reference }));
  });
}
