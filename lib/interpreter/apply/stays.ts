import { isDeepStrictEqual } from "node:util";
import type { Wishes } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import type { Span, Stay } from "@/lib/travel/itinerary";
import {
  firstNightOf,
  isSameCity,
  landingDayOf,
  staysOf,
  visitFor,
  visitsOf,
} from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
import { partsOfKind } from "@/lib/travel/plan";
import { addDays, daysBetween } from "@/lib/travel/time";
import type { Intent } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isFlownTo } from "../intent/towns";
import type { Draft } from "./draft";
import { addPart, dayRefOf, edit, wish } from "./draft";
import { leaveOn, townIn } from "./legs";
import { endStayOn, nightsIn, portionOf, setNights, stayById, vacate } from "./nights";
import { wishNear } from "./places";
import { wishOfStay } from "./wishes";

// Finds the stay that a step is about and changes it, or adds one among the others.

/** What the steps of one message share. */
type Progress = {
  /** The plan before any of its stays changed, which "the last two nights" are counted in. */
  base: Plan;
  /** The stays that earlier steps were about, in order. */
  touched: string[];
  isOnlyStep: boolean;
};

function stayInTown(
  draft: Draft,
  town: Place | undefined,
  except: string[] = [],
): Stay | undefined {
  return staysOf(draft.plan).find(
    ({ part, place }) => isSameCity(place, town) && !except.includes(part.id),
  );
}

function stayMeant(draft: Draft, step: Step, { touched }: Progress): Stay | undefined {
  const stays = staysOf(draft.plan);
  if (step.ordinal) return stays.at(step.ordinal > 0 ? step.ordinal - 1 : -1);
  if (step.replaces) return stayInTown(draft, townIn(draft, step.replaces));
  const isAnother = step.action === "add" && step.start !== undefined;
  if (isAnother) return undefined;
  if (!step.place) return step.portion?.end === "first" ? stays[0] : stays.at(-1);
  const same = stayInTown(draft, townIn(draft, step.place), touched);
  const isMoved =
    step.action === "change" &&
    stays.length === 1 &&
    !step.portion &&
    !step.nights &&
    !step.start &&
    touched.length === 0;
  // "Back to Rome for the last night" is a second stay there.
  const isReturn =
    same &&
    step.action !== "remove" &&
    !step.isOnly &&
    !step.hotel &&
    (step.isOnward || step.portion?.end === "last") &&
    same.part.id !== stays.at(-1)?.part.id &&
    touched.length === 0 &&
    same.visit?.arrival.index === stays.at(-1)?.visit?.arrival.index;
  return isReturn ? undefined : (same ?? (isMoved ? stays[0] : undefined));
}

/** The nights that a step states, by its days or as a portion of the trip. */
function nightsStated(
  draft: Draft,
  step: Step,
  meant: Stay | undefined,
  { base, touched }: Progress,
): Span {
  const { portion, nights } = step;
  const [start, end] = [bestDayOf(step.start), bestDayOf(step.end)];
  if (!portion) {
    return {
      start: start ?? (end && nights ? addDays(end, -nights) : undefined),
      end: end ?? (start && nights ? addDays(start, nights) : undefined),
    };
  }
  const town = townIn(draft, step.place);
  const isOfStay = meant && step.place && partsOfKind(base, "hotel").length > 1;
  const trip = nightsIn(base, town).end ? nightsIn(base, town) : nightsIn(draft.plan, town);
  const span = portionOf(isOfStay ? { start: meant.checkIn, end: meant.checkOut } : trip, portion);
  return portion.end === "rest"
    ? { ...span, start: stayById(draft, touched.at(-1))?.checkOut }
    : span;
}

/** Where a new stay with no days of its own goes: before a stay, after one, or last in its visit. */
function nightsImplied(
  draft: Draft,
  step: Step,
  following: Step | undefined,
  { touched }: Progress,
): Span & { before?: string } {
  const stays = staysOf(draft.plan);
  const { nights } = step;
  const town = townIn(draft, step.place);
  const visit = visitFor(visitsOf(draft.plan), town, undefined);
  const beside = stays.filter((it) => it.visit?.arrival.index === visit?.arrival.index);
  const isFirst = touched.length === 0 && !step.isOnward && !step.after;
  const named =
    step.before ?? (isFirst && following?.kind === "hotel" ? following.place : undefined);
  const next = step.isPrior ? stays[0] : stayInTown(draft, townIn(draft, named));
  if (next) {
    const { checkIn, part } = next;
    if (!checkIn || !nights) return { before: part.id };
    // The nights come out of that stay if a flight fixes its start, and else before it.
    const isFixed = next.visit !== undefined || !(step.before ?? step.isPrior);
    return isFixed
      ? { start: checkIn, end: addDays(checkIn, nights), before: part.id }
      : { start: addDays(checkIn, -nights), end: checkIn, before: part.id };
  }
  const previous =
    stayInTown(draft, townIn(draft, step.after)) ??
    beside.findLast(({ part }) => touched.includes(part.id)) ??
    beside.at(-1);
  const later = previous
    ? stays[stays.findIndex(({ part }) => part.id === previous.part.id) + 1]
    : stays.find((it) => (it.visit?.arrival.index ?? 0) > (visit?.arrival.index ?? 0));
  const limit = (previous?.visit ?? visit)?.departure?.date;
  const isAfterArrival =
    !previous && (step.isOnward || !!step.after) && !isSameCity(town, visit?.arrival.to);
  const isFull = limit && (previous ? (previous.checkOut ?? limit) >= limit : isAfterArrival);
  return isFull && nights
    ? { start: addDays(limit, -nights), end: limit, before: later?.part.id }
    : { before: later?.part.id };
}

/** A wish that every stay has is the new one's too. */
function sharedWishes(plan: Plan): Wishes {
  const [first, ...rest] = partsOfKind(plan, "hotel");
  const names = ["rooms", "stars", "maxNightly", "amenities", "freeCancellation"] as const;
  const shared = names.filter((name) =>
    rest.every((other) => isDeepStrictEqual(other[name], first?.[name])),
  );
  return Object.fromEntries(shared.map((name) => [name, first?.[name]]));
}

function addStay(
  draft: Draft,
  step: Step,
  stated: Span,
  following: Step | undefined,
  progress: Progress,
): string | undefined {
  const others = staysOf(draft.plan);
  const implied = stated.start ? undefined : nightsImplied(draft, step, following, progress);
  const start = stated.start ?? implied?.start;
  const covering = others.find(
    (it) => start && it.checkIn && it.checkOut && it.checkIn <= start && start < it.checkOut,
  );
  const end = stated.end ?? implied?.end ?? covering?.checkOut;
  const shared = sharedWishes(progress.base);
  const inherited = step.place ? undefined : (covering ?? others.at(-1))?.place;
  const place = step.place ?? (inherited && refTo(inherited));
  // "A second hotel" takes the place of no other.
  const isCovered = ({ checkIn = "", checkOut = "" }: Stay): boolean =>
    checkIn >= (start ?? "") && checkOut <= (end ?? "");
  vacate(
    draft,
    others.filter(
      (it) => !(isCovered(it) && (step.action === "add" || progress.touched.includes(it.part.id))),
    ),
    { start, end },
  );
  const before = start
    ? staysOf(draft.plan).find(({ checkIn }) => checkIn && checkIn > start)?.part.id
    : implied?.before;
  const nights = step.nights ?? (step.portion?.nights || undefined);
  const id = addPart(draft, {
    kind: "hotel",
    before,
    wishes: {
      ...shared,
      place,
      nights: start && end && step.portion?.end !== "first" ? undefined : nights,
    },
  });
  if (!id) return undefined;
  setNights(draft, id, { start, end });
  // A stay that is put between two others may run into the second.
  const added = stayById(draft, id);
  const next = stayById(draft, before);
  if (!start && added && next) vacate(draft, [next], { start: added.checkIn, end: added.checkOut });
  return id;
}

function changeStay(draft: Draft, step: Step, stay: Stay, stated: Span, progress: Progress): void {
  const { part, checkIn, checkOut } = stay;
  if (step.place && !isSameCity(townIn(draft, step.place), stay.place))
    wish(draft, part, { place: step.place });
  if (step.shiftDays) edit(draft, { type: "shift", days: step.shiftDays, partId: part.id });
  const mayMoveLeg =
    step.extraNights !== undefined || (progress.isOnlyStep && !step.isNamed && !step.portion);
  // Counted nights follow the flight if it lands on another day.
  if (step.portion?.end === "first" && !part.checkIn && !staysOf(draft.plan)[1])
    wish(draft, part, { nights: step.portion.nights });
  if (stated.start) {
    const isPassed = checkIn && checkOut && stated.start >= checkOut;
    const end =
      stated.end ?? (isPassed ? addDays(stated.start, daysBetween(checkIn, checkOut)) : checkOut);
    const neighbours = staysOf(draft.plan).filter(
      (it) =>
        it.part.id !== part.id &&
        ((it.checkIn ?? "") < (stated.start ?? "") || (it.checkOut ?? "") > (end ?? "")),
    );
    setNights(draft, part.id, { start: stated.start, end });
    vacate(draft, neighbours, { start: stated.start, end });
    return;
  }
  const nights = step.nights ?? step.portion?.nights;
  const counted = nights && checkIn ? addDays(checkIn, nights) : undefined;
  const end =
    stated.end ??
    counted ??
    (step.extraNights && checkOut ? addDays(checkOut, step.extraNights) : undefined);
  if (end) endStayOn(draft, part.id, end, mayMoveLeg);
  else if (nights ?? (step.extraNights && part.nights))
    wish(draft, part, {
      nights: nights ?? Math.max(0, (part.nights ?? 0) + (step.extraNights ?? 0)),
    });
}

/** Nights in a town with no hotel still say when the next leg leaves. */
function changeVisit(draft: Draft, step: Step): void {
  const town = townIn(draft, step.place);
  const visit = visitsOf(draft.plan).find(({ arrival }) => isSameCity(arrival.to, town));
  const [landing, leaving] = [visit && landingDayOf(visit.arrival), visit?.departure?.date];
  const counted = step.nights && landing ? addDays(landing, step.nights) : undefined;
  const end =
    bestDayOf(step.end) ??
    counted ??
    (step.extraNights && leaving ? addDays(leaving, step.extraNights) : undefined);
  if (visit && end) leaveOn(draft, visit.arrival.index, end);
}

function applyStayWishes(draft: Draft, id: string, step: Step): void {
  const part = stayById(draft, id)?.part;
  if (!part) return;
  // A day in doubt goes in as it was said, so that it is asked about.
  for (const [name, when] of [
    ["checkIn", step.start],
    ["checkOut", step.end],
  ] as const) {
    if (when && when.kind !== "day") wish(draft, part, { [name]: dayRefOf(when) });
  }
  if (!step.hotel) return;
  wishOfStay(draft, part, step.hotel);
  wish(draft, part, { name: step.hotel.hotelName, maxNightly: step.hotel.maxNightly });
  if (step.hotel.landmark) wishNear(draft, [part], step.hotel.landmark);
}

function applyStayStep(
  draft: Draft,
  step: Step,
  following: Step | undefined,
  progress: Progress,
): void {
  const meant = stayMeant(draft, step, progress);
  const stated = nightsStated(draft, step, meant, progress);
  if (step.action === "remove") {
    if (step.portion ?? step.end) vacate(draft, staysOf(draft.plan), stated);
    else if (meant) edit(draft, { type: "remove_part", partId: meant.part.id });
    return;
  }
  // "The last night near the airport" is another hotel, where "only the last night" is this one.
  const isSplit =
    step.portion &&
    !step.isOnly &&
    (step.hotel || (!step.place && step.action)) &&
    progress.touched.length + Number(!following) > 0 &&
    (meant?.checkIn !== stated.start || meant?.checkOut !== stated.end);
  const isKept = meant && !isSplit && !progress.touched.includes(meant.part.id);
  if (isKept) changeStay(draft, step, meant, stated, progress);
  const id = isKept ? meant.part.id : addStay(draft, step, stated, following, progress);
  if (!id) return;
  progress.touched.push(id);
  applyStayWishes(draft, id, step);
  if (
    !step.isOnly ||
    !step.place ||
    step.portion ||
    !progress.isOnlyStep ||
    step.nights ||
    step.start ||
    step.hotel
  )
    return;
  for (const { id: partId } of partsOfKind(draft.plan, "hotel"))
    if (partId !== id) edit(draft, { type: "remove_part", partId });
}

/** "To Rome for 3 nights, then Florence" has a stay in Rome before the one that it names. */
function withArrivalStays(draft: Draft, steps: Step[]): Step[] {
  return steps.flatMap((step, at): Step[] => {
    if (step.kind === "hotel") return [step];
    const next = steps[at + 1];
    const goesOn =
      next?.kind === "hotel" &&
      !next.isVisitOnly &&
      (next.isOnward || next.isOverland || (next.nights && step.nights));
    if (
      step.kind !== "flight" ||
      !step.place ||
      step.direction === "homeward" ||
      !goesOn ||
      isSameCity(townIn(draft, step.place), townIn(draft, next.place))
    )
      return [];
    const { place, nights, end } = step;
    return next.isNamed && !nights && !end ? [] : [{ kind: "hotel", place, nights, end }];
  });
}

export function applyStays(draft: Draft, { steps }: Intent): void {
  const progress: Progress = { base: draft.plan, touched: [], isOnlyStep: steps.length === 1 };
  const isRouted = steps.some(({ kind }) => kind === "flight");
  const stays = withArrivalStays(draft, steps);
  for (const [at, step] of stays.entries()) {
    const hasNoStay =
      !step.isNamed &&
      !step.hotel &&
      isFlownTo(draft.plan, townIn(draft, step.place)) &&
      !stayInTown(draft, townIn(draft, step.place));
    if (!step.isVisitOnly && (isRouted || !hasNoStay || !step.extraNights))
      applyStayStep(draft, step, stays[at + 1], progress);
    else if (!isRouted) changeVisit(draft, step);
  }
}

/** Adds a stay wherever the trip lands and its first night has no bed, but for `except`. */
export function addStayInEachCity(draft: Draft, except: (Place | undefined)[]): void {
  for (const [at, { arrival, departure }] of visitsOf(draft.plan).entries()) {
    const first = firstNightOf(arrival);
    const stays = staysOf(draft.plan);
    const own = stays.filter(({ visit }) => visit?.arrival.index === arrival.index);
    const hasBed =
      own[0] &&
      (!first ||
        !own[0].part.checkIn ||
        own[0].part.checkIn <= first ||
        own.some(({ place }) => isSameCity(place, arrival.to)));
    const isPassedThrough =
      first && departure?.date && departure.date <= first && visitsOf(draft.plan).length > 1;
    if (hasBed || isPassedThrough || except.some((town) => isSameCity(town, arrival.to))) continue;
    const before = stays.find(({ visit }) => (visit?.arrival.index ?? 0) >= arrival.index)?.part.id;
    const place = at > 0 || own.length > 0 ? arrival.to && refTo(arrival.to) : undefined;
    addPart(draft, {
      kind: "hotel",
      before,
      wishes: { ...sharedWishes(draft.context.plan), place },
    });
  }
}
