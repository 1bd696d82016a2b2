import type { DayRef } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import { homewardLegOf, isSameCity, landingDayOf, staysOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { FlightPart, Leg } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import { addDays, daysBetween } from "@/lib/travel/time";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isFlownTo, isSameGateway, partIn, townOf } from "../intent/towns";
import type { Draft } from "./draft";
import { addPart, changeLeg, contextNow, dayRefOf, edit, wish } from "./draft";
import { limitHours } from "./flight";
import { changeHomeward } from "./set-date";

// Finds the leg that a step is about and changes it, or puts a new one in its place on the route.

function flightOf({ plan }: Draft): FlightPart | undefined {
  return firstPart(plan, "flight");
}

export function townIn(draft: Draft, text: string | undefined): Place | undefined {
  return townOf(text, contextNow(draft));
}

/** Moves a leg, and with it the later legs that it would otherwise catch up with. */
export function moveLeg(draft: Draft, at: number, date: DayRef | null): void {
  const flight = flightOf(draft);
  const [was, next] = [flight?.legs[at]?.date, flight?.legs[at + 1]?.date];
  if (!flight) return;
  if (typeof date === "string" && was && next && date >= next && was < next)
    moveLeg(draft, at + 1, addDays(next, daysBetween(was, date)));
  changeLeg(draft, flight.id, at, { date });
}

/** Sets the day of the leg after this one, which is the way home if there is no other. */
export function leaveOn(draft: Draft, at: number, date: DayRef): void {
  const flight = flightOf(draft);
  if (flight?.legs[at + 1]) moveLeg(draft, at + 1, date);
  else if (flight) changeHomeward(draft, flight.id, { date });
}

/** The day on which a step has the travelers leave the town where `arrival` lands. */
export function leavingDayOf(
  step: Step,
  arrival: Leg,
  departure: Leg | undefined,
): DayRef | undefined {
  const landing = landingDayOf(arrival);
  if (step.end) return dayRefOf(step.end);
  if (step.nights) return landing && addDays(landing, step.nights);
  return step.extraNights
    ? departure?.date && addDays(departure.date, step.extraNights)
    : undefined;
}

/** Looks for the leg by its places, among those after `taken`. */
function legByPlace(draft: Draft, legs: Leg[], step: Step, taken: number): number | undefined {
  const [from, to, old] = [step.from, step.place, step.replaces].map((it) => townIn(draft, it));
  const find = (ends: Pick<Leg, "from" | "to">): number | undefined => {
    const fits = (leg: Leg, end: "from" | "to"): boolean =>
      !(end in ends) || isSameGateway(leg[end], ends[end]);
    const at = legs.findIndex(
      (leg, index) => index > taken && fits(leg, "from") && fits(leg, "to"),
    );
    return at < 0 ? undefined : at;
  };
  if (old) return (to && find({ to: old })) ?? find({ from: old });
  if (taken < 0 && !legs[0]?.to) return 0;
  if (step.action === "remove")
    return find({ ...(from && { from }), ...((to || !from) && { to }) });
  if (!step.place) return find({ from }) ?? 0;
  return (
    find({ from, to }) ?? find({ to }) ?? (step.action === "change" ? find({ from }) : undefined)
  );
}

/** The position of the leg that a step is about. Undefined for a leg that the trip lacks. */
function legMeant(draft: Draft, flight: FlightPart, step: Step, taken: number): number | undefined {
  const { legs } = flight;
  const to = townIn(draft, step.place);
  const isNewTown = to && !isFlownTo(draft.plan, to) && !isSameCity(to, legs[0]?.from);
  if (step.isStopover && isNewTown) return undefined;
  if (step.ordinal) return step.ordinal < 0 ? legs.length - 1 : step.ordinal - 1;
  if (step.direction)
    return step.direction === "outbound" ? 0 : homewardLegOf(flight) && legs.length - 1;
  return legByPlace(draft, legs, step, taken);
}

/** "Skip Paris" goes straight on to the next city. "Drop the flight to Paris" leaves a gap. */
function removeLeg(draft: Draft, flight: FlightPart, at: number, step: Step): void {
  const [leg, next] = [flight.legs[at], flight.legs[at + 1]];
  const skipsCity = !step.isNamed && !step.from && !step.ordinal && !step.direction;
  for (const kind of skipsCity ? (["hotel", "car"] as const) : []) {
    const part = partIn(draft.plan, kind, leg?.to);
    if (part) edit(draft, { type: "remove_part", partId: part.id });
  }
  const ending = staysOf(draft.plan).findLast(
    ({ visit, checkOut }) => visit?.departure?.index === at && checkOut === leg?.date,
  );
  edit(draft, { type: "remove_leg", partId: flight.id, leg: at });
  if (!skipsCity || !next || !leg?.from) return;
  changeLeg(draft, flight.id, at, { from: refTo(leg.from), date: at === 0 ? leg.date : undefined });
  if (ending) wish(draft, ending.part, { checkOut: null });
}

/** Going home from a town by the day that it was to be left skips the towns after it. */
function cutShort(draft: Draft, flight: FlightPart, step: Step): FlightPart {
  const day = bestDayOf(step.start);
  const at = flight.legs.findLastIndex(({ from }) => isSameGateway(from, townIn(draft, step.from)));
  const leaving = flight.legs[at]?.date;
  const isEarly = at > 0 && at < flight.legs.length - 1 && day && leaving && day <= leaving;
  if (!isEarly) return flight;
  removeLeg(draft, flight, at, { kind: "flight" });
  const shorter = flightOf(draft);
  return shorter && shorter.legs.length < flight.legs.length
    ? cutShort(draft, shorter, step)
    : flight;
}

function positionFor(draft: Draft, flight: FlightPart, step: Step, taken: number): number {
  const { legs } = flight;
  const last = homewardLegOf(flight) ? legs.length - 1 : legs.length;
  const landingAt = (text?: string): number =>
    legs.slice(0, last).findLastIndex((leg) => isSameGateway(leg.to, townIn(draft, text)));
  const day = bestDayOf(step.start);
  if (landingAt(step.before) >= 0) return landingAt(step.before);
  if (landingAt(step.after ?? step.from) >= 0) return landingAt(step.after ?? step.from) + 1;
  if (step.isPrior && step.direction !== "homeward") return 0;
  if (step.isStopover && !day) return step.direction === "homeward" ? last : Math.max(taken, 0);
  const later = day ? legs.findIndex(({ date }) => date && date > day) : -1;
  if (later >= 0 && later > taken) return Math.min(later, last);
  return taken >= 0 ? Math.min(taken + 1, last) : last;
}

/** A new leg takes over the day of the one that it displaces, which then leaves from the new city. */
function insertLeg(
  draft: Draft,
  flight: FlightPart,
  at: number,
  step: Step,
  isDayLeft: boolean,
): boolean {
  const [previous, next] = [flight.legs[at - 1], flight.legs[at]];
  const takesDay = isDayLeft || step.nights !== undefined || step.isStopover || at === 0;
  const date = step.start ? dayRefOf(step.start) : takesDay ? next?.date : undefined;
  const isLinked = !previous || isSameGateway(next?.from, previous.to) || isDayLeft;
  const origin = isLinked && next?.from ? refTo(next.from) : undefined;
  if (
    !edit(draft, {
      type: "add_leg",
      partId: flight.id,
      leg: at,
      wishes: { from: step.from ?? origin, to: step.place, date },
    })
  )
    return false;
  const added = flightOf(draft)?.legs[at];
  if (!next || !added) return true;
  if (isLinked) changeLeg(draft, flight.id, at + 1, { from: added.to ? refTo(added.to) : null });
  const isOvertaken = added.date && next.date && next.date <= added.date;
  if (isOvertaken && !step.end && !step.nights) changeLeg(draft, flight.id, at + 1, { date: null });
  return true;
}

function changeMeantLeg(draft: Draft, flight: FlightPart, at: number, step: Step): void {
  const leg = flight.legs[at];
  const isHomeward = leg === homewardLegOf(flight);
  const differs = (text?: string, known?: Place): string | undefined =>
    known && townIn(draft, text)?.code === known.code ? undefined : text;
  // "Back to Boston" says where home is, if nothing else has.
  if (isHomeward && step.place && !flight.legs[0]?.from)
    changeLeg(draft, flight.id, 0, { from: step.place });
  const now = flightOf(draft)?.legs[at];
  const isOfOrigin =
    step.replaces && !step.from && isSameGateway(townIn(draft, step.replaces), now?.from);
  const [from, to] = isOfOrigin ? [step.place, undefined] : [step.from, step.place];
  changeLeg(draft, flight.id, at, {
    from: differs(from, now?.from),
    to: differs(to, now?.to),
    flightNumbers: step.flightNumbers,
  });
  const shifted = step.shiftDays && leg?.date ? addDays(leg.date, step.shiftDays) : undefined;
  // "Into Rome and out of Milan, May 4 to 12" gives both ends of the trip at once.
  if (isHomeward && step.start && step.end) {
    moveLeg(draft, 0, dayRefOf(step.start));
    moveLeg(draft, at, dayRefOf(step.end));
  } else if (step.start ?? shifted)
    moveLeg(draft, at, step.start ? dayRefOf(step.start) : (shifted ?? null));
}

/** The ticket that a step adds to or changes, with a way home if the step is about that. */
function flightFor(draft: Draft, step: Step): FlightPart | undefined {
  // With no legs given, a first flight goes to the stays.
  if (!flightOf(draft))
    addPart(draft, { kind: "flight", legs: step.place && !step.direction ? [{}] : undefined });
  const flight = flightOf(draft);
  if (!flight) return undefined;
  const [out] = flight.legs;
  const isHomeward = step.direction === "homeward" && !step.isStopover;
  const landsAtHome = out?.to && isSameGateway(townIn(draft, step.place), out.from);
  if (isHomeward || landsAtHome) changeHomeward(draft, flight.id, {});
  const whole = flightOf(draft) ?? flight;
  return isHomeward ? cutShort(draft, whole, step) : whole;
}

/**
 * Gives the position of the leg that it changed or added. `taken` is that of the step before, and
 * `isDayLeft` says that the day of the next leg is free for a new one to take.
 */
export function applyLegStep(
  draft: Draft,
  step: Step,
  taken: number,
  isDayLeft: boolean,
): number | undefined {
  const flight = step.action === "remove" ? flightOf(draft) : flightFor(draft, step);
  if (!flight) return undefined;
  let at = legMeant(draft, flight, step, taken);
  if (step.action === "remove") {
    if (at !== undefined && flight.legs[at]) removeLeg(draft, flight, at, step);
    return undefined;
  }
  if (at !== undefined && flight.legs[at]) changeMeantLeg(draft, flight, at, step);
  else {
    at = positionFor(draft, flight, step, taken);
    if (!step.place || !insertLeg(draft, flight, at, step, isDayLeft)) return undefined;
  }
  for (const hours of step.times ?? []) limitHours(draft, flight.id, at, hours);
  return at;
}
