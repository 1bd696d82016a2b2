import { stated } from "@/lib/commands/planning";
import { distanceKm } from "@/lib/travel/geo";
import { destinationOf, isSameCity, legsOf, staysOf, visitsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { firstPart } from "@/lib/travel/plan";
import type { ReadingContext } from "../intent/context";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isFlownTo, isVisited, partIn, townOf } from "../intent/towns";
import { leadKindOf } from "../intent/trip-in-hand";
import type { Message } from "../roles/message";
import { cueBefore, holds, isNegated, messageWith, productOf, says } from "../roles/message";
import { is } from "../words/word";
import { clausesOf } from "./clauses";
import type { SaidStep } from "./read-step";
import { stepIn } from "./read-step";

// Settles what a clause cannot tell by itself, from the clauses around it and the trip in hand.

/** A town further on than this is flown to, unless the traveler says otherwise. */
const OVERLAND_KM = 600;

/** More than any trip has, and a bound on the work that a page of pasted text makes. */
const MAX_CLAUSES = 40;

function isLeg({ kind }: Step): boolean {
  return kind === "flight";
}

/** Whether a clause points at a part at all. The others are about the whole trip. */
function isAboutAPart(step: SaidStep): boolean {
  const { kind, clause, action, start, end, nights, portion } = step;
  if (step.from ?? step.place ?? step.dropOff ?? step.refused ?? step.replaces ?? step.ordinal)
    return true;
  // "We arrive late the first night" is about no hotel.
  const isOfLodging =
    step.isNamed ||
    step.isOnly ||
    says(clause, "stay") ||
    action === "remove" ||
    step.hotel?.landmark ||
    step.hotel?.stars;
  if (portion) return kind !== "flight" && Boolean(isOfLodging);
  if (kind === "car") return !step.isUnsure;
  if (kind === "hotel") return !step.isUnsure && Boolean(start ?? end ?? nights);
  return step.direction !== undefined && action !== "remove" && !says(clause, "oneWay", "not");
}

/** Leaves out a clause that only sets the scene: "Spain in May: ...", "..., so only two nights". */
function withoutContext(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const [first, ...rest] = steps;
  const area = first?.isUnsure && rest.length > 1 ? townOf(first.place, context) : undefined;
  const isHeading =
    area?.standsFor &&
    rest.some((it) => townOf(it.place, context)?.countryCode === area.countryCode);
  const only = steps.find((it) => it.kind === "hotel" && it.isOnly && it.isNamed);
  return (isHeading ? rest : steps).filter(
    (it) => !only || it === only || it.kind !== "hotel" || it.place || it.hotel,
  );
}

/** "San Francisco, not LA" replaces LA. With no other place beside it, "skip Paris" removes Paris. */
function withRefusalsPlaced(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const isNew = (it: SaidStep | undefined): it is SaidStep =>
    !!(it?.place ?? it?.from) &&
    (it?.direction === "homeward" ||
      !isVisited(context.plan, townOf(it?.place ?? it?.from, context)));
  return steps.flatMap((step, at) => {
    if (!step.refused) return step;
    const other = [steps[at - 1], steps[at + 1]].find(isNew);
    if (!other) return { ...step, place: step.refused, action: "remove" };
    other.replaces ??= step.refused;
    other.direction ??= step.direction;
    return [];
  });
}

/** "Pick it up in LA, and drop it off in San Francisco" is one car. */
function withCarsJoined(steps: SaidStep[]): SaidStep[] {
  const joined: SaidStep[] = [];
  for (const step of steps) {
    const car = joined.at(-1);
    const isAnother = step.place && car?.place && !step.isUnsure;
    if (
      step.kind !== "car" ||
      car?.kind !== "car" ||
      isAnother ||
      (step.place && car.place && !step.dropOff && car.end)
    )
      joined.push(step);
    else {
      const second = car.place && step.place ? { dropOff: step.place } : {};
      const dates =
        (step.dropOff ?? second.dropOff)
          ? { start: car.start ?? (step.end && step.start), end: step.end ?? step.start ?? car.end }
          : {};
      const clause = {
        ...car.clause,
        ...messageWith(car.clause, [...car.clause.items, ...step.clause.items]),
      };
      joined[joined.length - 1] = {
        ...step,
        ...stated(car),
        ...second,
        ...dates,
        clause,
        action: step.action === "remove" ? undefined : car.action,
      };
    }
  }
  return joined.map((it) =>
    it.dropOff && !it.place && !it.end ? { ...it, start: undefined, end: it.start } : it,
  );
}

/** A clause with only an origin is the way home from there, or else where the trip starts. */
function withOriginsPlaced(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const legs = steps.filter((it) => isLeg(it) && it.action !== "remove");
  const first = legs.find((it) => it.place && it.direction !== "homeward");
  const isAbsorbed = (step: SaidStep): boolean => {
    if (!legs.includes(step) || !step.from || step.place || step.direction || step.ordinal)
      return false;
    const previous = steps[steps.indexOf(step) - 1];
    if (
      previous?.direction === "homeward" &&
      (!previous.from || previous.action === "remove") &&
      (first?.from ?? legsOf(plan)[0]?.from)
    ) {
      return !!Object.assign(previous, {
        from: step.from,
        place: undefined,
        action: undefined,
        start: previous.start ?? step.start,
      });
    }
    if (steps.some((it) => it.direction === "homeward" && it.place) && !first) return false;
    const isLater = !!first && steps.indexOf(first) < steps.indexOf(step);
    const isPaired =
      (!!first &&
        says(first.clause, "entry") &&
        says(step.clause, "exit") &&
        !is(step.clause.items[0], "comma", "stop")) ||
      (isLater && first.clause.baseLanguage === "zh" && says(step.clause, "exit"));
    const isDatedLater = (bestDayOf(step.start) ?? "") > (bestDayOf(first?.start) ?? "9");
    if (isLater && (first.from || isPaired || isDatedLater || step.isOnward))
      step.direction = "homeward";
    else if (first && !first.from)
      return !!Object.assign(first, {
        from: step.from,
        start: first.start ?? step.start,
        end: first.end ?? step.end,
      });
    else if (
      !first &&
      says(step.clause, "exit") &&
      step.clause.baseLanguage !== "en" &&
      destinationOf(plan)
    )
      step.direction = "homeward";
    return false;
  };
  return steps.filter((step) => !isAbsorbed(step));
}

/** "New York, Chicago, Denver and home" starts from its first place. */
function withListedOrigin(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const [first, second, ...rest] = steps;
  const isBare =
    first &&
    isLeg(first) &&
    !first.from &&
    !first.start &&
    !says(first.clause, "to", "go", "entry", "add");
  const comesHome = rest.some(
    (it) => isLeg(it) && (it.direction === "homeward" ? !it.place : it.place === first?.place),
  );
  if (!isBare || !second?.place || second.from || !comesHome || legsOf(plan)[0]?.from) return steps;
  return [
    { ...second, from: first.place, isOnward: false },
    ...rest.map((it) => ({ ...it, isOnward: it.isOnward || it.isUnsure })),
  ];
}

/** Decides whether each further town is flown to, or is a stay that is reached overland. */
function withTransportChosen(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const { plan } = context;
  let flies = firstPart(plan, "flight") !== undefined;
  let here = staysOf(plan).at(-1)?.place ?? visitsOf(plan).at(-1)?.arrival.to;
  const isPlanned = destinationOf(plan) !== undefined;
  const hasHotel = firstPart(plan, "hotel") !== undefined;
  return steps.map((step, at) => {
    const town = townOf(step.place, context);
    const isFar = !!here && !!town && distanceKm(here.center, town.center) > OVERLAND_KM;
    const isNext =
      (at > 0 && step.isUnsure) ||
      step.isOnward ||
      step.action === "add" ||
      !!(step.after ?? step.before) ||
      step.isPrior;
    const isOpen =
      town &&
      !step.isNamed &&
      !step.isOverland &&
      !step.direction &&
      !step.from &&
      step.kind !== "car";
    const isFirstFlight =
      !isPlanned && at === 0 && steps.some((it) => isLeg(it) && (it.from || it.direction));
    let { kind } = step;
    if (isOpen && isVisited(plan, town)) {
      if (step.isUnsure && (!isFlownTo(plan, town) || (step.end && partIn(plan, "hotel", town))))
        kind = "hotel";
    } else if (isOpen && flies && here && isNext && !step.isStopover && !step.portion) {
      const isNear = !isFar && (!step.isUnsure || hasHotel || town.airport !== undefined);
      kind = isNear || (hasHotel && !step.isUnsure) ? "hotel" : "flight";
    } else if (isOpen && !flies && isFirstFlight) kind = "flight";
    flies ||= kind === "flight";
    if (step.direction !== "homeward") here = town ?? here;
    // "Add two nights in Siena" adds a stay of two nights.
    const isNewTown = town && !isVisited(plan, town) && step.extraNights && step.extraNights > 0;
    return {
      ...step,
      kind,
      ...(isNewTown && { nights: step.extraNights, extraNights: undefined, action: "add" }),
    };
  });
}

/** "A hotel for 3 nights" is in the place that was named before it. */
function withPlacesCarried(steps: SaidStep[]): SaidStep[] {
  return steps.map((step, at) => {
    const isPlaceless =
      step.kind === "hotel" && !step.place && !step.portion && !step.ordinal && !step.replaces;
    const previous = steps[at - 1];
    return isPlaceless && previous?.direction !== "homeward"
      ? { ...step, place: previous?.place }
      : step;
  });
}

/** Nights between two flights ask for no hotel by themselves. Those in a town off the route do. */
function withHotelsDecided(steps: SaidStep[], message: Message): SaidStep[] {
  const { plan } = message.context;
  const town = (text?: string): Place | undefined => townOf(text, message.context);
  const flown = [
    ...steps.filter(isLeg).flatMap((it) => [town(it.from), town(it.place)]),
    ...legsOf(plan).flatMap((it) => [it.from, it.to]),
  ];
  const isOffRoute = (it: Step): boolean =>
    it.kind === "hotel" &&
    !!it.place &&
    !!(it.nights ?? it.portion ?? it.end) &&
    !flown.some((end) => isSameCity(end, town(it.place)));
  // "I'll drive to Dallas and fly home from there".
  const isPassing = (it: Step): boolean =>
    !!it.isOverland &&
    !it.isNamed &&
    !(it.nights ?? it.portion ?? it.start ?? it.end) &&
    flown.length > 0 &&
    !isWantedThere;
  const isWantedThere = says(message, "product:hotel");
  const isWanted =
    flown.length === 0 ||
    firstPart(plan, "hotel") ||
    steps.some((it) => isOffRoute(it) || it.hotel) ||
    message.items.some(
      (it, at) => productOf(it) === "hotel" && !is(it, "stay") && !isNegated(message, at),
    );
  return steps.map((it) =>
    it.kind === "hotel" && (!isWanted || isPassing(it)) ? { ...it, isVisitOnly: true } : it,
  );
}

/** "Tokyo 3 nights, Kyoto 2 nights, starting April 5" gives the first stay's day last. */
function withStartPlaced(steps: SaidStep[]): SaidStep[] {
  const [first, last] = [steps[0], steps.at(-1)];
  const isCounted = steps.every(
    (it) => it.kind === "hotel" && it.nights && (it === last || !it.start),
  );
  if (!first || !last?.start || first === last || !isCounted) return steps;
  return [
    { ...first, start: last.start },
    ...steps.slice(1, -1),
    { ...last, start: undefined, end: undefined },
  ];
}

/** One step for each clause that is about a part. */
export function saidStepsIn(message: Message): SaidStep[] {
  const { plan } = message.context;
  // In "two hotels: Boston May 3, New York May 5" nothing is flown.
  const { items } = message;
  const isRouted =
    says(message, "product:flight", "back") ||
    items.some((it, at) => is(it, "to") && holds(items[at + 1], "place"));
  const isOfHotels =
    items.some((it, at) => is(it, "product:hotel") && !is(cueBefore(message, at), "with")) &&
    !isRouted &&
    !firstPart(plan, "flight");
  const lead = isOfHotels ? "hotel" : leadKindOf(plan);
  const said: SaidStep[] = [];
  for (const clause of clausesOf(message).slice(0, MAX_CLAUSES)) {
    const step = stepIn(clause, said, lead);
    if (isAboutAPart(step)) said.push(step);
  }
  return said;
}

export function joinSteps(said: SaidStep[], message: Message): SaidStep[] {
  const { context } = message;
  const placed = withRefusalsPlaced(withoutContext(said, context), context);
  const routed = withOriginsPlaced(withCarsJoined(placed), context);
  const steps = withTransportChosen(withListedOrigin(routed, context), context);
  return withHotelsDecided(withStartPlaced(withPlacesCarried(steps)), message);
}
