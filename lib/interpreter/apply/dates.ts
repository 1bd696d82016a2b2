import { legSlot } from "@/lib/commands/leg-slot";
import { homewardLegOf, landingDayOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import type { Part } from "@/lib/travel/plan";
import { findPart, firstPart, partsOfKind } from "@/lib/travel/plan";
import { addDays, daysBetween } from "@/lib/travel/time";
import { askedLegOf, DATE_FIELDS, expects, roleOfUnstated, wasAsked } from "../intent/expectations";
import type { DateMention, Intent } from "../intent/intent";
import type { End } from "../intent/trip-in-hand";
import { datesOf, datesOfPart, leadKindOf, partInQuestion } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { changeLeg, contextNow, dayRefOf, edit, wish } from "./draft";
import { setDate, setLength, sureStartOf, writeDay } from "./set-date";

/** A day this soon after a trip's end may be meant for either of its ends. */
const EITHER_LEG_DAYS = 6;

function isOneWay({ context }: Draft, intent: Intent): boolean {
  const wasSaid = context.questions.some((it) => it.type === "missing" && it.isOneWay);
  return intent.tripType ? intent.tripType === "one_way" : wasSaid;
}

/** Dates said of a stay or a car are the whole trip's until the leading part has its own. */
function kindFor(draft: Draft, intent: Intent, end: End, named: Kind | undefined): Kind {
  const { plan, context } = draft;
  const has = (kind: Kind): boolean => firstPart(plan, kind) !== undefined;
  const lead = leadKindOf(plan);
  const starts = intent.dates.filter((it) => it.role !== "end");
  const isLeadDated =
    datesOf(context.plan, lead).start || starts.some((it) => (it.product ?? lead) === lead);
  if (named && has(named) && (named === lead || isLeadDated)) return named;
  const follower = (["hotel", "car"] as const).find(has);
  if (end === "end" && follower && isOneWay(draft, intent)) return follower;
  // Both ends of a range belong to one part.
  const asked = starts.length > 0 ? "start" : end;
  const isAsked = (kind: Kind): boolean => has(kind) && wasAsked(context, DATE_FIELDS[kind][asked]);
  return findPart(plan, context.focus?.partId)?.kind ?? kindSchema.options.find(isAsked) ?? lead;
}

function applyUnstated(draft: Draft, { when, product }: DateMention): void {
  const { plan } = draft;
  const kind = product && firstPart(plan, product) ? product : leadKindOf(plan);
  const part = partInQuestion(contextNow(draft), kind);
  if (!part) return;
  const { end } = datesOfPart(plan, part);
  const gap = end && when.kind === "day" ? daysBetween(end, when.day) : -1;
  if (part.kind === "flight" && when.kind === "day" && gap >= 0 && gap <= EITHER_LEG_DAYS) {
    const slot = legSlot(part, 0, "date");
    edit(draft, { type: "clarify", question: { type: "which_leg", ...slot, day: when.day } });
  } else setDate(draft, part, "start", when);
}

/** A length that was said before the start gives the end once the start is sure. */
function applyKeptLengths(draft: Draft): void {
  for (const question of draft.questions) {
    const part = findPart(draft.plan, question.partId);
    if (question.type === "missing" && question.nights && part && sureStartOf(draft, part))
      setLength(draft, part, question.nights);
  }
}

/** "3 nights", when the day of a later leg was asked for, is the time before that leg. */
function applyNightsBeforeLeg(draft: Draft, nights: number): boolean {
  const leg = askedLegOf(draft.context);
  const flight = partInQuestion(contextNow(draft), "flight");
  const previous = leg && flight?.legs[leg - 1];
  const landing = previous && landingDayOf(previous);
  if (landing && flight) changeLeg(draft, flight.id, leg, { date: addDays(landing, nights) });
  return Boolean(landing);
}

/** "3 nights, checking out April 12" gives the start, where nothing else has. */
function countBack(draft: Draft, part: Part, nights: number): void {
  const { start, end } = datesOfPart(draft.plan, part);
  if (!start && end) writeDay(draft, part, "start", addDays(end, -nights));
}

function applyNights(draft: Draft, intent: Intent, ended: Kind[]): void {
  if (!intent.nights) return;
  const { count, product } = intent.nights;
  const named = wasAsked(draft.context, "hotel.nights") ? "hotel" : product;
  const isOwn = named && named !== "flight" && firstPart(draft.plan, named);
  if (!isOwn && intent.dates.length === 0 && applyNightsBeforeLeg(draft, count)) return;
  const kind = isOwn ? named : kindFor(draft, intent, "end", product);
  const part = partInQuestion(contextNow(draft), kind, "end");
  const hasNoEnd = kind === "flight" && intent.tripType === "one_way";
  if (!part || hasNoEnd) return;
  if (ended.includes(kind)) {
    countBack(draft, part, count);
    return;
  }
  setLength(draft, part, count);
  // A return with no day of its own is flown when the stay ends.
  const flight = firstPart(draft.plan, "flight");
  const homeward = flight && homewardLegOf(flight);
  const { end } = datesOf(draft.plan, kind);
  if (homeward && !homeward.date && end) writeDay(draft, flight, "end", end);
}

/** Moves the end of the trip, and of a last stay that has an end of its own. */
function addNights(draft: Draft, nights: number): void {
  const focused = findPart(draft.plan, draft.context.focus?.partId);
  const ends = (focused ? [focused.kind] : kindSchema.options)
    .flatMap((kind) => {
      const part = partInQuestion(contextNow(draft), kind, "end");
      const end = part && datesOfPart(draft.plan, part).end;
      return end ? { part, end } : [];
    })
    .filter(
      ({ part }, at) => at === 0 || (part.kind === "hotel" && (part.checkOut ?? part.nights)),
    );
  for (const { part, end } of ends) writeDay(draft, part, "end", addDays(end, nights));
  const stay = partInQuestion(contextNow(draft), "hotel", "end");
  if (ends.length === 0 && stay?.nights)
    wish(draft, stay, { nights: Math.max(0, stay.nights + nights) });
}

/** Gives the kind of part whose end it set, if it set one. */
function applyDate(draft: Draft, intent: Intent, mention: DateMention): Kind | undefined {
  const context = contextNow(draft);
  const { when, product } = mention;
  const role =
    mention.role === "unstated"
      ? roleOfUnstated(context, intent.isCorrection ?? false)
      : mention.role;
  if (role === "unstated") return void applyUnstated(draft, mention);
  const kind = kindFor(draft, intent, role, product);
  const part = partInQuestion(context, kind, role);
  if (!part || (role === "end" && kind === "flight" && intent.tripType === "one_way")) return;
  const asked = askedLegOf(context);
  // A range, in answer to a question about a later leg, runs to the leg after that one.
  const isRange = intent.dates.length > 1;
  const leg = role === "start" ? asked : asked && isRange && asked + 1;
  if (part.kind === "flight" && leg && part.legs[leg])
    changeLeg(draft, part.id, leg, { date: dayRefOf(when) });
  else setDate(draft, part, role, when);
  return role === "end" ? kind : undefined;
}

/** Remembers "one way" until the dates come, so that their end goes to the stay or the car. */
function keepOneWay(draft: Draft): void {
  const undated = draft.questions.find(
    (it) => it.type === "missing" && it.field === "flight.departDate" && !it.leg,
  );
  if (undated?.type === "missing" && draft.plan.parts.length > 1)
    edit(draft, { type: "clarify", question: { ...undated, isOneWay: true } });
}

function applyShift(draft: Draft, { days, product }: NonNullable<Intent["shift"]>): void {
  const { focus } = draft.context;
  const part = findPart(draft.plan, focus?.partId);
  const day = part?.kind === "flight" && focus?.leg !== undefined && part.legs[focus.leg]?.date;
  const parts = product ? partsOfKind(draft.plan, product) : [];
  const end = expects(draft.context, "end") ? "end" : "start";
  if (day) changeLeg(draft, part.id, focus.leg ?? 0, { date: addDays(day, days) });
  else if (part) edit(draft, { type: "shift", days, partId: part.id, end });
  else if (parts.length === 0) edit(draft, { type: "shift", days });
  // A stay that follows another would move twice if that one moved first.
  else for (const { id } of parts.toReversed()) edit(draft, { type: "shift", days, partId: id });
}

export function applyDates(draft: Draft, intent: Intent): void {
  if (intent.shift) applyShift(draft, intent.shift);
  const startsFirst = intent.dates.toSorted(
    (a, b) => Number(a.role === "end") - Number(b.role === "end"),
  );
  const ended = startsFirst.flatMap((mention) => applyDate(draft, intent, mention) ?? []);
  applyKeptLengths(draft);
  applyNights(draft, intent, ended);
  if (intent.extraNights && ended.length === 0) addNights(draft, intent.extraNights);
  if (intent.tripType === "one_way") keepOneWay(draft);
}
