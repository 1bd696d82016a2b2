import type { OptionRef } from "@/lib/commands/command";
import type { Attribute, Filter, Order } from "@/lib/travel/attribute";
import { factOf, orderFor } from "@/lib/travel/attributes/facts";
import { meetsAll } from "@/lib/travel/attributes/filters";
import { appliesTo, DAY_MINUTES } from "@/lib/travel/attributes/table";
import { toDecimal } from "@/lib/travel/money";
import type { Kind, Listing } from "@/lib/travel/offer";
import { kindSchema, nameOf, segmentsOf } from "@/lib/travel/offer";
import { slugOf } from "@/lib/travel/property-id";
import { clockOfMinutes } from "@/lib/travel/time";
import type { ReadingContext } from "../../intent/context";
import { limitsIn } from "../../options/limits";
import { cued, type Term } from "../../options/terms";
import type { Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import type { Evidence, Span } from "./evidence";

// Every way in which a message could be pointing at an option.

export type Pointer = Grounds & { ref: OptionRef; key: string; span?: Span };

const order = (attribute: Attribute, direction: Order["direction"], leg?: Order["leg"]): Order => ({
  attribute,
  direction,
  leg,
});
const bothWays = (attribute: Attribute, leg?: Order["leg"]): Order[] => [
  order(attribute, "asc", leg),
  order(attribute, "desc", leg),
];

const ORDERS = [
  ...(["price", "departure", "arrival", "stars", "seats"] as const).flatMap((it) => bothWays(it)),
  ...(["departure", "arrival"] as const).flatMap((it) => bothWays(it, "return")),
  ...(["duration", "stops", "layover", "distance", "airportDistance"] as const).map((it) =>
    order(it, "asc"),
  ),
];

export function ordersOf(kind: Kind): Order[] {
  return ORDERS.filter(({ attribute }) => appliesTo(attribute, kind));
}

/** A bigger class and more seats are the same wish, as are a lower total and a lower rate. */
export function orderKey({ attribute, direction, leg }: Order): string {
  const name = attribute.replace("carClass", "seats").replace(/nightly|daily|priceEach/, "price");
  return `${name} ${direction}${leg === "return" ? " back" : ""}`;
}

export function orderGrounds({ whole }: Evidence, it: Order): Grounds {
  const leg = it.leg ? by(whole, "about return") : {};
  return grounds(
    by(whole, `about ${it.attribute}`, `order ${orderKey({ ...it, leg: undefined })}`),
    leg,
  );
}

function cardsOf({ shown }: ReadingContext, kind: Kind): Listing[] {
  return shown.flatMap(({ listing }) => (listing.kind === kind ? listing : []));
}

export function kindsOnShow(context: ReadingContext): Kind[] {
  return kindSchema.options.filter((kind) => cardsOf(context, kind).length > 0);
}

function fits(listing: Listing, { name, where }: OptionRef): boolean {
  const isFlown =
    listing.kind === "flight" && segmentsOf(listing).some(({ carrier }) => carrier === name);
  const isNamed =
    !name || isFlown || slugOf(nameOf(listing)).includes(slugOf(name).replace(/^the-/, ""));
  return (
    isNamed &&
    (where ?? []).every(({ attribute }) => appliesTo(attribute, listing.kind)) &&
    meetsAll({ offer: listing }, where)
  );
}

/** The kind that a reference is to: the first that it fits, and of those one still to be chosen. */
export function kindMeant(
  context: ReadingContext,
  ref: OptionRef,
  asked: Attribute[] = [],
): Kind | undefined {
  const stated = ref.kind ?? context.plan.parts.find(({ id }) => id === ref.partId)?.kind;
  const fitting = kindsOnShow(context).filter(
    (kind) =>
      asked.every((it) => appliesTo(it, kind)) &&
      (!ref.extreme || orderFor(ref.extreme, kind)) &&
      cardsOf(context, kind).some((it) => fits(it, ref)),
  );
  const isOpen = (kind: Kind): boolean =>
    !context.shown.some((it) => it.isChosen && it.listing.kind === kind);
  const discussed = context.shown.find((it) => it.isDiscussed && !it.isChosen)?.listing.kind;
  return (
    stated ??
    fitting.find((it) => it === discussed) ??
    fitting.find(isOpen) ??
    fitting[0] ??
    kindsOnShow(context)[0]
  );
}

/** Two references have one key if they mean the same cards. */
export function refKey(context: ReadingContext, kind: Kind, ref: OptionRef): string {
  const { position, extreme, isPick, name, where = [] } = ref;
  const sorted = orderFor(extreme, kind);
  if (isPick) return "pick";
  if (extreme && !sorted) return "none";
  const numbers = cardsOf(context, kind).flatMap((it, at) => (fits(it, ref) ? at + 1 : []));
  if (sorted && numbers.length > 1)
    return `${orderKey(sorted)} ${where.map(({ attribute }) => attribute)}${name ?? ""}`.trim();
  const discussed = context.shown
    .filter((it) => it.listing.kind === kind)
    .findIndex((it) => it.isDiscussed && !it.isChosen);
  if (!position && !name && where.length === 0)
    return discussed < 0 ? "that" : `#${discussed + 1}#`;
  return `#${position ? (numbers.at(position > 0 ? position - 1 : position) ?? "") : numbers.join("#")}#`;
}

type Description = { ref: OptionRef; span: Span; sort: string };

const NEAR_MINUTES = 45;
const CLOCKS = [
  ["departure", undefined],
  ["arrival", undefined],
  ["departure", "return"],
] as const;

/** "Just before 11" is the card that leaves nearest to that. */
function byTime(term: Term, cards: Listing[]): Description[] {
  // In "the second one" the number is no hour.
  const hour = term.number && term.number <= 12 && !cued(term, "one") ? term.number : undefined;
  const minutes = term.time?.minutes ?? (hour && hour * 60);
  if (minutes === undefined) return [];
  const period = term.time && !term.time.isPlain ? DAY_MINUTES : DAY_MINUTES / 2;
  return cards.flatMap((offer) =>
    CLOCKS.flatMap(([attribute, leg]) => {
      const own = factOf({ offer }, attribute, leg);
      const gap = typeof own === "number" ? Math.abs((own % period) - (minutes % period)) : period;
      const where = [
        { attribute, op: "is" as const, value: clockOfMinutes(Number(own) % DAY_MINUTES), leg },
      ];
      const sort = `${attribute} ${leg} ${gap === 0 ? "exact" : "near"} ${!!term.time}`;
      return gap <= NEAR_MINUTES ? { ref: { where }, span: term, sort } : [];
    }),
  );
}

function byPrice(term: Term, cards: Listing[]): Description[] {
  const said = term.money ? Number(toDecimal(term.money)) : (term.number ?? 0);
  return cards.flatMap((offer) =>
    (["price", "nightly", "priceEach"] as const).flatMap((attribute) => {
      const minor = appliesTo(attribute, offer.kind) && factOf({ offer }, attribute);
      const value = { ...offer.price.total, minor: Number(minor) };
      const where = [{ attribute, op: "is" as const, value }];
      return minor && Math.abs(Number(toDecimal(value)) - said) < 1
        ? { ref: { where }, span: term, sort: "price" }
        : [];
    }),
  );
}

function descriptionsIn({ terms, context }: Evidence, kind: Kind): Description[] {
  const cards = cardsOf(context, kind);
  const where = (filter: Filter, span: Span): Description => ({
    ref: { where: [filter] },
    span,
    sort: filter.attribute,
  });
  // Term by term, so that no "not" elsewhere turns a description round.
  const featured = terms.flatMap((term, at) => {
    const words = terms.slice(terms[at - 1]?.number ? at - 1 : at, at + 1);
    const limits =
      term.time || term.money || term.airline ? [] : limitsIn(words, { context, said: terms });
    const filters = limits.map(
      ({ term: _, ...it }): Filter => (it.attribute === "stars" ? { ...it, op: "is" } : it),
    );
    return filters[0] ? { ref: { where: filters }, span: term, sort: filters[0].attribute } : [];
  });
  const valued = terms.flatMap((term): Description[] => {
    const { name, airline, place } = term;
    const called = airline ?? (name?.kind === kind ? name.words : undefined);
    if (called) return [{ ref: { name: called }, span: term, sort: "name" }];
    if (place)
      return (["via", "airport"] as const).map((attribute) =>
        where({ attribute, op: "is", value: [place.code] }, term),
      );
    return [...(kind === "flight" ? byTime(term, cards) : []), ...byPrice(term, cards)];
  });
  return [...valued, ...featured]
    .filter(({ ref }) => cards.some((it) => fits(it, ref)))
    .slice(0, 6);
}

function described(evidence: Evidence, kind: Kind): Omit<Pointer, "key">[] {
  const all = descriptionsIn(evidence, kind);
  const cards = cardsOf(evidence.context, kind);
  const pairs = all.flatMap((first, at) =>
    all
      .slice(at + 1)
      .flatMap((it) =>
        it.span === first.span || (it.ref.name && first.ref.name) ? [] : [[first, it]],
      ),
  );
  return [...all.map((it) => [it]), ...pairs].flatMap((parts) => {
    const where = parts.flatMap(({ ref }) => ref.where ?? []);
    const ref = {
      name: parts.find((it) => it.ref.name)?.ref.name,
      where: where.length > 0 ? where : undefined,
    };
    const meant = cards.filter((it) => fits(it, ref));
    const agreeing = all.filter((it) => meant.some((card) => fits(card, it.ref))).length;
    const why = parts.map(({ span, sort }) =>
      grounds(by(evidence.around(span), "card described"), given(`card by ${sort}`)),
    );
    const fit = given(
      `cards ${Math.min(meant.length, 3)} by ${parts.length}`,
      `descriptions unmet ${Math.min(all.length - agreeing, 2)}`,
    );
    return meant.length > 0 ? { ref, span: parts[0]?.span, ...grounds(...why, fit) } : [];
  });
}

function numbered({ terms, whole, around, context }: Evidence, kind: Kind): Omit<Pointer, "key">[] {
  const count = cardsOf(context, kind).length;
  const own = context.shown.filter((it) => it.listing.kind === kind);
  const chosen =
    own.findIndex((it) => it.isDiscussed) + 1 || own.findIndex((it) => it.isChosen) + 1;
  const said = terms.flatMap((term) => {
    const number = term.ordinal ?? term.number ?? 0;
    const readings = { top: number, bottom: -number, after: number + 1 };
    return Object.entries(readings).flatMap(([how, position]) =>
      Number.isInteger(number) && number >= 1 && Math.abs(position) <= count
        ? {
            ref: { position },
            span: term,
            ...grounds(
              by(around(term), "card numbered", `card of ${kind}`, `card from ${how}`),
              given(`card ordinal ${!!term.ordinal}`),
            ),
          }
        : [],
    );
  });
  const unsaid = {
    first: 1,
    second: 2,
    last: -1,
    "last but one": -2,
    next: chosen && chosen + 1,
    previous: chosen && chosen - 1,
  };
  const worded = Object.entries(unsaid).flatMap(([how, position]) =>
    position && position <= count ? { ref: { position }, ...by(whole, `card ${how}`) } : [],
  );
  return [...said.slice(0, 9), ...worded];
}

const known = new WeakMap<Evidence, Partial<Record<Kind, Pointer[]>>>();

/** By number or description. `superlativesIn` has the rest. */
export function pointersIn(evidence: Evidence, kind: Kind): Pointer[] {
  const byKind = known.get(evidence) ?? {};
  known.set(evidence, byKind);
  byKind[kind] ??= [...numbered(evidence, kind), ...described(evidence, kind)].map((it) =>
    keyed(evidence, kind, it),
  );
  return byKind[kind];
}

export function keyed({ context }: Evidence, kind: Kind, pointer: Omit<Pointer, "key">): Pointer {
  return { ...pointer, ref: { ...pointer.ref, kind }, key: refKey(context, kind, pointer.ref) };
}

/** Each order, alone and among the cards of one description: "the cheapest nonstop". */
export function superlativesIn(evidence: Evidence, kind: Kind): Pointer[] {
  const among = pointersIn(evidence, kind).filter(
    ({ ref, key }) => !ref.position && key.split("#").length > 3,
  );
  return ordersOf(kind).flatMap((extreme) => {
    const why = grounds(orderGrounds(evidence, extreme), by(evidence.whole, "superlative"));
    const narrowed = among.slice(0, 2).map((it) => ({
      ref: { ...it.ref, extreme },
      ...grounds(why, it, given("superlative among")),
    }));
    return [{ ref: { extreme }, ...why }, ...narrowed].map((it) => keyed(evidence, kind, it));
  });
}
