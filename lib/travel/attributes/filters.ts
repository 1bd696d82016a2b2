import type { Order } from "../attribute";
import { type Attribute, type Filter, type Operator, sideOf, type WhichLeg } from "../attribute";
import { distanceKm } from "../geo";
import { isSameArea, LONG_HAUL_KM } from "../itinerary";
import { memoize } from "../memoize";
import { lastSegmentOf, type Slice } from "../offer";
import type { Place } from "../place";
import { airportLocation } from "../places/airports";
import { findPlaces } from "../places/gazetteer";
import type { Extreme } from "../preference";
import { clockOfMinutes, minutesOfClock } from "../time";
import { bestOf, factOf, slicesOf } from "./facts";
import { ATTRIBUTES, DAY_MINUTES, daysInFlight, type Fact, gradeOn, type Option } from "./table";

export function meetsAll(option: Option, filters: Filter[] = []): boolean {
  return filters.every((filter) => meets(option, filter));
}

/** What a supplier does not say meets no wish for it. */
export function meets(option: Option, filter: Filter): boolean {
  const facts = factsJudged(option, filter);
  // "Via Denver" and "overnight" are true of a ticket when they are of one leg.
  const isOfAnyLeg = !filter.leg && ["via", "redEye", "flightNumber"].includes(filter.attribute);
  const isWanted = filter.op === "is" && filter.value !== false;
  const test = (fact: Fact): boolean => holds(fact, filter);
  return isOfAnyLeg && isWanted ? facts.some(test) : facts.every(test);
}

function factsJudged(option: Option, { attribute, leg }: Omit<Filter, "value" | "op">): Fact[] {
  const row = ATTRIBUTES[attribute];
  if ("of" in row) return [row.of(option)];
  return slicesOf(option.offer, leg ?? (row.whole === "first" ? "outbound" : "each")).map(
    (slice) => {
      const fact = row.ofLeg(slice);
      // On a short trip "by 10" means that same morning. A long one may only land the next.
      const isOnAnyDay = row.unit === "clock" && !isAvoidablyOvernight(slice);
      return isOnAnyDay ? (Number(fact) + DAY_MINUTES) % DAY_MINUTES : fact;
    },
  );
}

function holds(fact: Fact, filter: Filter): boolean {
  const { op, value } = filter;
  if (op === "is" || op === "not") {
    // A feature that is not listed counts as absent.
    const isMet = typeof value === "boolean" ? (fact === true) === value : matches(fact, filter);
    return isMet === (op === "is");
  }
  const bound = numberIn(filter);
  if (typeof fact !== "number" || bound === null) return false;
  if (fact === bound) return op === "at_most" || op === "at_least";
  return fact < bound === (sideOf(op) === "max");
}

function matches(fact: Fact, filter: Filter): boolean {
  const { attribute, op, value } = filter;
  const { names, scale } = ATTRIBUTES[attribute];
  const wanted = [value].flat().map(String);
  if (!Array.isArray(fact)) {
    if (fact === null) return false;
    return scale ? wanted.includes(scale[Number(fact)] ?? "") : fact === numberIn(filter);
  }
  const isWanted = (name: string): boolean =>
    wanted.some((it) => (names === "airports" ? servesPlace(name, it) : bare(it) === bare(name)));
  // "On United" is every flight of the leg, and "not on United" none of them.
  return names === "carriers" && op === "is" ? fact.every(isWanted) : fact.some(isWanted);
}

function bare(name: string): string {
  return name.toLowerCase().replaceAll(" ", "");
}

/** The filter's value in the attribute's unit. Null if it is not of that unit. */
function numberIn({ attribute, value }: Filter): number | null {
  const { unit, scale } = ATTRIBUTES[attribute];
  if (scale) return typeof value === "string" ? gradeOn(scale, value) : null;
  if (unit === "money") return typeof value === "object" && "minor" in value ? value.minor : null;
  if (unit !== "clock") return typeof value === "number" ? value : null;
  const isTime = typeof value === "string" && /^([01]\d|2[0-3]):[0-5]\d$/.test(value);
  return isTime ? minutesOfClock(value) : null;
}

/** Whether the operator and the value suit the attribute. */
export function isWellFormed(filter: Filter): boolean {
  const { unit, scale } = ATTRIBUTES[filter.attribute];
  const isEquality = filter.op === "is" || filter.op === "not";
  const values = [filter.value].flat();
  if (unit === "flag") return isEquality && typeof filter.value === "boolean";
  if (unit === "names") return isEquality && values.every((it) => typeof it === "string");
  if (scale && isEquality) return values.every((it) => scale.includes(String(it)));
  return numberIn(filter) !== null;
}

/** The filter that sets an option's own fact as the value. Undefined if that is not known. */
export function filterFrom(
  option: Option,
  shape: { attribute: Attribute; op: Operator; leg?: WhichLeg },
): Filter | undefined {
  const { attribute, op, leg } = shape;
  const { unit, scale } = ATTRIBUTES[attribute];
  const numbers = factsJudged(option, shape).filter((fact) => typeof fact === "number");
  // A limit holds for each leg, so the worst leg sets it.
  const worst = (sideOf(op) === "min" ? Math.min : Math.max)(...numbers);
  const fact = numbers.length > 0 ? worst : factOf(option, attribute, leg);
  const withValue = (value: Filter["value"]): Filter => ({ attribute, op, value, leg });
  if (fact === null || (Array.isArray(fact) && fact.length === 0)) return undefined;
  if (typeof fact !== "number") return withValue(fact);
  if (unit === "money") return withValue({ ...option.offer.price.total, minor: fact });
  if (unit === "clock") return withValue(clockOfMinutes(Math.min(fact, DAY_MINUTES - 1)));
  return withValue(scale?.[fact] ?? fact);
}

/** The least easing of a limit that lets one of these options through. */
export function nearestLimit(options: Option[], filter: Filter): Filter | undefined {
  const side = sideOf(filter.op);
  if (side === "is" || side === "not") return undefined;
  const eased = options.flatMap((option) => {
    const limit = filterFrom(option, { ...filter, op: side === "max" ? "at_most" : "at_least" });
    return limit && meets(option, limit) ? limit : [];
  });
  const reach = (limit: Filter): number => (numberIn(limit) ?? 0) * (side === "max" ? 1 : -1);
  return eased.toSorted((a, b) => reach(a) - reach(b))[0];
}

/** The options that a description could mean, narrowed to one by a superlative. */
export type Description = { where?: Filter[]; extreme?: Extreme | Order };

export function described<O extends Option>(options: O[], { where, extreme }: Description): O[] {
  const meeting = options.filter((option) => meetsAll(option, where));
  const best = extreme && bestOf(meeting, extreme);
  return best ? [best] : meeting;
}

/** Overnight on a route short enough to be flown by day. */
export function isAvoidablyOvernight(slice: Slice): boolean {
  if (daysInFlight(slice) <= 0) return false;
  // By distance, since a long layover makes no route long.
  const [from] = placesOfCode(slice.segments[0].departure.airport);
  const [to] = placesOfCode(lastSegmentOf(slice).arrival.airport);
  return !!from && !!to && distanceKm(from.center, to.center) <= LONG_HAUL_KM;
}

export const placesOfCode = memoize(1000, (code: string): Place[] => findPlaces(code));

/** A city's code stands for all of its airports. */
export function servesPlace(airport: string, code: string): boolean {
  if (airport === code) return true;
  return isCity(code) && isSameArea(placesOfCode(airport)[0], placesOfCode(code)[0]);
}

export function isCity(code: string): boolean {
  return locationsOf(code).length === 0;
}

const locationsOf = memoize(1000, (code: string) => [airportLocation(code)].filter(Boolean));
