import { firstPart } from "@/lib/travel/plan";
import { HAN } from "@/lib/travel/scripts";
import type { Message } from "../roles/message";
import { holds, productOf } from "../roles/message";
import { has, is, isUnknown } from "../words/word";
import type { Clause } from "./split";
import { hasCue, isPerson } from "./split";

// What a clause is for, which is decided before any place, day or number in it is used.

/**
 * - A `wish` asks for something, answers, or chooses. Only it can change the trip.
 * - A `remark` tells of the past, of what might be or of somebody else, or refuses a change.
 * - A `reason` states a fact that may bear on the trip, and asks for nothing.
 * - A `question` is about a place or a day, and not about the options.
 * - A `pause` asks for time.
 */
export type ClauseKind = "wish" | "remark" | "reason" | "question" | "pause";

/** More people than this are the guests at a wedding, and not the party. */
const CROWD = 30;
const MAX_CHATTER = 4;
/** A statement with this many words that we do not know is about something else. */
const MAX_STRANGE = 3;

/** Words for a service, such as a receipt or an agent, are heard in any tense. */
function asksForService(clause: Clause): boolean {
  return has(
    clause,
    ...(["act:documents", "act:trip_status", "act:cancel_trip", "act:undo"] as const),
    ...(["act:policy_question", "act:general_question", "act:exception"] as const),
  );
}

/** "Let me talk to a human" asks for no time, and "they cancelled my flight" is no anecdote. */
function needsHelp(clause: Clause): boolean {
  const isDisrupted = has(clause, "act:disrupted") && has(clause, "product");
  const isCall = has(clause, "act:handoff") && !hasCue(clause, "past");
  return (isCall || isDisrupted) && !has(clause, "lastTime", "bygone") && !hasCue(clause, "musing");
}

/** A name is answered with a word about the travelers' form. */
function namesSomeone(clause: Clause): boolean {
  const isNamed = has(clause, "called") || clause.items.some((it) => holds(it, "person"));
  return isNamed && !hasCue(clause, "past", "musing", "life");
}

/** A diet, a wheelchair or a limit is a wish whoever has it. */
function statesNeed(clause: Clause): boolean {
  const isLimit = has(clause, "atMost", "budget") && clause.items.some((it) => holds(it, "money"));
  return isLimit || has(clause, "meal", "amenity:accessible", "ownRoom", "hosted", "carless");
}

export function pointsAtOptions(clause: Clause): boolean {
  return (
    has(clause, "ordinal", "last", "option", "extreme", "prefer") ||
    clause.items.some((it) => holds(it, "shown"))
  );
}

/** Leaving, arriving and staying are said of the trip. One goes anywhere, and "is going to" do. */
function speaksOfTravel(clause: Clause, mayGo: boolean): boolean {
  const { items } = clause;
  const goes = items.some(
    (it, at) => is(it, "go", "start") && !(is(items[at + 1], "to") && isUnknown(items[at + 2])),
  );
  return (
    (mayGo && goes) ||
    has(clause, "leave", "arrive", "back", "stay", "checkIn", "checkOut", "pickUp", "dropOff") ||
    has(clause, "product", "hint", "outbound", "oneWay", "roundTrip")
  );
}

export function speaksOfParty(clause: Clause): boolean {
  const { items } = clause;
  const isCounted = items.some(
    (it, at) => holds(it, "count") && (is(items[at - 1], "partyOf") || is(items[at + 1], "ofUs")),
  );
  const isBrought =
    items.some(isPerson) && has(clause, "with", "having", "too") && !isOfOthers(clause);
  const comesToo = items.some(isPerson) && has(clause, "too") && has(clause, "go", "start");
  return (
    has(clause, "joining", "absent", "alone", "lap", "ownSeat", "unaccompanied") ||
    isCounted ||
    isBrought ||
    (comesToo && !items.some((it) => holds(it, "place")))
  );
}

/** Its subject is somebody other than the speaker. */
export function isOfOthers({ items }: Clause): boolean {
  const at = items.findIndex(
    (it, index) => isPerson(it) || (is(it, "amenity:pets") && is(items[index + 1], "copula")),
  );
  const lead = items.slice(0, Math.max(at - Number(holds(items[at - 1], "count")), 0));
  const isObject = lead.some(
    (it) => it.entity ?? is(it, "with", "for", "we", "go", "having", "to"),
  );
  const isJoined = is(items[at + 1], "and") || lead.slice(1).some((it) => is(it, "and"));
  return at >= 0 && !isObject && !isJoined;
}

/** "I want to leave on Friday" asks us for something, and "I need to pack by Friday" does not. */
function isRequest(clause: Clause): boolean {
  const { items, cues } = clause;
  return cues.some(({ cue, end }) => {
    if (cue !== "want" && cue !== "opener") return false;
    const at = items.findIndex((it) => it.end >= end);
    const link = is(items[at], "to") ? at : at + 1;
    const isOtherDeed = items[link]?.text === "to" && isUnknown(items[link + 1]);
    return !isOtherDeed || speaksOfTravel(clause, false);
  });
}

/** Little but facts: "April 20", "it's the 14th", "Tampa maybe". */
function isFragment(clause: Clause): boolean {
  const chatter = clause.items.filter(
    (it) => !it.entity && is(it, "filler", "this", "my", "copula", "topic", "trip", "than"),
  );
  return strangeIn(clause) + Number(hasCue(clause, "subject")) < 2 && chatter.length < MAX_CHATTER;
}

/** The words that we do not know. A Chinese word has about two characters. */
function strangeIn({ items }: Clause): number {
  const unknown = items.filter(
    (it) => isUnknown(it) || (it.entity?.type === "place" && it.entity.isGuess && items.length > 2),
  );
  return unknown.reduce((sum, { text }) => sum + (HAN.test(text) ? 0.7 : 1), 0);
}

/** "I'm not the one going to Denver". */
function deniesPlace({ items }: Clause): boolean {
  const [not, place] = [
    items.findIndex((it) => is(it, "not") && !is(it, "remove", "act:no")),
    items.findIndex((it) => holds(it, "place")),
  ];
  return (
    not > 0 && place > not + 3 && !items.some((it) => is(it, "until", "stopWord", "via", "near"))
  );
}

function isAsking(clause: Clause, { baseLanguage }: Message): boolean {
  const opener = clause.items.find((it) => !is(it, "and", "act:yes"));
  if (baseLanguage === "zh") return has(clause, "asking", "question") && !has(clause, "praise");
  const isMarked = has(clause, "question");
  return (
    is(opener, "asking", "topic:location") &&
    (isMarked || (baseLanguage === "en" && !clause.isContinuation))
  );
}

/** Of a clause's cues the first governs: "I need the one that was cheaper". */
function leadingKind(clause: Clause, message: Message): ClauseKind | undefined {
  if (hasCue(clause, "musing", "keep")) return "remark";
  // "Try Oakland" is an edit, and "try surfing" is not.
  const isEdit = clause.cues.some(({ cue, end }) => {
    const object = clause.items.find(({ start }) => start >= end);
    return (
      cue === "edit" &&
      (message.baseLanguage === "zh" || !isUnknown(object) || !hasCue(clause, "subject", "want"))
    );
  });
  if (isEdit && !has(clause, "lastTime", "bygone")) return "wish";
  const isWait = clause.items.some(
    (it, at) => holds(clause.items[at - 1], "count") && is(it, "minutes"),
  );
  const isOfTrip = speaksOfTravel(clause, false) || has(clause, "stopWord", "near", "landmark");
  if (
    hasCue(clause, "pause") ||
    (isWait && !isOfTrip && clause.items[0] === message.items[0] && has(clause, "self"))
  )
    return "pause";
  const first = clause.cues.find(({ cue }) => ["want", "opener", "past"].includes(cue));
  const isPast = first?.cue === "past" && !isAsking(clause, message);
  const isNews =
    has(clause, "absent", "joining", "add", "act:disrupted") && !has(clause, "lastTime");
  return isPast && !isNews ? "remark" : undefined;
}

/** "My hotel is by the river" and "I'm driving in from Iowa" tell of what we do not book. */
function isOwnArrangement(clause: Clause, { context }: Message): boolean {
  const { items } = clause;
  const isAsked = hasCue(clause, "want", "opener") || has(clause, "too", "add", "question");
  if (isAsked || context.asked.length > 0) return false;
  if (items.some((it) => holds(it, "dates", "time", "count", "money"))) return false;
  const isDriven =
    has(clause, "overland") &&
    has(clause, "from") &&
    !has(clause, "to", "onward") &&
    hasCue(clause, "subject") &&
    !firstPart(context.plan, "flight");
  const isOwned = items.some((it, at) => {
    const kind = productOf(it);
    return kind && is(items[at - 1], "my") && !is(it, "back") && !firstPart(context.plan, kind);
  });
  return isDriven || isOwned;
}

export function kindOf(clause: Clause, message: Message): ClauseKind {
  if (asksForService(clause) || needsHelp(clause) || namesSomeone(clause)) return "wish";
  const leading = leadingKind(clause, message);
  if (leading) return leading;
  const { items } = clause;
  const isCrowd = items.some(
    ({ entity }) => entity?.type === "count" && entity.unit === "person" && entity.count > CROWD,
  );
  const isOfLife =
    hasCue(clause, "life") || items.some((it) => is(it, "elsewhere") && !is(it, "amenity"));
  if (
    isCrowd &&
    !isRequest(clause) &&
    !speaksOfParty(clause) &&
    message.items.length > items.length
  )
    return "reason";
  if (speaksOfParty(clause) || statesNeed(clause)) return "wish";
  if (isOwnArrangement(clause, message)) return "remark";
  if (
    isOfLife &&
    isOfOthers(clause) &&
    !hasCue(clause, "opener") &&
    !has(clause, "product", "arrive")
  )
    return "reason";
  const isOfTrip = speaksOfTravel(clause, !isOfLife);
  if (isRequest(clause) && (isOfTrip || !isOfLife)) return "wish";
  if (isAsking(clause, message)) {
    const isOfOptions =
      pointsAtOptions(clause) || has(clause, "topic:price", "topic:stops", "amenity");
    const isProposal =
      has(clause, "praise", "exists") ||
      (isFragment(clause) && !isOfLife && !has(clause, "topic", "copula"));
    return isOfTrip || isOfOptions || isProposal ? "wish" : "question";
  }
  // Somebody who sets out from elsewhere may be one of the party.
  if (isOfOthers(clause))
    return has(clause, "from") && isOfTrip && firstPart(message.context.plan, "flight")
      ? "wish"
      : "reason";
  const isPlan = isOfTrip && strangeIn(clause) < MAX_STRANGE && !deniesPlace(clause);
  return isPlan || (!isOfLife && isFragment(clause)) ? "wish" : "reason";
}
