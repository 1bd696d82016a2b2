import type { Command, TripTopic } from "@/lib/commands/command";
import type { Attribute } from "@/lib/travel/attribute";
import type { Kind } from "@/lib/travel/offer";
import type { Item } from "../grammar/entities";
import type { Message } from "../roles/message";
import { isQuestion, productOf, says } from "../roles/message";
import { is } from "../words/word";
import type { ReadMessage } from "./conversation-context";
import { servicingIn } from "./servicing-words";
import type { SettledWords } from "./settled-words";
import { settledWordsIn } from "./settled-words";

// At the review and after booking, most words are questions about that one trip, and change nothing.

function kindsIn({ items }: Message): Kind[] {
  const kindOf = (item: Item): Kind | undefined => {
    if (
      is(item, "checkIn", "checkOut") &&
      !items.some((it) => is(it, "airlineWord", "product:flight"))
    )
      return "hotel";
    return is(item, "stay") ? undefined : productOf(item);
  };
  return [...new Set(items.flatMap((item) => kindOf(item) ?? []))];
}

/** "Today" is when the card is charged, and no day to travel on. */
function namesDays({ entity }: Item): boolean {
  if (entity?.type === "dates") return entity.first.dayOffset !== 0;
  return entity?.type === "count" && entity.change !== undefined;
}

/** A question about other options, or a choice of one, is for the cards to answer. */
function isOfOtherCards({ main, message }: ReadMessage): boolean {
  if (main?.type === "ask_options") {
    const isPointed = main.refs.some(({ extreme, position = 0 }) => extreme ?? position > 0);
    // "The flight versus the hotel" compares no cards.
    return isPointed || (!!main.isComparison && kindsIn(message).length < 2);
  }
  if (main?.type === "ask_total") return !!main.atLowest;
  return main?.type === "sort" || main?.type === "show_more" || main?.type === "recommend";
}

/** "How much to come back on the 17th?" asks for the change, and its price follows. */
function asksForChange({ message, edits, main }: ReadMessage, words: SettledWords): boolean {
  if (words.isSupposed && words.attributes.includes("cancellation")) return false;
  const isMoved = says(message, "rebook", "change", "add", "remove", "putOff", "bringForward");
  const isTimeAsked = words.topics.includes("schedule") && !says(message, "polite");
  const isAsked = words.topics.length + words.attributes.length > 0;
  const isDated = !isTimeAsked && !words.checks && (!isAsked || message.items.some(namesDays));
  if (main?.type === "select") return isMoved;
  return edits.length > 0 && (isMoved || isDated);
}

/** "Would I be charged if I cancel?" is about the terms alone, and "how much a night?" the rate. */
const ANSWERED_BY: Partial<Record<Attribute, TripTopic[]>> = {
  cancellation: ["money", "schedule", "reference"],
  nightly: ["money"],
  layover: ["schedule"],
  stops: ["schedule"],
};

function question(
  { message }: ReadMessage,
  { topics: said, attributes, checks }: SettledWords,
): Command[] | undefined {
  const topics: TripTopic[] = checks && said.length + attributes.length === 0 ? ["schedule"] : said;
  if (topics.length + attributes.length === 0) return undefined;
  const kinds = kindsIn(message);
  const asked = topics.filter(
    (topic) => !attributes.some((it) => ANSWERED_BY[it]?.includes(topic)),
  );
  return [
    { type: "ask_trip", topics: asked, attributes, kinds: kinds.length > 0 ? kinds : undefined },
  ];
}

/** Second thoughts that name another card are a choice, for the part that is not being kept. */
function choiceInstead({ main, message }: ReadMessage): Command[] | undefined {
  if (main?.type !== "select" || !main.refs?.some((it) => it.position ?? it.extreme ?? it.name))
    return undefined;
  const [doubted, other] = servicingIn(message).kinds;
  const kind = other ? undefined : doubted;
  return [{ ...main, refs: main.refs.map((ref) => ({ ...ref, kind: ref.kind ?? kind })) }];
}

function atReview(read: ReadMessage, words: SettledWords): Command[] | undefined {
  const { message, main } = read;
  if (isOfOtherCards(read) || asksForChange(read, words)) return undefined;
  const choice = words.hesitates ? choiceInstead(read) : undefined;
  if (choice) return choice;
  if (words.hesitates) return [{ type: "ask_trip", topics: ["hold"] }];
  if (words.consents && !isQuestion(message)) return [{ type: "agree", toBook: true }];
  // "Cancel the hotel" is an order, and "can I cancel the hotel later?" a question.
  const isOrder = main?.type === "cancel_trip" && !words.isSupposed && !isQuestion(message);
  return isOrder ? undefined : question(read, words);
}

function afterBooking(read: ReadMessage, words: SettledWords): Command[] | undefined {
  const { main, message, typed: said } = read;
  if (words.isMisnamed) return [{ type: "handoff", said }];
  const isCancelling =
    words.callsOff || words.pricesCancelling || says(message, "act:cancel_trip", "giveBack");
  if (isCancelling || read.isNewTrip || asksForChange(read, words)) return undefined;
  const isOfMoney = words.topics.includes("money") && !says(message, "act:documents");
  // The cards are gone, so "how much more was the second flight?" has only the bought trip's answer.
  const isOfOldCard = isOfMoney && says(message, "ordinal") && !says(message, "change", "rebook");
  if (isOfOtherCards(read) && !isOfOldCard) return undefined;
  const papers: Command[] =
    words.wantsPapers || main?.type === "ask_documents" ? [{ type: "ask_documents" }] : [];
  if (papers.length > 0 && !(isOfMoney && isQuestion(message))) return papers;
  if (words.doubtsStatus && !isOfMoney) return [{ type: "ask_booking" }];
  const answer = question(read, words);
  return answer && [...answer, ...papers];
}

export function settledTripCommands(read: ReadMessage): Command[] | undefined {
  const { phase, isAtReview, isCancelQuoted, disruption, focus } = read.context;
  const isBooked = phase === "booked" && !isCancelQuoted && !disruption;
  if (focus || read.main?.type === "ask_policy" || !(isAtReview || isBooked)) return undefined;
  // "Is my flight cancelled?" is for the supplier to answer.
  if (read.main?.type === "ask_booking" && read.main.isReport) return undefined;
  const words = settledWordsIn(read.typed);
  // A booking's number is asked of the trip, even when it is wanted for a visa.
  const isOwn = words.namesVisaCard || words.topics.includes("reference");
  if (read.main?.type === "ask_pages" && !read.main.otherwise && !isOwn) return undefined;
  return (isAtReview ? atReview : afterBooking)(read, words);
}
