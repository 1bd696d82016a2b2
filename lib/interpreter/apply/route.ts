import { refTo } from "@/lib/commands/plan-commands";
import { homewardLegOf, isSameCity, landingDayOf } from "@/lib/travel/itinerary";
import type { Leg } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays } from "@/lib/travel/time";
import type { Intent } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isFlownTo, isSameGateway } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { changeLeg, edit } from "./draft";
import { applyLegStep, leaveOn, leavingDayOf, townIn } from "./legs";

// Walks a message's steps in order, so that the nights in each town give the day of the next leg.

/** How far the walk has come. */
type Position = {
  /** The leg that was last changed or added, or -1. */
  leg: number;
  /** The day on which the latest town is left, if the words so far give it. */
  day?: Day;
  /** That day was stated for the whole visit, so the stays within it do not move it. */
  isBounded?: boolean;
  hasStay?: boolean;
};

function legAt({ plan }: Draft, at: number): Leg | undefined {
  return firstPart(plan, "flight")?.legs[at];
}

function afterLeg(draft: Draft, step: Step, leg: number, isOneWay: boolean): Position {
  const flight = firstPart(draft.plan, "flight");
  const flown = legAt(draft, leg);
  if (!flight || !flown || flown === homewardLegOf(flight)) return { leg, isBounded: true };
  const next = legAt(draft, leg + 1);
  const end = leavingDayOf(step, flown, next);
  if (end && (next || !isOneWay)) leaveOn(draft, leg, end);
  return { leg, day: typeof end === "string" ? end : undefined, isBounded: step.end !== undefined };
}

/** A stay after a leg of the same message pushes the next leg on by its nights. */
function afterStay(
  draft: Draft,
  step: Step,
  at: Position,
  later: Step[],
  isOneWay: boolean,
): Position {
  const flown = legAt(draft, at.leg);
  const town = townIn(draft, step.place);
  const isHere = isSameCity(town, flown?.to);
  const isBounded = at.isBounded && (at.hasStay || !step.isOnward);
  if (
    !flown ||
    isBounded ||
    step.portion ||
    (!isHere && isFlownTo(draft.plan, town) && !step.isOnward)
  )
    return { ...at, hasStay: true };
  const movesOn =
    step.isOnward || step.isOverland || (at.day !== undefined && step.nights !== undefined);
  const isFirst = !at.hasStay && (isHere || !movesOn);
  const start = bestDayOf(step.start) ?? (isFirst ? landingDayOf(flown) : at.day);
  const day =
    bestDayOf(step.end) ?? (start && step.nights ? addDays(start, step.nights) : undefined);
  const isOwnLength = isFirst && at.day !== undefined && later.every((it) => it.kind !== "hotel");
  if (isOwnLength) return { ...at, hasStay: true };
  const flight = firstPart(draft.plan, "flight");
  if (day && (legAt(draft, at.leg + 1) || !isOneWay)) leaveOn(draft, at.leg, day);
  // The next leg leaves from the last town, if that has an airport.
  if (
    flight &&
    town &&
    !town.airport &&
    legAt(draft, at.leg + 1) &&
    (step.isOnward || step.isOverland)
  )
    changeLeg(draft, flight.id, at.leg + 1, { from: refTo(town) });
  return { leg: at.leg, day, hasStay: true };
}

/** A message that gives a whole route, from home and back, leaves no other leg standing. */
function dropLegsLeftOut(draft: Draft, legs: Step[]): void {
  const flight = firstPart(draft.plan, "flight");
  const [first, last] = [legs[0], legs.at(-1)];
  const home = flight?.legs[0]?.from;
  const comesHome =
    last?.direction === "homeward" || isSameGateway(townIn(draft, last?.place), home);
  if (!flight || !first?.place || !isSameGateway(townIn(draft, first.from), home) || !comesHome)
    return;
  for (const [at, leg] of [...flight.legs.slice(0, -1).entries()].reverse()) {
    if (leg.to && !legs.some(({ place }) => isSameGateway(townIn(draft, place), leg.to)))
      edit(draft, { type: "remove_leg", partId: flight.id, leg: at });
  }
}

export function applyRoute(draft: Draft, { steps, tripType }: Intent): void {
  const isOneWay = tripType === "one_way";
  let at: Position = { leg: -1 };
  for (const [index, step] of steps.entries()) {
    if (step.kind === "hotel") at = afterStay(draft, step, at, steps.slice(index + 1), isOneWay);
    if (step.kind !== "flight") continue;
    // After the way home, a message may go back over the route from its start.
    const taken = at.isBounded && !at.day ? -1 : at.leg;
    // A way home that the message puts off leaves its day to the leg that is added before it.
    const home = bestDayOf(steps.slice(index + 1).find((it) => it.direction === "homeward")?.start);
    const isPutOff = !!home && home > (datesOf(draft.plan, "flight").end ?? home);
    const leg = applyLegStep(draft, step, taken, at.day !== undefined || isPutOff);
    if (leg !== undefined) at = afterLeg(draft, step, leg, isOneWay);
  }
  if (firstPart(draft.context.plan, "flight"))
    dropLegsLeftOut(
      draft,
      steps.filter((it) => it.kind === "flight" && it.action !== "remove"),
    );
}
