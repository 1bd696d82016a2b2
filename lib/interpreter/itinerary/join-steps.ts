import { stated } from "@/lib/commands/planning";
import { distanceKm } from "@/lib/travel/geo";
import { isAcrossWater } from "@/lib/travel/islands";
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
import { isVisited, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import type { Message } from "../roles/message";
import { says } from "../roles/message";
import { is, isBreak } from "../words/word";
import { isAddition, OVERLAND_KM } from "./flown-or-stayed";
import { withoutNarration } from "./narration";
import type { SaidStep } from "./read-step";

// Several clauses may speak of one part. This makes one step of them.

const LONG_TRIP_KM = 1500;

/** Leaves out a country that only sets the scene: "Spain in May: fly to Madrid on the 6th, ...". */
function withoutHeading(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const [first, ...rest] = steps;
  const area = first && !first.from && rest.length > 1 ? townOf(first.place, context) : undefined;
  const at = area?.standsFor
    ? rest.findIndex((it) => townOf(it.place, context)?.countryCode === area.countryCode)
    : -1;
  const next = rest[at];
  return next ? rest.with(at, { ...next, start: next.start ?? first?.start }) : steps;
}

function isWithinDrive(place: string | undefined, context: ReadingContext): boolean {
  const [here, town] = [visitsOf(context.plan).at(-1)?.arrival.to, townOf(place, context)];
  if (!here || !town || isAcrossWater(here, town)) return false;
  return distanceKm(here.center, town.center) <= OVERLAND_KM;
}

/** "The tour ends in Venice" only explains a later clause that leaves from there. */
function withoutExplanations(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  if (!destinationOf(context.plan)) return steps;
  const flies = firstPart(context.plan, "flight") !== undefined;
  return steps.filter((step, at) => {
    const isTimed = step.start ?? step.end ?? step.nights ?? step.portion;
    const isReachedAlone = says(step.clause, "tripEnd") || isWithinDrive(step.place, context);
    const isStory = step.isUnsure && (!isAddition(step) || isReachedAlone);
    if (isTimed || !(flies ? isStory : isBareOrigin(step))) return true;
    const town = townOf(step.place ?? step.from, context);
    const isInArea = (it: Step): boolean =>
      townOf(it.place ?? it.from, context)?.countryCode === town?.countryCode;
    // "The wedding is in Scotland, so ..." goes on to name the town.
    if (town?.standsFor && steps.slice(at + 1).some(isInArea)) return false;
    // "From Barcelona we go on to Seville" asks for no flight.
    if (!flies && !step.isNamed && isVisited(context.plan, town)) return false;
    return !steps
      .slice(at + 1)
      .some((it) => isSameCity(townOf(it.from ?? it.dropOff, context), town));
  });
}

/** In "my company pays the first night, so I only need a room from the 20th", one clause counts. */
function withoutReasons(steps: SaidStep[]): SaidStep[] {
  const only = steps.find((it) => it.kind === "hotel" && it.isOnly && it.isNamed);
  const isReason = (it: SaidStep): boolean =>
    it !== only && it.kind === "hotel" && !it.place && !it.hotel;
  return only ? steps.filter((it) => !isReason(it)) : steps;
}

/** "Add London: Paris to London on the 10th" announces a leg, and then gives it. */
function withoutAnnouncements(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  return steps.filter((step, at) => {
    const next = steps[at + 1];
    const isBare = step.kind === "flight" && !(step.from ?? step.start ?? step.end ?? step.nights);
    const isGiven =
      next?.kind === "flight" &&
      next.from &&
      isSameCity(townOf(step.place, context), townOf(next.place, context));
    return !(isBare && isGiven) && !says(step.clause, "cutShort");
  });
}

/** On a trip with no flights, "we fly home from Phoenix, so the car ends up there" asks for none. */
function withoutOwnFlights(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  if (
    !destinationOf(plan) ||
    firstPart(plan, "flight") ||
    steps.every(({ kind }) => kind === "flight")
  )
    return steps;
  return steps.filter(
    ({ kind, from, place, clause }) =>
      kind !== "flight" ||
      (from && place) ||
      says(clause, "want", "add", "too", "act:book", "seek", "polite"),
  );
}

/** "On the 17th we go to Austin instead", where that is the day of the return, is the way home. */
function withReturnByDay(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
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

/** "San Francisco, not LA" replaces LA. With no other place beside it, "skip Paris" removes Paris. */
function withRefusalsPlaced(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const isReplacement = (step: Step | undefined): boolean => {
    const town = townOf(step?.place ?? step?.from, context);
    return !!town && (step?.direction === "homeward" || !isVisited(context.plan, town));
  };
  return steps.flatMap((step, at): SaidStep[] => {
    if (step.refused) {
      const isReplaced = [steps[at - 1], steps[at + 1]].some(isReplacement);
      return isReplaced ? [] : [{ ...step, place: step.refused, action: "remove" }];
    }
    const refusal = [steps[at + 1], steps[at - 1]].find((it) => it?.refused);
    if (!refusal || !isReplacement(step)) return [step];
    return [
      {
        ...step,
        replaces: step.replaces ?? refusal.refused,
        direction: step.direction ?? refusal.direction,
      },
    ];
  });
}

function isSameCar(car: SaidStep, step: SaidStep): boolean {
  const isAnother = car.place && step.place && (!step.isUnsure || car.end);
  return car.kind === "car" && step.kind === "car" && !isAnother;
}

/** A day that is said with the place of a drop-off is the day of the drop-off. */
function asOneCar(car: SaidStep, step: SaidStep): SaidStep {
  const joined = { ...step, ...stated(car), kind: car.kind, clause: car.clause, isUnsure: false };
  const dropOff = step.dropOff ?? (car.place && step.place);
  if (!dropOff) return joined;
  return {
    ...joined,
    dropOff,
    // Whoever says where the car ends up still wants it: "we don't want to drive back".
    action: joined.action === "remove" ? undefined : joined.action,
    start: car.start ?? (step.end && step.start),
    end: step.end ?? step.start ?? car.end,
    // "Leave it in Phoenix a week later".
    nights: car.nights ?? step.nights ?? step.shiftDays,
    shiftDays: undefined,
  };
}

/** "Pick it up in LA, and drop it off in San Francisco" is one car. */
function withCarsJoined(steps: SaidStep[]): SaidStep[] {
  const joined: SaidStep[] = [];
  for (const step of steps) {
    const car = joined.at(-1);
    if (car && isSameCar(car, step)) joined[joined.length - 1] = asOneCar(car, step);
    else joined.push(step);
  }
  return joined.map((it) =>
    it.dropOff && !it.place && !it.end ? { ...it, start: undefined, end: it.start } : it,
  );
}

function isBareOrigin({ kind, from, place, direction, ordinal, action }: Step): boolean {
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
function withFarEndAsOrigin(steps: SaidStep[], context: ReadingContext): SaidStep[] {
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
function withStartAbroad(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  if (!steps.some(({ direction }) => direction === "homeward")) return steps;
  return steps.map((step) => {
    const startsIn = says(step.clause, "start") && says(step.clause, "in");
    return isBareOrigin(step) && startsIn && isAtFarEnd(step, context)
      ? { ...step, direction: "outbound", place: step.from, from: undefined }
      : step;
  });
}

/** Where nothing is flown, "going home on the 15th" is the last check-out. */
function withHomeAsCheckOut(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const [stay, home] = steps.slice(-2);
  const isOnlyLeg = steps.every((it) => it === home || it.kind === "hotel");
  const isBare = home?.direction === "homeward" && !(home.isNamed || home.from || home.place);
  if (!stay || !isBare || !isOnlyLeg || firstPart(plan, "flight")) return steps;
  return [...steps.slice(0, -2), { ...stay, end: stay.end ?? home.start }];
}

/** In a first request, "home ten days later" counts from the flight before it. */
function withReturnCounted(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  return steps.map((step, at) => {
    const day = bestDayOf(steps[at - 1]?.start);
    if (!day || !step.shiftDays || step.start || firstTravelDay(plan)) return step;
    const start: When = { kind: "day", day: addDays(day, step.shiftDays) };
    return { ...step, start, shiftDays: undefined };
  });
}

/** "On to Seattle rather than home, and back on the 8th" adds a leg, though it reads as a change. */
function withDetoursAdded(steps: SaidStep[]): SaidStep[] {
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
function withOriginsPlaced(said: SaidStep[], context: ReadingContext): SaidStep[] {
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
    } else if (out && !out.from) {
      steps[outAt] = { ...out, from, start: out.start ?? start, end: out.end ?? end };
      steps[at] = undefined;
    }
  }
  return steps.filter((it) => it !== undefined);
}

/** "4 nights in Lisbon, 3 in Porto, flying from Newark" flies to the first stay, on its day. */
function withFlightToStays(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const origin = steps.find(isBareOrigin);
  const stay = steps.find(({ kind, place }) => kind === "hotel" && place);
  const hasWayOut = steps.some((it) => it.kind === "flight" && it.place && !it.direction);
  if (!origin || !stay || hasWayOut || destinationOf(plan)) return steps;
  const rest = steps
    .filter((it) => it !== origin)
    .map((it) => (it === stay ? { ...it, start: undefined } : it));
  return [{ ...origin, place: stay.place, start: origin.start ?? stay.start }, ...rest];
}

/** "New York, Chicago, Denver and home" starts from its first place. */
function withListedOrigin(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const [first, second, ...rest] = steps;
  if (first?.kind !== "flight" || !second?.place || second.from || legsOf(plan)[0]?.from)
    return steps;
  const isBare = !first.from && !first.start && !says(first.clause, "to", "go", "entry", "add");
  const comesHome = rest.some((it) =>
    it.direction === "homeward" ? !it.place : it.place === first.place,
  );
  if (!isBare || !comesHome) return steps;
  const onward = rest.map((it) => ({ ...it, isOnward: it.isOnward || it.isUnsure }));
  return [{ ...second, from: first.place, isOnward: false }, ...onward];
}

/** In "Boston, Chicago and home, leaving April 5" the only day is that of the first leg. */
function withDepartureFirst(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
  const [first, last] = [steps[0], steps.at(-1)];
  const isOnlyDay = steps.every((it) => it === last || !it.start) && !firstTravelDay(plan);
  if (!first?.from || !last?.start || first === last || !isOnlyDay || last.from) return steps;
  const leaves = last.clause.items.some(
    (it, at) => is(it, "leave", "start") && is(last.clause.items[at - 1], "comma"),
  );
  if (!leaves) return steps;
  return [{ ...first, start: last.start }, ...steps.slice(1, -1), { ...last, start: undefined }];
}

/** "Our tour ends in Venice", of a trip that has its return, is where the way home starts. */
function withEndAsWayHome(steps: SaidStep[], context: ReadingContext): SaidStep[] {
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

/** "A hotel for 3 nights" is in the place that was named before it. */
function withPlacesCarried(steps: SaidStep[]): SaidStep[] {
  return steps.map((step, at) => {
    const isPlaceless =
      step.kind === "hotel" && !(step.place ?? step.portion ?? step.ordinal ?? step.replaces);
    const previous = steps[at - 1];
    return isPlaceless && previous?.direction !== "homeward"
      ? { ...step, place: previous?.place }
      : step;
  });
}

/** "On to Seville. Two nights, and we need a room" is one stay, said in parts. */
function withStaysJoined(steps: SaidStep[]): SaidStep[] {
  const joined: SaidStep[] = [];
  for (const step of steps) {
    const stay = joined.at(-1);
    const isOneTown = stay?.kind === "hotel" && step.kind === "hotel" && stay.place === step.place;
    const isRestated =
      stay &&
      (stay.start ?? stay.end ?? stay.nights ?? stay.portion) &&
      (step.start ?? step.portion);
    const isEcho = !step.clause.places.place || !(step.nights ?? step.end ?? step.action);
    if (isOneTown && !isRestated && isEcho && step.action !== "remove") {
      joined[joined.length - 1] = {
        ...step,
        ...stated(stay),
        clause: stay.clause,
        kind: "hotel",
        isUnsure: false,
      };
    } else joined.push(step);
  }
  return joined;
}

/** "Tokyo 3 nights, Kyoto 2 nights, starting April 5" gives the first stay's day last. */
function withStartPlaced(steps: SaidStep[]): SaidStep[] {
  const [first, last] = [steps[0], steps.at(-1)];
  const areCounted = steps.every(
    (it) => it.kind === "hotel" && it.nights && (it === last || !it.start),
  );
  if (!first || !last?.start || first === last || !areCounted) return steps;
  return [
    { ...first, start: last.start },
    ...steps.slice(1, -1),
    { ...last, start: undefined, end: undefined },
  ];
}

export function joinSteps(said: SaidStep[], { context }: Message): SaidStep[] {
  const passes: ((steps: SaidStep[], context: ReadingContext) => SaidStep[])[] = [
    withoutHeading,
    withoutReasons,
    withoutNarration,
    withoutExplanations,
    withoutAnnouncements,
    withoutOwnFlights,
    withEndAsWayHome,
    withReturnByDay,
    withRefusalsPlaced,
    withCarsJoined,
    withStartAbroad,
    withOriginsPlaced,
    withFarEndAsOrigin,
    withHomeAsCheckOut,
    withReturnCounted,
    withDetoursAdded,
    withListedOrigin,
    withDepartureFirst,
    withPlacesCarried,
    withStaysJoined,
    withStartPlaced,
    withFlightToStays,
  ];
  return passes.reduce((steps, pass) => pass(steps, context), said);
}
