import { nudgeTrip } from "@/lib/booking/engine/trip-control";
import { isUnderWay } from "@/lib/booking/trip/trip";
import { say } from "@/lib/replies/statement";
import { issueQuote } from "../checkout/issue-quote";
import { renewReplacement } from "../disruption/respond";
import { keepAsBooked } from "../servicing/changing";
import { renewCancellation } from "../servicing/quote-cancellation";
import { cardsOf, withoutChoices } from "../state/cards";
import { isBooked, isChanging } from "../state/phase";
import type { Next, Turn } from "../turn/turn";
import { tripStatusLines } from "./ask-booking";
import type { Handler } from "./outcome";
import { aside, doing } from "./outcome";
import { selectOptions } from "./select-options";

// The ways to the review. None of them is consent: only Confirm is.

export const reviewAgain: Handler<"review"> = () => ({ effect: renewQuote });

/** Prices whatever quote is open afresh: a cancellation, a replacement or the choices. */
export async function renewQuote(turn: Turn): Promise<Next> {
  turn.update({ quotedFor: undefined });
  if ((await renewCancellation(turn)) || (await renewReplacement(turn))) return "done";
  return turn.state.asked.length > 0 ? "search" : "review";
}

/** "Book it" chooses the card in view, and opens the review. */
export const agree: Handler<"agree"> = (state, { toBook }, context) => {
  const { quote } = context.booking;
  if (context.isEdited) return { say: [[say("checkout.notBooking")]] };
  if (quote?.purpose === "cancel") {
    return doing("done", (turn) => {
      turn.say(say("servicing.wordsCancelNothing"));
      turn.keepSuggestions();
    });
  }
  if (state.quotedFor || quote) return aside(say("checkout.wordsAreNotConsent"));
  const cards = isBooked(state) ? [] : cardsOf(state);
  const isSettledOn = cards.length > 0 && (state.focusIds.length === 1 || cards.length === 1);
  if (toBook && isSettledOn) return selectOptions(state, { type: "select", refs: [{}] }, context);
  return aside(toBook && cards.length > 0 && say("checkout.notBooking"));
};

/** "No" drops a change or a cancellation that has been quoted, and otherwise changes nothing. */
export const decline: Handler<"decline"> = (state, _, { booking }) =>
  isChanging(state) || booking.quote?.purpose === "cancel"
    ? { effect: keepAsBooked }
    : aside(say("chat.okay"), !!state.quotedFor && say("checkout.notBooking"));

export const keepSurvivors: Handler<"keep"> = (state) => {
  const { survivors, manifest } = state;
  if (!survivors || !manifest) return { say: [[say("checkout.nothingToKeep")]], next: "done" };
  const checkout = { cards: [], manifest, subject: survivors.tripId };
  return { state: withoutChoices(state), ...doing("done", (turn) => issueQuote(turn, checkout)) };
};

export const checkPayment: Handler<"check_payment"> = (_state, _command, { booking: { trip } }) => {
  if (!trip || !isUnderWay(trip)) return { say: tripStatusLines(trip), next: "done" };
  return doing("done", (turn) => {
    turn.say(say("checkout.checkingPayment"));
    turn.afterCommit.push(() => nudgeTrip(turn.scope, trip.id));
  });
};
