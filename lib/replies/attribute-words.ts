import { airlineName } from "@/lib/travel/airlines";
import type { Attribute, Filter, Order, WhichLeg } from "@/lib/travel/attribute";
import { factOf, slicesOf } from "@/lib/travel/attributes/facts";
import { placesOfCode } from "@/lib/travel/attributes/filters";
import {
  ATTRIBUTES,
  connectionsOf,
  DAY_MINUTES,
  type Fact,
  layoversOf,
  type Option,
} from "@/lib/travel/attributes/table";
import {
  amenitySchema,
  cabinSchema,
  carClassSchema,
  fareFamilySchema,
  isPickUpTime,
  type Listing,
  type Slice,
} from "@/lib/travel/offer";
import { clockOfMinutes } from "@/lib/travel/time";
import { type Statement, say, type Value } from "./statement";
import { durationPhrase, roomPhrase } from "./vocabulary";

// The attribute table in words.

export const NOT_SAID = say("answer.notSaid");

/** "Layover at most 2 h", "not via Phoenix (PHX)". */
export function filterPhrase(filter: Filter): Statement {
  const { attribute, op, leg } = filter;
  const { unit } = ATTRIBUTES[attribute];
  const all = filterValue(filter);
  const onLeg = (fact: Statement): Statement =>
    leg ? say("attribute.onLeg", { leg, fact }) : fact;
  const fact = say(`fact.${attribute}`, { value: all });
  if (op === "is") return onLeg(fact);
  if (op === "not") return onLeg(say("attribute.not", { fact }));
  if (unit === "clock") return onLeg(say("attribute.timeLimit", { attribute, op, value: all }));
  // "At least refundable" would only puzzle.
  if (attribute === "cancellation" && op === "at_least") return fact;
  return onLeg(say("attribute.limit", { name: say(`attribute.${attribute}`), op, value: all }));
}

export function filterValue({ attribute, value }: Filter): Value {
  const written = (one: Exclude<Filter["value"], string[]>): Value => {
    if (typeof one === "string")
      return ATTRIBUTES[attribute].unit === "clock" ? { time: one } : nameValue(attribute, one);
    if (typeof one === "object") return one;
    return typeof one === "boolean" ? String(one) : numberValue(attribute, one);
  };
  return Array.isArray(value) ? { any: value.map(written) } : written(value);
}

/** "The cheapest", "the earliest to land". */
export function superlative({ attribute, direction, leg }: Order): Statement {
  const name = say(`attribute.${attribute}`);
  const fact = say("attribute.superlative", {
    order: `${attribute}_${direction}`,
    direction,
    name,
  });
  return leg && leg !== "each" ? say("attribute.onLeg", { leg, fact }) : fact;
}

/**
 * One fact of an option, leg by leg where the legs differ. `anchor` is what a distance is from.
 */
export function factPhrase(
  option: Option,
  attribute: Attribute,
  { leg, anchor = "" }: { leg?: WhichLeg; anchor?: Value } = {},
): Value {
  const { offer } = option;
  const row = ATTRIBUTES[attribute];
  if (attribute === "cancellation") return cancellationPhrase(offer);
  if ("of" in row) {
    const fact = row.of(option);
    if (attribute !== "distance" || typeof fact !== "number")
      return phraseOf(option, attribute, fact);
    return say("answer.distance", { distance: numberValue(attribute, fact), anchor });
  }
  const slices = slicesOf(offer, leg);
  const phrases = slices.map((slice) => legPhrase(option, attribute, slice, row.ofLeg(slice)));
  const [first = NOT_SAID] = phrases;
  if (slicesOf(offer).length === 1 || slices.length === 0) return first;
  if (slices.length === 1) return say("attribute.onLeg", { leg: leg ?? "each", fact: first });
  const isSame = phrases.every((phrase) => JSON.stringify(phrase) === JSON.stringify(first));
  const byLeg = phrases.map((fact, at) =>
    slices.length > 2
      ? say("word.qualified", { label: fact, qualifier: say("word.legNumber", { number: at + 1 }) })
      : say("attribute.onLeg", { leg: at === 0 ? "outbound" : "return", fact }),
  );
  const legs = isSame ? say("attribute.onLeg", { leg: "each", fact: first }) : { all: byLeg };
  if (attribute !== "duration") return legs;
  return say("answer.duration", {
    legs,
    duration: durationPhrase(Number(factOf(option, attribute))),
  });
}

function legPhrase(option: Option, attribute: Attribute, slice: Slice, fact: Fact): Statement {
  if (!["stops", "via", "layover"].includes(attribute)) return phraseOf(option, attribute, fact);
  const airports = connectionsOf(slice).map((code) => nameValue("via", code));
  if (attribute !== "layover" || airports.length === 0)
    return say("answer.stops", { count: airports.length, airports: { all: airports } });
  const waits = layoversOf(slice).map((minutes, at) =>
    say("answer.wait", { duration: durationPhrase(minutes), airport: airports[at] ?? "" }),
  );
  return say("fact.layover", { value: { all: waits } });
}

function phraseOf({ offer }: Option, attribute: Attribute, fact: Fact): Statement {
  if (fact === null) return NOT_SAID;
  const stating = (value: Value): Statement => say(`fact.${attribute}`, { value });
  if (typeof fact === "boolean") return stating(String(fact));
  if (Array.isArray(fact)) return stating({ all: fact.map((name) => nameValue(attribute, name)) });
  const isMoney = ATTRIBUTES[attribute].unit === "money";
  return stating(isMoney ? { ...offer.price.total, minor: fact } : numberValue(attribute, fact));
}

function numberValue(attribute: Attribute, fact: number): Value {
  const { unit, scale } = ATTRIBUTES[attribute];
  if (scale) return nameValue(attribute, scale[fact] ?? "");
  if (unit === "minutes") return durationPhrase(fact);
  if (unit === "km") return say("attribute.km", { km: Math.round(fact * 10) / 10 });
  if (unit !== "clock") return fact;
  const time = clockOfMinutes(fact);
  const days = Math.floor(fact / DAY_MINUTES);
  return days > 0 ? say("answer.daysLater", { time: { time }, days }) : { time };
}

function nameValue(attribute: Attribute, name: string): Value {
  const { names, scale } = ATTRIBUTES[attribute];
  if (names === "carriers") return airlineName(name);
  if (names === "airports") {
    const [place] = placesOfCode(name);
    return place ? say("word.placeWithCode", { place, code: name }) : name;
  }
  if (attribute === "room") return roomPhrase(name);
  const amenity = attribute === "amenities" && amenitySchema.safeParse(name).data;
  if (amenity) return say(`word.${amenity}`);
  if (!scale) return name;
  if (attribute === "cancellation") return say("attribute.terms", { terms: name });
  const carClass = attribute === "carClass" && carClassSchema.safeParse(name).data;
  if (carClass) return say(`carClass.${carClass}`);
  return say(`word.${cabinSchema.or(fareFamilySchema).parse(name)}`);
}

function cancellationPhrase(listing: Listing): Statement {
  const terms = listing.terms.cancellation;
  switch (terms.kind) {
    case "free":
      if (isPickUpTime(listing, terms.until)) return say("answer.cancelFreeUntilPickUp");
      return say("answer.cancelFree", { until: { instant: terms.until } });
    case "refundable":
      return terms.penalty
        ? say("answer.cancelPenalty", { penalty: terms.penalty })
        : say("answer.cancelRefundable");
    case "nonrefundable":
      return say("answer.cancelNever");
    case "unknown":
      return NOT_SAID;
  }
}
