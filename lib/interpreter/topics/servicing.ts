import type { Command } from "@/lib/commands/command";
import type { PlanCommand } from "@/lib/commands/plan-commands";
import type { Question } from "@/lib/commands/question";
import {
  destinationOf,
  firstTravelDay,
  isSameArea,
  legsOf,
  placeOfPart,
  staysOf,
  visitsOf,
} from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { Part, Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween, weekdayOf } from "@/lib/travel/time";
import { DAYS_IN } from "../grammar/date-spec";
import { parseMessage } from "../reader/parse-message";
import type { Message } from "../roles/message";
import { says } from "../roles/message";
import { is } from "../words/word";
import type { BookedJourney, ConversationContext, ReadMessage } from "./conversation-context";
import { asRead } from "./conversation-context";
import type { Servicing } from "./servicing-words";
import { servicingIn } from "./servicing-words";
import { settledWordsIn } from "./settled-words";

// Words about a trip that is already booked. None of them is consent.

/** A change to a journey that the words name is read against that journey's plan. */
export function aboutNamedJourney(
  message: Message,
  context: ConversationContext,
): { message: Message; journey?: BookedJourney } {
  const { journeys, journeyId, phase } = context;
  const inHand = { message, journey: journeys.find(({ id }) => id === journeyId) };
  if (phase === "booking" || journeys.every(({ id }) => id === journeyId)) return inHand;
  const words = servicingIn(message);
  // While another trip is being planned, "change the hotel" is about that one.
  const isPlanning = !journeyId && destinationOf(context.plan) !== undefined;
  if (words.verb !== "change" || (isPlanning && !words.isOfWhole)) return inHand;
  const named = journeysNamed(journeys, message, words);
  const [journey, other] = named.length > 0 || isPlanning ? named : journeys;
  if (!journey || other || journey.id === journeyId) return inHand;
  const { plan } = journey;
  return {
    journey,
    message: parseMessage(message.text, {
      ...message.context,
      plan,
      questions: [],
      asked: [],
      shown: [],
    }),
  };
}

/** By a locator or a hotel, or else by where they go. */
function journeysNamed(
  journeys: BookedJourney[],
  { text }: Message,
  { places }: Servicing,
): BookedJourney[] {
  const byName = journeys.filter(({ parts }) => parts.some((part) => isNamedIn(text, part)));
  if (byName.length > 0) return byName;
  return journeys.filter(({ plan }) => plan.parts.some((part) => isAtAny(places, plan, part)));
}

function isNamedIn(text: string, { names }: BookedJourney["parts"][number]): boolean {
  return names.some((name) => text.toLowerCase().includes(name.toLowerCase()));
}

function isAtAny(places: Place[], plan: Plan, part: Part | undefined): boolean {
  return places.some((place) => isSameArea(place, part && placeOfPart(plan, part)));
}

export function servicingCommands(read: ReadMessage): Command[] | undefined {
  const { context, main } = read;
  if (context.journeys.length === 0 || meansTheSameWhenBooked(main)) return undefined;
  const words = servicingIn(read.message);
  if (context.phase === "booking")
    return words.verb === "change" ? [{ type: "change_trip" }] : undefined;
  // "Don't cancel yet, but what would I get back?" wants the quote, which cancels nothing.
  const isPriced =
    context.phase === "booked" &&
    words.verb !== "change" &&
    settledWordsIn(read.typed).pricesCancelling;
  if (isPriced) return cancellation(read, { ...words, verb: "cancel" });
  if (wantsItKept(read, words)) return [{ type: "keep_trip" }];
  return cancellation(read, words) ?? change(read, words);
}

function meansTheSameWhenBooked(main: Command | undefined): boolean {
  if (main?.type === "ask_booking") return !!main.isReport;
  if (main?.type === "ask_pages") return !main.otherwise;
  return ["handoff", "start_over", "undo", "ask_documents", "ask_policy"].includes(
    main?.type ?? "",
  );
}

/** "Keep it", and "cancel that" said of a change in hand. */
function wantsItKept(
  { context, main, edits }: ReadMessage,
  { verb, kinds, isOfWhole }: Servicing,
): boolean {
  if (kinds.length > 0) return false;
  const dropsChange =
    context.phase === "changing" && verb === "cancel" && main?.type === "cancel_trip" && !isOfWhole;
  return (
    dropsChange ||
    (verb === "keep" && edits.length === 0 && (context.isCancelQuoted || !!context.journeyId))
  );
}

function cancellation(read: ReadMessage, words: Servicing): Command[] | undefined {
  const { context, message, main, edits } = read;
  const { verb, kinds, keptKinds, isOfWhole } = words;
  const named = journeysNamed(context.journeys, message, words);
  const isInHand = context.phase === "booked";
  const removed = edits.flatMap((edit) => (edit.type === "remove_part" ? edit.partId : []));
  const isImplied =
    isInHand && verb !== "change" && verb !== "keep" && settledWordsIn(read.typed).callsOff;
  const isSaid =
    verb === "cancel" || isImplied || (main?.type === "cancel_trip" && verb !== "change");
  // Of a plan that is still being shopped for, a part is merely dropped, or its terms asked about.
  const isOfPlan =
    !isInHand &&
    named.length === 0 &&
    !isOfWhole &&
    (removed.length > 0 || main?.type === "ask_options");
  const isDrop = isInHand && verb === "drop" && edits.length === removed.length && kinds.length > 0;
  // "Only the hotel", in answer to a quote for cancelling everything.
  const narrowsQuote = context.isCancelQuoted && !verb && kinds.length > 0 && says(message, "only");
  if (!isDrop && !narrowsQuote && (!isSaid || isOfPlan)) return undefined;

  const having = context.journeys.filter(({ parts }) =>
    kinds.every((kind) => parts.some((part) => part.kind === kind)),
  );
  const inHand = context.journeys.filter(({ id }) => !isSaid && id === context.journeyId);
  const candidates =
    [named, inHand, having].find(({ length }) => length > 0) ?? context.journeys.slice(-1);
  const [journey, other] = candidates;
  const said = kinds.length > 0 ? kinds : undefined;
  if (!journey || other)
    return [
      { type: "which_trip", to: "cancel", tripIds: candidates.map(({ id }) => id), kinds: said },
    ];
  const isOfFlight = kinds.every((kind) => kind === "flight");
  if (isOfFlight && legsOf(journey.plan).length > 1 && namesOneLeg(message))
    return [{ type: "cancel_leg", tripId: journey.id }];
  const ofKinds = journey.parts.filter(({ kind }) =>
    said ? said.includes(kind) : !keptKinds.includes(kind),
  );
  const pointedAt = journey.id === context.journeyId && !narrowsQuote ? removed : [];
  const partIds = partsMeant(journey, ofKinds, { pointedAt, message, words });
  if (partIds.length === 0 || (!said && partIds.length === journey.parts.length)) {
    return [{ type: "cancel_trip", tripId: journey.id, kinds: said }];
  }
  return [{ type: "cancel_trip", tripId: journey.id, partIds }];
}

/** "My return flight" and "the flight home", but not "money back". */
function namesOneLeg({ items, baseLanguage }: Message): boolean {
  return items.some((it, at) => {
    if (is(it, "outbound", "legWord")) return true;
    if (/^(my )?return flight/.test(it.text)) return true;
    // The lone 回 of 拿回 is money coming back.
    const isNoun =
      baseLanguage === "zh"
        ? it.text.length > 1 && !/[拿退要收]/.test(items[at - 1]?.text ?? "")
        : is(items[at - 1], "the", "my", "of", "product:flight");
    return isNoun && is(it, "back");
  });
}

/** Of several parts of a kind, those that the words single out: "the hotel in Florence". */
function partsMeant(
  { plan }: BookedJourney,
  parts: BookedJourney["parts"],
  { pointedAt, message, words }: { pointedAt: string[]; message: Message; words: Servicing },
): string[] {
  const isSingledOut = (part: BookedJourney["parts"][number]): boolean =>
    isNamedIn(message.text, part) ||
    pointedAt.includes(part.partId) ||
    (words.kinds.includes(part.kind) && isAtAny(words.places, plan, findPart(plan, part.partId)));
  return parts
    .filter(
      (part) =>
        isSingledOut(part) || !parts.some((it) => it.kind === part.kind && isSingledOut(it)),
    )
    .map(({ partId }) => partId);
}

function change(read: ReadMessage, words: Servicing): Command[] | undefined {
  const { context, journey, message, main, others } = read;
  const isAsked = words.verb === "change";
  if (!journey) {
    if (!isAsked || destinationOf(context.plan)) return undefined;
    const kinds = words.kinds.length > 0 ? words.kinds : undefined;
    return [
      { type: "which_trip", to: "change", tripIds: context.journeys.map(({ id }) => id), kinds },
    ];
  }
  if (!isAsked && read.isNewTrip) return undefined;
  if (!isAsked && isAnotherTrip(read, words)) return [{ type: "book_separately" }, ...asRead(read)];

  const edits = editsOfBooked(read);
  const isInHand = journey.id === context.journeyId;
  // A part that is already on show is browsed in the ordinary way.
  const isOnShow = (partId: string): boolean =>
    isInHand &&
    context.phase === "changing" &&
    context.shown.some((option) => option.partId === partId);
  const ofKinds = journey.parts.filter(
    ({ kind, partId }) => words.kinds.includes(kind) && !isOnShow(partId),
  );
  const partIds = partsMeant(journey, ofKinds, { pointedAt: [], message, words });
  const isBrowsing = isInHand && context.phase === "changing" && partIds.length === 0;
  const takeUp: Command = { type: "change_trip", tripId: journey.id };
  if (main?.type === "sort" && partIds.length > 0) {
    return [takeUp, ...edits, ...partIds.map((partId) => ({ ...main, kind: undefined, partId }))];
  }
  if (!isAsked || isBrowsing) return [...edits, ...others];
  const target =
    partIds.length > 0 ? { partIds } : { kind: edits.length > 0 ? undefined : words.kinds[0] };
  return [{ ...takeUp, ...target }, ...edits];
}

/** Both ends of a route, another destination or "one more" are said of a trip of its own. */
function isAnotherTrip(
  { edits, planning, message }: ReadMessage,
  { isAdditional, places }: Servicing,
): boolean {
  const isOnlyAdding = edits.every(({ type }) => type === "add_part" || type === "add_leg");
  const [was, now] = [destinationOf(message.context.plan), destinationOf(planning.plan)];
  const isRestated =
    places.length > 1 &&
    visitsOf(planning.plan).length <= 1 &&
    staysOf(planning.plan).length <= 1 &&
    !edits.some(
      (edit) => edit.type === "update_leg" && edit.leg > 0 && (edit.wishes.from ?? edit.wishes.to),
    );
  return !isOnlyAdding && (isAdditional || !isSameArea(was, now) || isRestated);
}

/** Said of a booked trip, a whole new trip replaces its parts, and a bare week moves it there. */
function editsOfBooked({ isNewTrip, edits, planning, message }: ReadMessage): PlanCommand[] {
  const { plan } = message.context;
  if (isNewTrip)
    return [
      ...plan.parts.map(({ id }): PlanCommand => ({ type: "remove_part", partId: id })),
      ...edits,
    ];
  const days = daysToVagueWeek(plan, planning.questions);
  return days === undefined ? edits : [{ type: "shift", days }];
}

/**
 * "Next week" names no day, but a booked trip has one: it keeps its weekday and its length. Said
 * of a trip that is in that week already, it can only mean the week after.
 */
function daysToVagueWeek(booked: Plan, questions: Question[]): number | undefined {
  const start = firstTravelDay(booked);
  const doubt = questions.find(({ field }) => /departDate|checkIn|pickUpDate/.test(field));
  if (!start || doubt?.type !== "which_date" || doubt.why !== "vague") return undefined;
  const [first, last] = [doubt.choices[0], doubt.choices.at(-1)];
  const monday = (day: Day): Day => addDays(day, 1 - weekdayOf(day));
  if (!first || !last || monday(first) !== monday(last)) return undefined;
  return daysBetween(monday(start), monday(first)) || DAYS_IN.week;
}
