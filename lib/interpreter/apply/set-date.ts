import { doubtsAmong } from "@/lib/commands/open-questions";
import type { DayRef, LegChange } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import { homewardLegOf, partsByKind, spanOf } from "@/lib/travel/itinerary";
import type { Part } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";
import { DATE_FIELDS } from "../intent/expectations";
import type { When } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { End } from "../intent/trip-in-hand";
import { datesOfPart } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { changeLeg, dayRefOf, edit, wish } from "./draft";

/** A start moved further than this takes the whole trip with it. */
const WHOLE_MOVE_DAYS = 14;

/** Makes sure of a leg home, and sets what is known of it. */
export function changeHomeward(draft: Draft, partId: string, wishes: LegChange): void {
  const flight = findPart(draft.plan, partId);
  if (flight?.kind !== "flight") return;
  const home = flight.legs[0]?.from;
  const to = wishes.to ?? (home && refTo(home));
  if (homewardLegOf(flight)) changeLeg(draft, partId, flight.legs.length - 1, wishes);
  else edit(draft, { type: "add_leg", partId, wishes: { ...wishes, to } });
}

export function writeDay(draft: Draft, part: Part, end: End, day: DayRef | null): void {
  const isStart = end === "start";
  if (part.kind === "hotel") wish(draft, part, isStart ? { checkIn: day } : { checkOut: day });
  else if (part.kind === "car")
    wish(draft, part, isStart ? { pickUpDate: day } : { dropOffDate: day });
  else if (isStart) changeLeg(draft, part.id, 0, { date: day });
  else changeHomeward(draft, part.id, { date: day });
}

/** The part's first day, unless there is a question about it. */
export function sureStartOf({ plan, questions }: Draft, { id, kind }: Part): Day | undefined {
  const part = findPart(plan, id);
  const isDoubted = doubtsAmong(questions).some(
    (it) => it.partId === id && it.field === DATE_FIELDS[kind].start && !it.leg,
  );
  return part && !isDoubted ? spanOf(plan, part).start : undefined;
}

/** Sets a part's end from its length, or keeps the length until its start is sure. */
export function setLength(draft: Draft, part: Part, nights: number): void {
  if (part.kind === "hotel") {
    wish(draft, part, { nights });
    return;
  }
  const start = sureStartOf(draft, part);
  writeDay(draft, part, "end", start ? addDays(start, nights) : null);
  const open = draft.questions.find(
    (it) => it.partId === part.id && it.field === DATE_FIELDS[part.kind].end,
  );
  if (start || !open) return;
  const { field, partId, leg } = open;
  edit(draft, { type: "clarify", question: { type: "missing", field, partId, leg, nights } });
}

/** A start that passes the end, or moves far, keeps the part's length. */
export function setDate(draft: Draft, part: Part, end: End, when: When): void {
  const was = datesOfPart(draft.plan, part);
  const day = bestDayOf(when);
  const next = part.kind === "flight" ? part.legs[1]?.date : was.end;
  const isCounted = part.kind === "hotel" && !part.checkOut;
  const days = day && was.start ? daysBetween(was.start, day) : 0;
  const hasLength = end === "start" && was.start && next && next >= was.start && !isCounted;
  const keepsLength = hasLength && (!day || day >= next || Math.abs(days) > WHOLE_MOVE_DAYS);
  const isLead = partsByKind(draft.plan)[0]?.id === part.id;
  if (keepsLength) edit(draft, { type: "shift", days, partId: isLead ? undefined : part.id });
  writeDay(draft, part, end, dayRefOf(when));
  if (keepsLength && was.start && was.end && !sureStartOf(draft, part))
    setLength(draft, part, daysBetween(was.start, was.end));
}
