import { destinationOf, firstTravelDay } from "@/lib/travel/itinerary";
import { firstPart } from "@/lib/travel/plan";
import { daysBetween } from "@/lib/travel/time";
import { DAYS_IN } from "../grammar/date-spec";
import type { Entity, Item } from "../grammar/entities";
import { expects, wasAsked } from "../intent/expectations";
import { hasSeveralParts, isNearTrip, isVisited, townOf } from "../intent/towns";
import type { Tag } from "../lexicon/tags";
import { hasDestination, headsThere } from "../roles/asides";
import type { Message } from "../roles/message";
import { holds, isNegated, messageWith, says } from "../roles/message";
import { is, isUnknown } from "../words/word";
import type { ClauseKind } from "./kinds";
import { isOfOthers, kindOf, pointsAtOptions, speaksOfParty } from "./kinds";
import type { Clause } from "./split";
import { clausesOf, hasCue } from "./split";

// Takes out of a message whatever it mentions and does not ask for.

export type Weighed = {
  /** The words that may change the trip. */
  meant: Message;
  /** The same with its reasons left in, if they name a place, a day or people. */
  doubtful?: Message;
  /** What was set aside, if anything was. */
  aside?: "remark" | "pause";
};

type Judged = Clause & { kind: ClauseKind };

/** Where, when, who and what: the things that it takes a cue to replace. */
function isTripFact(item: Item): boolean {
  const { entity } = item;
  return (
    holds(item, "place", "dates", "ages", "portion") ||
    (entity?.type === "count" &&
      entity.unit !== "star" &&
      entity.unit !== "stop" &&
      entity.unit !== "other") ||
    is(item, "unit:companion", "unit:child", "unit:infant", "twins", "couple", "step")
  );
}

function isFact(item: Item): boolean {
  return (
    item.entity !== undefined ||
    isTripFact(item) ||
    is(item, "cabin", "amenity", "dayPart", "nonstop", "meal", "seat", "carClass", "theme") ||
    is(item, "product:car", "hint:car", "product:hotel", "ordinal", "last", "extreme", "prefer")
  );
}

/** A clause with no cue of its own goes on with the remark before it: "we saw Rome, Pisa, Milan". */
function carriesOn(clause: Judged, previous: Judged): boolean {
  const isTurn = is(clause.items[0], "but") || hasCue(clause, "thus", "edit");
  if (!clause.isContinuation || previous.kind === "wish") return false;
  if (hasCue(previous, "musing")) return !isTurn;
  if (hasCue(clause, "thus", "edit", "want", "opener") || previous.kind === "question")
    return false;
  const facts = clause.items.filter(isFact);
  const isListed = holds(previous.items.at(-2), "place") && holds(clause.items[0], "place");
  const isDetail =
    facts.length > 0 &&
    facts.every(
      (it) =>
        holds(it, "ages") ||
        ((previous.kind === "remark" || hasCue(clause, "subject")) && holds(it, "time", "money")),
    );
  return (isListed && previous.kind === "remark" && !hasCue(previous, "keep")) || isDetail;
}

/** "Tomorrow", with no verb of travel, is the traveler's own day and not a trip's next month. */
function isOfToday(clause: Judged, { context, items }: Message): boolean {
  const start = firstTravelDay(context.plan);
  const isFar = start !== undefined && daysBetween(context.today, start) > DAYS_IN.week;
  const isSoon = clause.items.some(
    ({ entity }) =>
      entity?.type === "dates" && entity.first.dayOffset !== undefined && !entity.first.daysLater,
  );
  const isCued =
    hasCue(clause, "edit", "opener") ||
    clause.items.some((it) => is(it, "go", "leave", "arrive", "checkIn", "pickUp", "product"));
  return isFar && isSoon && !isCued && items.length > 3;
}

/** It takes a cue to go somewhere else. "I guess I'm off to London" has none. */
function isUncuedMove(clause: Judged, clauses: Judged[], message: Message): boolean {
  const { context } = message;
  const isElsewhere = clause.items.some(
    ({ entity }) => entity?.type === "place" && !isNearTrip(entity.text, context),
  );
  if (clause.kind !== "wish" || !isElsewhere || !hasDestination(message)) return false;
  const isCued =
    expects(context, "place") ||
    hasCue(clause, "edit", "opener") ||
    (hasCue(clause, "want") && !hasCue(clause, "life")) ||
    clause.items.some(
      (it) =>
        holds(it, "dates", "portion", "person") ||
        is(
          it,
          "from",
          "back",
          "onward",
          "stay",
          "unit:night",
          "via",
          "stopWord",
          "not",
          "dropOff",
          "leave",
        ) ||
        is(it, "product:hotel", "product:car", "hint", "legWord", "entry", "exit", "oneWay"),
    ) ||
    clauses.some(
      (it) =>
        it.kind === "wish" && it.items.some((item) => is(item, "change", "add", "too", "oneWay")),
    );
  return !isCued && (hasCue(clause, "subject") || clauses.some(({ kind }) => kind !== "wish"));
}

/** "I work late on Sunday, so nothing before noon": the day is the reason for the hour. */
function explainsHour(clause: Judged, clauses: Judged[]): boolean {
  const next = clauses[clauses.indexOf(clause) + 1];
  const isOfLife = clause.kind === "wish" && hasCue(clause, "life") && !hasCue(clause, "edit");
  const travels = clause.items.some((it) => is(it, "go", "leave", "arrive", "back", "product"));
  if (!isOfLife || travels || !holdsAny(clause, "dates") || !next) return false;
  return hasCue(next, "thus") && holdsAny(next, "time");
}

/** "The conference is in Austin now" is an edit, though no one phrase of it says so. */
function withRelocation(clause: Clause): Clause {
  const { items, cues } = clause;
  const now = items.find(
    (it, at) =>
      it.text === "now" &&
      holds(items[at - 1], "place") &&
      is(items[at - 2], "in") &&
      is(items[at - 3], "copula"),
  );
  if (!now || !hasCue(clause, "life") || isOfOthers(clause)) return clause;
  return { ...clause, cues: [...cues, { cue: "edit", start: now.start, end: now.start }] };
}

function judged(message: Message): Judged[] {
  const clauses: Judged[] = [];
  for (const clause of clausesOf(message).map(withRelocation)) {
    const own = { ...clause, kind: kindOf(clause, message) };
    const previous = clauses.at(-1);
    if (previous && carriesOn(own, previous)) clauses.push({ ...own, kind: previous.kind });
    else
      clauses.push(
        own.kind === "wish" && isOfToday(own, message) ? { ...own, kind: "reason" } : own,
      );
  }
  if (!clauses.some(({ kind }) => kind === "pause"))
    return clauses.map((it) =>
      isUncuedMove(it, clauses, message) || explainsHour(it, clauses)
        ? { ...it, kind: "reason" }
        : it,
    );
  // One who is still thinking has chosen nothing, however warmly an option is spoken of.
  return clauses.map((clause) => {
    const isMulled =
      pointsAtOptions(clause) &&
      !hasCue(clause, "edit", "want", "opener") &&
      !clause.items.some((it) => is(it, "question"));
    return isMulled || clause.kind === "reason" ? { ...clause, kind: "remark" } : clause;
  });
}

function holdsAny({ items }: Clause, type: Entity["type"]): boolean {
  return items.some((item) => holds(item, type));
}

/** The sorts of fact that the open question asks for. */
function awaitedIn({ context }: Message): Entity["type"][] {
  return [
    ...(expects(context, "place") ? (["place"] as const) : []),
    ...(expects(context, "start", "end") ? (["dates"] as const) : []),
    ...(expects(context, "end", "other") ? (["count", "ages"] as const) : []),
  ];
}

/** "Scratch Austin" leaves the trip with no place, unless a reason names one. */
function givesUpPlace(wishes: Judged[], message: Message): boolean {
  const places = wishes.flatMap(({ items }) => items.filter((it) => holds(it, "place")));
  const isRefused = (it: Item): boolean => isNegated(message, message.items.indexOf(it));
  return places.length > 0 && places.every(isRefused) && !hasSeveralParts(message.context.plan);
}

/** In "the race is April 24, so Friday to Sunday", the date only says which Friday. */
function anchorIn(clauses: Judged[]): Item | undefined {
  const dated = clauses.filter((it) => it.kind !== "remark" && holdsAny(it, "dates"));
  const [first, ...later] = dated;
  if (!first || later.length === 0) return undefined;
  const [anchor, another] = first.items.filter((it) => holds(it, "dates"));
  const hasMonth = ({ entity }: Item): boolean =>
    entity?.type === "dates" &&
    (entity.first.month ?? entity.first.holiday ?? entity.first.dayOffset) !== undefined;
  const isExplained =
    first.kind === "reason" ||
    later.some(
      (it) => hasCue(it, "thus") && !it.items.some((item) => is(item, "back", "until", "checkOut")),
    );
  const isCounted = clauses.some(({ items }) => items.some((it) => is(it, "step")));
  const isLeanedOn = !later.some(({ items }) => items.some(hasMonth));
  const isOneDay = anchor?.entity?.type === "dates" && !anchor.entity.first.span;
  return anchor &&
    isOneDay &&
    !another &&
    hasMonth(anchor) &&
    isExplained &&
    isLeanedOn &&
    !isCounted
    ? anchor
    : undefined;
}

/** A reason answers the open question when nothing else does, and gives the day to count from. */
function withAnswers(clauses: Judged[], message: Message): Judged[] {
  const wishes = clauses.filter(({ kind }) => kind === "wish");
  const isCountedFrom = wishes.some(({ items }) =>
    items.some((it) => is(it, "step", "prefer:earlier", "bringForward")),
  );
  const lacking = awaitedIn(message).filter((type) => !wishes.some((it) => holdsAny(it, type)));

  const hasChild = wishes.some(({ items }) =>
    items.some((it) => is(it, "unit:child", "unit:infant")),
  );
  const says = (...tags: Tag[]): boolean =>
    wishes.some(({ items }) => items.some((it) => is(it, ...tags)));
  const goesThere =
    headsThere(message) &&
    says("thither") &&
    wishes.some((it) => hasCue(it, "edit", "want", "opener")) &&
    says("go", "want", "change");
  // "That's where we fly home from" and "we need a room there too" add to the trip.
  const addsThere =
    (says("thither", "wh:where") && says("back", "handBack", "dropOff")) ||
    (says("too") && says("product:hotel", "hint:hotel"));
  const pointedAt: Entity["type"][] = [
    ...(isCountedFrom || says("thatDay") ? (["dates"] as const) : []),
    ...(goesThere || addsThere || says("thence") || givesUpPlace(wishes, message)
      ? (["place"] as const)
      : []),
    ...(hasChild ? (["ages"] as const) : []),
  ];
  return clauses.map((clause) => {
    const needed = [...pointedAt, ...(hasCue(clause, "thus") ? awaitedIn(message) : lacking)];
    const isNeeded = needed.some((type) => holdsAny(clause, type));
    return clause.kind === "reason" && isNeeded ? { ...clause, kind: "wish" } : clause;
  });
}

/** In "I live in Tacoma, so Seattle" the conclusion is the answer. */
function overruledIn(clauses: Judged[], message: Message): Item[] {
  const at = clauses.findLastIndex(
    ({ cues, items }) => cues[0]?.cue === "thus" && cues[0].start === items[0]?.start,
  );
  const conclusion = clauses[at];
  if (!conclusion || !holdsAny(conclusion, "place") || message.context.asked.length !== 1)
    return [];
  const isBare = !conclusion.items.some((it) => is(it, "to", "from", "product", "go"));
  if (!isBare || !expects(message.context, "place")) return [];
  return clauses.slice(0, at).flatMap(({ items }) => items.filter((it) => holds(it, "place")));
}

/** Within a wish, what belongs to an occasion: "back on Friday for a wedding in Denver". */
function occasionsIn(clause: Judged, message: Message): Item[] {
  const occasion = clause.cues.find(({ cue }) => cue === "life");
  if (!occasion || !hasDestination(message)) return [];
  return clause.items.filter((it, at) => {
    const isWhere = is(clause.items[at - 1], "in") && clause.items[at - 2]?.end === occasion.end;
    return holds(it, "place") && (isWhere || it.end === occasion.end);
  });
}

/** "I have to be in London, so make it the 5th": beside new dates, another town is their reason. */
function newsIn(clause: Judged, clauses: Judged[], { context }: Message): Item[] {
  const isElsewhere = clause.items.some(
    ({ entity }) => entity?.type === "place" && !isNearTrip(entity.text, context),
  );
  const isPlain =
    !hasCue(clause, "edit", "opener") &&
    hasCue(clause, "subject") &&
    !clause.items.some((it) =>
      is(it, "from", "too", "onward", "back", "product:hotel", "product:car", "stay", "unit:night"),
    );
  const request = clauses.find(
    (it) =>
      it !== clause &&
      hasCue(it, "edit", "opener", "want") &&
      holdsAny(it, "dates") &&
      !holdsAny(it, "place") &&
      !it.items.some((item) => is(item, "thither", "thence", "too")),
  );
  if (!isElsewhere || !isPlain || !request || context.asked.length > 0) return [];
  const isExplaining =
    !firstPart(context.plan, "flight") ||
    clauses.some((it) => hasCue(it, "life")) ||
    hasCue(request, "edit");
  return isExplaining ? clause.items : [];
}

/** Facts within a wish that are no part of it: what is compared with, or who it is that wants. */
function bystandersIn(clause: Judged, message: Message): Item[] {
  const { items } = clause;
  const isCued =
    hasCue(clause, "edit", "opener") ||
    (items.length === message.items.length && items.length <= 3);
  const hasChild =
    says(message, "unit:child", "unit:infant", "twins", "aged", "joining", "unit:person") ||
    wasAsked(message.context, "party.childAges");
  const isSpectator =
    isOfOthers(clause) &&
    !speaksOfParty(clause) &&
    hasCue(clause, "want") &&
    !holdsAny(clause, "ages") &&
    !holdsAny(clause, "count");
  return items.filter((item, at) => {
    const { entity } = item;
    if (entity?.type === "ages") return !hasChild && !/old|岁|歲/i.test(item.text);
    if (entity?.type !== "place") return isSpectator && is(item, "unit:child", "unit:infant");
    const isGuessed =
      entity.isGuess &&
      !isCued &&
      hasDestination(message) &&
      !expects(message.context, "place") &&
      !(is(items[at - 1], "from") && message.baseLanguage !== "zh") &&
      !items.some((it) => is(it, "product", "leave", "trip"));
    const cue = items[is(items[at - 1], "in") ? at - 2 : at - 1];
    return isGuessed || cue?.text.endsWith("than");
  });
}

/** "I don't want to go to Florence" takes that town out of a trip that has others. */
function dropsTown(clause: Judged, { context }: Message): boolean {
  const isOnTrip = ({ entity }: Item): boolean =>
    entity?.type === "place" && isVisited(context.plan, townOf(entity.text, context));
  return hasCue(clause, "keep") && hasSeveralParts(context.plan) && clause.items.some(isOnTrip);
}

/** Beside a day that is asked for, the "calendar" of another clause is no other subject. */
function digressionsIn(clauses: Judged[]): Item[] {
  const dated = clauses.filter((it) => it.kind === "wish" && holdsAny(it, "dates"));
  const isCorrected = clauses.some(({ items }) => items.some((it) => is(it, "change")));
  if (dated.length === 0 || !isCorrected) return [];
  return clauses
    .filter((it) => !dated.includes(it))
    .flatMap(({ items }) => items.filter((it) => is(it, "elsewhere") && !is(it, "amenity")));
}

function unmeantIn(clause: Judged, clauses: Judged[], message: Message): Item[] {
  const { kind, items } = clause;
  switch (kind) {
    case "wish":
      return [
        ...occasionsIn(clause, message),
        ...newsIn(clause, clauses, message),
        ...bystandersIn(clause, message),
      ];
    case "pause":
      return items;
    case "remark":
      if (dropsTown(clause, message)) return [];
      return items.some((it) => isFact(it) || is(it, "product")) || hasCue(clause, "keep", "musing")
        ? items
        : [];
    case "question":
      return items.filter(isTripFact);
    case "reason": {
      // An hour or an airline bears on a request beside it, and the hour of a meeting on the flight.
      const bearsOnTrip =
        items.some((it) => is(it, "occasion")) ||
        clauses.some(
          (it) =>
            it.kind === "wish" &&
            (hasCue(it, "edit", "want", "opener") || it.items.some((item) => is(item, "question"))),
        );
      const isPersonal = items.some((it) => isTripFact(it) || is(it, "someone"));
      return isPersonal || (!bearsOnTrip && items.some((it) => isFact(it) && !is(it, "prefer")))
        ? items
        : [];
    }
  }
}

function without(message: Message, unmeant: Item[]): Message {
  const left = new Set(unmeant);
  return messageWith(
    message,
    message.items.filter((it) => !left.has(it)),
  );
}

/** A first request is taken whole, as is what is typed into a chip: there is no trip to spoil. */
export function weigh(message: Message): Weighed {
  const { plan, focus } = message.context;
  if (focus || (!destinationOf(plan) && !firstTravelDay(plan))) return { meant: message };
  const clauses = withAnswers(judged(message), message);
  const unmeant = (those: Judged[]): Item[] =>
    those.flatMap((it) => unmeantIn(it, clauses, message));
  const anchor = anchorIn(clauses);
  const all = [
    ...unmeant(clauses),
    ...overruledIn(clauses, message),
    ...digressionsIn(clauses),
    ...(anchor ? [anchor] : []),
  ];
  if (all.length === 0) return { meant: message };
  const sure = unmeant(clauses.filter(({ kind }) => kind !== "reason"));
  return {
    meant: {
      ...without(message, all),
      anchor: anchor?.entity?.type === "dates" ? anchor.entity.first : undefined,
    },
    doubtful: sure.length < all.length ? without(message, sure) : undefined,
    aside: clauses.some(({ kind }) => kind === "pause") ? "pause" : "remark",
  };
}

/** A change of days or of who goes, with nothing in it that an option could have. */
function isPlainEdit(clause: Judged): boolean {
  const { items } = clause;
  const isEdit = items.some(
    (it, at) =>
      holds(it, "dates", "ages") ||
      is(it, "step", "ownRoom", "joining", "absent", "hosted") ||
      (is(it, "remove") && items.slice(at + 1).some((next) => is(next, "back", "product"))),
  );
  const isOfOptions = items.some(
    (it) =>
      holds(it, "time", "money", "airline", "landmark", "place") ||
      isUnknown(it) ||
      is(it, "amenity", "dayPart", "topic", "wish", "question", "descriptor", "with", "this"),
  );
  return isEdit && !isOfOptions && !pointsAtOptions(clause);
}

/** Whether every clause is a plain edit, a remark or a pause, so that none is about the options. */
export function leavesOptionsAlone(message: Message): boolean {
  if (!destinationOf(message.context.plan)) return false;
  const clauses = judged(message);
  return clauses.every((clause) => {
    // "My wife says no red-eyes" is a wish at second hand.
    const isIdle =
      !hasCue(clause, "want", "opener") &&
      !clause.items.some((it) => is(it, "not", "atMost", "question"));
    const isMulled =
      clauses.some(({ kind }) => kind === "pause") &&
      !clause.items.some((it) => is(it, "question"));
    if (clause.kind === "remark") return isIdle || isMulled;
    return clause.kind === "pause" ? isMulled : isPlainEdit(clause);
  });
}
