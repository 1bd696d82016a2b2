import type { DayRef } from "@/lib/commands/plan-commands";
import { isSameTown } from "@/lib/travel/geo";
import type { Span, Stay } from "@/lib/travel/itinerary";
import { isSameCity, staysOf, visitsOf } from "@/lib/travel/itinerary";
import { partsOfKind } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";
import type { Intent, When } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isFlownTo } from "../intent/towns";
import type { Progress } from "./add-stay";
import { addStay } from "./add-stay";
import type { Draft } from "./draft";
import { dayRefOf, edit, wish } from "./draft";
import { leaveOn, leavingDayOf, townIn } from "./legs";
import {
  endStayOn,
  isSameVisit,
  liesWithin,
  nightsIn,
  portionOf,
  setNights,
  stayById,
  stayInTown,
  vacate,
} from "./nights";
import { wishNear } from "./places";
import { nameStay, wishOfStay } from "./wishes";

// Finds the stay that a step is about and changes it, or has one added.

/** "Back to Rome for the last night", with another town in between, is a second stay there. */
function returnsTo(stay: Stay, last: Stay | undefined, step: Step): boolean {
  const isLater = step.isOnward || step.portion?.end === "last";
  const isOfThatStay = step.action === "remove" || step.isOnly || step.hotel;
  return (
    !!isLater &&
    !isOfThatStay &&
    stay.part.id !== last?.part.id &&
    isSameVisit(stay.visit, last?.visit)
  );
}

function stayMeant(draft: Draft, step: Step, { touched }: Progress): Stay | undefined {
  const stays = staysOf(draft.plan);
  if (step.ordinal) return stays.at(step.ordinal > 0 ? step.ordinal - 1 : -1);
  if (step.replaces) return stayInTown(draft, townIn(draft, step.replaces));
  if (step.action === "add" && step.start) return undefined;
  if (!step.place) return stays.at(step.portion?.end === "first" ? 0 : -1);
  const same = stayInTown(draft, townIn(draft, step.place), touched);
  if (touched.length > 0) return same;
  if (same) return returnsTo(same, stays.at(-1), step) ? undefined : same;
  const isMoved = step.action === "change" && !(step.portion ?? step.nights ?? step.start);
  return isMoved && stays.length === 1 ? stays[0] : undefined;
}

/** The nights that a step states, by its days or as a portion of its stay or of the trip. */
function nightsStated(
  draft: Draft,
  step: Step,
  meant: Stay | undefined,
  { base, touched }: Progress,
): Span {
  const { portion, nights } = step;
  if (!portion) {
    const [start, end] = [bestDayOf(step.start), bestDayOf(step.end)];
    if (!nights || (start && end)) return { start, end };
    return {
      start: start ?? (end && addDays(end, -nights)),
      end: end ?? (start && addDays(start, nights)),
    };
  }
  const town = townIn(draft, step.place);
  const trip = nightsIn(nightsIn(base, town).end ? base : draft.plan, town);
  const isOfStay = meant && step.place && partsOfKind(base, "hotel").length > 1;
  const span = portionOf(isOfStay ? { start: meant.checkIn, end: meant.checkOut } : trip, portion);
  return portion.end === "rest"
    ? { ...span, start: stayById(draft, touched.at(-1))?.checkOut }
    : span;
}

/** A check-in that passes the check-out keeps the stay's length. */
function moveStay(draft: Draft, { part, checkIn, checkOut }: Stay, start: Day, stated?: Day): void {
  const isPassed = checkIn && checkOut && start >= checkOut;
  const end = stated ?? (isPassed ? addDays(start, daysBetween(checkIn, checkOut)) : checkOut);
  const neighbours = staysOf(draft.plan).filter(
    (it) => it.part.id !== part.id && !liesWithin(it, { start, end }),
  );
  setNights(draft, part.id, { start, end });
  vacate(draft, neighbours, { start, end });
}

function changeNights(
  draft: Draft,
  step: Step,
  stay: Stay,
  stated: Span,
  { isOnlyStep }: Progress,
): void {
  const { part, checkIn, checkOut } = stay;
  const { extraNights, portion } = step;
  const nights = step.nights ?? (portion?.end === "first" ? portion.nights : undefined);
  // "Two nights in Chicago" is about the whole visit. "The hotel for two nights" is not.
  const mayMoveLeg = extraNights !== undefined || (isOnlyStep && !step.isNamed && !portion);
  const isAlone = staysOf(draft.plan).length === 1;
  // Nights that are counted follow the flight if it lands on another day.
  const isCounted =
    !checkIn || (isAlone && !mayMoveLeg && !part.checkIn && !step.start && !step.end);
  const counted = checkIn && nights ? addDays(checkIn, nights) : undefined;
  const end =
    stated.end ?? counted ?? (checkOut && extraNights ? addDays(checkOut, extraNights) : undefined);
  if (nights && isCounted && !step.start) wish(draft, part, { nights });
  else if (stated.start) moveStay(draft, stay, stated.start, stated.end);
  else if (end) endStayOn(draft, part.id, end, mayMoveLeg);
  else if (extraNights && part.nights)
    wish(draft, part, { nights: Math.max(0, part.nights + extraNights) });
}

/** Sintra is near enough to stand for the Lisbon stay, and is still a town of its own. */
function isElsewhere(draft: Draft, step: Step, stay: Stay): boolean {
  const town = townIn(draft, step.place);
  return !!step.place && !(step.portion ? isSameTown : isSameCity)(town, stay.place);
}

function changeStay(draft: Draft, step: Step, stay: Stay, stated: Span, progress: Progress): void {
  const { part } = stay;
  if (isElsewhere(draft, step, stay)) wish(draft, part, { place: step.place });
  if (step.shiftDays) edit(draft, { type: "shift", days: step.shiftDays, partId: part.id });
  changeNights(draft, step, stay, stated, progress);
}

function applyStayWishes(draft: Draft, id: string, { start, end, hotel }: Step): void {
  const part = stayById(draft, id)?.part;
  if (!part) return;
  // A day in doubt goes in as it was said, so that it is asked about.
  const doubted = (when?: When): DayRef | undefined =>
    when?.kind === "day" ? undefined : when && dayRefOf(when);
  wish(draft, part, {
    checkIn: doubted(start),
    checkOut: doubted(end),
    maxNightly: hotel?.maxNightly,
  });
  if (!hotel) return;
  wishOfStay(draft, part, hotel);
  nameStay(draft, part, hotel);
  if (hotel.landmark) wishNear(draft, [part], hotel.landmark);
}

/** "The last night near the airport" is another hotel, where "only the last night" is this one. */
function splitsOff(
  draft: Draft,
  step: Step,
  meant: Stay,
  { start, end }: Span,
  { touched, following }: Progress,
): boolean {
  const isOther = step.hotel ?? (step.place ? isElsewhere(draft, step, meant) : step.action);
  const isWholeStay = meant.checkIn === start && meant.checkOut === end;
  // The first of several clauses keeps the stay that the trip has.
  const isFirstOfSeveral = touched.length === 0 && following;
  return !!step.portion && !step.isOnly && !!isOther && !isWholeStay && !isFirstOfSeveral;
}

function removeStays(draft: Draft, stays: Stay[]): void {
  for (const { part } of stays) edit(draft, { type: "remove_part", partId: part.id });
}

function applyStayStep(draft: Draft, step: Step, progress: Progress): void {
  const meant = stayMeant(draft, step, progress);
  const stated = nightsStated(draft, step, meant, progress);
  if (step.action === "remove") {
    if (step.portion ?? step.end) vacate(draft, staysOf(draft.plan), stated);
    else if (meant) removeStays(draft, [meant]);
    return;
  }
  const isKept =
    meant &&
    !progress.touched.includes(meant.part.id) &&
    !splitsOff(draft, step, meant, stated, progress);
  if (isKept) changeStay(draft, step, meant, stated, progress);
  const id = isKept ? meant.part.id : addStay(draft, step, stated, progress);
  if (!id) return;
  progress.touched.push(id);
  applyStayWishes(draft, id, step);
  // "I only need a hotel in Boston".
  const isSole =
    step.isOnly && step.place && !(step.portion ?? step.nights ?? step.start ?? step.hotel);
  if (isSole && progress.isOnlyStep)
    removeStays(
      draft,
      staysOf(draft.plan).filter(({ part }) => part.id !== id),
    );
}

/** Nights in a town with no hotel still say when the next leg leaves. */
function changeVisit(draft: Draft, step: Step): void {
  const town = townIn(draft, step.place);
  const visit = visitsOf(draft.plan).find(({ arrival }) => isSameCity(arrival.to, town));
  const end = visit && leavingDayOf(step, visit.arrival, visit.departure);
  if (end) leaveOn(draft, visit.arrival.index, end);
}

/** "To Rome for 3 nights, then Florence" has a stay in Rome before the one that it names. */
function arrivalStay(
  draft: Draft,
  { place, nights, end, direction }: Step,
  next: Step | undefined,
): Step[] {
  if (!place || direction === "homeward" || next?.kind !== "hotel" || next.isVisitOnly) return [];
  const movesOn = next.isOnward || next.isOverland || (next.nights && nights);
  const isImplied = !next.isNamed || (nights ?? end);
  const isOtherTown = !isSameCity(townIn(draft, place), townIn(draft, next.place));
  return movesOn && isImplied && isOtherTown ? [{ kind: "hotel", place, nights, end }] : [];
}

export function applyStays(draft: Draft, { steps }: Intent): void {
  const progress: Progress = { base: draft.plan, touched: [], isOnlyStep: steps.length === 1 };
  const stays = steps.flatMap((step, at) => {
    if (step.kind === "flight") return arrivalStay(draft, step, steps[at + 1]);
    return step.kind === "hotel" ? [step] : [];
  });
  // Where the message has legs, applyRoute has already counted these nights.
  const isRouted = steps.some(({ kind }) => kind === "flight");
  for (const [at, step] of stays.entries()) {
    const town = townIn(draft, step.place);
    const extendsVisit =
      step.extraNights && !step.isNamed && isFlownTo(draft.plan, town) && !stayInTown(draft, town);
    if (!step.isVisitOnly && !extendsVisit)
      applyStayStep(draft, step, { ...progress, following: stays[at + 1] });
    else if (!isRouted) changeVisit(draft, step);
  }
}
