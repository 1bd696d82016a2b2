import type { Planning } from "@/lib/commands/planning";
import { openingContext, type ReadingContext } from "@/lib/interpreter/intent/context";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { readWithGrammar } from "@/lib/interpreter/reader/read-message";
import type { ConversationContext } from "@/lib/interpreter/topics/conversation-context";
import { memoize } from "@/lib/travel/memoize";
import { askedOf, TODAY } from "../test/interpreter/conversations";
import { CARDS } from "./cards";

/** Of two towns with one name, a scene means the first. */
const planningOf = memoize(10, (opening: string): Planning => {
  const { planning } = readWithGrammar(parseMessage(opening, openingContext(TODAY, "en")));
  return { ...planning, questions: planning.questions.filter(({ type }) => type === "missing") };
});

/** The conversation that a scene line sets up: "Boston to Denver June 4 to June 9 | !review". */
export function contextOf(scene: string, locale: string): ConversationContext {
  const [opening = "", flag] = scene.split(" | !");
  const { plan, questions } = planningOf(opening);
  const [isBooked, isAtReview] = [flag === "booked", flag === "review"];
  const shown = (questions.length > 0 || isBooked ? [] : plan.parts).flatMap(
    ({ id: partId, kind }, part) =>
      CARDS[kind].map((listing, at) => {
        const isChosen = at === 0 && (isAtReview || (flag === "picked" && part === 0));
        return {
          id: `${partId}-${at}`,
          partId,
          listing,
          isChosen,
          isDiscussed: flag === "talked" && part === 0 && at === 1,
        };
      }),
  );
  const context = asConversation({
    ...openingContext(TODAY, locale),
    plan,
    questions,
    shown,
    asked: askedOf(questions),
  });
  if (!isBooked) return { ...context, isAtReview };
  const parts = plan.parts.map(({ id, kind }) => ({ partId: id, kind, names: [] }));
  return {
    ...context,
    phase: "booked",
    journeys: [{ id: "trip", plan, parts }],
    journeyId: "trip",
  };
}

/** A conversation that is still being planned, by someone of whom nothing else is known. */
export function asConversation(context: ReadingContext): ConversationContext {
  const { today, locale } = context;
  return {
    ...context,
    phase: "planning",
    journeys: [],
    bundles: [],
    travelerNames: [],
    travelerContext: { today, locale, isExpected: false, optionNames: [] },
    isAtReview: false,
    isAskedWho: false,
    isCancelQuoted: false,
    isLoyaltyAsked: false,
    isPersonOffered: false,
    isSuggestedReply: false,
    loadRecentTurns: async () => [],
    loadHome: async () => undefined,
    loadPastTrips: async () => [],
  };
}
