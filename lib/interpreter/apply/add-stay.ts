import { isDeepStrictEqual } from "node:util";
import type { Wishes } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import type { Span, Stay, Visit } from "@/lib/travel/itinerary";
import { firstNightOf, isSameCity, staysOf, visitFor, visitsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
import { partsOfKind } from "@/lib/travel/plan";
import { addDays } from "@/lib/travel/time";
import type { Step } from "../intent/step";
import type { Draft } from "./draft";
import { addPart } from "./draft";
import { townIn } from "./legs";
import {
  isSameVisit,
  liesWithin,
  portableWishes,
  setNights,
  stayAfter,
  stayById,
  stayInTown,
  vacate,
} from "./nights";
// Puts a new stay among those that the trip has.

/** What the stay steps of one message share. */
export type Progress = {
  /** The plan before any of its stays changed, which "the last two nights" are counted in. */
  base: Plan;
  /** The stays that earlier steps were about, in order. */
  touched: string[];
  /** The step after the present one. */
  following?: Step;
  isOnlyStep: boolean;
};

/** The nights of a new stay, as far as they are known, and the stay that it comes before. */
type Placement = Span & { before?: string };

/** A wish that every stay has is a new one's too. */
function sharedWishes(plan: Plan): Wishes {
  const [first, ...rest] = partsOfKind(plan, "hotel").map(portableWishes);
  const shared = Object.entries(first ?? {}).filter(([name, value]) =>
    rest.every((other) => isDeepStrictEqual(Reflect.get(other, name), value)),
  );
  return Object.fromEntries(shared);
}

/** The nights come out of the next stay if a flight fixes its start, and else before it. */
function placedBefore(next: Stay, step: Step): Placement {
  const { checkIn, part } = next;
  const before = part.id;
  if (!checkIn || !step.nights) return { before };
  const isEarlier = !next.visit && (step.before ?? step.isPrior);
  const start = isEarlier ? addDays(checkIn, -step.nights) : checkIn;
  return { start, end: addDays(start, step.nights), before };
}

/** A stay follows the one before it. If that one runs to the flight, it gives up its last nights. */
function placedAfter(draft: Draft, step: Step, { touched }: Progress): Placement {
  const stays = staysOf(draft.plan);
  const town = townIn(draft, step.place);
  const nearest = visitFor(visitsOf(draft.plan), town, undefined);
  const beside = stays.filter(({ visit }) => isSameVisit(visit, nearest));
  const previous =
    stayInTown(draft, townIn(draft, step.after)) ??
    beside.findLast(({ part }) => touched.includes(part.id)) ??
    beside.at(-1);
  const later = previous ? stayAfter(stays, previous) : firstStayFrom(stays, nearest);
  const before = later?.part.id;
  const limit = (previous?.visit ?? nearest)?.departure?.date;
  if (!limit || !step.nights) return { before };
  const followsArrival = (step.isOnward || step.after) && !isSameCity(town, nearest?.arrival.to);
  const isFull = previous ? (previous.checkOut ?? limit) >= limit : followsArrival;
  return isFull ? { start: addDays(limit, -step.nights), end: limit, before } : { before };
}

function placementOf(draft: Draft, step: Step, progress: Progress): Placement {
  // In "3 nights in Edinburgh, then London", the stay that the trip has comes second.
  const leads = progress.touched.length === 0 && !step.isOnward && !step.after;
  const named = step.before ?? (leads ? progress.following?.place : undefined);
  const next = step.isPrior ? staysOf(draft.plan)[0] : stayInTown(draft, townIn(draft, named));
  return next ? placedBefore(next, step) : placedAfter(draft, step, progress);
}

/** Adds the stay of a step on the nights that it `stated`, or else where it fits. Gives its id. */
export function addStay(
  draft: Draft,
  step: Step,
  stated: Span,
  progress: Progress,
): string | undefined {
  const others = staysOf(draft.plan);
  const placed: Placement = stated.start ? stated : placementOf(draft, step, progress);
  const { start } = placed;
  const covering = others.find(
    ({ checkIn, checkOut }) => start && checkIn && checkOut && checkIn <= start && start < checkOut,
  );
  const end = stated.end ?? placed.end ?? covering?.checkOut;
  // "A second hotel" takes the place of no other, and nor does a later stay of the same message.
  const isSpared = (stay: Stay): boolean =>
    liesWithin(stay, { start, end }) &&
    (step.action === "add" || progress.touched.includes(stay.part.id));
  vacate(
    draft,
    others.filter((it) => !isSpared(it)),
    { start, end },
  );

  const next = staysOf(draft.plan).find(({ checkIn }) => start && checkIn && checkIn > start);
  const before = start ? next?.part.id : placed.before;
  const town = (covering ?? others.at(-1))?.place;
  const isCounted = !(start && end) || step.portion?.end === "first";
  const wishes = {
    ...sharedWishes(progress.base),
    place: step.place ?? (town && refTo(town)),
    nights: isCounted ? (step.nights ?? (step.portion?.nights || undefined)) : undefined,
  };
  const id = addPart(draft, { kind: "hotel", before, wishes });
  if (!id) return undefined;
  setNights(draft, id, { start, end });
  endWithFlight(draft, id);
  // A stay that is put between two others may run into the second.
  const [added, second] = [stayById(draft, id), stayById(draft, before)];
  if (!start && added && second)
    vacate(draft, [second], { start: added.checkIn, end: added.checkOut });
  return id;
}

/** Travelers count the night in the air among their nights, which makes the last stay one too long. */
function endWithFlight(draft: Draft, id: string): void {
  const stay = stayById(draft, id);
  const leaving = stay?.visit?.departure?.date;
  if (leaving && stay.checkIn !== leaving && stay.checkOut === addDays(leaving, 1))
    setNights(draft, id, { end: leaving });
}

function firstStayFrom(stays: Stay[], visit: Visit | undefined): Stay | undefined {
  return visit && stays.find((it) => (it.visit?.arrival.index ?? 0) >= visit.arrival.index);
}

/** Whether a visit's stays begin with its landing, or include one in the town where it lands. */
function hasBedOnArrival(own: Stay[], { arrival }: Visit): boolean {
  const [stated, first] = [own[0]?.part.checkIn, firstNightOf(arrival)];
  const beginsLater = stated && first && stated > first;
  return own.length > 0 && (!beginsLater || own.some(({ place }) => isSameCity(place, arrival.to)));
}

/** Adds a stay wherever the trip lands for a night and has no bed, but for `except`. */
export function addStayInEachCity(draft: Draft, except: (Place | undefined)[] = []): void {
  const visits = visitsOf(draft.plan);
  for (const visit of visits) {
    const { to } = visit.arrival;
    const [first, leaving] = [firstNightOf(visit.arrival), visit.departure?.date];
    const isPassedThrough = visits.length > 1 && first && leaving && leaving <= first;
    const stays = staysOf(draft.plan);
    const own = stays.filter((it) => isSameVisit(it.visit, visit));
    if (isPassedThrough || hasBedOnArrival(own, visit) || except.some((it) => isSameCity(it, to)))
      continue;
    // A trip's first stay follows the first landing by itself.
    const place = visit === visits[0] && own.length === 0 ? undefined : to && refTo(to);
    const before = firstStayFrom(stays, visit)?.part.id;
    addPart(draft, {
      kind: "hotel",
      before,
      wishes: { ...sharedWishes(draft.context.plan), place },
    });
  }
}
