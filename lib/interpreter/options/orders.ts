import { type Attribute, attributeSchema, type Order, type WhichLeg } from "@/lib/travel/attribute";
import { ATTRIBUTES, isPerLeg } from "@/lib/travel/attributes/table";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import { type Extreme, orderNamed, type Preference } from "@/lib/travel/preference";
import { cued, has, type Term, valuesOf } from "./terms";

// Adjectives: "cheaper", "the shortest layover", "not too early".

export type Adjective = Order & { degree: "plain" | "er" | "est" | "too"; term: Term };

export function attributesOf(term: Term | undefined): Attribute[] {
  return valuesOf(term, "of", attributeSchema.options);
}

export function kindIn(terms: Term[]): Kind | undefined {
  return terms.flatMap((term) => valuesOf(term, "kind", kindSchema.options))[0];
}

export function legIn(terms: Term[]): WhichLeg | undefined {
  const [out, back] = [has(terms, "out"), has(terms, "back")];
  if (has(terms, "bothWays") || (out && back)) return "each";
  return back ? "return" : out ? "outbound" : undefined;
}

/** The noun beside an adjective can say what it measures: "short" of a layover, "early" of a landing. */
function measured(said: Attribute, terms: Term[]): Attribute {
  if (said === "duration" && has(terms, "of:layover", "of:stops")) return "layover";
  if (said === "departure" && has(terms, "of:arrival")) return "arrival";
  if (said === "distance" && has(terms, "airport") && !has(terms, "center"))
    return "airportDistance";
  return said === "carClass" && has(terms, "of:seats") ? "seats" : said;
}

/** The nearest noun that has an amount. */
function nounNear(terms: Term[], at: number): Attribute | undefined {
  const byDistance = [1, -1, 2, -2, 3, -3, 4, -4].map((step) => terms[at + step]);
  const amounts = byDistance
    .flatMap(attributesOf)
    .filter((it) => !["flag", "names", "clock"].includes(ATTRIBUTES[it].unit));
  return (
    amounts[0] ??
    (has(terms, "howLong", "hours") || terms[at + 1]?.text === "time" ? "duration" : undefined)
  );
}

const MORE_IS_BETTER: Attribute[] = [
  "stars",
  "guestScore",
  "seats",
  "bags",
  "carClass",
  "cancellation",
];

function orderAt(terms: Term[], at: number): Omit<Order, "leg"> | undefined {
  const term = terms[at];
  const [low] = valuesOf(term, "low", attributeSchema.options);
  const [high] = valuesOf(term, "high", attributeSchema.options);
  const said = low ?? high;
  if (said) {
    const isTurned = cued(terms[at - 1], "less");
    return { attribute: measured(said, terms), direction: !!low !== isTurned ? "asc" : "desc" };
  }
  const isDegreeOfNext = [terms[at + 1], terms[at - 1]].some(
    (it) => it?.cues.has("low:") || it?.cues.has("high:"),
  );
  if (isDegreeOfNext || !cued(term, "low", "high", "good", "less", "er")) return undefined;
  const noun = nounNear(terms, at);
  if (!noun) return undefined;
  if (cued(term, "good")) {
    const attribute = noun === "stops" && has(terms, "of:layover") ? "layover" : noun;
    return { attribute, direction: MORE_IS_BETTER.includes(noun) ? "desc" : "asc" };
  }
  const isWait =
    noun === "stops" &&
    (has(terms, "howLong", "of:duration") ||
      terms.some(({ text }) => /^(time|tiempo)$/.test(text)));
  return {
    attribute: isWait ? "layover" : noun,
    direction: cued(term, "low", "less") ? "asc" : "desc",
  };
}

function degreeAt(terms: Term[], at: number): Adjective["degree"] {
  const near = terms.slice(Math.max(0, at - 1), at + 2);
  const text = terms[at]?.text ?? "";
  const isOfSeveral = terms
    .slice(at + 1, at + 2)
    .some((it) => /^(ones|flights|hotels|cars)$/.test(it.text));
  if (isOfSeveral && /er$/.test(text)) return "er";
  if (/est$/.test(text) || has(near.slice(0, 2), "est") || cued(terms[at], "est")) return "est";
  if (cued(terms[at - 1], "too")) return "too";
  const isComparative =
    /^[a-z]+er$/.test(text) || has(near, "er", "less") || cued(terms[at], "good");
  // "The cheap one" and 便宜的那个 pick the cheapest.
  const [previous, next, second] = [terms[at - 1], terms[at + 1], terms[at + 2]];
  if (cued(next, "one") && (cued(previous, "the") || cued(second, "the"))) return "est";
  if (!isComparative) return "plain";
  // "The cheaper one" and "el más barato" pick one, where "a cheaper one" asks for others.
  const than = terms.findIndex((term) => cued(term, "than"));
  const lead = terms.slice(Math.max(0, at - 5), than >= 0 && than < at ? 0 : at + 1);
  const article = lead.findLast((term) => cued(term, "the", "a", "seek"));
  const isPicked = cued(article, "the") || has(terms, "which");
  return isPicked && than < 0 ? "est" : "er";
}

export function adjectivesIn(terms: Term[]): Adjective[] {
  const found = terms.flatMap((term, at): Adjective[] => {
    const order = orderAt(terms, at);
    if (!order) return [];
    const leg = isPerLeg(order.attribute) ? legIn(terms) : undefined;
    return [{ ...order, leg, degree: degreeAt(terms, at), term }];
  });
  return found.filter((one, at) => found.findIndex((it) => it.attribute === one.attribute) === at);
}

/** The everyday name of an order, if it is among these, or else the order itself. */
export function named<Name extends Preference | Extreme>(
  { attribute, direction, leg }: Order,
  names: readonly Name[],
): Name | Order {
  const isSame = (name: Name): boolean =>
    ATTRIBUTES[attribute].kinds.some((kind) => {
      const order = orderNamed(name, kind);
      return order?.attribute === attribute && order.direction === direction && kind !== "car";
    });
  return (!leg && names.find(isSame)) || { attribute, direction, ...(leg && { leg }) };
}
