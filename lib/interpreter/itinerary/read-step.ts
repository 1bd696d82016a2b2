import { homewardLegOf, legsOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import type { Item } from "../grammar/entities";
import type { ReadingContext } from "../intent/context";
import type { Step } from "../intent/step";
import { partIn, townOf } from "../intent/towns";
import { leadKindOf } from "../intent/trip-in-hand";
import { budgetsIn } from "../roles/budgets";
import { after, entitiesOf, holds, productOf, saidAs, says } from "../roles/message";
import { lengthsOf, stayIn } from "../roles/stay";
import { timesIn } from "../roles/times";
import { waivedIn, withoutWaived } from "../roles/waivers";
import { carClassIn, hotelWishesIn } from "../roles/wishes";
import { withdrawalsIn } from "../roles/withdrawals";
import { is, isUnknown } from "../words/word";
import type { Clause } from "./clauses";
import { stepDatesIn } from "./step-dates";

// What one clause says of its leg, stay or car.

/** A step, with the clause that it was read from. */
export type SaidStep = Step & {
  clause: Clause;
  /** A place that is turned down, in a clause that offers no other. */
  refused?: string;
  /** The clause does not say whether its place is flown to or only slept in. */
  isUnsure: boolean;
};

/** "The second flight", "leg 2", "the last hotel". "A second hotel" is one more. */
function ordinalIn({ items }: Clause): number | undefined {
  const isPart = (item: Item | undefined): boolean =>
    is(item, "legWord", "product", "hint:car", "stay");
  for (const [at, item] of items.entries()) {
    if (is(items[at - 1], "legWord", "product:flight") && is(item, "number") && !is(item, "option"))
      return item.number;
    const noun = is(items[at + 1], "measure") ? items[at + 2] : items[at + 1];
    if (!isPart(noun) || is(noun, "go") || is(items[at - 1], "a")) continue;
    if (is(item, "monthPart:mid")) return 2;
    if (is(item, "last", "ordinal")) return item.ordinal ?? -1;
  }
  return undefined;
}

function directionIn(clause: Clause): Step["direction"] {
  const { items, places, context } = clause;
  const at = items.findIndex(
    (it) => is(it, "back") || (is(it, "roundTrip") && !places.place && hasReturn(context.plan)),
  );
  if (at < 0) return says(clause, "outbound") ? "outbound" : undefined;
  // "To Paris returning May 12" is the way out, with the day of the way back.
  const isPlacedFirst = items
    .slice(0, at)
    .some((it) => it.entity?.type === "place" && it.entity.text === places.place);
  const isDatedAfter =
    items.slice(at).some((it) => holds(it, "dates")) ||
    is(items[at], "roundTrip") ||
    is(items[at + 1], "on");
  return isPlacedFirst && (isDatedAfter || places.from) && !says(clause, "stopover")
    ? undefined
    : "homeward";
}

function hasReturn(plan: Plan): boolean {
  return homewardLegOf({ legs: legsOf(plan) }) !== undefined;
}

export function hotelIn(clause: Clause): Step["hotel"] {
  const maxNightly = budgetsIn(clause, ["hotel"]).findLast(
    ({ covers }) => covers === "night",
  )?.limit;
  const wishes = { ...hotelWishesIn(withoutWaived(clause, waivedIn(clause))), maxNightly };
  const { droppedAmenities } = withdrawalsIn(clause, waivedIn(clause), wishes);
  // "A room in Rome" asks for a hotel, and not for a number of rooms.
  const rooms = wishes.rooms === 1 ? undefined : wishes.rooms;
  const all = { ...wishes, rooms, droppedAmenities };
  return Object.values(all)
    .flat()
    .some((it) => it !== undefined)
    ? all
    : undefined;
}

function namesHotel(clause: Clause): boolean {
  return clause.items.some((it) => productOf(it) === "hotel" && !is(it, "stay"));
}

function handsBackCar(clause: Clause, previous: Step | undefined): boolean {
  const { plan } = clause.context;
  const isOfCar = previous?.kind === "car" || firstPart(plan, "car") !== undefined;
  const isCarOnly = previous ? previous.kind === "car" : leadKindOf(plan) === "car";
  const isOneWayTo = isCarOnly && says(clause, "to") && !clause.places.from;
  const verb = clause.items.find(
    (it) =>
      is(it, "dropOff", "handBack") ||
      (isCarOnly && is(it, "back")) ||
      (isOneWayTo && is(it, "oneWay")),
  );
  // "Drop Paris" and the 还 that is "also" hand nothing back.
  const isPlain = is(verb, "remove")
    ? says(clause, "in", "at")
    : !is(verb, "filler") || clause.items.at(-1) === verb;
  return (
    verb !== undefined && isPlain && (isOfCar || clause.items.some((it) => productOf(it) === "car"))
  );
}

/** Undefined for a clause that names no more than a place and a day. */
function kindIn(clause: Clause, previous: Step | undefined): Kind | undefined {
  const { items, places } = clause;
  const isFlown = says(clause, "product:flight", "legWord");
  if (
    items.some((it) => productOf(it) === "car") &&
    !(
      places.from &&
      places.place &&
      !is(
        items.find((it) => productOf(it) === "car" || holds(it, "place")),
        "product",
        "hint",
      )
    )
  )
    return "car";
  if (
    namesHotel(clause) &&
    !(places.from && places.place) &&
    !(isFlown && places.place && says(clause, "to"))
  )
    return "hotel";
  if (
    !isFlown &&
    (handsBackCar(clause, previous) || (says(clause, "pickUp") && previous?.kind === "car"))
  )
    return "car";
  const hasLength =
    lengthsOf(clause).some(({ shift }) => !shift) || items.some((it) => holds(it, "portion"));
  if (says(clause, "overland") && !isFlown)
    return places.from && !hasLength && !says(clause, "onward") ? "flight" : "hotel";
  if (isFlown || places.from || says(clause, "stopover", "entry")) return "flight";
  if (says(clause, "back", "outbound") && !(hasLength && places.place)) return "flight";
  const isStayed = hasLength || says(clause, "stay", "checkIn", "checkOut", "rest");
  return isStayed || (hotelIn(clause) && !says(clause, "to")) ? "hotel" : undefined;
}

function actionIn(clause: Clause, step: Step): Step["action"] {
  const { items } = clause;
  const hasWish =
    step.start ??
    step.end ??
    step.hotel ??
    step.times ??
    step.nights ??
    step.extraNights ??
    step.dropOff;
  const isRefused = items.some(
    (it, at) =>
      is(it, "remove", "act:cancel_trip") ||
      (is(it, "not") &&
        after(clause, at).some((next) => productOf(next) ?? is(next, "go", "stay"))),
  );
  // Those who stay with friends need no hotel.
  const isGuest =
    step.kind === "hotel" &&
    says(clause, "stay") &&
    !says(clause, "product:hotel", "unit:room") &&
    says(clause, "unit:companion", "someone") &&
    (says(clause, "with", "at", "of") || (clause.baseLanguage === "zh" && !says(clause, "and")));
  const isCalledOff = says(clause, "act:disrupted") && !step.isNamed && !hasWish;
  const isOverlandLeg = step.kind === "flight" && step.isOverland;
  const isDatedRemoval =
    says(clause, "remove", "act:cancel_trip") &&
    step.start &&
    !step.hotel &&
    !step.dropOff &&
    !says(clause, "dropOff", "change");
  if (
    isGuest ||
    isCalledOff ||
    isOverlandLeg ||
    (isRefused && !step.replaces && (!hasWish || isDatedRemoval))
  )
    return "remove";
  if (says(clause, "change", "move", "rebook") && !says(clause, "add")) return "change";
  const isSecond = items.some(
    (it, at) =>
      (is(it, "ordinal") && is(items[at - 1], "a")) ||
      (is(it, "more") && is(items[at + 1], "product")),
  );
  return isSecond || says(clause, "add", "too") ? "add" : undefined;
}

function lengthsIn(clause: Clause): Pick<Step, "nights" | "extraNights" | "shiftDays" | "portion"> {
  const { nights, extraNights } = stayIn(clause);
  const moved = lengthsOf(clause).find(({ shift }) => shift);
  const [said] = entitiesOf(clause, "portion").map(([{ end, nights }]) => ({ end, nights }));
  const portion = said ?? (says(clause, "rest") ? { end: "rest" as const, nights: 0 } : undefined);
  return {
    nights: nights?.count,
    extraNights,
    shiftDays: moved?.shift && moved.shift * moved.days,
    portion,
  };
}

/** Of a car, "from" is where it is picked up, and a place after that is where it is dropped. */
function carPlacesIn(clause: Clause, previous: Step | undefined): Pick<Step, "place" | "dropOff"> {
  const { places, context } = clause;
  const [first] = entitiesOf(clause, "place");
  if (places.from && places.place && first?.[0].text === places.from)
    return { place: places.from, dropOff: places.place };
  // In "get it in Seattle and return it on Friday" the place comes before the verb.
  const verbAt = clause.items.findIndex((it) => is(it, "dropOff", "handBack", "back", "overland"));
  const isOfVerb = clause.baseLanguage === "zh" || verbAt < (first?.[1] ?? 0);
  const place = places.place ?? places.from ?? places.refused;
  const isThere = partIn(context.plan, "car", townOf(place, context)) && says(clause, "remove");
  const isDriven = says(clause, "overland") && previous?.kind === "car";
  const isDropped =
    isOfVerb && (handsBackCar(clause, previous) || isDriven) && !says(clause, "pickUp") && !isThere;
  return isDropped ? { dropOff: place } : { place };
}

/** The day that the leg a step points at has now. */
function presentDayOf(
  { kind, ordinal, direction }: Step,
  { plan }: ReadingContext,
): Day | undefined {
  const position = ordinal ?? (direction && (direction === "homeward" ? -1 : 1));
  return kind === "flight" && position
    ? legsOf(plan).at(position > 0 ? position - 1 : -1)?.date
    : undefined;
}

/** A stop that is asked for or has a length. "On the way back" and "via Denver" alone are none. */
function isStopover(clause: Clause): boolean {
  const isAskedFor =
    says(clause, "stopWord", "add") &&
    !says(clause, "via", "not", "remove", "indifferent", "tolerant");
  return says(clause, "stopover") && (isAskedFor || lengthsOf(clause).some(({ shift }) => !shift));
}

/** Chinese towns that we do not know are still names, and are asked about: 后两晚住箱根. */
function unknownTownIn(clause: Clause): string | undefined {
  const at = clause.items.findIndex((it) => is(it, "stay", "in"));
  const name =
    at < 0 || clause.baseLanguage !== "zh" ? [] : after(clause, at, (it) => !isUnknown(it));
  const isLast =
    clause.items.at(-1) === name.at(-1) &&
    entitiesOf(clause, "portion").length + Number(says(clause, "rest")) > 0;
  return name[0] && name[1] && isLast ? saidAs(clause, name[0], name.at(-1)) : undefined;
}

/** "Before that" and "afterwards", as against "before noon" and "after Rome". */
function saysBarely(clause: Clause, side: "before" | "after"): boolean {
  const { items, places } = clause;
  return (
    !places[side] &&
    items.some(
      (it, at) =>
        is(it, side) &&
        ![items[at - 1], ...items.slice(at + 1, at + 3)].some(
          (near) => holds(near, "time", "dates") || is(near, "dayPart", "self", "we", "occasion"),
        ),
    )
  );
}

/** A clause that names no kind of part goes on with the kind before it, or else with `lead`. */
export function stepIn(clause: Clause, earlier: Step[], lead: Kind): SaidStep {
  const { places, context } = clause;
  const previous = earlier.at(-1);
  const said = kindIn(clause, previous);
  const kind = said ?? previous?.kind ?? lead;
  const isNamed =
    kind === "hotel"
      ? namesHotel(clause)
      : kind === "car" || says(clause, "product:flight", "legWord");
  // "No hotel in Paris" is about Paris, where "not Paris" may only set off another place.
  const isSubject = isNamed && !places.place && !places.from && !says(clause, "back");
  const step: Step = {
    kind,
    ...(kind === "car"
      ? carPlacesIn(clause, previous)
      : {
          from: kind === "flight" ? places.from : undefined,
          place: places.place ?? (isSubject ? places.refused : undefined) ?? unknownTownIn(clause),
        }),
    after: places.after,
    before: places.before,
    replaces: places.replaces ?? (places.place || places.from ? places.refused : undefined),
    ordinal: ordinalIn(clause),
    direction: kind === "flight" ? directionIn(clause) : undefined,
    ...lengthsIn(clause),
    isOnward: says(clause, "onward") || saysBarely(clause, "after"),
    isPrior: saysBarely(clause, "before"),
    isStopover: isStopover(clause),
    isOverland: says(clause, "overland") && !says(clause, "product:flight"),
    isOnly: says(clause, "only"),
    isNamed: isNamed || (!said && kind === "hotel" && previous?.isNamed),
    hotel: kind === "hotel" ? hotelIn(clause) : undefined,
    carClass: kind === "car" ? carClassIn(clause, ["car"]) : undefined,
  };
  if (step.direction === "homeward" && says(clause, "thence"))
    step.from ??= earlier.findLast((it) => it.place)?.place;
  const { start } = earlier.findLast((it) => it.start && it.direction !== "homeward") ?? {};
  const reference = {
    previous: start?.kind === "doubt" ? start.choices[0] : start?.day,
    present: presentDayOf(step, context),
  };
  Object.assign(step, stepDatesIn(clause, step, reference));
  const times = kind === "flight" ? timesIn(clause, []).map(({ leg, ...hours }) => hours) : [];
  if (times.length > 0) step.times = times;
  const refused = step.place || step.from || step.dropOff ? undefined : places.refused;
  return { ...step, action: actionIn(clause, step), clause, refused, isUnsure: !said };
}
