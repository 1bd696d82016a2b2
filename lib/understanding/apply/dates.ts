import { type Kind, kindSchema } from "@/lib/travel/offer";
import { addDays, daysBetween } from "@/lib/travel/time";
import { expects } from "../grammar/expectations";
import { bestDayOf, type DateMention, type Intent } from "../intent";
import type { ReadingContext } from "../reading";
import { DATE_FIELDS, type Draft, datesOf, homewardSliceOf, leadProductOf, settle } from "./draft";
import { doubtAbout, type End, setDate, setLength, write } from "./set-date";

/** A day this soon after a trip's end may be meant for either of its ends. */
const EITHER_LEG_DAYS = 6;

/** Which end a date with no cue is: the one asked for, or else the one still missing. */
export function roleOfUnstated(
  context: ReadingContext,
  isCorrection: boolean,
): DateMention["role"] {
  if (expects(context, "start")) return "start";
  if (expects(context, "end") && !isCorrection) return "end";
  const { request } = context;
  const lead = leadProductOf(request);
  const { start, end } = datesOf(request, lead);
  if (!start) return "start";
  const wantsEnd = !request.flight || homewardSliceOf(request.flight) !== undefined;
  return wantsEnd && !end && !isCorrection ? "end" : "unstated";
}

/** The later flight of a multi-city trip whose day was asked for, if it was. */
export function askedLegOf({ asked, questions }: ReadingContext): number | undefined {
  const field = "flight.departDate";
  return asked.includes(field) ? questions.find((it) => it.field === field)?.slice : undefined;
}

function isOneWay({ context }: Draft, intent: Intent): boolean {
  const wasSaid = context.questions.some((it) => it.type === "missing" && it.isOneWay);
  return intent.tripType ? intent.tripType === "one_way" : wasSaid;
}

/** Dates said of a follower are the whole trip's until the lead product has its own. */
function productFor(draft: Draft, intent: Intent, end: End, named: Kind | undefined): Kind {
  const { request, context } = draft;
  const lead = leadProductOf(request);
  const starts = intent.dates.filter((it) => it.role !== "end");
  const wasDated = context.request[lead] && datesOf(context.request, lead).start;
  const isLeadDated = wasDated || starts.some((it) => (it.product ?? lead) === lead);
  if (named && request[named] && (named === lead || isLeadDated)) return named;
  const follower = request.hotel ? "hotel" : request.car && "car";
  if (end === "end" && follower && isOneWay(draft, intent)) return follower;
  // Both ends of a range belong to one product.
  const asked = starts.length > 0 ? "start" : end;
  const isAsked = (kind: Kind): boolean =>
    Boolean(request[kind]) && context.asked.includes(DATE_FIELDS[kind][asked]);
  return kindSchema.options.find(isAsked) ?? lead;
}

function applyUnstated(draft: Draft, { when, product }: DateMention): void {
  const kind = product && draft.request[product] ? product : leadProductOf(draft.request);
  const { end } = datesOf(draft.request, kind);
  const gap = end && when.kind === "day" ? daysBetween(end, when.day) : -1;
  if (kind === "flight" && when.kind === "day" && gap >= 0 && gap <= EITHER_LEG_DAYS) {
    draft.doubts.push({ type: "which_leg", field: "flight.departDate", day: when.day });
  } else setDate(draft, kind, "start", when);
}

function applyNights(draft: Draft, intent: Intent, ended: Kind[]): void {
  const { request, context } = draft;
  for (const doubt of draft.doubts) {
    const kind = kindSchema.options.find((it) => DATE_FIELDS[it].end === doubt.field);
    if (doubt.type === "missing" && doubt.nights && kind) setLength(draft, kind, doubt.nights);
  }
  if (!intent.nights) return;
  const { count, product } = intent.nights;
  const named = context.asked.includes("hotel.nights") ? "hotel" : product;
  const isOwn = named && named !== "flight" && request[named];
  const kind = isOwn ? named : productFor(draft, intent, "end", product);
  const hasNoEnd = kind === "flight" && intent.tripType === "one_way";
  if (ended.includes(kind) || hasNoEnd) return;
  setLength(draft, kind, count);
  // A return with no day of its own is flown when the stay ends.
  const homeward = request.flight && homewardSliceOf(request.flight);
  const { end } = datesOf(request, kind);
  if (homeward && !homeward.date && end) write(draft, "flight", "end", end);
}

/** Moves the end of the lead product, and of a hotel that has an end of its own. */
function addNights(draft: Draft, nights: number): void {
  const { request } = draft;
  const { hotel } = request;
  const ends = kindSchema.options
    .flatMap((kind) => {
      const { end } = datesOf(request, kind);
      return request[kind] && end ? { kind, end } : [];
    })
    .filter(
      ({ kind }, index) => index === 0 || (kind === "hotel" && (hotel?.checkOut ?? hotel?.nights)),
    );
  for (const { kind, end } of ends) write(draft, kind, "end", addDays(end, nights));
  if (ends.length === 0 && hotel?.nights) hotel.nights = Math.max(0, hotel.nights + nights);
}

/** Gives the product whose end it set, if it set one. */
function applyDate(draft: Draft, intent: Intent, mention: DateMention): Kind | undefined {
  const { context, request } = draft;
  const { when, product } = mention;
  const role =
    mention.role === "unstated"
      ? roleOfUnstated({ ...context, request }, intent.isCorrection ?? false)
      : mention.role;
  const leg = askedLegOf(context);
  const slice = leg ? request.flight?.slices[leg] : undefined;
  if (role === "start" && slice) {
    const slot = { field: "flight.departDate", slice: leg } as const;
    slice.date = bestDayOf(when);
    settle(draft, slot, doubtAbout(slot, when));
  } else if (role === "unstated") applyUnstated(draft, mention);
  else {
    const kind = productFor(draft, intent, role, product);
    if (role === "end" && kind === "flight" && intent.tripType === "one_way") return undefined;
    setDate(draft, kind, role, when);
    if (role === "end") return kind;
  }
  return undefined;
}

export function applyDates(draft: Draft, intent: Intent): void {
  const startsFirst = intent.dates.toSorted(
    (a, b) => Number(a.role === "end") - Number(b.role === "end"),
  );
  const ended = startsFirst.flatMap((mention) => applyDate(draft, intent, mention) ?? []);
  applyNights(draft, intent, ended);
  if (intent.extraNights && ended.length === 0) addNights(draft, intent.extraNights);
  const { flight, hotel, car } = draft.request;
  const slot = { field: "flight.departDate" } as const;
  const isUndated =
    flight && !flight.slices[0]?.date && !draft.doubts.some((it) => it.field === slot.field);
  if (intent.tripType === "one_way" && isUndated && (hotel ?? car))
    settle(draft, slot, { type: "missing", ...slot, isOneWay: true });
}
