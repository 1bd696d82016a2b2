import { distanceKm } from "@/lib/travel/geo";
import {
  destinationOf,
  firstTravelDay,
  isSameCity,
  legsOf,
  visitsOf,
} from "@/lib/travel/itinerary";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { firstPart } from "@/lib/travel/plan";
import { addDays } from "@/lib/travel/time";
import type { ReadingContext } from "../intent/context";
import type { When } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isFlownTo, isVisited, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import { says } from "../roles/message";
import { isBreak } from "../words/word";
import { isAddition } from "./flown-or-stayed";
import type { SaidStep } from "./read-step";

// Decides which clause is the way home, and where and when that starts.

const LONG_TRIP_KM = 1500;

/** "On the 17th we go to Austin instead", where that is the day of the return, is the way home. */
export function withReturnByDay(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const [only, second] = steps;
  const { end } = datesOf(plan, "flight");
  const isOnReturnDay = only?.kind === "flight" && end && bestDayOf(only.start) === end;
  if (
    !isOnReturnDay ||
    second ||
    !only.place ||
    only.from ||
    only.end ||
    only.nights ||
    only.action !== "change"
  )
    return steps;
  return [{ ...only, direction: "homeward" }];
}

export function isBareOrigin({ kind, from, place, direction, ordinal, action }: Step): boolean {
  return kind === "flight" && !!from && !place && !direction && !ordinal && action !== "remove";
}

/** Whether a bare origin that follows the way out is where the way home starts. */
function leavesFromAway(out: SaidStep, step: SaidStep): boolean {
  const isPaired =
    step.clause.baseLanguage === "zh" ||
    (says(out.clause, "entry") && !isBreak(step.clause.items[0]));
  const [arrival, departure] = [bestDayOf(out.start), bestDayOf(step.start)];
  const isDatedLater = arrival && departure && departure > arrival;
  return Boolean(
    out.from || step.isOnward || isDatedLater || (isPaired && says(step.clause, "exit")),
  );
}

/** On a long trip, an origin near the far end is where the way home starts: "depart from Osaka". */
function isAtFarEnd({ from, start }: Step, context: ReadingContext): boolean {
  const { plan } = context;
  const [home, away] = [legsOf(plan)[0]?.from, visitsOf(plan).at(-1)?.arrival.to];
  const [origin] = findPlaces(from ?? "", context.home);
  const trip = datesOf(plan, "flight");
  if (!home || !away || !origin || !trip.start || !trip.end || isSameCity(origin, away))
    return false;
  const kmHome = distanceKm(origin.center, home.center);
  const isFar = kmHome > LONG_TRIP_KM && kmHome > 3 * distanceKm(origin.center, away.center);
  return isFar && (bestDayOf(start) ?? trip.end) > trip.start;
}

/** "Glasgow for the way home" is where that flight starts, since nobody lives at the far end. */
export function withFarEndAsOrigin(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  return steps.map((step) => {
    const { direction, from, place, clause, isStopover } = step;
    if (
      direction !== "homeward" ||
      from ||
      isStopover ||
      says(clause, "to", "entry", "arrive", "in")
    )
      return step;
    const reversed = { ...step, from: place, place: undefined };
    return isAtFarEnd(reversed, context) ? reversed : step;
  });
}

/** Beside a way home that stays, "start in Amsterdam" is where the way out lands. */
export function withStartAbroad(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  if (!steps.some(({ direction }) => direction === "homeward")) return steps;
  return steps.map((step) => {
    const startsIn = says(step.clause, "start") && says(step.clause, "in");
    return isBareOrigin(step) && startsIn && isAtFarEnd(step, context)
      ? { ...step, direction: "outbound", place: step.from, from: undefined }
      : step;
  });
}

/** Where nothing is flown, "going home on the 15th" is the last check-out. */
export function withHomeAsCheckOut(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const [stay, home] = steps.slice(-2);
  const isOnlyLeg = steps.every((it) => it === home || it.kind === "hotel");
  const isBare = home?.direction === "homeward" && !(home.isNamed || home.from || home.place);
  if (!stay || !isBare || !isOnlyLeg || firstPart(plan, "flight")) return steps;
  return [...steps.slice(0, -2), { ...stay, end: stay.end ?? home.start }];
}

/** For a flight that has no day yet, "ten days later" counts from the flight before it. */
export function withReturnCounted(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  return steps.map((step, at) => {
    const isOnward = step.kind === "flight" && step.isOnward && step.place && !step.direction;
    const day = bestDayOf(steps[at - 1]?.start) ?? (isOnward && legsOf(plan).at(-1)?.date);
    if (!day || !step.shiftDays || step.start || (firstTravelDay(plan) && !isOnward)) return step;
    const start: When = { kind: "day", day: addDays(day, step.shiftDays) };
    return { ...step, start, shiftDays: undefined };
  });
}

/** "On to Seattle rather than home, and back on the 8th" adds a leg, though it reads as a change. */
export function withDetoursAdded(steps: SaidStep[]): SaidStep[] {
  const homeward = steps.findLastIndex(({ direction }) => direction === "homeward");
  return steps.map((step, at) => {
    const isDetour =
      at < homeward &&
      step.from &&
      step.place &&
      step.action === "change" &&
      says(step.clause, "back");
    return isDetour ? { ...step, action: "add" } : step;
  });
}

/** A clause with only an origin is the way home from there, or else where the trip starts. */
export function withOriginsPlaced(said: SaidStep[], context: ReadingContext): SaidStep[] {
  const { plan } = context;
  const steps: (SaidStep | undefined)[] = [...said];
  const outAt = said.findIndex(
    (it) =>
      it.kind === "flight" && it.place && it.direction !== "homeward" && it.action !== "remove",
  );
  for (const [at, step] of said.entries()) {
    if (!isBareOrigin(step)) continue;
    const [out, previous] = [steps[outAt], steps[at - 1]];
    const { from, start, end } = step;
    const isHomeKnown = out?.from ?? legsOf(plan)[0]?.from;
    // 大阪出 and "salgo por Milán" leave from the far end by themselves.
    const isExit =
      !out && destinationOf(plan) && says(step.clause, "exit") && step.clause.baseLanguage !== "en";
    if (
      previous?.direction === "homeward" &&
      (!previous.from || previous.action === "remove") &&
      isHomeKnown
    ) {
      steps[at - 1] = { ...previous, from, start: previous.start ?? start, action: undefined };
      steps[at] = undefined;
    } else if (
      isExit ||
      ((!out || outAt < at) && isAtFarEnd(step, context)) ||
      (out && outAt < at && leavesFromAway(out, step))
    ) {
      steps[at] = { ...step, direction: "homeward" };
    } else if (out && outAt < at && isFlownTo(plan, townOf(from, context))) {
      // "Land in Milan, but still leave from Rome" changes only the way out.
      steps[outAt] = { ...out, direction: "outbound" };
      steps[at] = { ...step, direction: "homeward" };
    } else if (out && !out.from) {
      steps[outAt] = { ...out, from, start: start ?? out.start, end: out.end ?? end };
      steps[at] = undefined;
    }
  }
  return steps.filter((it) => it !== undefined);
}

/** "Our tour ends in Venice", of a trip that has its return, is where the way home starts. */
export function withEndAsWayHome(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const { plan } = context;
  if (
    !datesOf(plan, "flight").end ||
    steps.some((it) => it.direction === "homeward" && (it.from ?? it.place))
  )
    return steps;
  const end = steps.find(
    (it) => it.kind === "flight" && it.place && !it.from && says(it.clause, "tripEnd"),
  );
  if (!end || isVisited(plan, townOf(end.place, context))) return steps;
  const home = steps.find(({ direction }) => direction === "homeward");
  const leg = {
    from: end.place,
    place: undefined,
    start: home?.start ?? end.start,
    isUnsure: false,
  };
  return [
    ...steps.filter((it) => it !== end && it !== home),
    { ...end, ...leg, direction: "homeward" },
  ];
}

/** "Cusco back to Lima" is no way home if a later leg leaves from Lima. */
export function withReturnsOnTheWay(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  return steps.map((step, at) => {
    const town = townOf(step.place, context);
    const next = steps.slice(at + 1).find(({ kind }) => kind === "flight");
    const isLeftAgain =
      isSameCity(townOf(next?.from, context), town) ||
      (next?.direction === "homeward" && steps.slice(0, at).some((it) => it.place === step.place));
    const isHome = steps.some(
      (it, index) => index === 0 && isSameCity(townOf(it.from, context), town),
    );
    return step.direction === "homeward" && at > 0 && town && isLeftAgain && !isHome
      ? { ...step, direction: undefined, isOnward: true }
      : step;
  });
}

/** Before a way home that the message gives, a new town is where the trip lands, or its next stop. */
export function withTownBeforeWayHome(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const { plan } = context;
  const trip = datesOf(plan, "flight");
  return steps.map((step, at) => {
    const home = steps[at + 1];
    const isNew = step.place && !step.from && !isVisited(plan, townOf(step.place, context));
    if (!trip.start || !trip.end || step.kind !== "flight" || step.direction || !isNew) return step;
    if (home?.direction !== "homeward" || isAddition(step) || step.isStopover) return step;
    const day = bestDayOf(step.start);
    if (!day && isFlownTo(plan, townOf(home.from, context)) && !step.isUnsure)
      return { ...step, direction: "outbound" };
    const isPutOff = day === trip.end && (bestDayOf(home.start) ?? day) > trip.end;
    return isPutOff && step.action !== "change" ? { ...step, isOnward: true } : step;
  });
}
