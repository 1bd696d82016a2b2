import { destinationOf, isSameCity, legsOf, visitsOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
import { firstPart, partsOfKind } from "@/lib/travel/plan";
import { daysBetween } from "@/lib/travel/time";
import type { ReadingContext } from "../intent/context";
import { expects } from "../intent/expectations";
import { bestDayOf } from "../intent/intent";
import { isTimed, type Step } from "../intent/step";
import { hasSeveralParts, isFlownTo, isVisited, partIn, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import { entitiesOf, holds, says } from "../roles/message";
import { is } from "../words/word";
import { isAddition, isMidTrip } from "./flown-or-stayed";
import type { SaidStep } from "./read-step";

// Most messages are about one flight, one stay and one car, and roles/ reads those better. This
// decides whether a message says something that only steps can hold.

/** A step with its places looked up. */
type Located = SaidStep & { origin?: Place; town?: Place };

type Check = (step: Located, earlier: Located[], context: ReadingContext) => boolean;

function changesSomething(step: Step): boolean {
  const { start, end, nights, extraNights, shiftDays, times, hotel, carClass, replaces } = step;
  const changes = [start, end, nights, extraNights, shiftDays, times, hotel, carClass, replaces];
  return step.action === "remove" || changes.some(Boolean);
}

function legsAmong(steps: Located[]): Located[] {
  return steps.filter(({ kind, place }) => kind === "flight" && place);
}

/** The way home leaves from, or lands at, somewhere other than the way out would suggest. */
const isOpenJaw: Check = ({ direction, action, origin, town }, earlier, { plan }) => {
  if (direction !== "homeward" || action === "remove") return false;
  const home =
    earlier.find((it) => it.origin && it.direction !== "homeward")?.origin ?? legsOf(plan)[0]?.from;
  const away = legsAmong(earlier).at(-1)?.town ?? visitsOf(plan).at(-1)?.arrival.to;
  // "A return from home to Paris" is the round trip.
  if (!away || isSameCity(origin, home) || isSameCity(town, away)) return false;
  return Boolean(
    (origin && origin.code !== away.code) || (town && home && town.code !== home.code),
  );
};

/** "To Paris to Rome", "to Paris and Rome", but not "between Paris and Rome". */
function continuesList({ clause }: Located, previous: Located): boolean {
  const [link, next] = clause.items;
  if (!holds(next, "place")) return false;
  const isAdjacent = entitiesOf(previous.clause, "place").at(-1)?.[0].text === previous.place;
  if (is(link, "to", "dash")) return isAdjacent;
  const isBound = says(previous.clause, "to", "go") && !says(previous.clause, "between");
  return isBound && is(link, "and") && !is(link, "but");
}

/** A flight on from the one before it in the message. */
const isOnwardLeg: Check = (step, earlier) => {
  const legs = legsAmong(earlier);
  const previous = legs.at(-1);
  if (!step.place || !previous || step.direction === "homeward" || step.action === "change")
    return false;
  const isRestated = isSameCity(step.origin, previous.origin) && !step.isOnward;
  if (isRestated || isSameCity(step.town, previous.town)) return false;
  const goesHome = isSameCity(step.town, legs[0]?.origin);
  if (goesHome) return !!step.origin && !isSameCity(step.origin, previous.town);
  if (step.isStopover) return step.nights !== undefined;
  return Boolean(
    step.isOnward || step.from || (step.start && previous.start) || continuesList(step, previous),
  );
};

/** "Then Rome" adds a city. "OK then, Rome" and "also prices for Rome" do not. */
function meansToGo(step: Located): boolean {
  const [opener] = step.clause.items;
  const opensMessage = is(opener, "onward", "and") && opener?.start === 0;
  return opensMessage || isTimed(step) || says(step.clause, "add", "go", "product:flight");
}

/** A further city for the flights in hand. */
const isExtraLeg: Check = (step, _, { plan }) => {
  const last = visitsOf(plan).at(-1)?.arrival;
  if (!last?.to || !step.town || isFlownTo(plan, step.town)) return false;
  if (step.isStopover || step.after || step.before) return true;
  const day = bestDayOf(step.start);
  const fliesOn = isFlownTo(plan, step.origin) && !!day && !!last.date && day > last.date;
  return (
    step.action !== "change" &&
    meansToGo(step) &&
    (isAddition(step) || fliesOn || (!step.from && isMidTrip(step, plan)))
  );
};

const isOneOfSeveralLegs: Check = (step, _, context) => {
  const { plan, shown } = context;
  const isSeveral = hasSeveralParts(plan);
  const isPlaced = Boolean(step.from ?? step.place);
  if (step.ordinal) {
    // With a plain return on show, "not the second flight" is about a card.
    const isOfLeg =
      isSeveral ||
      shown.length === 0 ||
      says(step.clause, "legWord") ||
      (step.start ?? step.shiftDays);
    return legsOf(plan).length > 1 && !!isOfLeg && (changesSomething(step) || isPlaced);
  }
  const isOneDirection =
    step.direction === "outbound" ? legsOf(plan).length > 1 : isVisited(plan, step.origin);
  if (step.action === "remove" && step.isNamed && isOneDirection) return true;
  const isOnTrip = [step.origin, step.town, townOf(step.replaces, context)].some((it) =>
    isVisited(plan, it),
  );
  return isSeveral && isOnTrip && (changesSomething(step) || (!!step.direction && isPlaced));
};

/** A stay in another town than the one before it in the message. */
const isNextStay: Check = (step, earlier) => {
  const previous = earlier.findLast(
    (it) => it.place && it.kind !== "car" && it.direction !== "homeward",
  );
  if (!previous || !step.place || isSameCity(step.town, previous.town)) return false;
  if (step.isOnward) return true;
  if (previous.kind === "flight")
    return Boolean((step.nights && previous.nights) || (step.isOverland && isTimed(step)));
  const isListed = previous.isNamed && is(step.clause.items[0], "and") && step.action !== "change";
  const areAlike = (isTimed(step) && isTimed(previous)) || (step.hotel && previous.hotel);
  return Boolean(isListed || areAlike || says(previous.clause, "divide"));
};

/** Whether a stay's nights border on those in hand or are only some of them. */
function fitsBeside(step: Step, plan: Plan): boolean {
  const { start, end } = datesOf(plan, "hotel");
  const [first, last] = [bestDayOf(step.start), bestDayOf(step.end)];
  if (!start || !end || (step.action === "change" && (first ?? start) === start)) return false;
  if (last === start) return true;
  if (first) return first === start ? !!last && last < end : first > start && first <= end;
  // Between two flights, fewer nights somewhere else leave the rest where they are.
  return !!step.nights && step.nights < daysBetween(start, end) && !!datesOf(plan, "flight").end;
}

/** Another stay for the trip in hand. */
const isExtraStay: Check = (step, _, { plan }) => {
  if (!destinationOf(plan)) return false;
  if (step.town && !isVisited(plan, step.town)) {
    const followsAnother = firstPart(plan, "hotel") || step.nights || step.isOnward || step.after;
    return (!!followsAnother && isAddition(step)) || fitsBeside(step, plan);
  }
  const { start, end } = datesOf(plan, "hotel");
  const [first, last] = [bestDayOf(step.start), bestDayOf(step.end)];
  const isSecond =
    step.action === "add" && (!step.place || says(step.clause, "too", "ordinal", "act:more"));
  return Boolean(isSecond && start && first && last && (first !== start || last !== end));
};

/** "I only need the hotel on Monday" gives up no other part. */
const isForSomeDays: Check = (step, _, { plan }) =>
  Boolean(
    step.portion ?? (step.isOnly && !step.place && isTimed(step) && datesOf(plan, "flight").start),
  );

const isOneOfSeveralStays: Check = (step, _, { plan }) => {
  if (!hasSeveralParts(plan)) return false;
  if (step.ordinal) {
    const isMoved = step.action === "change" && !!step.place;
    return partsOfKind(plan, "hotel").length > 1 && (changesSomething(step) || isMoved);
  }
  return (
    !!(step.place ?? step.replaces) &&
    (changesSomething(step) ||
      (!!step.isOnly && !!step.isNamed) ||
      !partIn(plan, "hotel", step.town))
  );
};

const isDroppedElsewhere: Check = ({ town, dropOff }, _, context) => {
  const isHired = town ?? destinationOf(context.plan) ?? firstPart(context.plan, "car");
  const end = townOf(dropOff, context);
  return !!isHired && !!end && end.code !== town?.code;
};

const isOneOfSeveralCars: Check = (step, earlier, { plan }) => {
  if (!step.town) return false;
  if (partIn(plan, "car", step.town)) return hasSeveralParts(plan) && changesSomething(step);
  const isSecond =
    earlier.some((it) => it.kind === "car" && it.place) ||
    (step.action === "add" && firstPart(plan, "car"));
  return !!isSecond || hasSeveralParts(plan);
};

/** "Keep the car one more day" moves no flight. */
const isCarKeptLonger: Check = ({ extraNights }, _, { plan }) =>
  !!extraNights && !!firstPart(plan, "car") && plan.parts.length > 1;

const CHECKS: Record<Kind, Check[]> = {
  flight: [isOpenJaw, isOnwardLeg, isExtraLeg, isOneOfSeveralLegs],
  hotel: [isNextStay, isExtraStay, isForSomeDays, isOneOfSeveralStays],
  car: [isCarKeptLonger, isDroppedElsewhere, isForSomeDays, isOneOfSeveralCars],
};

export function needsSteps(said: SaidStep[], context: ReadingContext): boolean {
  const [only, second] = said;
  const isAnswer =
    expects(context, "place") && !second && !(only?.direction || only?.dropOff || only?.isOnward);
  if (isAnswer) return false;
  const steps = said.map((it) => ({
    ...it,
    origin: townOf(it.from, context),
    town: townOf(it.place, context),
  }));
  return steps.some((step, at) =>
    CHECKS[step.kind].some((check) => check(step, steps.slice(0, at), context)),
  );
}
