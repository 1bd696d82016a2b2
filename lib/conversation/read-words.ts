import { loadProfile } from "@/lib/accounts/profile/store";
import type { CurrentBooking } from "@/lib/booking/trip/current-booking";
import type { ChipRef } from "@/lib/commands/action";
import { partsWithChip, slotsOfChip } from "@/lib/commands/chip-commands";
import type { Command, CommandOf } from "@/lib/commands/command";
import { interpret, loyaltyNumbersIn, withoutSecrets } from "@/lib/interpreter/interpret";
import type {
  BookedJourney,
  ConversationContext,
  PastTurn,
} from "@/lib/interpreter/topics/conversation-context";
import type { TravelerContext } from "@/lib/interpreter/topics/profile/traveler-mention";
import type { Scope } from "@/lib/platform/scope";
import { undecidedDisruptions } from "@/lib/servicing/watch/disruptions";
import { nameOf } from "@/lib/travel/offer";
import { placeForTimeZone } from "@/lib/travel/places/gazetteer";
import { EMPTY_PLAN } from "@/lib/travel/plan";
import { summarizeParts, summarizeRequest } from "@/lib/travel/summarize-request";
import type { Day } from "@/lib/travel/time";
import { ordersOfParts, standingParts } from "@/lib/trips/orders";
import { pastTripsOf } from "@/lib/trips/past-trips";
import { quotedReplacement } from "./disruption/respond";
import type { HandlerContext } from "./handlers/outcome";
import { standingOffer } from "./handoff/hand-off";
import { modelFor } from "./model-for";
import { groupCardOf } from "./search/show-group-rate";
import { standingJourneys } from "./servicing/journeys";
import { bookedPlanOf } from "./state/booked-plans";
import { bundlesOnShow, chosenBundleOf } from "./state/bundles";
import { cardsOf, isAllChosen, selectedCards } from "./state/cards";
import { needsPassports } from "./state/passports";
import { isBooked, journeyInHand, phaseOf } from "./state/phase";
import type { State } from "./state/state";
import type { Conversation } from "./state/store";
import { todayOf } from "./state/store";
import type { Turn } from "./turn/turn";

// The only place where the conversation meets the interpreter.

type Read = { commands: Command[]; isReadByModel: boolean };

/** Reads words into commands, and records how they were taken. `chip` is where they were typed. */
export async function readWords(
  turn: Turn,
  text: string,
  { booking }: HandlerContext,
  chip?: ChipRef,
): Promise<Read> {
  const context = await contextOf(turn, text, booking, chip);
  const { commands, planning, language, parser, tokens } = await interpret(
    text,
    context,
    modelFor(turn.scope, "reading"),
  );
  const { name, version, fellBackBecause } = parser;
  const asks = planning.questions.map(({ field }) => field);
  turn.speak(language);
  turn.audit({
    type: "request_understood",
    data: {
      parser: name,
      version,
      fellBackBecause,
      act: commands.at(-1)?.type ?? "none",
      asks,
      tokens,
    },
    personal: { request: summarizeRequest(planning.plan), parts: summarizeParts(planning.plan) },
  });
  return { commands, isReadByModel: name === "model" };
}

export function maskedMessage(scope: Scope, conversation: Conversation, text: string): string {
  const { isLoyaltyAsked = false } = conversation.state;
  return withoutSecrets(
    text,
    isLoyaltyAsked,
    travelerContextOf(conversation, todayOf(scope, conversation)),
  );
}

function travelerContextOf({ state, locale }: Conversation, today: Day): TravelerContext {
  const optionNames = cardsOf(state).map(({ offer }) => nameOf(offer));
  return {
    today,
    locale,
    optionNames,
    isExpected: isAllChosen(state) && !isBooked(state),
    isPassportExpected: needsPassports(state) && !state.isLoyaltyAsked,
  };
}

export function readLoyaltyNumbers({ state }: Turn, text: string): CommandOf<"save_loyalty">[] {
  return loyaltyNumbersIn(text, state.isLoyaltyAsked ?? false);
}

/** Some taps send their label as words. */
export function isSuggestedReply({ suggestions }: State, text: string): boolean {
  return suggestions.some(({ send }) => "text" in send && send.text === text);
}

async function contextOf(
  turn: Turn,
  text: string,
  booking: CurrentBooking,
  chip?: ChipRef,
): Promise<ConversationContext> {
  const { scope, state, conversation } = turn;
  const { plan, questions } = state;
  const selected = selectedCards(state);
  const [part] = chip ? partsWithChip(plan, chip) : [];
  const asked = chip ? slotsOfChip(plan, chip) : state.asked;
  return {
    today: turn.today,
    locale: conversation.locale,
    language: state.language,
    home: placeForTimeZone(conversation.timeZone),
    plan,
    questions,
    asked,
    focus: part && { partId: part.id, leg: asked[0]?.leg },
    shown: cardsOf(state).map((card) => ({
      id: card.id,
      partId: card.partId,
      listing: card.offer,
      isChosen: selected.includes(card),
      isDiscussed: state.focusIds.includes(card.id),
    })),
    phase: phaseOf(state, booking),
    journeys: booking.standing.length > 0 ? await bookedJourneys(turn) : [],
    journeyId: journeyInHand(state),
    isCancelQuoted: booking.quote?.purpose === "cancel",
    disruption: state.isSettled && isBooked(state) ? await disruptionInHand(turn) : undefined,
    awaited: awaitedException(state),
    bundles: bundlesOnShow(state),
    chosenBundleId: chosenBundleOf(state)?.id,
    groupCardId: groupCardOf(state)?.id,
    copiedTripId: state.copiedTripId,
    isLoyaltyAsked: state.isLoyaltyAsked ?? false,
    isAtReview: !!booking.quote && booking.quote.purpose !== "cancel",
    travelerContext: travelerContextOf(conversation, turn.today),
    isAskedWho: isAllChosen(state) && !state.manifest,
    isPersonOffered: standingOffer(turn) === "no_progress",
    isSuggestedReply: isSuggestedReply(state, text),
    travelerNames: (state.manifest?.travelers ?? []).map(
      (it) => `${it.givenName} ${it.familyName}`,
    ),
    loadRecentTurns: () => recentTurns(turn),
    loadHome: async () => (await loadProfile(scope.db, conversation.userId)).home,
    loadPastTrips: () => pastTripsOf(scope, conversation.userId),
  };
}

const RECENT_MESSAGES = 4;
const QUOTED_PAGE = /\n\n[“«「].*[”»」]/s;

/** What an agent wrote is left out, as it may be about anything. So are the agency's pages. */
async function recentTurns({ scope, conversation }: Turn): Promise<PastTurn[]> {
  const { id: conversationId, lastSeq } = conversation;
  const messages = await scope.db.message.findMany({
    where: { conversationId, seq: { gte: lastSeq - RECENT_MESSAGES, lt: lastSeq } },
    select: { author: true, text: true },
    orderBy: { seq: "asc" },
  });
  return messages.flatMap(({ author, text }) =>
    author === "traveler" || author === "assistant"
      ? { author, text: text.replace(QUOTED_PAGE, "") }
      : [],
  );
}

async function bookedJourneys(turn: Turn): Promise<BookedJourney[]> {
  return (await standingJourneys(turn)).map((journey) => ({
    id: journey.id,
    plan: bookedPlanOf(turn.state, journey.id)?.plan ?? EMPTY_PLAN,
    parts: standingParts(journey).map(({ partId, kind, listing }) => {
      const locators = ordersOfParts(journey, [partId]).flatMap(
        ({ item }) => item.ref?.locator ?? [],
      );
      return { partId, kind, names: [nameOf(listing), ...locators] };
    }),
  }));
}

async function disruptionInHand(turn: Turn): Promise<ConversationContext["disruption"]> {
  const undecided = await undecidedDisruptions(turn.scope.db, turn.conversationId);
  const disruption = undecided.findLast(({ trip }) => trip.journeyId === journeyInHand(turn.state));
  if (!disruption) return undefined;
  const { id, item, finding, options } = disruption;
  const quotedRank = (await quotedReplacement(turn))?.rank;
  return { id, partId: item.partId, leg: finding.slice, optionCount: options.length, quotedRank };
}

/** What was said before our question, which the taps beneath it still carry. */
function awaitedException({ awaitsReasonFor, suggestions }: State): ConversationContext["awaited"] {
  const [sent] = suggestions.map(({ send }) => ("action" in send ? send.action : undefined));
  if (!awaitsReasonFor || sent?.type !== "request_exception") return undefined;
  return { wants: awaitsReasonFor === "which" ? "subject" : "reason", request: sent };
}
