import type { Attribute, Filter } from "@/lib/travel/attribute";
import type { Kind } from "@/lib/travel/offer";
import type { Part, Plan } from "@/lib/travel/plan";

/** A filter, and the kind of part that it is for. */
export type Condition = Filter & { kind: Kind };

function ofPart(part: Part): Filter[] {
  const filters = [...(part.filters ?? [])];
  const add = (
    attribute: Attribute,
    op: Filter["op"],
    value?: Filter["value"] | false,
    leg?: Filter["leg"],
  ): void => {
    if (value !== undefined && value !== false) filters.push({ attribute, op, value, leg });
  };
  if (part.kind === "car") add("carClass", "is", part.carClass);
  if (part.kind === "hotel") {
    add("stars", "at_least", part.stars);
    add("nightly", "at_most", part.maxNightly);
    add("cancellation", "at_least", part.freeCancellation && "free");
    for (const amenity of part.amenities ?? []) add(amenity, "is", true);
  }
  if (part.kind === "flight") {
    add("cabin", "is", part.cabin);
    add("carrier", "is", part.airline && [part.airline]);
    add("stops", "at_most", part.nonstop ? 0 : part.maxStops);
    add("fareFamily", "at_least", part.noBasicFares && "standard");
    add("price", "at_most", part.maxTotal);
    for (const [at, { departAfter, departBefore, arriveBy }] of part.legs.entries()) {
      const leg = at > 0 ? "return" : undefined;
      add("departure", "at_least", departAfter, leg);
      add("departure", "at_most", departBefore, leg);
      add("arrival", "at_most", arriveBy, leg);
    }
  }
  return filters;
}

/** Every wish of a plan as a filter, also those that have a field of their own. */
function conditionsOf({ parts }: Plan): Condition[] {
  return parts.flatMap((part) => ofPart(part).map((filter) => ({ ...filter, kind: part.kind })));
}

/** The conditions of one plan that another lacks. */
export function conditionsBeyond(plan: Plan, other: Plan): Condition[] {
  const known = conditionsOf(other).map((it) => JSON.stringify(it));
  return conditionsOf(plan).filter((it) => !known.includes(JSON.stringify(it)));
}
