import { homewardLegOf, legsOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Item } from "../grammar/entities";
import type { Step } from "../intent/step";
import { isVisited, partIn, townOf } from "../intent/towns";
import type { Message } from "../roles/message";
import { after, entitiesOf, holds, saidAs, says } from "../roles/message";
import { lengthsOf, stayIn } from "../roles/stay";
import { timesIn } from "../roles/times";
import { carClassIn } from "../roles/wishes";
import { is, isBreak, isUnknown } from "../words/word";
import type { Clause } from "./clauses";
import { clausesOf } from "./clauses";
import { actionIn } from "./step-action";
import { stepDatesIn } from "./step-dates";
import {
  defaultKindIn,
  handsBackCar,
  hotelIn,
  isStopover,
  kindIn,
  namesFlight,
  namesHotel,
} from "./step-kind";

// What one clause says of its leg, stay or car.

/** A step, with the clause that it was read from. */
export type SaidStep = Step & {
  clause: Clause;
  /** A place that is turned down, in a clause that offers no other. */
  refused?: string;
  /** The clause does not say whether its place is flown to or only slept in. */
  isUnsure: boolean;
};

/** More than any trip has, and a bound on the work that a page of pasted text makes. */
const MAX_CLAUSES = 40;

/** "The second flight", "leg 2", "the last hotel". "A second hotel" is one more. */
function ordinalIn({ items }: Clause): number | undefined {
  for (const [at, item] of items.entries()) {
    const isNumbered = is(items[at - 1], "legWord", "product:flight") && is(item, "number");
    if (isNumbered && !is(item, "option")) return item.number;
    const noun = is(items[at + 1], "measure") ? items[at + 2] : items[at + 1];
    const isPart = is(noun, "legWord", "product", "hint:car", "stay") && !is(noun, "go");
    if (!isPart || is(items[at - 1], "a")) continue;
    if (is(item, "monthPart:mid")) return 2;
    if (is(item, "last", "ordinal")) return item.ordinal ?? -1;
  }
  return undefined;
}

function directionIn(clause: Clause): Step["direction"] {
  const { items, places, context } = clause;
  // Of a trip that has its return, "return flight" is the way back and no longer the round trip.
  const hasReturn = !places.place && homewardLegOf({ legs: legsOf(context.plan) }) !== undefined;
  const at = items.findIndex((it) => is(it, "back") || (hasReturn && is(it, "roundTrip")));
  // Of a trip that has its return, "we'll leave from there" is the way home too.
  if (at < 0 && hasReturn && says(clause, "thence") && says(clause, "leave", "product:flight"))
    return "homeward";
  const startsThere = says(clause, "thence") && says(clause, "start") && hasReturn;
  if (at < 0) return says(clause, "outbound") || startsThere ? "outbound" : undefined;
  const isPlacedFirst = entitiesOf(clause, "place").some(
    ([{ text }, index]) => text === places.place && index < at,
  );
  if (!isPlacedFirst || says(clause, "stopover")) return "homeward";
  // "To Paris returning May 12" is the way out, with the day of the way back.
  const isDatedAfter = items.slice(at).some((it) => holds(it, "dates")) || is(items[at + 1], "on");
  return isDatedAfter || places.from || is(items[at], "roundTrip") ? undefined : "homeward";
}

function lengthsIn(clause: Clause): Pick<Step, "nights" | "extraNights" | "shiftDays" | "portion"> {
  const { nights, extraNights } = stayIn(clause);
  const moved = lengthsOf(clause).find(({ shift }) => shift);
  const [counted] = entitiesOf(clause, "portion").map(([{ end, nights }]) => ({ end, nights }));
  const portion =
    counted ?? (says(clause, "rest") ? { end: "rest" as const, nights: 0 } : undefined);
  return {
    nights: counted ? undefined : nights?.count,
    extraNights,
    shiftDays: moved?.shift && moved.shift * moved.days,
    portion,
  };
}

/** What "there" stands for: the last place that is new to the trip, or else the last place. */
function lastPlaceOf(earlier: Step[], { context }: Clause): string | undefined {
  const places = earlier.flatMap((it) =>
    [it.after ?? [], it.dropOff ?? it.place ?? it.from ?? []].flat(),
  );
  const isNew = (place: string): boolean => !isVisited(context.plan, townOf(place, context));
  return places.findLast(isNew) ?? places.at(-1);
}

/** Of a car, "from" is where it is picked up, and a place after that is where it is dropped. */
function carPlacesIn(clause: Clause, earlier: Step[]): Pick<Step, "place" | "dropOff"> {
  const previous = earlier.at(-1);
  const { places, context } = clause;
  const [first, firstAt = 0] = entitiesOf(clause, "place")[0] ?? [];
  if (!first && handsBackCar(clause, previous)) {
    return {
      dropOff: says(clause, "thither", "wh:where")
        ? lastPlaceOf(earlier, clause)
        : unknownTownIn(clause),
    };
  }
  if (places.place && first?.text === places.from)
    return { place: places.from, dropOff: places.place };
  const place = places.place ?? places.from ?? places.refused;
  const isHandedBack =
    handsBackCar(clause, previous) || (says(clause, "overland") && previous?.kind === "car");
  // In "get it in Seattle and return it on Friday" the place comes before the verb.
  const verbAt = clause.items.findIndex((it) => is(it, "dropOff", "handBack", "back", "overland"));
  const isOfVerb = clause.baseLanguage === "zh" || verbAt < firstAt;
  // "Drop the car in Denver" removes a car that is hired there.
  const isRemoved = says(clause, "remove") && partIn(context.plan, "car", townOf(place, context));
  return isHandedBack && isOfVerb && !isRemoved && !says(clause, "pickUp")
    ? { dropOff: place }
    : { place };
}

/** A Chinese town that we do not know is still a name, and is asked about: 后两晚住箱根, 在名护还车. */
function unknownTownIn(clause: Clause): string | undefined {
  const at = clause.items.findIndex((it) => is(it, "stay", "in"));
  if (at < 0 || clause.baseLanguage !== "zh") return undefined;
  const name = after(clause, at, (it) => !isUnknown(it) && !is(it, "measure"));
  const next = clause.items[at + name.length + 1];
  const isTown = next ? is(next, "dropOff") : lengthsIn(clause).portion;
  return name[0] && name.length > 1 && isTown ? saidAs(clause, name[0], name.at(-1)) : undefined;
}

function placesIn(
  clause: Clause,
  step: Step,
  earlier: Step[],
): Pick<Step, "from" | "place" | "dropOff"> {
  const { places } = clause;
  if (step.kind === "car") return carPlacesIn(clause, earlier);
  // "No hotel in Paris" is about Paris, where "not Paris" may only set off another place.
  const subject =
    step.isNamed && !places.from && !says(clause, "back") ? places.refused : undefined;
  const place = places.place ?? subject ?? unknownTownIn(clause);
  if (step.kind === "hotel") return { place };
  // "That's where I fly back from".
  const endsWithFrom = clause.items.some(
    (it, at) => is(it, "from") && isBreak(clause.items[at + 1]),
  );
  const startsThere = says(clause, "thither") && says(clause, "start", "leave");
  const isFromThere =
    step.direction === "homeward"
      ? says(clause, "thence") || endsWithFrom || startsThere
      : step.direction && says(clause, "thence");
  return {
    place,
    from: places.from ?? (isFromThere ? lastPlaceOf(earlier, clause) : undefined),
  };
}

/** "Before that" and "afterwards", as against "before noon" and "after Rome". */
function saysBarely({ items, places, baseLanguage }: Clause, side: "before" | "after"): boolean {
  const isObject = (item: Item | undefined): boolean =>
    holds(item, "time", "dates") || is(item, "dayPart", "self", "we", "occasion", "back");
  const isBare = (at: number): boolean => {
    const lead = is(items[at - 1], "unit:night") ? [] : [items[at - 1]];
    // Chinese puts the object first.
    return ![...lead, ...(baseLanguage === "zh" ? [] : items.slice(at + 1, at + 3))].some(isObject);
  };
  return !places[side] && items.some((it, at) => is(it, side) && isBare(at));
}

function orderIn(clause: Clause): Partial<Step> {
  const { places } = clause;
  return {
    after: places.after,
    before: places.before,
    replaces: places.replaces ?? ((places.place ?? places.from) && places.refused),
    ordinal: ordinalIn(clause),
    isOnward: says(clause, "onward") || saysBarely(clause, "after"),
    isPrior: saysBarely(clause, "before"),
    isStopover: isStopover(clause),
    isOverland: says(clause, "overland") && !says(clause, "product:flight"),
    isOnly: says(clause, "only"),
  };
}

/** What only one kind of part can have. */
function detailsIn(clause: Clause, kind: Kind): Partial<Step> {
  if (kind === "hotel") return { isNamed: namesHotel(clause), hotel: hotelIn(clause) };
  if (kind === "car") return { isNamed: true, carClass: carClassIn(clause, ["car"]) };
  const times = timesIn(clause, []).map(({ leg, ...hours }) => hours);
  return {
    isNamed: namesFlight(clause),
    direction: directionIn(clause),
    times: times.length > 0 ? times : undefined,
  };
}

/** A clause that names no kind of part goes on with the kind before it. */
function stepIn(clause: Clause, earlier: Step[], defaultKind: Kind): SaidStep {
  const previous = earlier.at(-1);
  const said = kindIn(clause, previous);
  const kind = said ?? previous?.kind ?? defaultKind;
  const bare: Step = { kind, ...orderIn(clause), ...lengthsIn(clause), ...detailsIn(clause, kind) };
  // "A hotel in Rome and another in Paris".
  if (!said && kind === "hotel") bare.isNamed = previous?.isNamed;
  const placed = { ...bare, ...placesIn(clause, bare, earlier) };
  const step = { ...placed, ...stepDatesIn(clause, placed, earlier) };
  const refused = (step.place ?? step.from ?? step.dropOff) ? undefined : clause.places.refused;
  return { ...step, action: actionIn(clause, step), clause, refused, isUnsure: !said };
}

/** Whether a clause points at a part at all. The others are about the whole trip. */
function isAboutAPart(step: SaidStep): boolean {
  const { kind, clause, hotel } = step;
  if (step.from ?? step.place ?? step.dropOff ?? step.refused ?? step.replaces ?? step.ordinal)
    return true;
  // With no way home the trip is one way, which roles/ reads.
  const isOneWay = step.action === "remove" || says(clause, "oneWay", "not");
  if (kind === "flight")
    return step.direction === "outbound" || (step.direction === "homeward" && !isOneWay);
  if (step.isUnsure || kind === "car") return !step.isUnsure;
  if (!step.portion) return Boolean(step.start ?? step.end ?? step.nights);
  // "We arrive late the first night" is about no hotel.
  const isOfLodging =
    step.isNamed ||
    says(clause, "stay", "thither", "prefer:better") ||
    (hotel?.landmark ?? hotel?.stars);
  return Boolean(isOfLodging || step.isOnly || step.action === "remove");
}

/** One step for each clause that is about a part. */
export function saidStepsIn(message: Message): SaidStep[] {
  const defaultKind = defaultKindIn(message);
  const steps: SaidStep[] = [];
  for (const clause of clausesOf(message).slice(0, MAX_CLAUSES)) {
    const step = stepIn(clause, steps, defaultKind);
    if (isAboutAPart(step)) steps.push(step);
  }
  return steps;
}
