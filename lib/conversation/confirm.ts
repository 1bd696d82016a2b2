import { acceptQuote } from "@/lib/booking/checkout/accept-quote";
import { tripCheckEntry } from "@/lib/booking/checkout/check-quote";
import { startTrip } from "@/lib/booking/engine/trip-control";
import { quoteStateOf, withdrawQuotes } from "@/lib/booking/quote-store";
import { currentBooking } from "@/lib/booking/trip/current-booking";
import type { ActionOf } from "@/lib/commands/action";
import { findingStatement } from "@/lib/replies/finding-statements";
import { say } from "@/lib/replies/statement";
import { discardOffers } from "@/lib/shopping/cached-offers";
import { tellToWait } from "./handlers/cancel-trip";
import { renewQuote } from "./handlers/go-to-review";
import { singleUseSearches } from "./search/single-use-search";
import { isInProgress } from "./state/phase";
import { takeStep } from "./steps/next-step";
import type { Turn } from "./turn/turn";

/** The only way to a booking or a cancellation: Confirm, for one exact quote held on the server. */
export async function confirm(
  turn: Turn,
  { quoteId, paymentMethod }: ActionOf<"confirm">,
): Promise<void> {
  const { scope, conversationId } = turn;
  const booking = await currentBooking(scope.db, conversationId);
  if (isInProgress(booking)) return tellToWait(turn, booking);
  turn.update({ quotedFor: undefined, changedChips: [], unheard: [], awaitsReasonFor: undefined });
  if ((await quoteStateOf(scope, conversationId, quoteId)).kind === "expired") {
    turn.say(say("checkout.quoteExpired"));
    return takeStep(turn, await renewQuote(turn));
  }
  const isCancelling = booking.quote?.purpose === "cancel";
  turn.writes.push(async (tx) => {
    const acceptance = await acceptQuote(tx, scope, { conversationId, quoteId, paymentMethod });
    if (acceptance.kind === "refused") {
      if (acceptance.reason === "trip_check") {
        turn.audit(tripCheckEntry(acceptance.findings, true));
        turn.say(say("check.stopped"), ...acceptance.findings.map(findingStatement));
        await withdrawQuotes(tx, conversationId);
      } else {
        turn.say(say("checkout.quoteExpired"));
      }
      return turn.suggest(say("tap.review"), { type: "review" });
    }
    turn.update({ isSettled: false, checkpoints: [] });
    turn.say(say(isCancelling ? "servicing.started" : "checkout.bookingStarted"));
    for (const { supplier, queryKey } of isCancelling ? [] : singleUseSearches(turn)) {
      turn.afterCommit.push(() => discardOffers(scope, { supplier, queryKey }));
    }
    const tripIds = acceptance.kind === "accepted" ? acceptance.tripIds : [];
    for (const tripId of tripIds) turn.afterCommit.push(() => startTrip(scope, tripId));
  });
}
