import { addDays } from "@/lib/travel/time";
import { datesOf, leadProductOf } from "../apply/draft";
import { DAYS_IN, LENGTH_UNITS } from "../grammar/date-spec";
import { bestDayOf, type DateMention, type Intent } from "../intent";
import { is, numberOf } from "../words/word";
import { dateCueAt } from "./date-cues";
import {
  after,
  before,
  entitiesOf,
  holds,
  type Message,
  productAround,
  productOf,
  says,
} from "./message";

// Lengths of time: how long a stay is, and by how much it or one of its ends moves.

type Length = { days: number; isNights: boolean; change?: number; shift?: number; at: number };

function shiftAt(message: Message, at: number): number | undefined {
  const beside = [...after(message, at).slice(0, 2), ...before(message, at).slice(0, 2)];
  if (beside.some((it) => is(it, "prefer:later"))) return 1;
  if (beside.some((it) => is(it, "prefer:earlier"))) return -1;
  // In 两晚三天 the 晚 is the nights of the count before.
  return holds(message.items[at - 2], "count")
    ? undefined
    : numberOf(message.items[at - 1], "shift");
}

/** "Add two nights", but not "add a hotel for two nights". */
function changeAt(message: Message, at: number): number | undefined {
  const lead = before(message, at).slice(0, 2);
  if (lead.some(productOf)) return undefined;
  if (lead.some((it) => is(it, "remove"))) return -1;
  return lead.some((it) => is(it, "add")) ? 1 : undefined;
}

function lengthsOf(message: Message): Length[] {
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

/** "A day later", "back two days after that", and "the return" in answer to "which leg?". */
export function movedDates(message: Message, stated: DateMention[]): DateMention[] {
  const { request, questions } = message.context;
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
      request,
      cue.product && request[cue.product] ? cue.product : leadProductOf(request),
    );
    const newStart = bestDayOf(stated.find((it) => it.role === "start")?.when);
    const moved = (role: "start" | "end", day: string | undefined): DateMention[] =>
      day
        ? [{ role, product: cue.product, when: { kind: "day", day: addDays(day, shift * days) } }]
        : [];
    if (cue.role === "end") return moved("end", newStart ?? inHand.end ?? inHand.start);
    return [...moved("start", inHand.start), ...(cue.role ? [] : moved("end", inHand.end))];
  });
}
