import { distanceKm } from "@/lib/travel/geo";
import { isAcrossWater } from "@/lib/travel/islands";
import { isSameCity, legsOf, staysOf, visitsOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import { bestDayOf } from "../intent/intent";
import { isTimed, type Step } from "../intent/step";
import { isFlownTo, isVisited, partIn, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import type { Message } from "../roles/message";
import { isNegated, productOf, says } from "../roles/message";
import { is } from "../words/word";
import type { SaidStep } from "./read-step";

// "Then 3 nights in Florence" says neither how Florence is reached nor that a hotel is wanted.

/** A town further on than this is flown to, unless the traveler says otherwise. */
export const OVERLAND_KM = 600;
const NEVER_FLOWN_KM = 150;

/** Whether a step takes its place among other parts, and replaces none. */
export function isAddition({ isOnward, isPrior, action, after, before }: Step): boolean {
  return Boolean(isOnward || isPrior || action === "add" || after || before);
}

/** "I have to be in DC on the 5th", of a trip that has begun by then and not yet ended. */
export function isMidTrip({ start, end, action, clause }: SaidStep, plan: Plan): boolean {
  const day = bestDayOf(start);
  const trip = datesOf(plan, "flight");
  const isWithin = day && trip.start && trip.end && day > trip.start && day < trip.end;
  return (
    !!isWithin &&
    action !== "change" &&
    (says(clause, "go") || ((bestDayOf(end) ?? "") > day && says(clause, "in")))
  );
}

function leavesKindOpen({
  kind,
  isNamed,
  isOverland,
  isStopover,
  direction,
  from,
  portion,
}: Step): boolean {
  return kind !== "car" && !(isNamed || isOverland || isStopover || direction || from || portion);
}

/** A town that the trip already visits is a stay if nothing flies there, or if its end is given. */
function kindOfVisited(step: SaidStep, town: Place, plan: Plan): Kind {
  const isStay = !isFlownTo(plan, town) || (step.end && partIn(plan, "hotel", town));
  return step.isUnsure && isStay ? "hotel" : step.kind;
}

/** A further town, on a trip that flies. */
function kindOfNext({ isUnsure }: SaidStep, town: Place, here: Place, plan: Plan): Kind {
  const hasHotel = firstPart(plan, "hotel") !== undefined;
  const km = distanceKm(here.center, town.center);
  if (isAcrossWater(here, town) && !town.airport) return "flight";
  const isNear = km <= OVERLAND_KM;
  const isStay = isUnsure ? isNear && (hasHotel || town.airport || km < NEVER_FLOWN_KM) : isNear;
  return isStay ? "hotel" : "flight";
}

/** Decides whether each town is flown to, or is a stay that is reached overland. */
function withKindsChosen(steps: SaidStep[], message: Message): SaidStep[] {
  const { context } = message;
  const { plan } = context;
  const isRouted = steps.some((it) => it.kind === "flight" && (it.from ?? it.direction));
  let flies = firstPart(plan, "flight") !== undefined;
  let here = staysOf(plan).at(-1)?.place ?? visitsOf(plan).at(-1)?.arrival.to;
  const kindOf = (step: SaidStep, town: Place, isFirst: boolean): Kind => {
    if (isVisited(plan, town)) return kindOfVisited(step, town, plan);
    if (!here) return isFirst && isRouted && !flies ? "flight" : step.kind;
    const isNext = isAddition(step) || isMidTrip(step, plan) || (!isFirst && step.isUnsure);
    // The way there may be told in a clause of its own: "so I'll take the train down".
    const isRidden = says(message, "overland") && steps.filter(({ place }) => place).length === 1;
    if (flies && isNext && isRidden) return "hotel";
    return flies && isNext ? kindOfNext(step, town, here, plan) : step.kind;
  };
  return steps.map((step, at) => {
    const town = townOf(step.place, context);
    const kind = town && leavesKindOpen(step) ? kindOf(step, town, at === 0) : step.kind;
    flies ||= kind === "flight";
    if (step.direction !== "homeward") here = town ?? here;
    // "Add two nights in Siena" adds a stay of two nights.
    const isAdded = town && !isVisited(plan, town) && (step.extraNights ?? 0) > 0;
    return isAdded
      ? { ...step, kind, nights: step.extraNights, extraNights: undefined, action: "add" }
      : { ...step, kind };
  });
}

/** "Into Rome and out of Milan, with hotels" sleeps in both. */
function withStayBeforeLeaving(steps: SaidStep[], message: Message): SaidStep[] {
  const { items, context } = message;
  const at = steps.findIndex(({ direction }) => direction === "homeward");
  const [out, home] = [steps[at - 1], steps[at]];
  const areSeveral = items.some(
    (it) => is(it, "product:hotel") && (it.text.endsWith("s") || says(message, "each")),
  );
  if (!areSeveral || !out?.place || !home?.from || steps.some(({ kind }) => kind === "hotel"))
    return steps;
  if (isSameCity(townOf(out.place, context), townOf(home.from, context))) return steps;
  return steps.toSpliced(at, 0, {
    kind: "hotel",
    place: home.from,
    isOnward: true,
    isUnsure: false,
    clause: home.clause,
  });
}

/** Nights between two flights ask for no hotel by themselves. Those in a town off the route do. */
function withHotelsDecided(steps: SaidStep[], message: Message): SaidStep[] {
  const { items, context } = message;
  const legs = steps.filter(({ kind }) => kind === "flight");
  const ends = [
    ...legs.flatMap(({ from, place }) => [townOf(from, context), townOf(place, context)]),
    ...legsOf(context.plan).flatMap(({ from, to }) => [from, to]),
  ];
  if (ends.length === 0) return steps;
  const stays = steps.filter(({ kind }) => kind === "hotel");
  const hasNights = (it: Step): boolean => Boolean(it.nights ?? it.portion ?? it.end);
  const isOffRoute = ({ place }: Step): boolean =>
    !!place && !ends.some((end) => isSameCity(end, townOf(place, context)));
  const isAskedFor = items.some(
    (it, at) => productOf(it) === "hotel" && !is(it, "stay") && !isNegated(message, at),
  );
  const isImplied =
    firstPart(context.plan, "hotel") ||
    stays.some((it) => it.hotel ?? (hasNights(it) && isOffRoute(it)));
  // "I'll drive to Dallas and fly home from there" spends no night that we know of.
  const isPassing = (it: Step): boolean => !!it.isOverland && !isTimed(it);
  const isWanted = (it: Step): boolean =>
    isAskedFor || !!it.isNamed || (!!isImplied && !isPassing(it));
  return steps.map((it) =>
    stays.includes(it) && !isWanted(it) ? { ...it, isVisitOnly: true } : it,
  );
}

export function flownOrStayed(steps: SaidStep[], message: Message): SaidStep[] {
  const chosen = withKindsChosen(steps, message);
  return withHotelsDecided(withStayBeforeLeaving(chosen, message), message);
}
