import { localTime } from "@/lib/itinerary/schedule-lines";
import { type Statement, say, type Value } from "@/lib/replies/statement";
import { durationPhrase, suppliersPhrase } from "@/lib/replies/vocabulary";
import { sortBy, travelMinutes } from "@/lib/shopping/ranking";
import type { Card } from "@/lib/shopping/search-results";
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
import type { OptionTopic } from "@/lib/understanding/reading";
import { anchorOf } from "../planning/orders";
import { cardsOf, openKinds, type State } from "../state";
import type { Turn } from "../turn/turn";

// Answers about options, from their own data or with "the supplier does not say".

const NOT_SAID = say("answer.notSaid");

export function answerAbout(turn: Turn, cards: Card[], topic: OptionTopic): void {
  for (const card of cards) turn.say(about(turn.state, card, factsOn(turn.state, card, topic)));
}

export function describe(turn: Turn, cards: Card[]): void {
  const { state } = turn;
  for (const card of cards) turn.say(about(state, card, overview(state, card)));
}

export function compare(turn: Turn, cards: Card[]): void {
  describe(turn, cards);
  const [cheapest, next] = sortBy(cards, ({ offer }) => offer.price.total.minor);
  if (!cheapest || !next) return;
  const amount = subtract(next.offer.price.total, cheapest.offer.price.total);
  const name = numbered(turn.state, cheapest);
  turn.say(amount.minor > 0 ? say("answer.cheaperBy", { name, amount }) : say("answer.samePrice"));
}

/** Cheapest is only ever the cheapest that we can see. */
export function answerIsCheapest(turn: Turn): void {
  const { state } = turn;
  for (const kind of openKinds(state)) {
    const { lowestTotal: price, failedSuppliers = [] } = state.aisles[kind]?.shelf ?? {};
    turn.say(
      price && say("answer.lowest", { kind, price }),
      failedSuppliers.length > 0 &&
        say("answer.lowestMissing", { suppliers: suppliersPhrase(failedSuppliers) }),
    );
  }
  turn.say(say("answer.lowestCaveat"));
}

function about(state: State, card: Card, facts: Value[]): Statement {
  return say("answer.about", { name: numbered(state, card), facts: { each: facts } });
}

function numbered(state: State, { id, offer }: Card): Statement {
  const position = cardsOf(state, offer.kind).findIndex((card) => card.id === id) + 1;
  return say("answer.numbered", { position, name: nameOf(offer) });
}

const OVERVIEW_TOPICS: Record<Kind, OptionTopic[]> = {
  flight: [{ about: "price" }, { about: "stops" }, { about: "bags" }],
  hotel: [{ about: "price" }, { about: "location" }, { about: "amenity", amenity: "breakfast" }],
  car: [{ about: "price" }, { about: "payment" }],
};

function overview(state: State, card: Card): Value[] {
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

function factsOn(state: State, { offer, distanceKm }: Card, topic: OptionTopic): Value[] {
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
      const anchor = anchorOf(state);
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
