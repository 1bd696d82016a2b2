import { acceptQuote } from "@/lib/booking/accept-quote";
import { tripCheckEntry } from "@/lib/booking/check-quote";
import { quoteStateOf } from "@/lib/booking/quote-store";
import { startTrip } from "@/lib/booking/trip-control";
import { findingStatement } from "@/lib/replies/finding-statements";
import { say } from "@/lib/replies/statement";
import { discardOffers } from "@/lib/shopping/cached-offers";
import type { Action } from "../action";
import { renewReplacement } from "../disruption/respond";
import { advance } from "../planning/advance";
import { isCancelQuoted } from "../servicing/changing";
import { renewCancellation } from "../servicing/quotes";
import type { Turn } from "../turn/turn";
import { issueQuote } from "./quote";
import { review } from "./review";
import { singleUseSearch } from "./single-use-search";

/** The only way to a booking or a cancellation: the Confirm action, for one exact quote held on the server. */
export async function confirm(
  turn: Turn,
  { quoteId, paymentMethod }: Extract<Action, { type: "confirm" }>,
): Promise<void> {
  const { scope, state, conversationId } = turn;
  state.quotedFor = undefined;
  const standing = await quoteStateOf(scope, conversationId, quoteId);
  if (standing.kind === "expired") {
    turn.say(say("checkout.quoteExpired"));
    return renewQuote(turn);
  }
  const isCancelling = await isCancelQuoted(turn);
  turn.writes.push(async (tx) => {
    const acceptance = await acceptQuote(tx, scope, { conversationId, quoteId, paymentMethod });
    if (acceptance.kind === "refused") {
      if (acceptance.reason === "trip_check") {
        turn.audit(tripCheckEntry(acceptance.findings, true));
        turn.say(say("check.stopped"), ...acceptance.findings.map(findingStatement));
      } else turn.say(say("checkout.quoteExpired"));
      turn.suggest(say("tap.review"), { type: "review" });
      return;
    }
    state.isSettled = false;
    turn.say(say(isCancelling ? "servicing.started" : "checkout.bookingStarted"));
    const spent = isCancelling ? undefined : singleUseSearch(turn);
    if (spent) turn.afterCommit.push(() => discardOffers(scope, spent));
    const tripIds = acceptance.kind === "accepted" ? acceptance.tripIds : [];
    for (const tripId of tripIds) turn.afterCommit.push(() => startTrip(scope, tripId));
  });
}

export async function renewQuote(turn: Turn): Promise<void> {
  turn.state.quotedFor = undefined;
  if ((await renewCancellation(turn)) || (await renewReplacement(turn))) return;
  return turn.state.asked.length > 0 ? advance(turn) : review(turn);
}

/** Asks for a quote for only what a failed trip left bought. */
export async function keepSurvivors(turn: Turn): Promise<void> {
  const { survivors, manifest } = turn.state;
  if (!survivors || !manifest) return turn.say(say("checkout.nothingToKeep"));
  for (const aisle of Object.values(turn.state.aisles)) aisle.selectedId = undefined;
  await issueQuote(turn, { cards: [], manifest, subject: survivors.tripId });
}
