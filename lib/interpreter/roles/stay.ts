import { firstTravelDay } from "@/lib/travel/itinerary";
import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays } from "@/lib/travel/time";
import { DAYS_IN, LENGTH_UNITS } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import { expects } from "../intent/expectations";
import type { DateMention, Intent } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { End } from "../intent/trip-in-hand";
import { datesOf, leadKindOf } from "../intent/trip-in-hand";
import { is, isBreak, numberOf } from "../words/word";
import type { DateCue } from "./date-cues";
import { dateCueAt } from "./date-cues";
import {
  after,
  before,
  endsClause,
  entitiesOf,
  holds,
  isQuestion,
  type Message,
  messageWith,
  productAround,
  productOf,
  says,
} from "./message";

// Lengths of time: how long a stay is, and by how much it or one of its ends moves.

type Length = { days: number; isNights: boolean; change?: number; shift?: number; at: number };

/** "The weekend after", with nothing that it is after, is a week on from the trip. */
function weekendStepAt({ items, context }: Message, at: number): number | undefined {
  const [entity, side, next] = [items[at]?.entity, items[at + 1], items[at + 2]];
  const isWeekend =
    entity?.type === "dates" && entity.first.span === "weekend" && !entity.first.anchor;
  if (!isWeekend || !is(side, "after", "before", "onward") || !firstTravelDay(context.plan))
    return undefined;
  if (items.some((it) => holds(it, "place"))) return undefined;
  if (next?.entity || (is(side, "onward") && side?.text !== "after that")) return undefined;
  return is(side, "before") ? -DAYS_IN.week : DAYS_IN.week;
}

/** In "push it back a day" and "move it up a week", "back" and "up" give the direction of a move. */
export function withMovesMarked(message: Message): Message {
  const items = message.items.map((item, at) => {
    // 还是 is "or" between two things, and "better to" at the head of a clause.
    if (
      is(item, "or") &&
      is(item, "change") &&
      isBreak(message.items[at - 1]) &&
      !isQuestion(message)
    )
      return { ...item, tags: new Set(["change"]) };
    const weeks = weekendStepAt(message, at);
    if (weeks) return { ...item, entity: undefined, tags: new Set(["step", `step:${weeks}`]) };
    const isParticle = item.text === "back" || (is(item, "bringForward") && is(item, "filler"));
    if (
      !isParticle ||
      !before(message, at, endsClause).some((it) => is(it, "move", "putOff") && !is(it, "go"))
    )
      return item;
    const beside = [message.items[at - 1], ...after(message, at).slice(0, 3)];
    if (!beside.some((it) => is(it, "unit:day", "unit:week", "unit:fortnight"))) return item;
    return { ...item, tags: new Set([is(item, "back") ? "prefer:later" : "prefer:earlier"]) };
  });
  return messageWith(message, items);
}

/** "Postpone the trip by a week" and 往后延一天 name the move some way before its length. */
function moveBefore(message: Message, at: number): number | undefined {
  const { items, baseLanguage } = message;
  const lead = before(message, at, (it) => endsClause(it) || holds(it, "count", "dates"));
  const isStayed =
    is(items[at + 1], "unit:night") || (baseLanguage === "en" && is(lead[0], "for", "to", "stay"));
  if (isStayed) return undefined;
  if (lead.some((it) => is(it, "bringForward") && !is(it, "filler"))) return -1;
  if (lead.some((it) => is(it, "putOff"))) return 1;
  // A move with no direction is a delay. Spanish has no "by": "mueve el viaje dos días".
  const isMove = (it: Item): boolean =>
    is(it, "move") && (is(lead[0], "by") || (baseLanguage === "es" && !is(it, "change")));
  return lead.some(isMove) ? 1 : undefined;
}

function shiftAt(message: Message, at: number): number | undefined {
  const beside = [...after(message, at).slice(0, 2), ...before(message, at).slice(0, 2)];
  // The "después" of "después, tres noches en Sevilla" is "then".
  const isThen = (it: Item): boolean => is(it, "onward") && message.items.indexOf(it) < at;
  if (beside.some((it) => is(it, "prefer:later") && !isThen(it))) return 1;
  if (beside.some((it) => is(it, "prefer:earlier"))) return -1;
  // "A day early", "a week before".
  const [unit, next, rest] = after(message, at);
  const isLast = !is(unit, "unit:night") && (!rest || is(rest, "and", "than", "please", "change"));
  if (
    isLast &&
    (is(next, "monthPart:early", "before") || next?.text === "late" || next?.text === "after")
  )
    return is(next, "monthPart:early", "before") ? -1 : 1;
  // "Two days later than planned", "dos días antes de lo previsto".
  const isComparison = !!next && (next.text.endsWith(" than") || /^lo\b/.test(rest?.text ?? ""));
  if (isComparison && is(next, "after", "before") && !rest?.entity)
    return is(next, "after") ? 1 : -1;
  const moved = moveBefore(message, at);
  if (moved) return moved;
  // In 两晚三天 the 晚 is the nights of the count before.
  return holds(message.items[at - 2], "count")
    ? undefined
    : numberOf(message.items[at - 1], "shift");
}

/** "Add two nights", but not "add a hotel for two nights". */
function changeAt(message: Message, at: number): number | undefined {
  const lead = before(message, at).slice(0, 2);
  // "Extend the hotel by two nights".
  const verb = is(lead[0], "by")
    ? before(message, at).find((it) => is(it, "add", "fewer", "remove"))
    : undefined;
  if (verb) return is(verb, "add") ? 1 : -1;
  if (lead.some(productOf)) return undefined;
  if (message.baseLanguage !== "en" && lead.some((it) => is(it, "fewer"))) return -1;
  if (message.baseLanguage === "zh" && lead.some((it) => is(it, "more"))) return 1;
  if (lead.some((it) => is(it, "remove"))) return -1;
  return lead.some((it) => is(it, "add")) ? 1 : undefined;
}

/** "Not three nights", "instead of a week", "four nights is too long". */
function isGivenUp(message: Message, at: number): boolean {
  const [cue, verb] = before(message, at);
  return (
    is(cue, "insteadOf", "leeway") ||
    (is(cue, "not") && !is(cue, "remove") && !is(cue, "act:no")) ||
    (is(cue, "of", "than") && is(verb, "change")) ||
    after(message, at, endsClause).some((it) => is(it, "unfit") || it.text === "too long")
  );
}

export function lengthsOf(message: Message): Length[] {
  return message.items.flatMap((item, at): Length | [] => {
    const step = numberOf(item, "step");
    if (step) return { at, days: Math.abs(step), isNights: false, shift: Math.sign(step) };
    if (item.entity?.type !== "count") return [];
    const { count, unit: said, change } = item.entity;
    const unit = LENGTH_UNITS.find((it) => it === said);
    if (!unit || isGivenUp(message, at)) return [];
    const [days, isNights] = [count * DAYS_IN[unit], unit === "night"];
    return {
      at,
      days,
      isNights,
      shift: shiftAt(message, at),
      change: change ?? changeAt(message, at),
    };
  });
}

export function stayIn(message: Message): Pick<Intent, "nights" | "extraNights"> {
  const lengths = lengthsOf(message).filter((it) => !it.shift);
  // "Three days, two nights" is two nights.
  const length = lengths.findLast((it) => it.isNights) ?? lengths.at(-1);
  if (!length) return {};
  if (says(message, "eachEnd") || (length.change && says(message, "atStart"))) return {};
  if (length.change) return { extraNights: length.change * length.days };
  return { nights: { count: length.days, product: productAround(message, length.at) } };
}

/** "A day later", said of no one end of the trip. */
export function shiftIn(message: Message): Intent["shift"] {
  const moved = lengthsOf(message).find(
    ({ shift, at }) => shift && !dateCueAt(message, at, new Set()).role,
  );
  if (!moved?.shift) return undefined;
  const { plan } = message.context;
  const named = new Set(message.items.flatMap((item) => productOf(item) ?? []));
  const [product] = named.size === 1 && !named.has(leadKindOf(plan)) ? named : [];
  return { days: moved.shift * moved.days, product };
}

/** One leaves a hotel at the end of the stay, and a town after having come to it. */
function endMoved(message: Message, role: DateCue["role"], isSecond: boolean): End | undefined {
  if (role !== "leave") return role;
  const isStayOnly =
    leadKindOf(message.context.plan) !== "flight" && !says(message, "product:flight");
  return isSecond || (isStayOnly && !expects(message.context, "start")) ? "end" : "start";
}

/** A stated day that others are counted from: "the wedding is June 12, fly in the day before". */
function isCountedFrom(message: Message, at: number): boolean {
  const [, dateAt] = entitiesOf(message, "dates")[0] ?? [];
  if (dateAt === undefined || dateAt > at) return false;
  const { item } = dateCueAt(message, dateAt, new Set());
  const isOwnVerb =
    item &&
    item.start < (message.items[dateAt]?.start ?? 0) &&
    is(item, "leave", "go", "arrive", "checkIn");
  return is(message.items[at], "step") || (!isOwnVerb && !says(message, "change"));
}

/**
 * The stated dates, with those that are counted from another: "leave a day later", "back the day
 * after". "The return", in answer to "which leg?", gives the day that was asked about.
 */
export function movedDates(message: Message, stated: DateMention[]): DateMention[] {
  const { plan, questions } = message.context;
  const open = questions.find((it) => it.type === "which_leg");
  if (open && stated.length === 0 && says(message, "back", "outbound", "leave", "oneWay")) {
    return [
      { role: says(message, "back") ? "end" : "start", when: { kind: "day", day: open.day } },
    ];
  }
  const saidDay = (isEnd: boolean): Day | undefined =>
    bestDayOf(stated.find((it) => (it.role === "end") === isEnd)?.when);
  const moved: DateMention[] = [];
  for (const { days, shift, change, at } of lengthsOf(message)) {
    const { role, product } = dateCueAt(message, at, new Set());
    const inHand = datesOf(plan, product && firstPart(plan, product) ? product : leadKindOf(plan));
    const move = (end: End, from: Day | undefined, by: number): void => {
      const day = from && addDays(from, by);
      if (day && day >= message.context.today)
        moved.push({ role: end, product, when: { kind: "day", day } });
    };
    if (says(message, "eachEnd")) {
      move("start", inHand.start, -days);
      move("end", inHand.end, days);
    }
    if (change && !shift && says(message, "atStart")) move("start", inHand.start, -change * days);
    if (!shift) continue;
    const isAnchored = stated.length > 0 && isCountedFrom(message, at);
    const isSecond = shift > 0 && (moved.length > 0 || stated.length > 0);
    const end =
      endMoved(message, role, isSecond) ??
      (isAnchored && (shift < 0 || (moved.length === 0 && is(message.items[at], "step")))
        ? "start"
        : undefined);
    // "The Sunday, a day later" says one thing twice.
    if (!end || (!isAnchored && saidDay(end === "end"))) continue;
    if (end === "start") move(end, saidDay(false) ?? inHand.start, shift * days);
    else if (!saidDay(true) || is(message.items[at], "step"))
      move(
        end,
        saidDay(true) ?? (shift > 0 ? saidDay(false) : undefined) ?? inHand.end ?? inHand.start,
        shift * days,
      );
  }
  const isMoved = (it: DateMention): boolean =>
    moved.some(({ role }) => (role === "end") === (it.role === "end"));
  return [...stated.filter((it) => !isMoved(it)), ...moved];
}
