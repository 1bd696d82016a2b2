import { destinationOf, isSameCity, legsOf, visitsOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { firstPart, partsOfKind } from "@/lib/travel/plan";
import { daysBetween } from "@/lib/travel/time";
import type { ReadingContext } from "../intent/context";
import { expects } from "../intent/expectations";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { hasSeveralParts, isFlownTo, isVisited, partIn, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import { entitiesOf, holds, says } from "../roles/message";
import { is } from "../words/word";
import type { SaidStep } from "./read-step";

// Most messages are about one flight, one stay and one car, and roles/ reads those better. This
// decides whether a message says something that only steps can hold.

type Check = (step: SaidStep, earlier: SaidStep[], context: ReadingContext) => boolean;

function changesSomething(step: SaidStep): boolean {
  const { start, end, nights, extraNights, shiftDays, times, hotel, carClass, replaces } = step;
  return (
    step.action === "remove" ||
    [start, end, nights, extraNights, shiftDays, times, hotel, carClass, replaces].some(Boolean)
  );
}

function isPlacedAmong({ isOnward, isPrior, action, after, before }: Step): boolean {
  return Boolean(isOnward || isPrior || action === "add" || after || before);
}

/** The way home leaves from, or lands at, somewhere other than the way out would suggest. */
const isOpenJaw: Check = (step, earlier, context) => {
  if (step.direction !== "homeward" || step.action === "remove") return false;
  const flown = earlier.filter((it) => it.kind === "flight" && it.place);
  const home =
    townOf((flown[0] ?? earlier.find((it) => !it.direction))?.from, context) ??
    legsOf(context.plan)[0]?.from;
  const away = townOf(flown.at(-1)?.place, context) ?? visitsOf(context.plan).at(-1)?.arrival.to;
  const [from, to] = [townOf(step.from, context), townOf(step.place, context)];
  if (!away || isSameCity(from, home) || isSameCity(to, away)) return false;
  return Boolean((from && from.code !== away.code) || (to && home && to.code !== home.code));
};

/** A flight on from the one before it in the message. */
const isOnwardLeg: Check = (step, earlier, context) => {
  const flown = earlier.filter((it) => it.kind === "flight" && it.place);
  const [first, previous] = [flown[0], flown.at(-1)];
  if (!step.place || !previous || step.direction === "homeward" || step.action === "change")
    return false;
  const town = townOf(step.place, context);
  const isTurn = isSameCity(town, townOf(first?.from, context));
  const isRestated =
    isSameCity(townOf(step.from, context), townOf(previous.from, context)) && !step.isOnward;
  if (isRestated || isSameCity(town, townOf(previous.place, context))) return false;
  if (isTurn)
    return !!step.from && !isSameCity(townOf(step.from, context), townOf(previous.place, context));
  if (step.isStopover) return step.nights !== undefined;
  const [opener, next] = step.clause.items;
  const isChained =
    is(opener, "to", "dash") &&
    holds(next, "place") &&
    entitiesOf(previous.clause, "place").at(-1)?.[0].text === previous.place;
  const isListed =
    is(opener, "and") &&
    !is(opener, "but") &&
    holds(next, "place") &&
    says(previous.clause, "to", "go") &&
    !says(previous.clause, "between");
  return Boolean(
    step.isOnward || step.from || isChained || isListed || (step.start && previous.start),
  );
};

/** A further city for the flights in hand. */
const isExtraLeg: Check = (step, _, context) => {
  const { plan } = context;
  const last = visitsOf(plan).at(-1)?.arrival;
  const town = townOf(step.place, context);
  if (!last?.to || !town || isFlownTo(plan, town)) return false;
  if (step.isStopover) return true;
  // "OK then, Rome" and "also prices for Rome" add nothing.
  const isMeant =
    step.start ??
    step.end ??
    step.nights ??
    says(step.clause, "add", "go", "product:flight", "after", "before");
  const isBareThen =
    is(step.clause.items[0], "onward", "and") &&
    !context.questions.length &&
    step.clause.items[0]?.start === 0;
  if (!isMeant && !isBareThen) return false;
  const day = bestDayOf(step.start);
  const fliesOn = isFlownTo(plan, townOf(step.from, context)) && !!day && day > (last.date ?? day);
  return (
    !!(step.after ?? step.before) || (step.action !== "change" && (isPlacedAmong(step) || fliesOn))
  );
};

const isOneOfSeveralLegs: Check = (step, _, context) => {
  const { plan, shown } = context;
  const isSeveral = hasSeveralParts(plan);
  if (step.ordinal) {
    // With a plain return on show, "not the second flight" is about a card.
    const isOfCard =
      shown.length > 0 &&
      !isSeveral &&
      !says(step.clause, "legWord") &&
      !(step.start ?? step.shiftDays);
    return (
      legsOf(plan).length > 1 &&
      !isOfCard &&
      (changesSomething(step) || !!(step.from ?? step.place))
    );
  }
  const isOnTrip = [step.from, step.place, step.replaces].some((it) =>
    isVisited(plan, townOf(it, context)),
  );
  const dropsWayHome =
    step.action === "remove" && step.isNamed && isVisited(plan, townOf(step.from, context));
  return Boolean(
    dropsWayHome ||
      (isSeveral &&
        isOnTrip &&
        (changesSomething(step) || (step.direction && (step.from ?? step.place)))),
  );
};

/** A stay in another town than the one before it in the message, or on other nights. */
const isNextStay: Check = (step, earlier, context) => {
  const previous = earlier.findLast(
    (it) => it.place && it.kind !== "car" && it.direction !== "homeward",
  );
  if (
    !previous ||
    !step.place ||
    isSameCity(townOf(step.place, context), townOf(previous.place, context))
  )
    return false;
  const isTimed = (it: Step): boolean => Boolean(it.nights ?? it.start ?? it.end);
  if (previous.kind === "flight")
    return Boolean(
      step.isOnward || (step.nights && previous.nights) || (step.isOverland && isTimed(step)),
    );
  const isListed =
    (is(step.clause.items[0], "and") && step.action !== "change" && previous.isNamed) ||
    says(previous.clause, "divide");
  return Boolean(
    step.isOnward ||
      (isTimed(step) && isTimed(previous)) ||
      isListed ||
      (step.hotel && previous.hotel),
  );
};

/** Another stay for the trip in hand. */
const isExtraStay: Check = (step, _, context) => {
  const { plan } = context;
  const town = townOf(step.place, context);
  if (!destinationOf(plan) || !(town ?? step.start ?? step.nights)) return false;
  const { start, end } = datesOf(plan, "hotel");
  const [first, last] = [bestDayOf(step.start), bestDayOf(step.end)];
  if (!town || isVisited(plan, town)) {
    const isSecond = says(step.clause, "too", "ordinal") && step.action === "add";
    return Boolean(isSecond && start && first && last && (first !== start || last !== end));
  }
  const isElsewhere =
    firstPart(plan, "hotel") !== undefined || !!step.nights || step.isOnward || !!step.after;
  const isWithin =
    start &&
    end &&
    first &&
    first >= start &&
    first <= end &&
    (first > start || (last && last < end));
  const isShorter =
    step.nights &&
    start &&
    end &&
    step.nights < daysBetween(start, end) &&
    datesOf(plan, "flight").end;
  const adjoins =
    isWithin || (last && last === start) || (isShorter && !first && step.action !== "change");
  return Boolean(
    (isElsewhere && isPlacedAmong(step)) ||
      (adjoins && (step.action !== "change" || first !== start)),
  );
};

/** "I only need the hotel on Monday" gives up nothing else. */
const isForSomeDays: Check = (step, _, { plan }) =>
  Boolean(
    step.isOnly &&
      !step.place &&
      (step.start ?? step.end ?? step.nights) &&
      datesOf(plan, "flight").start,
  );

const isOneOfSeveralStays: Check = (step, _, context) => {
  const { plan } = context;
  if (step.portion) return step.portion.end !== "rest" || !!step.place;
  if (!hasSeveralParts(plan)) return false;
  if (step.ordinal)
    return (
      partsOfKind(plan, "hotel").length > 1 &&
      (changesSomething(step) || (step.action === "change" && !!step.place))
    );
  return (
    !!(step.place ?? step.replaces) &&
    (changesSomething(step) || !partIn(plan, "hotel", townOf(step.place, context)))
  );
};

const isOwnCar: Check = (step, earlier, context) => {
  const { plan } = context;
  const [town, dropOff] = [townOf(step.place, context), townOf(step.dropOff, context)];
  if (
    step.portion ||
    (dropOff &&
      dropOff.code !== town?.code &&
      !!(town ?? firstPart(plan, "car") ?? destinationOf(plan)))
  )
    return true;
  const isAnother =
    earlier.some((it) => it.kind === "car" && it.place) ||
    (step.action === "add" && firstPart(plan, "car"));
  return (
    !!town &&
    (partIn(plan, "car", town)
      ? hasSeveralParts(plan) && changesSomething(step)
      : Boolean(isAnother || hasSeveralParts(plan)))
  );
};

const CHECKS: Record<Kind, Check[]> = {
  flight: [isOpenJaw, isOnwardLeg, isExtraLeg, isOneOfSeveralLegs],
  hotel: [isNextStay, isExtraStay, isForSomeDays, isOneOfSeveralStays],
  car: [isForSomeDays, isOwnCar],
};

export function needsSteps(steps: SaidStep[], context: ReadingContext): boolean {
  const [only, second] = steps;
  const isAnswer =
    expects(context, "place") && !second && !only?.direction && !only?.dropOff && !only?.isOnward;
  if (context.focus || isAnswer) return false;
  return steps.some((step, at) =>
    CHECKS[step.kind].some((check) => check(step, steps.slice(0, at), context)),
  );
}
