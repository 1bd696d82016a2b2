import { isSameTown } from "@/lib/travel/geo";
import type { PlacedLeg } from "@/lib/travel/itinerary";
import {
  firstNightOf,
  homewardLegOf,
  isSameArea,
  landingDayOf,
  legsOf,
  placeOfPart,
} from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { FlightPart, Leg, Plan } from "@/lib/travel/plan";
import { findPart, PLAN_LIMITS, withPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";
import { legSlot } from "./leg-slot";
import type { LegChange, PlanCommandOf } from "./plan-commands";
import type { EditContext, Planning } from "./planning";
import { settle, stated, unknownPart } from "./planning";
import type { Question } from "./question";
import type { Refusal } from "./refusal";
import { refuse } from "./refusal";
import { keepingGround, removePart } from "./remove-part";
import { resolveDay, resolvePlace } from "./resolve";
import { movedFrom } from "./update-part";

/** A new leg leaves from where the one before it lands, unless the command says otherwise. */
export function addLeg(
  { plan, questions }: Planning,
  { partId, leg, wishes }: PlanCommandOf<"add_leg">,
  context: EditContext,
): Planning | Refusal {
  const flight = findPart(plan, partId);
  if (flight?.kind !== "flight") return unknownPart(partId);
  if (legsOf(plan).length >= PLAN_LIMITS.legs) {
    return refuse("too_many_parts", `A trip can have at most ${PLAN_LIMITS.legs} legs.`);
  }
  const at = leg ?? flight.legs.length;
  if (at > flight.legs.length) return unknownLeg(partId, at);
  const legs = flight.legs.toSpliced(at, 0, { from: flight.legs[at - 1]?.to });
  const added = {
    plan: withLegs(plan, flight, legs),
    questions: renumbered(questions, partId, at, 1),
  };
  const edited = setLeg(added, { ...flight, legs }, at, wishes, context);
  return { ...edited, plan: keepingPlaces(plan, edited.plan) };
}

/** A stay or a car that followed a leg stays in its town when another leg comes before that one. */
function keepingPlaces(before: Plan, after: Plan): Plan {
  return before.parts.reduce((plan, part) => {
    const [was, now] = [placeOfPart(before, part), findPart(plan, part.id)];
    if (!was || !now || now.kind === "flight") return plan;
    return isSameTown(was, placeOfPart(plan, now)) ? plan : withPart(plan, { ...now, place: was });
  }, after);
}

export function removeLeg(
  planning: Planning,
  { partId, leg }: PlanCommandOf<"remove_leg">,
): Planning | Refusal {
  const { plan, questions } = planning;
  const flight = findPart(plan, partId);
  if (flight?.kind !== "flight") return unknownPart(partId);
  if (!flight.legs[leg]) return unknownLeg(partId, leg);
  if (flight.legs.length === 1) return removePart(planning, { type: "remove_part", partId });
  const others = questions.filter((it) => it.partId !== partId || it.leg !== leg);
  return {
    plan: keepingGround(plan, withLegs(plan, flight, flight.legs.toSpliced(leg, 1))),
    questions: renumbered(others, partId, leg, -1),
  };
}

/** What hangs on the leg moves with it: the next leg's origin, the way home, stays and cars. */
export function updateLeg(
  planning: Planning,
  { partId, leg: at, wishes }: PlanCommandOf<"update_leg">,
  context: EditContext,
): Planning | Refusal {
  const flight = findPart(planning.plan, partId);
  if (flight?.kind !== "flight") return unknownPart(partId);
  const was = flight.legs[at];
  if (!was) return unknownLeg(partId, at);
  const { plan, questions } = setLeg(planning, flight, at, wishes, context);
  const now = legsOf(plan).find((leg) => leg.partId === partId && leg.index === at) ?? was;
  const homeward = homewardLegOf(flight);
  const legs = flight.legs.map((leg, index): Leg => {
    if (index === at) return withoutPosition(leg === homeward ? asWayHome(flight, now) : now);
    const isNext =
      index === at + 1 && (leg.from?.code === was.to?.code || isSameArea(leg.from, was.to));
    return {
      ...leg,
      ...(isNext && wishes.to !== undefined && { from: now.to }),
      ...(leg === homeward &&
        !leg.endsTrip &&
        at === 0 &&
        wishes.from !== undefined && { to: now.from }),
    };
  });
  const isAnswer = planning.questions.some(
    (it) => it.type === "which_place" && it.partId === partId,
  );
  const moved = withLegs(planning.plan, flight, legs);
  const placed = isAnswer ? moved : followPlace(planning.plan, moved, was.to, now.to);
  return { plan: followDate(placed, was, now), questions };
}

/** The way home is still the way home when it is sent to another city. */
function asWayHome(flight: FlightPart, leg: Leg): Leg {
  const unmarked = { ...leg, endsTrip: undefined };
  const goesHome = homewardLegOf({ legs: flight.legs.with(-1, unmarked) }) !== undefined;
  return goesHome ? unmarked : { ...leg, endsTrip: true };
}

function withoutPosition({ partId, index, ...leg }: Partial<PlacedLeg>): Leg {
  return leg;
}

function setLeg(
  { plan, questions }: Planning,
  flight: FlightPart,
  at: number,
  { from, to, date, ...plain }: LegChange,
  context: EditContext,
): Planning {
  const leg: Leg = { ...flight.legs[at], ...stated(plain) };
  const edited = { ...flight, legs: flight.legs.with(at, leg) };
  for (const [end, ref] of [
    ["from", from],
    ["to", to],
  ] as const) {
    if (ref === undefined) continue;
    const slot = legSlot(flight, at, end);
    ({ value: leg[end], questions } = resolvePlace({ plan, questions }, slot, ref, context));
  }
  if (date !== undefined) {
    const others = settle(questions, legSlot(flight, at, "date"));
    ({ value: leg.date, questions } = resolveDay(others, legSlot(edited, at, "date"), date));
  }
  if (routeOf([leg]) !== routeOf(flight.legs.slice(at, at + 1))) {
    leg.flightNumbers = plain.flightNumbers ?? undefined;
  }
  return { plan: withLegs(plan, flight, edited.legs), questions };
}

export function withLegs(plan: Plan, flight: FlightPart, legs: Leg[]): Plan {
  // A flight that was chosen for another route or day says nothing of this one.
  const wasThere = (leg: Leg): boolean =>
    flight.legs.some((old) => routeOf([old]) === routeOf([leg]));
  return withPart(plan, {
    ...flight,
    legs: legs.map((leg) => (wasThere(leg) ? leg : { ...leg, chosen: undefined })),
  });
}

function routeOf(legs: Leg[]): string {
  return legs.map(({ from, to, date }) => [from?.code, to?.code, date]).join();
}

function followPlace(before: Plan, plan: Plan, was?: Place, now?: Place): Plan {
  if (!was || isSameTown(was, now)) return plan;
  const parts = plan.parts.map((part) => {
    if (part.kind === "flight") return part;
    const moved = isSameArea(part.place, was) ? { ...part, place: now } : part;
    if (moved.kind === "car") return moved;
    return movedFrom(placeOfPart(before, part), withPart(plan, moved), moved);
  });
  return { ...plan, parts };
}

/** A stated day moves with a leg only if it was that leg's own day. */
export function followDate(plan: Plan, was: Leg, now: Leg): Plan {
  if (!was.date || !now.date || was.date === now.date) return plan;
  const days = daysBetween(was.date, now.date);
  const arrivals = [was.date, landingDayOf(was), firstNightOf(was)];
  const start = (day?: Day): Day | undefined =>
    day && arrivals.includes(day) ? addDays(day, days) : day;
  // A leg that was put in before this one may have taken over its day.
  const isTakenOver = legsOf(plan).some(({ date }) => date === was.date);
  const end = (day?: Day): Day | undefined => (day === was.date && !isTakenOver ? now.date : day);
  const parts = plan.parts.map((part) => {
    if (part.kind === "flight") return part;
    return part.kind === "hotel"
      ? { ...part, checkIn: start(part.checkIn), checkOut: end(part.checkOut) }
      : { ...part, pickUpDate: start(part.pickUpDate), dropOffDate: end(part.dropOffDate) };
  });
  return { ...plan, parts };
}

function renumbered(questions: Question[], partId: string, from: number, by: number): Question[] {
  return questions.map((it) =>
    it.partId === partId && it.leg !== undefined && it.leg >= from
      ? { ...it, leg: it.leg + by }
      : it,
  );
}

function unknownLeg(partId: string, leg: number): Refusal {
  return refuse("unknown_part", `leg: ${partId} has no leg ${leg}. Legs count from 0.`);
}
