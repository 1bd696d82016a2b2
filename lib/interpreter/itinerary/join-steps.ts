import { stated } from "@/lib/commands/planning";
import { destinationOf, firstTravelDay, legsOf } from "@/lib/travel/itinerary";
import type { ReadingContext } from "../intent/context";
import type { Step } from "../intent/step";
import { isVisited, townOf } from "../intent/towns";
import type { Message } from "../roles/message";
import { says } from "../roles/message";
import { is } from "../words/word";
import { isAddition } from "./flown-or-stayed";
import {
  withoutAnnouncements,
  withoutExplanations,
  withoutHeading,
  withoutNarration,
  withoutOwnFlights,
  withoutPrologue,
  withoutReasons,
  withoutWhereabouts,
} from "./narration";
import type { SaidStep } from "./read-step";
import {
  isBareOrigin,
  withDetoursAdded,
  withEndAsWayHome,
  withFarEndAsOrigin,
  withHomeAsCheckOut,
  withOriginsPlaced,
  withReturnByDay,
  withReturnCounted,
  withReturnsOnTheWay,
  withStartAbroad,
  withTownBeforeWayHome,
} from "./way-home";

// Several clauses may speak of one part. This makes one step of them.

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
  const isAnother =
    car.place && step.place && (!step.isUnsure || car.end || step.action === "remove");
  return car.kind === "car" && step.kind === "car" && !isAnother;
}

/** A day that is said with the place of a drop-off is the day of the drop-off. */
function asOneCar(car: SaidStep, step: SaidStep): SaidStep {
  // "We finish in Albuquerque. Can I leave it there?" names no place to pick it up.
  if (car.isUnsure && car.place === step.dropOff) return step;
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

/** "The last four nights there" are in the town that was named before them. */
function withTownsPointedAt(steps: SaidStep[]): SaidStep[] {
  return steps.map((step, at) =>
    step.portion && !step.place && says(step.clause, "thither")
      ? { ...step, place: steps[at - 1]?.place }
      : step,
  );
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
    const isOneTown =
      (stay?.kind === "hotel" || (stay?.isUnsure && isAddition(stay))) &&
      step.kind === "hotel" &&
      stay.place === step.place;
    const isRestated =
      stay &&
      (stay.start ?? stay.end ?? stay.nights ?? stay.portion) &&
      (step.start ?? step.portion);
    const isEcho = !step.clause.places.place || !(step.nights ?? step.end ?? step.ordinal);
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
  const stays = steps.filter(({ kind }) => kind === "hotel");
  const [first, last] = [stays[0], stays.at(-1)];
  const isOnlyDay = steps.every((it) => it === last || !it.start || it.direction === "homeward");
  if (!last?.start || first === last || !isOnlyDay || !stays.every(({ nights }) => nights))
    return steps;
  return steps.map((it) => {
    if (it === first) return { ...it, start: last.start };
    return it === last ? { ...it, start: undefined, end: undefined } : it;
  });
}

export function joinSteps(said: SaidStep[], { context }: Message): SaidStep[] {
  const passes: ((steps: SaidStep[], context: ReadingContext) => SaidStep[])[] = [
    withoutHeading,
    withTownsPointedAt,
    withoutReasons,
    withoutPrologue,
    withoutNarration,
    withoutExplanations,
    withoutWhereabouts,
    withoutAnnouncements,
    withoutOwnFlights,
    withEndAsWayHome,
    withReturnByDay,
    withRefusalsPlaced,
    withCarsJoined,
    withStartAbroad,
    withOriginsPlaced,
    withFarEndAsOrigin,
    withReturnsOnTheWay,
    withTownBeforeWayHome,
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
