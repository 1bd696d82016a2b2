import { openQuoteOf } from "@/lib/booking/quote-store";
import type { CommandOf } from "@/lib/commands/command";
import { say } from "@/lib/replies/statement";
import {
  type Disruption,
  moveDisruption,
  undecidedDisruptions,
} from "@/lib/servicing/watch/disruptions";
import { closeDisruption, keepDelayedFlight } from "@/lib/servicing/watch/endings";
import { holdsOf, seatHeldFor } from "@/lib/servicing/watch/holds";
import { findReplacements, firstDayOf } from "@/lib/servicing/watch/replacements";
import { routeAhead } from "@/lib/servicing/watch/route-ahead";
import { sortBy } from "@/lib/shopping/ranking";
import { lastSegmentOf } from "@/lib/travel/offer";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween, localDayOf } from "@/lib/travel/time";
import { quoteCancellation } from "../servicing/quote-cancellation";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { listOptions, suggestWaysOn } from "./offer";
import { adjustFor, quoteReplacement } from "./rebook";
import { refundPromise, standInName, standInOf, struckSliceOf, whatHappened } from "./words";

export async function respondToDisruption(
  turn: Turn,
  action: CommandOf<"disruption">,
): Promise<void> {
  const undecided = await undecidedDisruptions(turn.scope.db, turn.conversationId);
  const disruption = undecided.find(({ id }) => id === action.disruptionId);
  if (!disruption) return turn.say(say("disruption.nothingPending"));
  switch (action.choice) {
    case "rebook":
      return rebook(turn, disruption, action.rank);
    case "search":
      return searchAgain(
        turn,
        disruption,
        action.day && withinWindow(turn, disruption, action.day),
      );
    case "keep":
      return keepFlight(turn, disruption);
    case "refund":
      await quoteCancellation(turn, disruption.trip.id, { partIds: [disruption.item.partId] });
      turn.suggest(say("servicing.tapCancel", { kind: "trip" }), {
        type: "cancel_trip",
        tripId: disruption.trip.id,
      });
      return suggestWaysOn(turn, disruption, "refund");
  }
}

/** The agency's own rule, and the usual reach of an airline's waiver. */
const WINDOW_DAYS = 3;

/** The nearest day that a replacement may be on. A day beyond the limit is told the limit. */
function withinWindow(turn: Turn, disruption: Disruption, day: Day): Day {
  const booked = localDayOf(struckSliceOf(disruption).segments[0].departure.at);
  const soonest = firstDayOf(routeAhead(disruption.finding, turn.scope.clock.now().getTime()));
  const first = addDays(booked, Math.max(-WINDOW_DAYS, daysBetween(booked, soonest)));
  const last = addDays(booked, WINDOW_DAYS);
  const nearest = day < first ? first : day > last ? last : day;
  if (nearest !== day) {
    const days = { first: { day: first }, last: { day: last }, day: { day } };
    turn.say(say("disruption.window", { days: WINDOW_DAYS, ...days }));
  }
  return nearest;
}

async function rebook(turn: Turn, disruption: Disruption, rank = 1): Promise<void> {
  const option = disruption.options[rank - 1];
  if (!option) return searchAgain(turn, disruption);
  const adjustments = await adjustFor(turn, disruption, option);
  if (await quoteReplacement(turn, disruption, option, adjustments)) {
    return suggestWaysOn(turn, { ...disruption, stage: "offered" }, rank);
  }
  // A supplier that only failed to answer has left a tap to try again.
  if (turn.suggestions.length > 0) {
    turn.suggestions.length = 0;
    return suggestWaysOn(turn, disruption);
  }
  turn.messages.length = 0;
  turn.say(say("disruption.gone", { name: standInName(disruption, option) }));
  return searchAgain(turn, disruption);
}

/** Lists what is on sale now. It holds nothing more, and a seat that is held stays on the list. */
async function searchAgain(turn: Turn, disruption: Disruption, day?: Day): Promise<void> {
  const hold = await seatHeldFor(turn.scope, disruption);
  const held = disruption.options.filter(({ key }) => key === hold?.offer.key);
  const { options: found } = await findReplacements(turn, disruption, day);
  const arrivalOf = (offer: (typeof found)[number]): string =>
    lastSegmentOf(standInOf(disruption, offer)).arrival.at;
  const nameAndTime = (offer: (typeof found)[number]): string =>
    standInName(disruption, offer) + arrivalOf(offer);
  const others = found.filter((offer) => !held.map(nameAndTime).includes(nameAndTime(offer)));
  const options = sortBy([...held, ...others], (offer) => Date.parse(arrivalOf(offer)));
  const listed: Disruption = { ...disruption, options, stage: "offered" };

  withdrawQuote(turn);
  turn.say(day && found.length === 0 ? say("disruption.noneThatDay", { day: { day } }) : undefined);
  if (!day || options.length > 0) await listOptions(turn, listed);
  turn.say(refundPromise(disruption, turn.scope.clock.now().getTime()), say("disruption.consent"));
  suggestWaysOn(turn, listed);
  turn.writes.push((tx) => moveDisruption(tx, disruption, { options }));
}

async function keepFlight(turn: Turn, disruption: Disruption): Promise<void> {
  if (disruption.finding.cause !== "long_delay") {
    turn.say(...whatHappened(disruption), say("disruption.stillOpen"));
    return suggestWaysOn(turn, disruption);
  }
  withdrawQuote(turn);
  await keepDelayedFlight(turn.scope, disruption);
  await closeDisruption(turn.scope, disruption);
  turn.say(say("disruption.kept"));
  await tellOfRelease(turn, disruption);
}

export async function tellOfRelease(turn: Turn, disruption: Disruption): Promise<void> {
  const last = (await holdsOf(turn.scope.db, disruption.id)).at(-1);
  const wasOffered = disruption.options.some(({ key }) => key === last?.offer.key);
  if (last?.status !== "released" || !wasOffered) return;
  turn.add(say("disruption.released", { name: standInName(disruption, last.offer) }));
}

/** The disruption, and the number of its option, that the conversation's open quote is for. */
export async function quotedReplacement({
  scope,
  conversationId,
}: Turn): Promise<{ disruption: Disruption; rank: number } | undefined> {
  const quote = await openQuoteOf(scope.db, conversationId);
  if (!quote || !("items" in quote) || !quote.replaces) return undefined;
  for (const disruption of await undecidedDisruptions(scope.db, conversationId)) {
    const isQuoted = ({ key }: { key: string }): boolean =>
      quote.items.some(({ sale }) => sale.key === key);
    const rank = disruption.options.findIndex(isQuoted) + 1;
    if (rank > 0) return { disruption, rank };
  }
}

/** Prices the open quote for a replacement afresh. False if that is not what is open. */
export async function renewReplacement(turn: Turn): Promise<boolean> {
  const quoted = await quotedReplacement(turn);
  if (quoted) await rebook(turn, quoted.disruption, quoted.rank);
  return quoted !== undefined;
}
