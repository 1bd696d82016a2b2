import { openQuoteOf } from "@/lib/booking/quote-store";
import { calendarPath } from "@/lib/itinerary/paths";
import { say } from "@/lib/replies/statement";
import { nextLookAt } from "@/lib/servicing/watch/check-hold";
import { type Disruption, moveDisruption } from "@/lib/servicing/watch/disruptions";
import { handToDesk } from "@/lib/servicing/watch/endings";
import { listOptions, suggestWaysOn } from "../disruption/offer";
import { adjustFor, quoteReplacement } from "../disruption/rebook";
import { tellOfRelease } from "../disruption/respond";
import { journeyPhrase, refundPromise, whatHappened } from "../disruption/words";
import { isBookingUnderWay } from "../turn/booking";
import type { Turn } from "../turn/turn";
import { mailWhatWasSaid } from "./mail-news";

// The messages that the watch sends unasked. Each commits with its mail and the disruption's stage.

export async function tellOfRetime(turn: Turn, disruption: Disruption): Promise<void> {
  const { trip, item } = disruption;
  turn.say(...whatHappened(disruption));
  turn.say(!item.isRefundOwed && say("disruption.stands"));
  turn.link(say("itinerary.calendarLink"), calendarPath(trip.journeyId));
  turn.keepSuggestions();
  mailWhatWasSaid(turn, trip.id, "retimed");
  turn.writes.push((tx) => moveDisruption(tx, disruption, { stage: "closed", dueAt: null }));
}

/** With `isPlain` it asks no supplier, so nothing can keep the news from the traveler. */
export async function tellOfOffer(
  turn: Turn,
  disruption: Disruption,
  isPlain = false,
): Promise<void> {
  const { trip, options, finding } = disruption;
  turn.newMessage({ tone: "warning" });
  turn.say(
    finding.lostHold !== undefined && say("disruption.holdLost", { name: finding.lostHold }),
    ...whatHappened(disruption),
  );
  const rank = await listOptions(turn, disruption);
  const best = isPlain || !rank ? undefined : options[rank - 1];
  const adjustments = best ? await adjustFor(turn, disruption, best) : [];
  turn.say(refundPromise(disruption, turn.scope.clock.now().getTime()), say("disruption.consent"));
  if (options.length === 0 && finding.cause !== "long_delay") return handOver(turn, disruption);

  mailWhatWasSaid(turn, trip.id, "disrupted");
  const dueAt = await nextLookAt(turn.scope, disruption);
  turn.writes.push((tx) => moveDisruption(tx, disruption, { stage: "offered", dueAt }));
  let isQuoted = false;
  if (best && (await isIdle(turn))) {
    // The review card shows the quote, so its words would only repeat the list.
    turn.newMessage({ tone: "plain" });
    isQuoted = await quoteReplacement(turn, disruption, best, adjustments);
    turn.messages.pop();
    turn.suggestions.length = 0;
  }
  if (isQuoted && rank) turn.say(say("disruption.reviewBelow", { rank }));
  suggestWaysOn(turn, disruption, isQuoted ? rank : undefined);
}

/** The time is up, and any seat has been given back. */
export async function tellOfLapse(turn: Turn, disruption: Disruption): Promise<void> {
  turn.newMessage({ tone: "warning" });
  turn.say(say("disruption.lapsed", { journey: journeyPhrase(disruption) }));
  await tellOfRelease(turn, disruption);
  if (disruption.finding.cause !== "long_delay") {
    turn.add(say("disruption.stillOpen"));
    return handOver(turn, disruption);
  }
  turn.add(say("disruption.kept"));
  turn.writes.push((tx) => moveDisruption(tx, disruption, { stage: "closed", dueAt: null }));
}

function handOver(turn: Turn, disruption: Disruption): void {
  suggestWaysOn(turn, { ...disruption, stage: "lapsed" });
  turn.writes.push(async (tx) => {
    await moveDisruption(tx, disruption, { stage: "lapsed", dueAt: null });
    const reference = await handToDesk(tx, turn.scope, disruption);
    turn.say(say("trip.caseOpened", { reference }));
    mailWhatWasSaid(turn, disruption.trip.id, "disrupted");
  });
}

/** A quote of the watch's own must not take the place of something that the traveler is doing. */
async function isIdle(turn: Turn): Promise<boolean> {
  const { scope, state, conversationId } = turn;
  if (!state.isSettled || (await isBookingUnderWay(turn))) return false;
  const quote = await openQuoteOf(scope.db, conversationId);
  return !quote || Date.parse(quote.expiresAt) <= scope.clock.now().getTime();
}
