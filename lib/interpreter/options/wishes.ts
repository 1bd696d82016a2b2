import type { Command, OptionRef } from "@/lib/commands/command";
import { type Attribute, type Filter, type Order, sideOf } from "@/lib/travel/attribute";
import { placesOfCode } from "@/lib/travel/attributes/filters";
import { ATTRIBUTES, appliesTo, DAY_MINUTES } from "@/lib/travel/attributes/table";
import { isSameArea } from "@/lib/travel/itinerary";
import type { FlightPart } from "@/lib/travel/plan";
import { firstPart, type Part, type Plan } from "@/lib/travel/plan";
import { preferenceSchema } from "@/lib/travel/preference";
import { clockOfMinutes, minutesOfClock } from "@/lib/travel/time";
import { strangeIn } from "./clauses";
import type { Narrowing } from "./heard";
import { type Limit, limitsIn, type Setting } from "./limits";
import { adjectivesIn, attributesOf, legIn, named } from "./orders";
import { pointersIn, targetIn } from "./pointers";
import { cued, has, type Term } from "./terms";

// From a wish to filters and sorts.

/** The conditions that have a field of the plan, which the rest of the reader knows how to set. */
export function hasField({ attribute, op, value }: Filter): boolean {
  const { unit, kinds } = ATTRIBUTES[attribute];
  if (unit === "clock") return true;
  if (unit === "money") return sideOf(op) !== "min";
  if (unit === "flag") return kinds.includes("hotel");
  if (attribute === "carrier" || attribute === "carClass")
    return op === "is" && [value].flat().length === 1;
  if (attribute === "stars") return op === "at_least";
  if (attribute === "cancellation") return value === "free";
  return (
    ["stops", "cabin", "fareFamily", "flightNumber"].includes(attribute) ||
    (attribute === "airport" && op === "is")
  );
}

function partsFor(plan: Plan, { target, attribute }: Narrowing): Part[] {
  const fitting = plan.parts.filter(
    ({ id, kind }) => appliesTo(attribute, kind) && id === (target.partId ?? id),
  );
  const kind = [target.kind, "flight", "hotel", "car"].find((it) =>
    fitting.some((part) => part.kind === it),
  );
  return fitting.filter((part) => part.kind === kind);
}

export function commandsFor(narrowing: Narrowing, plan: Plan): Command[] {
  const { target, ...filter } = narrowing;
  return partsFor(plan, narrowing).flatMap((part): Command[] => {
    const { id: partId, kind } = part;
    if (!filter.op) return [{ type: "unfilter", partId, attribute: filter.attribute }];
    if (filter.attribute === "airport" && filter.op === "is" && part.kind === "flight")
      return toAirport(part, String([filter.value].flat()[0]));
    // A ticket is at best refundable, and a room that can be cancelled is cancelled for free.
    const isCancellable = filter.attribute === "cancellation" && filter.op === "at_least";
    const value = isCancellable ? (kind === "flight" ? "refundable" : "free") : filter.value;
    return [{ type: "filter", partId, ...filter, value }];
  });
}

/** A search for one airport finds more of its flights than a search for its city did. */
function toAirport({ id: partId, legs }: FlightPart, code: string): Command[] {
  const [airport] = placesOfCode(code);
  return legs.flatMap((leg, index): Command[] => {
    const end = (["from", "to"] as const).find((it) => isSameArea(leg[it], airport));
    return end ? [{ type: "update_leg", partId, leg: index, wishes: { [end]: code } }] : [];
  });
}

export function narrowingsOf(limits: Limit[], terms: Term[], setting: Setting): Narrowing[] {
  return limits.flatMap(({ term, ...filter }): Narrowing[] => {
    const isOfRoom =
      cued(term, "feature:freeCancellation") && firstPart(setting.context.plan, "hotel");
    const target = targetIn(terms, setting, isOfRoom ? "hotel" : undefined);
    // A wish is for about that time, and no flight need leave on the minute.
    if (!term.time || (filter.op !== "is" && filter.op !== "not")) return [{ target, ...filter }];
    const minutes = minutesOfClock(String(filter.value));
    const at = (shift: number): string =>
      clockOfMinutes(Math.min(Math.max(minutes + shift, 0), DAY_MINUTES - 1));
    // "Not at 6 am" asks for something later, and "not at 11 pm" for something earlier.
    if (filter.op === "not") {
      const isEarly = minutes >= 180 && minutes < DAY_MINUTES / 2;
      const value = isEarly ? at(60) : minutes < 180 ? "22:00" : at(-60);
      return [{ target, ...filter, op: isEarly ? "at_least" : "at_most", value }];
    }
    if (filter.attribute === "arrival") return [{ target, ...filter, op: "at_most" }];
    return [
      { target, ...filter, op: "at_least", value: at(-120) },
      { target, ...filter, op: "at_most", value: at(120) },
    ];
  });
}

const KIN: Partial<Record<Attribute, Attribute[]>> = {
  price: ["nightly"],
  stops: ["via"],
  distance: ["airportDistance"],
};

export function isWaiver(terms: Term[]): boolean {
  return has(terms, "waive") || (has(terms, "not") && has(terms, "rule"));
}

/** "Red-eyes are fine", "forget the bag": lifts whatever limits the things named. */
export function waiversIn(clause: Term[], setting: Setting): Narrowing[] {
  // A refusal after it is another wish: "price doesn't matter, I hate layovers".
  const waived = clause.findIndex((term) => cued(term, "waive"));
  const end = waived < 0 ? -1 : clause.findIndex((term, at) => at > waived && cued(term, "not"));
  const terms = end < 0 ? clause : clause.slice(0, end);
  if (has(terms, "howLong") && has(terms, "of:layover"))
    return [{ target: {}, attribute: "layover" }];
  const limited = limitsIn(terms, setting).map(({ attribute }) => attribute);
  const nouns = [
    ...terms.flatMap(attributesOf),
    ...adjectivesIn(terms).map(({ attribute }) => attribute),
  ];
  const attributes = limited.length > 0 ? limited : nouns.flatMap((it) => [it, ...(KIN[it] ?? [])]);
  return [...new Set(attributes)].map((attribute) => ({
    target: targetIn(terms, setting),
    attribute,
  }));
}

/** "Cheaper" sorts. "Shorter than that one", or than the card that is chosen, filters. */
export function orderIn(
  terms: Term[],
  setting: Setting,
  earlier: OptionRef[],
): Command | undefined {
  const order = orderWished(terms);
  const isOfValue = terms.some(
    (it, at) => cued(it, "than") && terms[at + 1]?.cues.has("value") && !terms[at + 1]?.name,
  );
  if (!order || isOfValue) return undefined;
  const { attribute, direction, leg } = order;
  const { plan, shown } = setting.context;
  const target = targetIn(terms, setting);
  const than = terms.findIndex((term) => cued(term, "than"));
  const [pointed] =
    than < 0
      ? earlier
      : pointersIn(terms.slice(than), setting, true).filter(({ extreme }) => !extreme);
  const isChosen = shown.some((it) => it.isChosen && appliesTo(attribute, it.listing.kind));
  const isRelative =
    !has(terms, "sort") && adjectivesIn(terms).every(({ degree }) => degree !== "est");
  const op = direction === "asc" ? "below" : "above";
  const car = firstPart(plan, "car");
  if (attribute === "carClass" && car?.carClass && isRelative)
    return { type: "filter", partId: car.id, attribute, op, value: car.carClass };
  const hasRival = than >= 0 || (attribute !== "price" && (!!pointed || isChosen));
  if (isRelative && hasRival)
    return { type: "filter_against", attribute, op, ...(leg && { leg }), ref: pointed ?? target };
  return { type: "sort", preference: named(order, preferenceSchema.options), ...target };
}

const THAN: Record<string, Omit<Order, "leg">> = {
  "cheaper than": { attribute: "price", direction: "asc" },
  "shorter than": { attribute: "duration", direction: "asc" },
  "closer than": { attribute: "distance", direction: "asc" },
  "earlier than": { attribute: "departure", direction: "asc" },
  "later than": { attribute: "departure", direction: "desc" },
  "better than": { attribute: "stars", direction: "desc" },
};

function orderWished(terms: Term[]): Order | undefined {
  const [adjective] = adjectivesIn(terms);
  if (adjective) {
    const { attribute, direction, leg, degree } = adjective;
    const isUnwanted = degree === "too" || has(terms, "not", "bad", "allOf");
    const turned = direction === "asc" ? "desc" : "asc";
    // Nobody asks for a dearer or a slower one in so few words.
    const isComplaint =
      degree === "plain" &&
      direction === "desc" &&
      ["price", "duration", "distance"].includes(attribute);
    const isAsked = has(terms, "seek", "want", "polite", "sort") || strangeIn(terms) === 0;
    if ((isComplaint && !isUnwanted) || (degree === "plain" && !isAsked)) return undefined;
    // Hotels by the airport take a search around it.
    if (attribute === "airportDistance" && direction === "asc" && !isUnwanted) return undefined;
    return { attribute, direction: isUnwanted ? turned : direction, leg };
  }
  const compared = terms.map(({ text }) => THAN[text]).find(Boolean);
  if (compared) return { ...compared, leg: legIn(terms) };
  const [noun] = has(terms, "sort") ? terms.flatMap(attributesOf).filter((it) => it !== "via") : [];
  const isDescending = noun === "stars" || noun === "seats" || noun === "bags";
  return noun && { attribute: noun, direction: isDescending ? "desc" : "asc", leg: legIn(terms) };
}
