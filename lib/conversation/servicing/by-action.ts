import { journeysOf, kindsOf } from "@/lib/conversation/servicing/journeys";
import { say } from "@/lib/replies/statement";
import type { TripRequest } from "@/lib/travel/request";
import type { Question } from "@/lib/understanding/reading";
import type { Turn } from "../turn/turn";
import { askWhatToChange, beginChange, bookSeparately, keepAsBooked } from "./changing";
import { openExchange } from "./exchange";
import { journeyWith, quoteCancellation } from "./quotes";
import type { ServicingAction } from "./taps";

export async function serviceByAction(
  turn: Turn,
  action: Exclude<ServicingAction, { type: "cancel_trip" }>,
): Promise<void> {
  const { scope, state, conversationId } = turn;
  if (action.type === "keep_trip") return keepAsBooked(turn);
  if (action.type === "book_separately") return bookSeparately(turn);
  const tripId = (action.type === "change_trip" && action.tripId) || state.journeyId;
  const journey = tripId
    ? await journeyWith(turn, tripId)
    : (await journeysOf(scope.db, conversationId)).at(-1);
  if (!journey) return turn.say(say("servicing.nothingToChange"));
  if (action.type === "ask_exchange") return openExchange(turn, journey, state.request);
  const { kind } = action;
  if (kind && kindsOf(journey).includes(kind)) return beginChange(turn, journey, { kinds: [kind] });
  if (kind) turn.say(say("servicing.noSuchPart", { kind }));
  askWhatToChange(turn, journey);
}

/** A chip of a booked trip that is edited or removed asks for a change. False if none is in hand. */
export async function serviceByChip(
  turn: Turn,
  request: TripRequest,
  questions: Question[],
): Promise<boolean> {
  const { journeyId, changing } = turn.state;
  const journey = journeyId && (await journeyWith(turn, journeyId));
  if (!journey) return false;
  const kinds = kindsOf(journey).filter((kind) => !request[kind]);
  if (kinds.length > 0 && !changing) await quoteCancellation(turn, { tripId: journey.id, kinds });
  else await beginChange(turn, journey, { request, questions, kinds: [] });
  return true;
}
