import { firstTravelDay, spanOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { findPart, firstPart } from "@/lib/travel/plan";
import { addDays, type Day } from "@/lib/travel/time";
import { type DateContext, otherWeekShift, weekendOf, whenOf } from "../grammar/calendar";
import type { DateSpec } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import { askedLegOf, expects, roleOfUnstated } from "../intent/expectations";
import type { DateMention, Notice } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { End } from "../intent/trip-in-hand";
import { datesOf, leadKindOf, partInQuestion } from "../intent/trip-in-hand";
import { is } from "../words/word";
import { type DateCue, dateCueAt } from "./date-cues";
import { entitiesOf, holds, type Message, says } from "./message";
import { endGivenUp, endOn, isDateGivenUp } from "./replaced-dates";

export type PlacedDate = DateMention & { at: number; isHomeward: boolean };

/** What the rest of the message says that bears on its dates. */
type Frame = { flies: boolean; isFresh: boolean };

type Said = Omit<DateCue, "item"> & { at: number; text: string; spec: DateSpec };
type Settled = Omit<Said, "role"> & Pick<DateMention, "role">;

/** More than any trip has. Of more, the last are the ones that stand. */
const MAX_DATES = 12;
const HALF_WEEK_DAYS = 3;

export function dateOrderOf({ baseLanguage, context }: Message): DateContext["order"] {
  if (baseLanguage !== "en") return baseLanguage === "es" ? "day_first" : "month_first";
  const region = /^en[-_]([a-z]{2})\b/i.exec(context.locale)?.[1]?.toUpperCase();
  if (!region || region === "CA")
    return /^(en|zh|ja|ko)/i.test(context.locale) ? undefined : "day_first";
  return ["US", "PH"].includes(region) ? "month_first" : "day_first";
}

/** Beside an hour, a day that the trip has already says which of its ends the hour is for. */
function endTimed(message: Message, spec: DateSpec): End | undefined {
  const hasHour = message.items.some(
    (it) => holds(it, "time") || (is(it, "dayPart") && !is(it, "unit")),
  );
  const isBare = !spec.lean && spec.weekOffset === undefined && !spec.side;
  const isAlone = entitiesOf(message, "dates").length === 1 && message.context.asked.length === 0;
  return hasHour && isBare && isAlone && !says(message, "back", "outbound")
    ? endOn(message, spec)
    : undefined;
}

/** "That Sunday" is in the week of the trip, and "this Sunday" in the week of today. */
function isOfTripWeek({ items, context }: Message, at: number): boolean {
  return /^(that|ese|aquel) /i.test(items[at]?.text ?? "") && !!firstTravelDay(context.plan);
}

function saidDates(message: Message): Said[] {
  const claimed = new Set<Item>();
  return entitiesOf(message, "dates").flatMap(([{ first, last }, at]): Said[] => {
    const { item, ...cue } = dateCueAt(message, at, claimed);
    const self = message.items[at];
    if (!self || isDateGivenUp(message, at) || is(message.items[at - 1], "or")) return [];
    claimed.add(item ?? self);
    const said = { ...cue, at, text: self.text };
    // "Change it from Tuesday to Friday" names the old day and the new.
    const isHeld = endOn(message, first) !== undefined;
    const isMove = is(message.items[at - 1], "from")
      ? says(message, "move") && (isHeld || !firstTravelDay(message.context.plan))
      : is(message.items[at - 1], "move") && isHeld;
    if (last && isMove) return [{ ...said, spec: last, role: endOn(message, first) }];
    if (!last) {
      const isStayedOver =
        first.span === "weekend" &&
        is(message.items[at - 1], "stay") &&
        !!firstTravelDay(message.context.plan);
      const timed = says(message, "change", "move") ? undefined : endTimed(message, first);
      const role = timed ?? said.role ?? endGivenUp(message);
      const spec = isOfTripWeek(message, at) ? { ...first, lean: undefined } : first;
      return [{ ...said, spec, role: isStayedOver ? "end" : role }];
    }
    return [
      { ...said, role: "start", spec: first, isHomeward: false },
      { ...said, role: "end", spec: last },
    ];
  });
}

/** One leaves home at the start of a flight, and a hotel at the end of a stay. */
function roleOfLeaving(message: Message, others: Said[], flies: boolean): "start" | "end" {
  if (flies || others.some((it) => it.role === "end")) return "start";
  if (others.some((it) => it.role !== "leave")) return "end";
  const { context } = message;
  const hasStart = datesOf(context.plan, leadKindOf(context.plan)).start !== undefined;
  return !expects(context, "start") && (expects(context, "end") || hasStart) ? "end" : "start";
}

function withRoles(message: Message, said: Said[], frame: Frame): Settled[] {
  const isCorrection = says(message, "change");
  const lone = frame.isFresh ? "start" : roleOfUnstated(message.context, isCorrection);
  const settled: Settled[] = [];
  for (const date of said.slice(-MAX_DATES)) {
    const others = said.filter(
      (it) => it !== date && (it.product ?? date.product) === (date.product ?? it.product),
    );
    const hasStarted = settled.some(
      (it) => it.role !== "end" && it.product === (date.product ?? it.product),
    );
    let role =
      date.role === "leave"
        ? roleOfLeaving(message, others, frame.flies && date.product !== "hotel")
        : date.role;
    if (date.role === "leave" && hasStarted) role = "end";
    // "Around the 10th of April, let's say the 10th".
    const isRepeated = settled.some(
      ({ spec }) => spec.day && spec.day === date.spec.day && !date.spec.month,
    );
    if (!role && isRepeated) continue;
    const isAfterVague =
      settled.length === 1 &&
      settled[0]?.spec.span &&
      settled[0].spec.span !== "weekend" &&
      date.spec.day;
    const unstated = others.length === 0 ? lone : hasStarted && !isAfterVague ? "end" : "start";
    settled.push({ ...date, role: role ?? unstated });
  }
  return settled;
}

function startInHand({ context }: Message, product?: Kind): Day | undefined {
  const { plan, asked } = context;
  const kind = product && firstPart(plan, product) ? product : leadKindOf(plan);
  const previousLeg = partInQuestion(context, "flight")?.legs[(askedLegOf(context) ?? 0) - 1];
  const part = findPart(plan, asked[0]?.partId);
  return previousLeg?.date ?? (part && spanOf(plan, part).start) ?? datesOf(plan, kind).start;
}

function dayUnderDiscussion(message: Message): Day | undefined {
  const vague = message.context.questions.find(
    (it) => it.type === "which_date" && it.why === "vague",
  );
  return vague?.type === "which_date" ? vague.choices[0] : startInHand(message);
}

function otherWeekOffers(said: Settled[], dates: PlacedDate[], today: Day): Notice[] {
  const [start, end] = ["start", "end"].map((role) =>
    bestDayOf(dates.find((it) => it.role === role)?.when),
  );
  const spec = said.find((it) => it.role === "start")?.spec;
  const shift = spec && start && otherWeekShift(spec, start, today);
  if (!shift || !start) return [];
  return [
    { type: "offer_other_week", start: addDays(start, shift), end: end && addDays(end, shift) },
  ];
}

/** A weekend is both ends of a trip, unless something else gives the other end. */
function weekendDates(date: Settled, dateContext: DateContext, isWhole: boolean): DateMention[] {
  const [friday, sunday] = weekendOf(date.spec, dateContext);
  const start: DateMention = { role: "start", when: { kind: "day", day: friday } };
  const end: DateMention = { role: "end", when: { kind: "day", day: sunday } };
  if (date.role === "end") return [end];
  return isWhole ? [start, end] : [start];
}

/** The day that a lone date would replace. */
function heldDay(
  { context: { plan } }: Message,
  { role, product, spec }: Settled,
): Day | undefined {
  const { start, end } = datesOf(
    plan,
    product && firstPart(plan, product) ? product : leadKindOf(plan),
  );
  if (role === "unstated") return end && !spec.side ? undefined : start;
  return role === "end" ? end : start;
}

export function datesIn(
  message: Message,
  frame: Frame,
): { dates: PlacedDate[]; notices: Notice[] } {
  const { context } = message;
  const said = withRoles(message, saidDates(message), frame);
  const follows = (it: Settled): boolean => it.role === "end" || askedLegOf(context) !== undefined;
  const isWhole = said.length === 1 && !says(message, "unit:night");
  const dates: PlacedDate[] = [];
  let latest: Day | undefined;
  const anchor =
    message.anchor &&
    bestDayOf(whenOf(message.anchor, { today: context.today, order: dateOrderOf(message) }, ""));
  // A day with no month is of the month in hand, even on the way to another town.
  const areBare = said.every(({ spec }) => Object.keys(spec).join() === "day");
  let around = anchor ?? (frame.isFresh && !areBare ? undefined : dayUnderDiscussion(message));
  let near = anchor;
  // The start is read first, wherever it was said, since the other days are counted from it.
  for (const date of said.toSorted((a, b) => Number(follows(a)) - Number(follows(b)))) {
    const { at, role, product, isHomeward, spec, text } = date;
    const start = latest ?? (frame.isFresh ? undefined : startInHand(message, product)) ?? around;
    const dateContext = {
      today: context.today,
      order: dateOrderOf(message),
      after: follows(date) ? start : spec.daysAhead === undefined ? undefined : anchor,
      around,
      held:
        latest || askedLegOf(context)
          ? undefined
          : (near ?? (frame.isFresh ? undefined : heldDay(message, date))),
    };
    const found =
      spec.span === "weekend"
        ? weekendDates(date, dateContext, isWhole)
        : [{ role, when: whenOf(spec, dateContext, text) }];
    dates.push(...found.map((it) => ({ ...it, at, product, isHomeward })));
    const when = found[0]?.when;
    if (role === "end") continue;
    latest = bestDayOf(when) ?? latest;
    // "The first week of May, Monday": the weekday lies in the week from the first choice.
    if (when?.kind === "doubt" && when.choices[0]) near = addDays(when.choices[0], HALF_WEEK_DAYS);
    around = when?.kind === "doubt" ? when.choices[0] : (latest ?? around);
  }
  return { dates, notices: otherWeekOffers(said, dates, context.today) };
}
