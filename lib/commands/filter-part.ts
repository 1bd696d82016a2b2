import { type Attribute, type Filter, filterKey, sideOf } from "@/lib/travel/attribute";
import { isWellFormed } from "@/lib/travel/attributes/filters";
import { ATTRIBUTES, appliesTo, isPerLeg } from "@/lib/travel/attributes/table";
import { amenitySchema, cabinSchema, carClassSchema } from "@/lib/travel/offer";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { type FlightPart, findPart, type Leg, type Part, withPart } from "@/lib/travel/plan";
import { clockOfMinutes, minutesOfClock } from "@/lib/travel/time";
import type { PlanCommandOf, Wishes } from "./plan-commands";
import { type Planning, stated, unknownPart } from "./planning";
import { type Refusal, refuse } from "./refusal";

// Some wishes have a field of their own, which suppliers and the public request know. A filter that
// says the same is kept there, so that no wish stands twice.

/** The fields that limit each attribute. */
const FIELDS: Partial<Record<Attribute, (keyof Wishes)[]>> = {
  carrier: ["airline"],
  stops: ["nonstop", "maxStops"],
  fareFamily: ["noBasicFares"],
  price: ["maxTotal"],
  nightly: ["maxNightly"],
  stars: ["stars"],
  cancellation: ["freeCancellation"],
  carClass: ["carClass"],
  cabin: ["cabin"],
};

export function filterPart(
  planning: Planning,
  { type, partId, ...given }: PlanCommandOf<"filter">,
): Planning | Refusal {
  const part = findPart(planning.plan, partId);
  if (!part) return unknownPart(partId);
  const { attribute } = given;
  if (!appliesTo(attribute, part.kind))
    return refuse("invalid_command", `attribute: A ${part.kind} has no ${attribute}.`);
  const filter = isWellFormed(given) ? inPlainForm(given) : undefined;
  if (!filter) return refuse("invalid_command", `value: That is no limit on ${attribute}.`);
  return { ...planning, plan: withPart(planning.plan, withFilter(part, filter)) };
}

/** Without `op` it clears all that limits the attribute, and without `attribute` every filter. */
export function unfilterPart(
  planning: Planning,
  { partId, attribute, op, leg }: PlanCommandOf<"unfilter">,
): Planning | Refusal {
  const part = findPart(planning.plan, partId);
  if (!part) return unknownPart(partId);
  const isNamed = (filter: Filter): boolean =>
    attribute && op
      ? filterKey(filter) === filterKey({ attribute, op, leg })
      : filter.attribute === (attribute ?? filter.attribute) &&
        (!leg || leg === (filter.leg ?? usualLeg(filter.attribute)));
  const cleared = attribute && !op ? withoutFields(part, attribute, leg) : part;
  return { ...planning, plan: withPart(planning.plan, withoutFilters(cleared, isNamed)) };
}

/** A wish that is set or cleared replaces the filters on its attribute: "any airline". */
export function withoutFiltersOn<P extends Part>(part: P, wishes: Wishes): P {
  const isReplaced = ({ attribute, op }: Filter): boolean =>
    !!FIELDS[attribute]?.some((name) => {
      const wish = wishes[name];
      // A ceiling on the price leaves a floor standing.
      const isOtherSide = ATTRIBUTES[attribute].unit === "money" && sideOf(op) === "min";
      return wish !== undefined && (wish === null || !isOtherSide);
    });
  return withoutFilters(part, isReplaced);
}

function withoutFilters<P extends Part>(part: P, isGone: (filter: Filter) => boolean): P {
  if (!part.filters) return part;
  const filters = part.filters.filter((filter) => !isGone(filter));
  return { ...part, filters: filters.length > 0 ? filters : undefined };
}

function withoutFields(part: Part, attribute: Attribute, leg?: Filter["leg"]): Part {
  if (part.kind === "flight" && attribute === "departure")
    return withLegs(part, leg ?? "each", { departAfter: undefined, departBefore: undefined });
  if (part.kind === "flight" && attribute === "arrival")
    return withLegs(part, leg ?? "each", { arriveBy: undefined });
  if (part.kind === "hotel" && part.amenities?.some((it) => it === attribute)) {
    const others = part.amenities.filter((it) => it !== attribute);
    return { ...part, amenities: others.length > 0 ? others : undefined };
  }
  if (part.kind === "flight" && attribute === "stops")
    return {
      ...part,
      nonstop: part.nonstop === undefined ? undefined : false,
      maxStops: undefined,
    };
  const names = (FIELDS[attribute] ?? []).filter((name) => name in part);
  return { ...part, ...stated(Object.fromEntries(names.map((name) => [name, null]))) };
}

function withLegs(part: FlightPart, which: Filter["leg"] = "outbound", wishes: Leg): FlightPart {
  const last = Math.max(1, part.legs.length - 1);
  const isNamed = (at: number): boolean =>
    which === "each" || at === (which === "return" ? last : 0);
  return { ...part, legs: part.legs.map((leg, at) => (isNamed(at) ? { ...leg, ...wishes } : leg)) };
}

function usualLeg(attribute: Attribute): Filter["leg"] {
  return ATTRIBUTES[attribute].unit === "clock" ? "outbound" : "each";
}

/** One way to write each condition. Undefined if it names a place that we do not know. */
function inPlainForm({ attribute, op, value, leg: named }: Filter): Filter | undefined {
  const { unit, names } = ATTRIBUTES[attribute];
  const leg = isPerLeg(attribute) && named !== usualLeg(attribute) ? named : undefined;
  const plain = (op: Filter["op"], value: Filter["value"]): Filter => ({
    attribute,
    op,
    value,
    leg,
  });
  const step = op === "below" ? -1 : Number(op === "above");
  const inclusive = step === 0 ? op : step < 0 ? "at_most" : "at_least";
  if (unit === "flag") return plain("is", value === (op === "is"));
  if (unit === "count") return plain(inclusive, Math.max(0, Number(value) + step));
  if (unit === "clock") {
    const minutes = minutesOfClock(String(value)) + step;
    return plain(inclusive, clockOfMinutes(Math.min(Math.max(minutes, 0), 24 * 60 - 1)));
  }
  if (unit !== "names") return plain(op, value);
  const said = [value].flat().map(String);
  const codes = names === "airports" ? said.flatMap((it) => findPlaces(it)[0]?.code ?? []) : said;
  return codes.length === said.length ? plain(op, codes) : undefined;
}

function withFilter(part: Part, filter: Filter): Part {
  const others = withoutFilters(part, (other) => isReplacedBy(other, filter));
  const inField = asField(others, filter);
  if (inField) return inField;
  // "Not United" and then "not Delta" rules both out.
  const earlier = part.filters?.find((other) => filterKey(other) === filterKey(filter));
  const isAdded = filter.op === "not" && Array.isArray(earlier?.value);
  const names = [earlier?.value, filter.value].flat().map(String);
  const added = isAdded ? { ...filter, value: [...new Set(names)] } : filter;
  const rest = contradictsFields(part, filter) ? withoutFields(others, filter.attribute) : others;
  return { ...rest, filters: [...(rest.filters ?? []), added] };
}

/** Of two filters on one attribute and leg, only a floor and a ceiling can stand together. */
function isReplacedBy(old: Filter, filter: Filter): boolean {
  const isSameLeg = old.leg === filter.leg;
  const isRange = [sideOf(old.op), sideOf(filter.op)].sort().join() === "max,min";
  return old.attribute === filter.attribute && isSameLeg && !isRange;
}

function contradictsFields(part: Part, { attribute, op, value, leg }: Filter): boolean {
  if (attribute === "carrier" && op === "not")
    return part.kind === "flight" && [value].flat().includes(part.airline ?? "");
  if (attribute === "stars")
    return part.kind === "hotel" && (op === "is" || (part.stars ?? 0) > Number(value));
  const { unit } = ATTRIBUTES[attribute];
  return !leg && unit !== "money" && unit !== "clock";
}

function asField(part: Part, { attribute, op, value, leg }: Filter): Part | undefined {
  const [sole, second] = [value].flat();
  const isOnly = op === "is" && second === undefined;
  const limit =
    typeof value === "object" && "minor" in value && op === "at_most" ? value : undefined;
  if (part.kind === "car") {
    const carClass = carClassSchema.safeParse(sole).data;
    return attribute === "carClass" && isOnly ? { ...part, carClass } : undefined;
  }
  if (part.kind === "hotel") {
    const amenity = amenitySchema.safeParse(attribute).data;
    if (amenity && value === true)
      return { ...part, amenities: [...new Set([...(part.amenities ?? []), amenity])] };
    if (attribute === "stars" && op === "at_least") return { ...part, stars: Number(value) };
    if (attribute === "nightly" && limit) return { ...part, maxNightly: limit };
    const isFree =
      attribute === "cancellation" && value === "free" && (isOnly || op === "at_least");
    return isFree ? { ...part, freeCancellation: true } : undefined;
  }
  const time = String(value);
  switch (`${attribute} ${op}`) {
    case "departure at_least":
      return withLegs(part, leg, { departAfter: time });
    case "departure at_most":
      return withLegs(part, leg, { departBefore: time });
    case "arrival at_most":
      return withLegs(part, leg, { arriveBy: time });
    case "fareFamily at_least":
      return value === "standard" ? { ...part, noBasicFares: true } : undefined;
    case "price at_most":
      return { ...part, maxTotal: limit };
    case "cabin is":
    case "cabin at_least":
      return { ...part, cabin: cabinSchema.safeParse(sole).data };
    case "carrier is":
      return isOnly && !leg ? { ...part, airline: String(sole) } : undefined;
    case "stops at_most":
      return leg
        ? undefined
        : { ...part, nonstop: value === 0, maxStops: Number(value) || undefined };
    default:
      return undefined;
  }
}
