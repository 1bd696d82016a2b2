import { openQuoteOf } from "@/lib/booking/quote-store";
import { holdingsOf, type Journey, kindsOf } from "@/lib/conversation/servicing/journeys";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { hasBegun } from "@/lib/servicing/has-begun";
import { subjectOf } from "@/lib/shopping/identity";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import type { Preference } from "@/lib/travel/preference";
import type { TripRequest } from "@/lib/travel/request";
import type { Reading } from "@/lib/understanding/reading";
import { withdrawQuote } from "../checkout/withdraw";
import { advance } from "../planning/advance";
import { changeRequest } from "../planning/change-request";
import { resume } from "../responding/moves";
import type { State } from "../state";
import type { Turn } from "../turn/turn";
import { bookedPlanOf, endChanging, takeUp } from "./booked-plans";
import { openExchange } from "./exchange";
import { suggestServicing } from "./taps";

type Wish = Partial<Pick<Reading, "request" | "questions">> & {
  /** The parts to replace even if nothing about them has been changed. */
  kinds: Kind[];
  preference?: Preference;
};

/**
 * Shops for the journey's plan as altered. Whatever that asks for that is not what was bought is
 * searched for again, so a hotel and a car follow the flight just as they do before a booking.
 */
export async function beginChange(turn: Turn, journey: Journey, wish: Wish): Promise<void> {
  const { state } = turn;
  const booked = bookedPlanOf(state, journey.id);
  if (!booked) return openExchange(turn, journey, wish.request);
  if (state.journeyId !== journey.id) takeUp(state, booked);
  const { request = state.request, questions = state.questions, preference } = wish;
  const now = turn.scope.clock.now().getTime();
  if (journey.holdings.some(({ item }) => hasBegun(item, now))) {
    turn.say(say("servicing.hasBegun"));
    return openExchange(turn, journey, request);
  }
  const isFirst = !state.changing;
  const { altered, unwanted } = noteChange(state, journey, booked.request, { ...wish, request });
  const { manifest, policy } = journey.holdings[0].trip;
  if (isFirst) Object.assign(state, { manifest, policy });
  const isAddition = kindSchema.options.some((kind) => request[kind] && !booked.request[kind]);
  const replaces = altered.length + unwanted.length > 0 || !isAddition;
  if (isFirst && replaces) turn.say(say("servicing.changing"));
  turn.suggest(say("servicing.tapKeep"), { type: "keep_trip" });
  if (isFirst && replaces && unwanted.length === 0) {
    turn.suggest(say("servicing.tapSeparate"), { type: "book_separately" });
  }
  changeRequest(turn, request, questions);
  await advance(turn, Object.fromEntries(wish.kinds.map((kind) => [kind, { preference }])));
}

/** `unwanted` are the parts to be replaced by something else for the very same days. */
function noteChange(
  state: State,
  journey: Journey,
  booked: TripRequest,
  { request, kinds }: { request: TripRequest; kinds: Kind[] },
): { altered: Kind[]; unwanted: Kind[] } {
  const altered = kindsOf(journey).filter(
    (kind) => digestOf([request[kind]]) !== digestOf([booked[kind]]),
  );
  const unwanted = altered.some((kind) => request[kind]) ? [] : kinds;
  const ruledOut = [
    ...journey.holdings.map(({ item }) => item.sale.key),
    ...holdingsOf(journey, unwanted).map(({ item }) => subjectOf(item.offer)),
  ];
  const earlier = state.changing ?? { kinds: [], ruledOut: [] };
  state.changing = {
    kinds: [...new Set([...earlier.kinds, ...altered, ...unwanted])],
    ruledOut: [...new Set([...earlier.ruledOut, ...ruledOut])],
  };
  state.ruledOut = [...new Set([...state.ruledOut, ...ruledOut])];
  for (const kind of unwanted) delete state.aisles[kind];
  // The same hotel or car may be had on other days. The same flight never is.
  if (!earlier.kinds.includes("flight") && altered.includes("flight")) delete state.aisles.flight;
  return { altered, unwanted };
}

export function askWhatToChange(turn: Turn, journey: Journey): void {
  const booked = bookedPlanOf(turn.state, journey.id);
  if (booked && turn.state.journeyId !== journey.id) takeUp(turn.state, booked);
  withdrawQuote(turn);
  turn.say(say("servicing.whatToChange"));
  for (const kind of kindsOf(journey)) {
    turn.suggest(say("servicing.tapChange", { kind }), {
      type: "change_trip",
      tripId: journey.id,
      kind,
    });
  }
  turn.suggest(say("servicing.tapWeekLater"));
}

/** Drops a change or a cancellation that has not been confirmed. */
export async function keepAsBooked(turn: Turn): Promise<void> {
  const { state } = turn;
  const booked = bookedPlanOf(state, state.journeyId);
  withdrawQuote(turn);
  turn.say(say(state.bookedPlans.length > 0 ? "servicing.kept" : "checkout.nothingBooked"));
  if (booked) {
    takeUp(state, booked);
    return suggestServicing(turn, booked.journeyId);
  }
  state.isSettled = false;
  return resume(turn);
}

/** What looked like a change was one more trip. */
export function bookSeparately(turn: Turn): Promise<void> {
  endChanging(turn.state);
  turn.state.journeyId = undefined;
  turn.state.quotedFor = undefined;
  return advance(turn);
}

export async function isCancelQuoted({ scope, conversationId }: Turn): Promise<boolean> {
  const quote = await openQuoteOf(scope.db, conversationId);
  return quote !== undefined && "cancels" in quote;
}
