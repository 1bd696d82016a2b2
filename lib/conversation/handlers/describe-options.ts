import type { OptionRef, OptionTopic } from "@/lib/commands/command";
import { localTime } from "@/lib/itinerary/schedule-lines";
import { type Statement, say, type Value } from "@/lib/replies/statement";
import { durationPhrase, suppliersPhrase } from "@/lib/replies/vocabulary";
import { sortBy, travelMinutes } from "@/lib/shopping/ranking";
import { subtract } from "@/lib/travel/money";
import {
  type Amenity,
  type FlightListing,
  type Kind,
  type Listing,
  lastSegmentOf,
  nameOf,
  nightlyOf,
  type Terms,
} from "@/lib/travel/offer";
import { findPart } from "@/lib/travel/plan";
import { describeBundle, suggestBundle } from "../search/describe-bundles";
import { isPackageable } from "../search/refresh-bundles";
import { bundlesOnShow, chosenBundleOf } from "../state/bundles";
import { cardsOf, isAllChosen, openParts, selectedCards } from "../state/cards";
import { qualifierOf } from "../state/part-names";
import { cardsMeant, partInFocus } from "../state/references";
import { anchorOf } from "../state/searches";
import type { PartCard, State } from "../state/state";
import type { Handler } from "./outcome";
import { aside, doing } from "./outcome";

// Answers about options, from their own data or with "the supplier does not say".

const NOT_SAID = say("answer.notSaid");

/** The page shows this many cards of a part before "more". */
const FIRST_CARDS = 3;

export const askOptions: Handler<"ask_options"> = (state, { refs, topic, isComparison }) => {
  if (cardsOf(state).length === 0) return aside(say("answer.noOptions"));
  const cards = topic
    ? cardsAskedAbout(state, refs, topic)
    : cardsToDescribe(state, refs, isComparison);
  if (cards.length === 0) return aside(say("answer.noSuchOption"));
  const lines = cards.map((card) => [
    about(state, card, topic ? factsOn(state, card, topic) : overview(state, card)),
  ]);
  const focusIds = topic && cards.length > 1 ? state.focusIds : cards.map(({ id }) => id);
  return {
    state: { ...state, focusIds },
    say: [...lines, [isComparison && cheaperOf(state, cards)]],
    next: "resume",
  };
};

function cardsAskedAbout(state: State, [ref]: OptionRef[], { about }: OptionTopic): PartCard[] {
  const isOfHotel = about === "amenity" || about === "location";
  const kind = isOfHotel ? "hotel" : about === "bags" || about === "stops" ? "flight" : undefined;
  // Once all is chosen, "what if I cancel?" is about the whole trip.
  if (!kind && !ref && isAllChosen(state)) return selectedCards(state);
  return cardsMeant(state, ref ?? {}, (_, named = kind) => partInFocus(state, named)).slice(
    0,
    FIRST_CARDS,
  );
}

function cardsToDescribe(state: State, refs: OptionRef[], isComparison?: boolean): PartCard[] {
  const list = cardsOf(state, partInFocus(state));
  if (refs.length === 0 && !isComparison) return list.slice(0, FIRST_CARDS);
  const found = (refs.length > 0 ? refs : [{}]).map((ref) => cardsMeant(state, ref, partInFocus));
  if (found.some(({ length }) => length === 0)) return [];
  const cards = [...new Set(found.flat())].slice(0, FIRST_CARDS);
  return isComparison && cards.length < 2 ? list.slice(0, 2) : cards;
}

function cheaperOf(state: State, cards: PartCard[]): Statement | undefined {
  const [cheapest, next] = sortBy(cards, ({ offer }) => offer.price.total.minor);
  if (!cheapest || !next) return undefined;
  const amount = subtract(next.offer.price.total, cheapest.offer.price.total);
  const name = numbered(state, cheapest);
  return amount.minor > 0 ? say("answer.cheaperBy", { name, amount }) : say("answer.samePrice");
}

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

function about(state: State, card: PartCard, facts: Value[]): Statement {
  return say("answer.about", { name: numbered(state, card), facts: { each: facts } });
}

function numbered(state: State, { id, partId, offer }: PartCard): Statement {
  const position = cardsOf(state, partId).findIndex((card) => card.id === id) + 1;
  return say("answer.numbered", { position, name: nameOf(offer) });
}

const OVERVIEW_TOPICS: Record<Kind, OptionTopic[]> = {
  flight: [{ about: "price" }, { about: "stops" }, { about: "bags" }],
  hotel: [{ about: "price" }, { about: "location" }, { about: "amenity", amenity: "breakfast" }],
  car: [{ about: "price" }, { about: "payment" }],
};

function overview(state: State, card: PartCard): Value[] {
  const { offer } = card;
  return [
    ...traits(offer),
    ...OVERVIEW_TOPICS[offer.kind].flatMap((topic) => factsOn(state, card, topic)),
    cancellation(offer.terms),
  ].filter((fact) => fact !== NOT_SAID);
}

function traits(listing: Listing): Value[] {
  if (listing.kind === "flight") return listing.fareName ? [listing.fareName] : [];
  if (listing.kind === "hotel") {
    const { stars } = listing.property;
    return stars ? [say("answer.stars", { stars })] : [];
  }
  const { carClass, seats, automatic } = listing;
  return [
    carClass && say(`carClass.${carClass}`),
    seats === null ? null : say("answer.seats", { seats }),
    automatic === null ? null : say("answer.gearbox", { automatic: String(automatic) }),
  ].filter((trait) => trait !== null);
}

function factsOn(
  state: State,
  { partId, offer, distanceKm }: PartCard,
  topic: OptionTopic,
): Value[] {
  const { total, dueNow, dueLater } = offer.price;
  switch (topic.about) {
    case "amenity":
      return [amenity(offer, topic.amenity)];
    case "bags":
      return offer.kind === "flight" && offer.checkedBags !== null
        ? [say("answer.bags", { count: offer.checkedBags })]
        : [NOT_SAID];
    case "cancellation":
      return [cancellation(offer.terms)];
    case "price":
      return offer.kind === "hotel"
        ? [say("answer.priceNightly", { total, nightly: nightlyOf(offer) })]
        : [say("answer.price", { total })];
    case "payment":
      return [
        ...(dueNow.minor > 0 ? [say("answer.payNow", { dueNow })] : []),
        ...(dueLater.minor > 0 ? [say("answer.payLater", { dueLater })] : []),
      ];
    case "stops":
      return offer.kind === "flight" ? journey(offer) : [NOT_SAID];
    case "location": {
      const anchor = anchorOf(state.plan, findPart(state.plan, partId));
      if (offer.kind !== "hotel" || !anchor) return [NOT_SAID];
      const km = Math.round((distanceKm ?? 0) * 10) / 10;
      const from = anchor.isLandmark ? anchor : say("word.center", { place: anchor });
      return [offer.property.address ?? [], say("answer.distance", { km, anchor: from })].flat();
    }
    case "other":
      return [NOT_SAID];
  }
}

function journey(flight: FlightListing): Value[] {
  const legs = flight.slices.map((slice) => {
    const airports = slice.segments.slice(1).map(({ departure }) => departure.airport);
    return say("answer.leg", {
      from: slice.segments[0].departure.airport,
      departs: localTime(slice.segments[0].departure.at),
      to: lastSegmentOf(slice).arrival.airport,
      arrives: localTime(lastSegmentOf(slice).arrival.at),
      stops: say("answer.stops", { count: airports.length, airports: { all: airports } }),
    });
  });
  return [...legs, say("answer.duration", { duration: durationPhrase(travelMinutes(flight)) })];
}

function amenity(listing: Listing, wanted: Amenity): Statement {
  if (listing.kind !== "hotel") return NOT_SAID;
  if (wanted === "breakfast") {
    if (listing.breakfastIncluded === null) return NOT_SAID;
    return say(
      listing.breakfastIncluded ? "answer.breakfastIncluded" : "answer.breakfastNotIncluded",
    );
  }
  // A list of amenities says what a hotel has, never what it lacks.
  if (!listing.property.amenities.includes(wanted)) return NOT_SAID;
  return say("answer.hasAmenity", { amenity: say(`word.${wanted}`) });
}

function cancellation({ cancellation: terms }: Terms): Statement {
  switch (terms.kind) {
    case "free":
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
