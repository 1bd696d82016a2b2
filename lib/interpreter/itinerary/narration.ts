import { distanceKm } from "@/lib/travel/geo";
import { isAcrossWater } from "@/lib/travel/islands";
import { destinationOf, isSameCity, visitsOf } from "@/lib/travel/itinerary";
import { firstPart } from "@/lib/travel/plan";
import type { ReadingContext } from "../intent/context";
import { bestDayOf } from "../intent/intent";
import { isTimed, type Step } from "../intent/step";
import { isVisited, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import type { Message } from "../roles/message";
import { clauseAround, messageWith, says } from "../roles/message";
import { is } from "../words/word";
import { isAddition, OVERLAND_KM } from "./flown-or-stayed";
import type { SaidStep } from "./read-step";
import { isBareOrigin } from "./way-home";

// Travelers tell the story of a change as well as asking for it. The story must change nothing.

/** Leaves out "the flights stay as they are", whose words would otherwise be read as wishes. */
export function withoutUnchanged(message: Message): Message {
  const clauses = message.items.flatMap((item, at) => {
    const clause = is(item, "unchanged") ? [item, ...clauseAround(message, at)] : [];
    return clause.some((it) => is(it, "product", "legWord", "outbound", "back")) ? clause : [];
  });
  return messageWith(
    message,
    message.items.filter((it) => !clauses.includes(it)),
  );
}

/** "They added a stop in Dallas" only announces the later clause that gives Dallas its days. */
export function withoutNarration(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const isSame = (a?: string, b?: string): boolean =>
    isSameCity(townOf(a, context), townOf(b, context));
  return steps.filter((step, at) => {
    const later = steps.slice(at + 1).filter(isTimed);
    if (isTimed(step) || step.kind === "car") return true;
    // "Cycling from Berlin to Prague" is the gap between a flight in and a flight home.
    if (step.from && step.place) {
      const comesFromHome = (it: Step): boolean =>
        isSame(it.place, step.from) && !!it.from && !isSame(it.from, step.place);
      return !later.some(comesFromHome);
    }
    const isRetold = (it: Step): boolean =>
      isSame(it.place, step.place) && (it.kind === step.kind || step.isUnsure);
    const isOfRoute = !destinationOf(context.plan) || step.direction || step.action === "remove";
    return isOfRoute || step.hotel || !later.some(isRetold);
  });
}

/** Leaves out a country that only sets the scene: "Spain in May: fly to Madrid on the 6th, ...". */
export function withoutHeading(steps: SaidStep[], context: ReadingContext): SaidStep[] {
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
export function withoutExplanations(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  if (!destinationOf(context.plan)) return steps;
  const flies = firstPart(context.plan, "flight") !== undefined;
  return steps.filter((step, at) => {
    const isReachedAlone = says(step.clause, "tripEnd") || isWithinDrive(step.place, context);
    const isStory = step.isUnsure && (!isAddition(step) || isReachedAlone);
    if (isTimed(step) || !(flies ? isStory : isBareOrigin(step))) return true;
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

/** "On Friday I'll be in San Diego, so fly me home from there" asks for no flight to San Diego. */
export function withoutWhereabouts(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const { end } = datesOf(context.plan, "flight");
  return steps.filter((step, at) => {
    const town = townOf(step.place ?? step.from, context);
    const isAtTheEnd =
      step.direction === "homeward" ||
      step.portion?.end === "last" ||
      bestDayOf(step.start) === end;
    if (!end || step.kind !== "flight" || step.isNamed || !isAtTheEnd) return true;
    return !steps
      .slice(at + 1)
      .some((it) => it.direction === "homeward" && isSameCity(townOf(it.from, context), town));
  });
}

/** In "my company pays the first night, so I only need a room from the 20th", one clause counts. */
export function withoutReasons(steps: SaidStep[]): SaidStep[] {
  const only = steps.find((it) => it.kind === "hotel" && it.isOnly && it.isNamed);
  const isBeside = (it: SaidStep): boolean =>
    only?.place
      ? !isTimed(only) && !isTimed(it) && (it.isUnsure || it.kind === "hotel")
      : it.kind === "hotel" && !it.place;
  // "Ten days in Rome is too much" leads up to another length.
  const isComplaint = (it: SaidStep): boolean => !!it.nights && says(it.clause, "tooDear", "unfit");
  return steps.filter(
    (it) => !isComplaint(it) && !(only && it !== only && !it.hotel && isBeside(it)),
  );
}

/**
 * "Our cruise leaves from Barcelona on the 8th. Get us from Boston to Barcelona on the 6th" tells
 * of the places before it asks for the flights to them.
 */
export function withoutPrologue(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const at = steps.findIndex((it) => it.kind === "flight" && it.from && it.place && it.start);
  const leaves = bestDayOf(steps[at]?.start);
  if (!leaves) return steps;
  const ends = steps.slice(at).flatMap(({ from, place }) => [from, place]);
  const isTold = (step: SaidStep): boolean =>
    step.kind === "flight" &&
    !step.isNamed &&
    !step.direction &&
    (step.start ? (bestDayOf(step.start) ?? "") >= leaves : says(step.clause, "occasion")) &&
    ends.some((end) => isSameCity(townOf(end, context), townOf(step.place ?? step.from, context)));
  return steps.filter((step, index) => index >= at || !isTold(step));
}

/** "Add London: Paris to London on the 10th" announces a leg, and then gives it. */
export function withoutAnnouncements(steps: SaidStep[], context: ReadingContext): SaidStep[] {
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
export function withoutOwnFlights(steps: SaidStep[], { plan }: ReadingContext): SaidStep[] {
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
