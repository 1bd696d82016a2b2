import type { Command } from "@/lib/commands/command";
import { staysOf, visitsOf } from "@/lib/travel/itinerary";
import { firstPart } from "@/lib/travel/plan";
import type { Intent } from "../intent/intent";
import { askPages } from "../intent/intent";
import type { Tag } from "../lexicon/tags";
import { is, isUnknown } from "../words/word";
import { bookedTripCommand } from "./booked-trip";
import { before, holds, isPolite, isQuestion, type Message, says } from "./message";
import { optionCommand, sortCommand, targetIn } from "./options";
import { productsInHand } from "./products";

const LISTS = [
  ...(["places", "dates", "steps", "times", "budgets", "amenities"] as const),
  ...(["droppedAmenities", "droppedTimes", "withdrawn", "droppedProducts"] as const),
];
const DETAILS = [
  ...(["tripType", "nights", "extraNights", "party", "cabin", "airline", "nonstop"] as const),
  ...(["noBasicFares", "meal", "seat", "rooms", "stars", "freeCancellation"] as const),
  ...(["hotelName", "landmark", "theme", "carClass", "shift"] as const),
];

export function describesTrip({ context: { plan } }: Message, trip: Intent): boolean {
  const lacksStay = visitsOf(plan).length > staysOf(plan).length;
  return (
    LISTS.some((list) => trip[list].length > 0) ||
    DETAILS.some((detail) => trip[detail] !== undefined) ||
    trip.products.some((kind) => !firstPart(plan, kind)) ||
    (trip.isStayInEachCity === true && lacksStay)
  );
}

function isRefused(message: Message, tag: Tag): boolean {
  const refuses = (at: number): boolean =>
    before(message, at)
      .slice(0, 3)
      .some((it) => is(it, "not", "remove", "act:wait"));
  return message.items.some((item, at) => is(item, tag) && refuses(at));
}

/** Asking after the terms, a person, the rules or the state of a booking. */
function serviceCommand(message: Message, trip: Intent): Command | undefined {
  const isAsking = isQuestion(message);
  const keepsProducts = trip.droppedProducts.length === 0;
  const isPlain = trip.dates.length === 0 && trip.places.length === 0;
  if (says(message, "act:handoff") && !isRefused(message, "act:handoff"))
    return { type: "handoff" };
  if (says(message, "act:start_over") && !describesTrip(message, trip))
    return { type: "start_over" };
  if (isRefused(message, "act:book") && keepsProducts && isPlain) return { type: "decline" };
  const reverses = says(message, "act:reverse") && !isRefused(message, "act:reverse");
  if (reverses && isPlain && (!isAsking || isPolite(message))) return { type: "reverse_route" };
  if (says(message, "act:general_question")) return askPages(message.text);
  // A wish said beside a plea for an exception still applies, and the gate then answers it.
  const hasWish = describesTrip(message, trip) || says(message, "act:cancel_trip");
  const isPlea = says(message, "act:exception") && !hasWish;
  if (isPlea || (says(message, "act:policy_question", "act:exception") && isAsking))
    return { type: "ask_policy" };
  if (says(message, "act:cancel_trip") && keepsProducts && (!isAsking || isPolite(message))) {
    return { type: isRefused(message, "act:cancel_trip") ? "decline" : "cancel_trip" };
  }
  const isStatus =
    says(message, "act:trip_status") && !says(message, "add", "change", "act:cancel_trip");
  return isStatus && isPlain ? { type: "ask_booking" } : undefined;
}

/** Commands that set the trip's details aside: "does my son need a visa?" adds no child. */
export function overridingCommand(message: Message, trip: Intent): Command | undefined {
  const aboutBooked = bookedTripCommand(message, trip);
  if (aboutBooked) return aboutBooked;
  const { shown, questions } = message.context;
  const isPlanned = trip.places.length > 0 && (trip.dates.length > 0 || says(message, "product"));
  const service = isPlanned ? undefined : serviceCommand(message, trip);
  if (service) return service;
  if (trip.places.length > 0 || trip.dates.length > 0 || trip.hotelName || trip.shift)
    return undefined;
  const command = optionCommand(message);
  const offersPlaces = questions.some(
    (it) => it.type === "which_place" || it.type === "place_ideas",
  );
  if (shown.length > 0 || offersPlaces) {
    const narrows = trip.budgets.length > 0 || trip.times.length > 0 || trip.nonstop !== undefined;
    return command?.type === "select" && narrows ? undefined : command;
  }
  // After a booking nothing is on show, and the terms may still be asked about.
  const [about] = (command?.type === "ask_options" && command.attributes) || [];
  return about === "bags" || about === "cancellation" || about === "dueNow" ? command : undefined;
}

export function leisureCommand(message: Message): Command | undefined {
  return says(message, "act:leisure") ? { type: "set_policy", policy: "leisure" } : undefined;
}

/** Commands that go along with a change to the trip. */
export function accompanyingCommand(message: Message, trip: Intent): Command | undefined {
  const leisure = leisureCommand(message);
  if (leisure) return leisure;
  const isMoved = [trip.dates, trip.places, trip.times].some((list) => list.length > 0);
  if (
    isMoved ||
    trip.nights ||
    trip.extraNights ||
    trip.shift ||
    message.context.shown.length === 0
  )
    return undefined;
  return sortCommand(message);
}

/** Yes, no and the courtesies. `strange` counts the words that we do not know. */
function smallTalk(message: Message, strange: number): Command | undefined {
  // 是 is "yes", and after a subject "is".
  const opening = message.items.find(
    (it, at) =>
      is(it, "act:yes", "act:no", "act:thanks", "act:greeting") &&
      !(is(it, "copula") && is(message.items[at - 1], "someone", "unit:companion")),
  );
  if (says(message, "act:help") && strange === 0) return { type: "chat", topic: "help" };
  if (is(opening, "act:no") && strange === 0) return { type: "decline" };
  if (is(opening, "act:yes") && strange === 0 && !says(message, "act:thanks", "not"))
    return { type: "agree" };
  if (says(message, "act:thanks")) return { type: "chat", topic: "thanks" };
  const greets = is(opening, "act:greeting") && strange <= 1;
  return greets ? { type: "chat", topic: "greeting" } : undefined;
}

/** What a message that describes no trip asks for. */
export function plainCommand(message: Message): Command {
  const { text, items, context } = message;
  const strange = items.filter((it) => isUnknown(it) || holds(it, "person")).length;
  const target = targetIn(message);
  if (says(message, "elsewhere", "transport")) return askPages(text, "off_topic");
  if (says(message, "act:retry")) return { type: "retry_search" };
  if (says(message, "act:policy_question")) return { type: "ask_policy" };
  if (says(message, "act:corporate")) return { type: "set_policy", policy: "corporate" };
  if (says(message, "wish") || items.some((it) => holds(it, "money", "time")))
    return askPages(text, "unclear");
  if (strange === 0) {
    if (says(message, "act:wait")) return { type: "decline" };
    if (says(message, "act:more") && context.shown.length > 0)
      return { type: "show_more", ...target };
    if (says(message, "act:show") && context.shown.length > 0)
      return { type: "ask_options", refs: target ? [target] : [] };
    const isBookable = productsInHand(message).length > 0 || !says(message, "act:help", "want");
    if (says(message, "act:book") && isBookable) return { type: "agree", toBook: true };
  }
  const isAwaited = context.asked.length > 0 || context.shown.length > 0;
  const isSentence = items.length > 3 && strange > 0;
  const otherwise = isSentence && !isAwaited ? "off_topic" : "unclear";
  return smallTalk(message, strange) ?? askPages(text, otherwise);
}
