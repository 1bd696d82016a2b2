import type { OptionRef } from "@/lib/commands/command";
import type { Filter } from "@/lib/travel/attribute";
import { meets } from "@/lib/travel/attributes/filters";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { isSameArea, placeOfPart } from "@/lib/travel/itinerary";
import { decimalsOf } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import { partsOfKind } from "@/lib/travel/plan";
import { extremeSchema } from "@/lib/travel/preference";
import { clockOfMinutes, minutesOfClock } from "@/lib/travel/time";
import type { ReadingContext } from "../intent/context";
import { isChinese } from "./clauses";
import type { Target } from "./heard";
import { type Limit, limitsIn, type Setting } from "./limits";
import { adjectivesIn, kindIn, named } from "./orders";
import { cued, has, type Term } from "./terms";

// How words point at an option: by number, name, description or superlative.

const MAX_POSITION = 20;
const HALF_DAY = 12 * 60;

/** The kind that some words name, and of several such parts the one whose town they name. */
export function targetIn(terms: Term[], { context, said }: Setting, usual?: Kind): Target {
  const kind = kindIn(terms) ?? usual;
  const places = said.flatMap(({ place }) => place ?? []);
  const town =
    terms.find(({ place }) => place)?.place ?? (places.length === 1 ? places[0] : undefined);
  const parts = partsOfKind(context.plan, kind ?? "hotel");
  const part =
    parts.length > 1 && parts.find((it) => isSameArea(placeOfPart(context.plan, it), town));
  return part ? { kind: part.kind, partId: part.id } : kind ? { kind } : {};
}

function isPair(term: Term | undefined): boolean {
  return cued(term, "these") && /two|both|dos|ambos|两/.test(term?.text ?? "");
}

/** The words before an ordinal may mean its neighbor: "the one after the first". */
function stepFrom(lead: Term[]): number {
  const [one, link] = lead.filter((term) => !cued(term, "about")).slice(-3);
  if (!cued(one, "one") || !cued(lead.at(-1), "the")) return 0;
  return Number(cued(link, "after", "below")) - Number(cued(link, "before", "above"));
}

function positionsIn(terms: Term[], { context }: Setting): number[] {
  const at = terms.findIndex(({ ordinal }) => ordinal !== undefined);
  const ordinal = terms[at]?.ordinal;
  const beside = [terms[at + 1], terms[at - 1]];
  const count = beside.some(isPair)
    ? 2
    : beside.find((it) => it?.number && it.cues.has("value"))?.number;
  if (has(terms, "penultimate")) return [-2];
  if (ordinal === 1 && count && count <= 5)
    return Array.from({ length: count }, (_, index) => index + 1);
  if (ordinal) return [has(terms, "fromEnd") ? -ordinal : ordinal + stepFrom(terms.slice(0, at))];
  if (has(terms, "top")) return [1];
  if (has(terms, "last") && !has(terms, "past")) return [-1];
  const chosen = context.shown.findLast(({ isChosen }) => isChosen);
  if (chosen && has(terms, "next", "previous")) {
    const own = context.shown.filter(({ partId }) => partId === chosen.partId).indexOf(chosen) + 1;
    return [own + (has(terms, "next") ? 1 : -1)].filter(Boolean);
  }
  return terms.flatMap((term, index) => {
    const [previous, next] = [terms[index - 1], terms[index + 1]];
    if (
      !term.number ||
      !Number.isInteger(term.number) ||
      term.number > MAX_POSITION ||
      !term.cues.has("value") ||
      next?.cues.has("of:")
    )
      return [];
    if (cued(previous, "before") && cued(next, "one"))
      return Array.from({ length: term.number }, (_, i) => i + 1);
    const isLabelled =
      cued(previous, "numbered", "take", "compare", "than", "between") ||
      previous?.cues.has("kind:");
    return isLabelled || cued(next, "numbered") || (index === 0 && terms.length === 1)
      ? term.number
      : [];
  });
}

/** Whether a condition says which option is meant, and is not what is being asked of it. */
function identifies({ attribute, op, term }: Limit, terms: Term[]): boolean {
  const at = terms.indexOf(term);
  const lead = terms.slice(Math.max(0, at - 4), at).filter((it) => !cued(it, "a", "filler"));
  const isNamed =
    ["carrier", "flightNumber", "carClass"].includes(attribute) || (op === "is" && !!term.time);
  const isAttached =
    cued(lead.at(-1), "the") ||
    (has(terms.slice(at + 1, at + 3), "the") && /\p{Script=Han}/u.test(term.text));
  const isRelative =
    cued(lead.at(-1), "with", "of:via") &&
    cued(lead.at(-2), "one", "the") &&
    !/^(has|have|tiene)$/.test(lead.at(-1)?.text ?? "");
  return isNamed || (attribute === "via" && has(terms, "howLong")) || isAttached || isRelative;
}

/** "The 7:25" is whichever flight on show leaves or lands then, in the morning or the evening. */
function asShown({ term, ...filter }: Limit, { shown }: ReadingContext): Filter[] {
  const { attribute, op, value } = filter;
  if (term.money && op === "is") {
    const whole = 10 ** decimalsOf(term.money.currency);
    const [from, to] = [-whole, whole].map((step) => ({
      ...term.money,
      minor: (term.money?.minor ?? 0) + step,
    }));
    const readings = (["price", "nightly", "priceEach"] as const).map((attribute): Filter[] => [
      { attribute, op: "above", value: from as NonNullable<Term["money"]> },
      { attribute, op: "below", value: to as NonNullable<Term["money"]> },
    ]);
    return readings.find(isOnShow) ?? [filter];
  }
  // "The three-star" has just that many, where "three stars" as a wish has at least that many.
  if (term.number && op === "at_least" && isOnShow([{ ...filter, op: "is" }]))
    return [{ ...filter, op: "is" }];
  if (!term.time || op !== "is") return [filter];
  const minutes = minutesOfClock(String(value));
  const times = term.time.isPlain ? [minutes, (minutes + HALF_DAY) % (2 * HALF_DAY)] : [minutes];
  const shapes: Filter[] = [
    filter,
    { ...filter, attribute: "departure" },
    { ...filter, attribute: "arrival" },
    { ...filter, attribute, leg: "return" },
  ];
  const exact = shapes.flatMap((shape) =>
    times.map((time) => [{ ...shape, value: clockOfMinutes(time) }]),
  );
  const withinTheHour = times.map((time): Filter[] => [
    { ...filter, op: "at_least", value: clockOfMinutes(Math.max(0, time - 15)) },
    { ...filter, op: "at_most", value: clockOfMinutes(Math.min(time + 59, 2 * HALF_DAY - 1)) },
  ]);
  return [...exact, ...(minutes % 60 === 0 ? withinTheHour : [])].find(isOnShow) ?? [filter];

  function isOnShow(filters: Filter[]): boolean {
    return shown.some(({ listing }) =>
      filters.every(
        (it) =>
          ATTRIBUTES[it.attribute].kinds.includes(listing.kind) && meets({ offer: listing }, it),
      ),
    );
  }
}

/**
 * The options that some words point at. In a question most conditions are what is asked, so only
 * `isDescribing` words count them all.
 */
export function pointersIn(terms: Term[], setting: Setting, isDescribing: boolean): OptionRef[] {
  const name = terms.find((term) => term.name)?.name;
  const target = targetIn(terms, setting, name?.kind);
  const positions = positionsIn(terms, setting);
  const isSpecific = !!name || positions.length > 0;
  const best =
    isSpecific ||
    (!isDescribing &&
      terms.some(({ airline }) => airline) &&
      !has(terms, "est", "which") &&
      !terms.some(({ text }) => /est$/.test(text)))
      ? undefined
      : adjectivesIn(terms).find(({ degree }) => degree === "est");
  const limits = limitsIn(terms, setting).filter((limit) =>
    isSpecific ? limit.attribute === "carrier" : isDescribing || best || identifies(limit, terms),
  );
  const airline = limits.find(
    ({ attribute, op, value }) =>
      attribute === "carrier" && op === "is" && [value].flat().length === 1,
  );
  const where = limits
    .filter((limit) => limit !== airline)
    .flatMap((limit) => asShown(limit, setting.context));
  const among =
    best && has(terms, "these") && terms.some((term) => term.number === 2 || isPair(term));
  const ref: OptionRef = {
    ...(name ? { ...target, kind: name.kind } : target),
    ...(airline && { kind: "flight", name: String(airline.value) }),
    ...(name && {
      name: terms
        .flatMap((term) => (term.name?.kind === name.kind ? term.name.words : []))
        .join(" "),
    }),
    ...(where.length > 0 && { where }),
    ...(best && { extreme: named(best, extremeSchema.options) }),
    ...(among && { among: [] }),
  };
  if (positions.length > 0 && !name) return positions.map((position) => ({ ...ref, position }));
  return ref.name || ref.where || ref.extreme ? [ref] : [];
}

/** The sides of "A or B", "from A to B" and "A than B". */
export function sidesIn(terms: Term[], setting: Setting): OptionRef[] {
  const sides: Term[][] = [[]];
  for (const [at, term] of terms.entries()) {
    const isLink = cued(term, "than", "or", "and") || term.text === ",";
    const opensAnew = cued(term, "the") && cued(terms[at - 1], "toward", "with");
    if (isLink || opensAnew) sides.push([]);
    if (!isLink || cued(term, "the", "this")) sides.at(-1)?.push(term);
  }
  const kind = kindIn(terms);
  return sides
    .flatMap((side) =>
      pointersIn(side, setting, false).filter((ref) => !ref.extreme || has(side, "the", "est")),
    )
    .map((ref) => (kind && !ref.kind ? { kind, ...ref } : ref));
}

/** "The Delta one" is an option, where "Delta" alone is a wish for that airline. */
export function isDefinite(terms: Term[], ref: OptionRef): boolean {
  if (
    ref.position ||
    terms.some(({ name, flightNumber }) => flightNumber ?? (name && !name.isVendor))
  )
    return true;
  if (isChinese(terms))
    return (
      has(terms, "the", "this") || ((has(terms, "take") || !!ref.extreme) && has(terms, "one"))
    );
  if (ref.extreme && cued(terms[0], "low:price") && !terms.some(({ ordinal }) => ordinal))
    return true;
  const describes = (term: Term | undefined): boolean =>
    ["value", "feature:", "low:", "high:", "carClass:", "dayPart:", "cabin:"].some((it) =>
      term?.cues.has(it),
    );
  // In "on the way back", "in the morning" and "the meeting" the article points at no option.
  return terms.some((term, at) => {
    if (cued(term, "this"))
      return describes(terms[at + 1]) && cued(terms[at + 2], "one", "kind:flight");
    if (!cued(term, "the")) return false;
    const [previous, next] = [terms[at - 1], terms[at + 1]];
    if (
      cued(term, "one", "which") ||
      cued(next, "one") ||
      /^(de|que|del|con)( |$)/.test(next?.text ?? "")
    )
      return true;
    if (next?.cues.has("dayPart:") && cued(previous, "toward")) return false;
    const isOfOption =
      !!next?.cues.has("kind:") &&
      (has(terms, "take", "fine") ||
        cued(terms[at + 2], "er") ||
        /^(that|que|with|con|de|at)( |$)/.test(terms[at + 2]?.text ?? ""));
    return (
      isOfOption ||
      (describes(next) && !next?.place) ||
      cued(next, "er", "est", "less", "low", "high", "good")
    );
  });
}
