import type { CommandOf, OptionRef } from "@/lib/commands/command";
import { digestOf } from "@/lib/platform/digest";
import { NOT_SAID, superlative } from "@/lib/replies/attribute-words";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { durationPhrase, suppliersPhrase } from "@/lib/replies/vocabulary";
import { sortBy } from "@/lib/shopping/ranking";
import type { Attribute, Order, WhichLeg } from "@/lib/travel/attribute";
import { factOf, orderFor } from "@/lib/travel/attributes/facts";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { distanceKm } from "@/lib/travel/geo";
import { placeOfPart } from "@/lib/travel/itinerary";
import { divide, subtract, sum } from "@/lib/travel/money";
import type { Kind } from "@/lib/travel/offer";
import { headCount } from "@/lib/travel/party";
import type { Landmark } from "@/lib/travel/place";
import { findLandmark, isWithinReach } from "@/lib/travel/places/landmarks";
import { findPart } from "@/lib/travel/plan";
import { chosenTotals } from "../checkout/trip-budget";
import { describeBundle, suggestBundle } from "../search/describe-bundles";
import { isPackageable } from "../search/refresh-bundles";
import { seekDescribed } from "../search/seek-described";
import { bundlesOnShow, chosenBundleOf } from "../state/bundles";
import type { Viewpoint } from "../state/card-words";
import { choiceTap, differing, factsOf, numbered } from "../state/card-words";
import {
  cardsOf,
  cheapestOf,
  isAllChosen,
  openParts,
  selectedCards,
  unchosenParts,
} from "../state/cards";
import { qualifierOf } from "../state/part-names";
import { isBooked } from "../state/phase";
import { cardsMeant, kindsFitting, partInFocus, partMeant } from "../state/references";
import { assumedParty } from "../state/searches";
import type { PartCard, State } from "../state/state";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";
import { aside, doing } from "./outcome";

// Answers about options, from their own data or with "the supplier does not say".

/** The page shows this many cards of a part before "more". */
const FIRST_CARDS = 3;

const OVERVIEW: Record<Kind, Attribute[]> = {
  flight: ["price", "departure", "arrival", "stops", "fareFamily", "bags", "cancellation"],
  hotel: ["stars", "price", "nightly", "distance", "breakfast", "amenities", "cancellation"],
  car: ["carClass", "seats", "automatic", "price", "unlimitedMileage", "cancellation"],
};
const COMPARED: Record<Kind, Attribute[]> = {
  flight: ["departure", "duration", "stops", "cabin", "fareFamily", "bags", "cancellation"],
  hotel: ["stars", "distance", "breakfast", "amenities", "cancellation"],
  car: ["carClass", "seats", "automatic", "unlimitedMileage", "cancellation"],
};

type Asked = CommandOf<"ask_options">;

/** Beside edits, it is answered of what they find. */
export const askOptions: Handler<"ask_options"> = (state, command, { isEdited }) => {
  const work = (turn: Turn): Promise<void> => answer(turn, command);
  if (isEdited) return { closing: async (turn) => void (await work(turn)) };
  return cardsOf(state).length === 0 ? aside(say("answer.noOptions")) : doing("resume", work);
};

async function answer(turn: Turn, asked: Asked): Promise<void> {
  const refs = (asked.refs.length > 0 ? asked.refs : [{}]).map((ref) => ofKindAsked(ref, asked));
  const before = turn.state;
  const landmark = asked.landmark ? landmarkNamed(before, asked.landmark) : undefined;
  if (asked.landmark && !landmark)
    return turn.say(say("notice.unknownLandmark", { said: asked.landmark }));
  // A comparison is of the cards that the traveler is looking at.
  const [sought] = landmark || asked.isComparison ? [] : refs;
  if (sought) await seekDescribed(turn, sought, partInFocus);

  const state = landmark ? measuredFrom(landmark, turn.state) : turn.state;
  const view = { leg: asked.leg, landmark };
  const cards = cardsAskedAbout(state, refs, asked);
  const [card] = cards;
  const [ref = {}] = refs;
  if (!card) return turn.say(say(ref.where ? "answer.noneLikeThat" : "answer.noSuchOption"));
  if (cards.length <= FIRST_CARDS) turn.update({ focusIds: cards.map(({ id }) => id) });

  const order = refs.length === 1 ? orderFor(ref.extreme, card.offer.kind) : undefined;
  if (asked.isComparison && cards.length > 1) {
    turn.update({ comparedIds: cards.map(({ id }) => id) });
    for (const paragraph of comparison(state, cards, asked, view)) turn.say(paragraph);
  } else if (order) {
    const lineOf = (one: PartCard): Statement => {
      const attributes = new Set([order.attribute, ...(asked.attributes ?? []), "price" as const]);
      return about(
        state,
        [one],
        factsOf(state, one, [...attributes], { ...view, leg: legOf(order) }),
      );
    };
    const [runnerUp] = cardsMeant(before, ref, partInFocus);
    const isNew = runnerUp && !cardsOf(before).some(({ id }) => id === card.id);
    turn.say(
      say("answer.best", { superlative: superlative(order), answer: lineOf(card) }),
      isNew && say("answer.bestBefore", { answer: lineOf(runnerUp) }),
    );
    if (!isBooked(state) && !selectedCards(state).includes(card))
      turn.suggest(...choiceTap(state, card));
  } else {
    const attributes = asked.attributes ?? ref.where?.map(({ attribute }) => attribute);
    for (const line of facts(state, cards, attributes, view)) turn.say(line);
    // A package has a price of its own, which the review gives.
    if (!chosenBundleOf(state)) turn.say(totalOf(cards, attributes));
  }
}

const SUMMED = { price: "total", dueNow: "dueNow", dueLater: "dueLater" } as const;

/** What cards of different parts come to, in each amount that was asked for. */
function totalOf(cards: PartCard[], attributes: Attribute[] = []): Statement | undefined {
  const currency = cards[1]?.offer.price.total.currency;
  if (!currency || new Set(cards.map(({ partId }) => partId)).size < cards.length) return undefined;
  const each = (["price", "dueNow", "dueLater"] as const)
    .filter((attribute) => attributes.includes(attribute))
    .map((attribute) => {
      const amounts = cards.map(({ offer }) => offer.price[SUMMED[attribute]]);
      return say(`fact.${attribute}`, { value: sum(amounts, currency) });
    });
  return each.length > 0 ? say("answer.together", { facts: { each } }) : undefined;
}

function legOf({ attribute, leg }: Order): WhichLeg | undefined {
  return leg ?? (ATTRIBUTES[attribute].unit === "clock" ? "outbound" : undefined);
}

/** A question about a pool is about a hotel, whatever was talked of last. */
function ofKindAsked(ref: OptionRef, { attributes }: Asked): OptionRef {
  const [kind, other] = kindsFitting(ref, attributes);
  return ref.kind || ref.partId || ref.name || other || !kind ? ref : { ...ref, kind };
}

function landmarkNamed(state: State, name: string): Landmark | undefined {
  const stay = findPart(state.plan, partInFocus(state, "hotel"));
  const town = stay && placeOfPart(state.plan, stay);
  const landmark = findLandmark(name, town)?.landmark;
  return landmark && town && isWithinReach(landmark, town) ? landmark : undefined;
}

function measuredFrom({ location }: Landmark, state: State): State {
  const measured = (card: PartCard): PartCard =>
    card.offer.kind === "hotel"
      ? { ...card, distanceKm: distanceKm(location, card.offer.property.location) }
      : card;
  const searches = Object.entries(state.searches).map(([id, search]) => [
    id,
    { ...search, results: { ...search.results, cards: search.results.cards.map(measured) } },
  ]);
  return { ...state, searches: Object.fromEntries(searches) };
}

function cardsAskedAbout(state: State, refs: OptionRef[], asked: Asked): PartCard[] {
  const [first = {}] = refs;
  const isBare = Object.keys(first).length === 0;
  // Once all is chosen, "what if I cancel?" is about the whole trip.
  if (isBare && asked.attributes && !asked.isComparison && isAllChosen(state))
    return selectedCards(state);
  const list = cardsOf(state, partMeant(state, first, partInFocus));
  if (asked.refs.length === 0 && !asked.attributes && !asked.isComparison)
    return list.slice(0, FIRST_CARDS);
  const found = refs.map((ref) => cardsMeant(state, ref, partInFocus));
  if (found.some(({ length }) => length === 0)) return [];
  // "The JetBlue" beside another option is the first of that airline's.
  const cards = [...new Set(found.flatMap((each) => (refs.length > 1 ? each.slice(0, 1) : each)))];
  if (!asked.isComparison)
    return asked.attributes || first.where ? cards : cards.slice(0, FIRST_CARDS);
  if (cards.length > 1 && !first.name)
    return cards.slice(0, cards.length === list.length ? 2 : FIRST_CARDS);
  if (refs.length > 1 && cards.length > 1) return cards;
  const [card] = cards;
  const other = cheapestOf(list.filter((it) => it !== card));
  return [card, other].filter((it) => it !== undefined);
}

function about(state: State, cards: PartCard[], facts: Value): Statement {
  const all = cards.map((card) => numbered(state, card));
  return say("answer.about", { name: { all }, facts });
}

/** Cards with the same answer share a line, and what is known comes first. */
function facts(
  state: State,
  cards: PartCard[],
  attributes: Attribute[] | undefined,
  view: Viewpoint,
): Statement[] {
  const answerOf = (card: PartCard): Value =>
    factsOf(state, card, attributes ?? OVERVIEW[card.offer.kind], view);
  const answers = new Map(cards.map(answerOf).map((answer) => [digestOf(answer), answer]));
  const lines = [...answers].map(([digest, answer]) => {
    return { answer, group: cards.filter((card) => digestOf(answerOf(card)) === digest) };
  });
  return sortBy(lines, ({ answer }) => Number(answer === NOT_SAID)).map(({ group, answer }) => {
    const isWholeList = group.length === cardsOf(state, group[0]?.partId).length;
    return isWholeList && group.length > 2
      ? say("answer.aboutAll", { facts: answer })
      : about(state, group, answer);
  });
}

/** The gap in price, and then only what differs. */
function comparison(state: State, cards: PartCard[], asked: Asked, view: Viewpoint): Statement[] {
  const [cheapest, ...dearer] = sortBy(cards, ({ offer }) => offer.price.total.minor);
  if (!cheapest) return [];
  const name = numbered(state, cheapest);
  const gaps = dearer.map((card) => {
    const amount = subtract(card.offer.price.total, cheapest.offer.price.total);
    const other = numbered(state, card);
    return amount.minor > 0
      ? say("answer.cheaperBy", { name, amount, other })
      : say("answer.samePrice", { name, other });
  });
  const attributes = asked.attributes?.filter((it) => it !== "price");
  const told = attributes ?? differing(cards, COMPARED[cheapest.offer.kind]);
  const lines =
    told.length > 0
      ? cards.map((card) => about(state, [card], factsOf(state, card, told, view)))
      : [];
  return attributes?.length
    ? [...timeGap(state, cards, asked), ...lines, ...gaps]
    : [...gaps, ...lines];
}

function timeGap(state: State, cards: PartCard[], { attributes, leg }: Asked): Statement[] {
  const minutes = (card: PartCard): number => Number(factOf(card, "duration", leg));
  const [faster, slower] = sortBy(cards, minutes);
  if (!attributes?.includes("duration") || !faster || !slower) return [];
  const gap = minutes(slower) - minutes(faster);
  const name = numbered(state, faster);
  return gap > 0 ? [say("answer.fasterBy", { name, duration: durationPhrase(gap) })] : [];
}

/** A part that is still to be chosen counts at its cheapest card. */
export const askTotal: Handler<"ask_total"> = (state, { atLowest }) => {
  const parts = atLowest ? openParts(state) : unchosenParts(state);
  const open = parts.flatMap(({ id }) => cheapestOf(cardsOf(state, id)) ?? []);
  const chosen = atLowest ? [] : chosenTotals(state);
  const amounts = [...chosen, ...open.map(({ offer }) => offer.price.total)];
  const currency = amounts[0]?.currency;
  if (!currency) return aside(say("answer.noOptions"));
  const total = sum(amounts, currency);
  const party = assumedParty(state.plan);
  const count = party ? headCount(party) - party.lapInfants : 1;
  const things = { all: open.map(({ offer }) => say("word.aProduct", { kind: offer.kind })) };
  return aside(
    chosen.length > 0 && say("answer.total", { total: sum(chosen, currency) }),
    open.length > 0 && say("answer.totalAtLeast", { total, things }),
    count > 1 && say("answer.totalEach", { count, each: divide(total, count) }),
  );
};

/** Cheapest is only ever the cheapest that we can see. */
export const askLowest: Handler<"ask_lowest"> = (state) => {
  if (cardsOf(state).length === 0) return aside(say("answer.noOptions"));
  const lines = openParts(state).map((part) => {
    const { lowestTotal: price, failedSuppliers = [] } = state.searches[part.id]?.results ?? {};
    const lowest = price && say("answer.lowest", { kind: part.kind, price });
    const qualifier = qualifierOf(state.plan, part);
    return [
      lowest && qualifier ? say("ask.aboutPart", { qualifier, question: lowest }) : lowest,
      failedSuppliers.length > 0 &&
        say("answer.lowestMissing", { suppliers: suppliersPhrase(failedSuppliers) }),
    ];
  });
  return { say: [...lines, [say("answer.lowestCaveat")]], next: "resume" };
};

export const askBundles: Handler<"ask_bundles"> = (state, { bundleId }) =>
  doing("review", (turn) => {
    const bundles = bundlesOnShow(state).filter(({ id }) => id === (bundleId ?? id));
    if (bundles.length === 0)
      turn.say(say(isPackageable(state) ? "bundle.none" : "bundle.needsBoth"));
    for (const bundle of bundles) {
      turn.say(...describeBundle(state, bundle, "is"));
      if (bundle.id !== chosenBundleOf(state)?.id) suggestBundle(turn, bundle);
    }
  });
