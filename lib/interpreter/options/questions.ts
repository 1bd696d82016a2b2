import type { Command, OptionRef } from "@/lib/commands/command";
import type { Attribute } from "@/lib/travel/attribute";
import { appliesTo } from "@/lib/travel/attributes/table";
import { kindSchema } from "@/lib/travel/offer";
import { strangeIn } from "./clauses";
import { limitsIn, type Setting } from "./limits";
import { adjectivesIn, attributesOf, legIn } from "./orders";
import { pointersIn, sidesIn, targetIn } from "./pointers";
import { cued, has, type Term } from "./terms";

// A question is answered. It never edits the plan, and never chooses.

const PLURALS =
  /^(layovers|connections|flights|hotels|cars|prices|las escalas|vuelos|hoteles|coches|autos|carros)$/;

/** Where two attributes are named, the first of a pair makes the second needless. */
const NARROWER: [Attribute, Attribute][] = [
  ["layover", "stops"],
  ["layover", "duration"],
  ["stops", "via"],
  ...(
    [
      "priceEach",
      "nightly",
      "daily",
      "dueNow",
      "dueLater",
      "bags",
      "breakfast",
      "cancellation",
    ] as const
  ).map((it): [Attribute, Attribute] => [it, "price"]),
];

function attributesAsked(terms: Term[], setting: Setting): Attribute[] {
  const isOfTime = has(terms, "howLong") || terms.some(({ minutes }) => minutes);
  const isOfPlace = terms.some(
    (term, at) => cued(term, "of:via") && (terms[at + 1]?.place || term.text !== "por"),
  );
  const nouns = terms.flatMap(attributesOf).filter((it) => {
    if (it === "layover") return isOfTime || has(terms, "howMuch") || !has(terms, "of:stops");
    if (it === "departure" || it === "arrival")
      return !has(terms, "howMuch", "howLong", "of:distance");
    return it !== "via" || isOfPlace;
  });
  const asked = new Set<Attribute>([
    ...nouns,
    ...adjectivesIn(terms).map(({ attribute }) => attribute),
    ...limitsIn(terms, setting).flatMap(({ attribute, term }) =>
      term.cues.has("feature:") ? attribute : [],
    ),
  ]);
  const add = (isMeant: boolean, ...attributes: Attribute[]): void => {
    if (isMeant) for (const attribute of attributes) asked.add(attribute);
  };
  add(isOfTime, asked.has("stops") || asked.has("via") ? "layover" : "duration");
  add(isOfTime && has(terms, "why"), "stops");
  add(asked.has("carClass"), "seats");
  // "Sale más barato" says nothing of leaving.
  if (asked.has("price") && !has(terms, "when")) asked.delete("departure");
  add(
    has(terms, "howMuch") && has(terms, "dayPart:evening") && !has(terms, "kind:flight"),
    "nightly",
  );
  add(has(terms, "howMuch", "total") && asked.size === 0, "price");
  add(has(terms, "when") && asked.size === 0, "departure", "arrival");
  if (has(terms, "where") && (asked.delete("arrival") || asked.delete("departure")))
    asked.add("airport");
  add(
    has(terms, "where") &&
      asked.size === 0 &&
      (has(terms, "kind:hotel", "it", "one") || terms.some(({ name }) => name)),
    "address",
    "distance",
  );
  add(has(terms, "center") && !asked.has("airportDistance"), "distance");
  if (has(terms, "airport") && asked.delete("distance")) asked.add("airportDistance");
  if (asked.has("airport"))
    for (const verb of ["departure", "arrival"] as const) asked.delete(verb);
  add(asked.has("dueNow") || asked.has("dueLater"), "dueNow", "dueLater");
  for (const [narrow, wide] of NARROWER) if (asked.has(narrow)) asked.delete(wide);
  return [...asked];
}

/** `earlier` are the options that the message has already named. */
export function questionIn(
  terms: Term[],
  setting: Setting,
  earlier: OptionRef[],
): Command | undefined {
  const target = targetIn(terms, setting);
  const attributes = attributesAsked(terms, setting);
  const adjectives = adjectivesIn(terms);
  const sides = sidesIn(terms, setting);
  const isWhich = has(terms, "which");
  const own = sides.length > 1 ? sides : pointersIn(terms, setting, isWhich);
  const refs = own.length > 0 ? own : earlier;
  const isAdvice =
    has(terms, "recommend") ||
    (has(terms, "good") && attributes.length === 0 && !has(terms, "foreign"));
  if (isAdvice && refs.length < 2 && !own[0]?.extreme) return { type: "recommend", ...target };

  // "The flight versus the hotel" asks for the price of each.
  if (
    has(terms, "kind:flight") &&
    has(terms, "kind:hotel") &&
    has(terms, "compare") &&
    refs.length === 0
  )
    return {
      type: "ask_options",
      attributes: ["price"],
      refs: [{ kind: "flight" }, { kind: "hotel" }],
    };
  const isOfMoney = attributes.every((it) => it === "price" || it === "priceEach");
  const isOfWhole = refs.length === 0 && !target.kind && !has(terms, "these");
  const isSettled = setting.context.plan.parts.every(({ id }) =>
    setting.context.shown.some((it) => it.partId === id && it.isChosen),
  );
  if (
    isOfMoney &&
    own.length === 0 &&
    (has(terms, "total") ? !target.kind : isOfWhole && isSettled && attributes.length > 0)
  )
    return { type: "ask_total" };
  const areCheapest = own.length > 0 && own.every((it) => it.extreme === "cheapest" && !it.where);
  const isOfEach = own.length > 1 || (!target.kind && !own[0]?.kind);
  if (areCheapest && isOfEach && isOfMoney && has(terms, "total"))
    return { type: "ask_total", atLowest: true };
  const isCheapest = areCheapest && own.length === 1;
  if (
    isCheapest &&
    !isWhich &&
    (has(terms, "this", "it", "these") || terms[0]?.text === "es") &&
    !has(terms, "compare", "than", "howMuch")
  )
    return { type: "ask_lowest" };

  const landmark = terms.find((term) => term.landmark)?.landmark;
  const leg = legIn(terms);
  const isWhyDear = has(terms, "why") && adjectives.some(({ attribute }) => attribute === "price");
  const isWeighed = adjectives.some(({ degree }) => degree !== "plain") || isAdvice || isWhich;
  const isComparison =
    has(terms, "compare", "than") || isWhyDear || (sides.length > 1 && isWeighed);
  // "The layovers" are those of the whole list, whichever card was last talked about.
  const isOfAll = has(terms, "these") || terms.some(({ text }) => PLURALS.test(text));
  const unnamed =
    isOfAll && !isComparison ? [{ ...target, among: [] }] : target.kind ? [target] : [];
  const subject = refs.length > 0 ? refs : unnamed;
  const type = "ask_options";
  const ask = { refs: subject, ...(landmark && { landmark }) };
  if (
    isComparison &&
    (sides.length > 1 || !own[0]?.extreme || has(terms, "compare", "than", "why"))
  ) {
    const compared = isWhyDear || (!has(terms, "howMuch") && isOfMoney) ? [] : attributes;
    // "How much more is it than the cheapest?" names one side, and the other is the card in view.
    const both =
      own.length === 1 && own[0]?.extreme && has(terms, "than", "compare")
        ? [earlier[0] ?? target, ...own]
        : subject;
    return {
      type,
      ...ask,
      refs: both,
      ...(compared.length > 0 && { attributes: compared }),
      isComparison: true,
    };
  }
  const told = attributes.filter(
    (it) =>
      !own.some(({ extreme }) => extreme) || !adjectives.some(({ attribute }) => attribute === it),
  );
  const fits = kindSchema.options.some((kind) => told.every((it) => appliesTo(it, kind)));
  const known = fits ? told : told.slice(0, 1);
  if (known.length > 0) return { type, attributes: known, ...(leg && { leg }), ...ask };
  if (has(terms, "foreign", "feature:handLuggage"))
    return own.length > 0 || isWhich || !has(terms, "foreign")
      ? { type, attributes: [], ...ask }
      : undefined;
  const isOpen =
    own.length > 0 ||
    (has(terms, "tell") && (!!target.kind || has(terms, "it", "this")) && strangeIn(terms) === 0);
  return isOpen ? { type, ...ask } : undefined;
}
