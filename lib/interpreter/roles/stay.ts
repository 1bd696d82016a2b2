import { firstPart } from "@/lib/travel/plan";
import { addDays } from "@/lib/travel/time";
import { DAYS_IN, LENGTH_UNITS } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import type { DateMention, Intent } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import { datesOf, leadKindOf } from "../intent/trip-in-hand";
import { is, numberOf } from "../words/word";
import { dateCueAt } from "./date-cues";
import {
  after,
  before,
  endsClause,
  entitiesOf,
  holds,
  type Message,
  messageWith,
  productAround,
  productOf,
  says,
} from "./message";

// Lengths of time: how long a stay is, and by how much it or one of its ends moves.

type Length = { days: number; isNights: boolean; change?: number; shift?: number; at: number };

/** In "push it back a day" and "move it up a week", "back" and "up" give the direction of a move. */
export function withMovesMarked(message: Message): Message {
  const items = message.items.map((item, at) => {
    const isParticle = item.text === "back" || (is(item, "bringForward") && is(item, "filler"));
    if (!isParticle || !before(message, at, endsClause).some((it) => is(it, "move", "putOff")))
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
  if (beside.some((it) => is(it, "prefer:later"))) return 1;
  if (beside.some((it) => is(it, "prefer:earlier"))) return -1;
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
  if (lead.some((it) => is(it, "remove"))) return -1;
  return lead.some((it) => is(it, "add")) ? 1 : undefined;
}

export function lengthsOf(message: Message): Length[] {
  return entitiesOf(message, "count").flatMap(([{ count, unit: said, change }, at]) => {
    const unit = LENGTH_UNITS.find((it) => it === said);
    if (!unit) return [];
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

/** "Leave a day later", "back two days after that", and "the return" in answer to "which leg?". */
export function movedDates(message: Message, stated: DateMention[]): DateMention[] {
  const { plan, questions } = message.context;
  const open = questions.find((it) => it.type === "which_leg");
  if (open && stated.length === 0 && says(message, "back", "outbound", "leave", "oneWay")) {
    return [
      { role: says(message, "back") ? "end" : "start", when: { kind: "day", day: open.day } },
    ];
  }
  return lengthsOf(message).flatMap(({ days, shift, at }): DateMention[] => {
    if (!shift) return [];
    const cue = dateCueAt(message, at, new Set());
    const inHand = datesOf(
      plan,
      cue.product && firstPart(plan, cue.product) ? cue.product : leadKindOf(plan),
    );
    const newStart = bestDayOf(stated.find((it) => it.role === "start")?.when);
    const moved = (role: "start" | "end", day: string | undefined): DateMention[] =>
      day
        ? [{ role, product: cue.product, when: { kind: "day", day: addDays(day, shift * days) } }]
        : [];
    if (cue.role === "end") return moved("end", newStart ?? inHand.end ?? inHand.start);
    return cue.role ? moved("start", inHand.start) : [];
  });
}
