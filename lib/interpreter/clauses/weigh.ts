import { destinationOf, firstTravelDay } from "@/lib/travel/itinerary";
import { daysBetween } from "@/lib/travel/time";
import type { Entity, Item } from "../grammar/entities";
import { expects } from "../intent/expectations";
import { hasSeveralParts, isVisited, townOf } from "../intent/towns";
import type { Tag } from "../lexicon/tags";
import { hasDestination, headsThere } from "../roles/asides";
import type { Message } from "../roles/message";
import { holds, messageWith } from "../roles/message";
import { is } from "../words/word";
import type { ClauseKind } from "./kinds";
import { kindOf, pointsAtOptions } from "./kinds";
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
      (it) => holds(it, "ages") || (previous.kind === "remark" && holds(it, "time", "money")),
    );
  return (isListed && previous.kind === "remark" && !hasCue(previous, "keep")) || isDetail;
}

/** "Tomorrow", with no verb of travel, is the traveler's own day and not a trip's next month. */
function isOfToday(clause: Judged, { context, items }: Message): boolean {
  const start = firstTravelDay(context.plan);
  const isFar = start !== undefined && daysBetween(context.today, start) > WEEK_DAYS;
  const isSoon = clause.items.some(
    ({ entity }) =>
      entity?.type === "dates" && entity.first.dayOffset !== undefined && !entity.first.daysLater,
  );
  const isCued =
    hasCue(clause, "edit", "opener") ||
    clause.items.some((it) => is(it, "go", "leave", "arrive", "checkIn", "pickUp", "product"));
  return isFar && isSoon && !isCued && items.length > 3;
}

const WEEK_DAYS = 7;

function judged(message: Message): Judged[] {
  const clauses: Judged[] = [];
  for (const clause of clausesOf(message)) {
    const own = { ...clause, kind: kindOf(clause, message) };
    const previous = clauses.at(-1);
    if (previous && carriesOn(own, previous)) clauses.push({ ...own, kind: previous.kind });
    else
      clauses.push(
        own.kind === "wish" && isOfToday(own, message) ? { ...own, kind: "reason" } : own,
      );
  }
  if (!clauses.some(({ kind }) => kind === "pause")) return clauses;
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
    says("go", "want");
  // "That's where we fly home from" and "we need a room there too" add to the trip.
  const addsThere =
    (says("thither", "wh:where") && says("back")) ||
    (says("too") && says("product:hotel", "hint:hotel"));
  const pointedAt: Entity["type"][] = [
    ...(isCountedFrom || says("thatDay") ? (["dates"] as const) : []),
    ...(goesThere || addsThere || says("thence") ? (["place"] as const) : []),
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

/** "We're going to London. Change the dates to the 15th": beside an edit, news is its reason. */
function newsIn(clause: Judged, clauses: Judged[]): Item[] {
  const next = clauses[clauses.indexOf(clause) + 1];
  const isEdited =
    next &&
    !next.isContinuation &&
    clauses.some(
      (it) =>
        it !== clause && hasCue(it, "edit") && holdsAny(it, "dates") && !holdsAny(it, "place"),
    );
  const isPlain =
    !hasCue(clause, "edit", "want", "opener") &&
    hasCue(clause, "subject") &&
    !clause.items.some((it) => is(it, "from", "product"));
  return isEdited && isPlain && holdsAny(clause, "place") ? clause.items : [];
}

/** "I don't want to go to Florence" takes that town out of a trip that has others. */
function dropsTown(clause: Judged, { context }: Message): boolean {
  const isOnTrip = ({ entity }: Item): boolean =>
    entity?.type === "place" && isVisited(context.plan, townOf(entity.text, context));
  return hasCue(clause, "keep") && hasSeveralParts(context.plan) && clause.items.some(isOnTrip);
}

function unmeantIn(clause: Judged, clauses: Judged[], message: Message): Item[] {
  const { kind, items } = clause;
  switch (kind) {
    case "wish":
      return [...occasionsIn(clause, message), ...newsIn(clause, clauses)];
    case "pause":
      return items;
    case "remark":
      if (dropsTown(clause, message)) return [];
      return items.some(isFact) || hasCue(clause, "keep", "musing") ? items : [];
    case "question":
      return items.filter(isTripFact);
    case "reason":
      // An hour or an airline with no place, day or person beside it may well be a wish.
      return items.some((it) => isTripFact(it) || is(it, "someone")) ? items : [];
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
  const all = [...unmeant(clauses), ...overruledIn(clauses, message)];
  if (all.length === 0) return { meant: message };
  const sure = unmeant(clauses.filter(({ kind }) => kind !== "reason"));
  return {
    meant: without(message, all),
    doubtful: sure.length < all.length ? without(message, sure) : undefined,
    aside: clauses.some(({ kind }) => kind === "pause") ? "pause" : "remark",
  };
}
