import type { Filter, Order } from "@/lib/travel/attribute";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { amenitySchema } from "@/lib/travel/offer";
import { filterPhrase, filterValue } from "./attribute-words";
import { say, type Value } from "./statement";

// The short words on the page's sort and filter controls.

/** A filter as it reads beneath its attribute's name: "Nonstop", "Up to $400", "Delta". */
export function choiceLabel(filter: Filter): Value {
  const { attribute, op, value } = filter;
  const { unit, scale } = ATTRIBUTES[attribute];
  const written = filterValue(filter);
  if (unit === "flag") {
    const isWanted = value === true && amenitySchema.safeParse(attribute).success;
    return isWanted ? say(`attribute.${attribute}`) : filterPhrase(filter);
  }
  if (op === "not") return say("attribute.not", { fact: written });
  if (attribute === "stops" && value === 0 && op === "at_most") return say("word.nonstop");
  const isTopGrade = op === "at_least" && value === scale?.at(-1);
  if (op === "is" || isTopGrade || attribute === "cancellation") return written;
  if (unit === "clock") return say("control.time", { op, value: written });
  const hours = unit === "minutes" && Number(value) / 60;
  const amount = hours && Number.isInteger(hours) ? say("control.hours", { hours }) : written;
  return say(scale ? "control.grade" : "control.limit", { op, value: amount });
}

export function orderLabel({ attribute, direction, leg }: Order): Value {
  const name = say(`attribute.${attribute}`);
  const fact = say("control.order", { order: `${attribute}_${direction}`, direction, name });
  return leg === "return" ? say("attribute.onLeg", { leg, fact }) : fact;
}
