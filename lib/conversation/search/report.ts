import { bagWishPhrase } from "@/lib/replies/extras-statements";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import {
  differencePhrase,
  partyPhrase,
  placePhrase,
  suppliersPhrase,
} from "@/lib/replies/vocabulary";
import { isGroupRate } from "@/lib/shopping/group-rate";
import { exceeds } from "@/lib/shopping/limit";
import type { Card, SearchResults } from "@/lib/shopping/search-results";
import { returnLegOf, stayOf, staysOf, visitsOf } from "@/lib/travel/itinerary";
import type { Money } from "@/lib/travel/money";
import { sameMoney, subtract, sum } from "@/lib/travel/money";
import type { HotelListing, Listing } from "@/lib/travel/offer";
import { lastSegmentOf, nameOf, nightlyOf } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { FlightPart, HotelPart, Plan } from "@/lib/travel/plan";
import { localDayOf } from "@/lib/travel/time";
import type { Point } from "@/lib/trip-check/distance";
import { isSameMetroArea } from "@/lib/trip-check/distance";
import { tellOfBags } from "../extras/tell-chosen";
import { reasonFor } from "../state/barred";
import { cardsOf, cheapestOf } from "../state/cards";
import { aboutPart } from "../state/part-names";
import { ASSUMED_CHILD_AGE, hotelSearch, limitIn } from "../state/searches";
import type { Turn } from "../turn/turn";
import { describeVariants } from "./describe-variants";
import { explainNoResults } from "./explain-no-results";
import { suggestWaysRound } from "./policy-taps";
import type { Refreshed } from "./refresh-results";

/** Says what each worker brought back, or why it brought nothing. */
export function report(turn: Turn, refreshed: Refreshed[]): void {
  for (const result of refreshed) {
    const { part, results, namedHotelResults } = result;
    if (namedHotelResults && part.kind === "hotel")
      turn.say(namedHotelMiss(turn, part, namedHotelResults));
    const cheapest = cheapestOf(results.cards);
    // Someone who has chosen needs to hear of their choice, and not of the rest again.
    if (cheapest && !tellOfBags(turn, part.id) && !isChoiceCarried(result))
      turn.say(...summary(turn, result, cheapest), priceMove(result, cheapest));
    reportTrouble(turn, result);
  }
  if (refreshed.some(({ results }) => results.cards.length > 0)) {
    turn.say(assumedAges(turn), budgetOutOfReach(turn));
  }
}

/** A card that the same turn added later must count in what the reply says is on show. */
export function restate(turn: Turn, was: Refreshed["results"], result: Refreshed): void {
  const cheapestBefore = cheapestOf(cardsOf(turn.conversation.state, result.part.id));
  const [old = [], fresh = []] = [was, result.results].map((results) => {
    const [cheapest, told] = [cheapestOf(results.cards), { ...result, results, cheapestBefore }];
    return cheapest && [summary(turn, told, cheapest)[0], priceMove(told, cheapest)];
  });
  for (const [at, statement] of old.entries()) if (statement) turn.reword(statement, fresh[at]);
}

/** What must be said after any refresh: no results, a silent supplier, a choice affected. */
export function reportTrouble(turn: Turn, { part, results, choice }: Refreshed): void {
  const about = aboutPart(turn.state.plan, part);
  if (results.isOutOfSearches) {
    const minutes = Math.ceil((turn.searchLimit?.renewsInSeconds ?? 0) / 60);
    if (turn.searchLimit) {
      turn.say(say("shop.searchLimit", { ...about, minutes }));
      turn.suggest(say("tap.retry"), { type: "retry_search" });
    } else {
      turn.say(say("shop.searchBudgetSpent", about));
    }
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  }
  if (results.emptiness) explainNoResults(turn, part);
  else if (results.failedSuppliers.length > 0) {
    const suppliers = suppliersPhrase(results.failedSuppliers);
    turn.say(say("shop.supplierFailed", { ...about, suppliers }));
    turn.suggest(say("tap.retry"), { type: "retry_search" });
  }
  if (!choice || choice.now?.id === choice.was.id) return;
  const { was, now } = choice;
  if (now) turn.say(carriedChoice(was.offer, now.offer));
  else if (results.cards.length > 0)
    turn.say(say("shop.choiceDropped", { name: nameOf(was.offer) }));
}

function isChoiceCarried({ choice }: Refreshed): boolean {
  return !!choice?.now && choice.now.id !== choice.was.id;
}

function carriedChoice(was: Listing, now: Listing): Statement {
  const facts = { name: nameOf(now), price: now.price.total, was: was.price.total };
  if (now.kind !== "hotel") return say("shop.choiceCarried", facts);
  const nights = { checkIn: { day: now.checkIn }, checkOut: { day: now.checkOut } };
  return say("shop.stayCarried", { ...facts, ...nights });
}

/** What a change of date or party did to the cheapest card, unless a choice carried over shows it. */
function priceMove({ cheapestBefore, choice }: Refreshed, { offer }: Card): Statement | false {
  if (!cheapestBefore || choice?.now || !isSameGround(cheapestBefore.offer, offer)) return false;
  const [was, now] = [cheapestBefore.offer.price.total, offer.price.total];
  const hasMoved = was.currency === now.currency && !sameMoney(was, now);
  return hasMoved && say("shop.lowestMoved", { difference: differencePhrase(was, now) });
}

/** The prices of another route or town are nothing to compare with. */
function isSameGround(a: Listing, b: Listing): boolean {
  const pointsOf = (listing: Listing): Point[] => {
    if (listing.kind === "hotel") return [listing.property.location];
    if (listing.kind === "car") return [listing.pickUp];
    return listing.slices.flatMap((slice) => [
      slice.segments[0].departure,
      lastSegmentOf(slice).arrival,
    ]);
  };
  const others = pointsOf(b);
  return pointsOf(a).every((point, at) => isSameMetroArea(point, others[at] ?? point));
}

function summary(turn: Turn, result: Refreshed, { offer }: Card): (Statement | undefined)[] {
  const { part, results } = result;
  if (results.variants) return describeVariants(results.variants, results.cards);
  const count = results.cards.length;
  const price = offer.price.total;
  if (offer.kind === "hotel")
    return part.kind === "hotel" ? hotelSummary(turn, part, offer, result) : [];
  if (offer.kind === "car") {
    const { pickUp, dropOff } = offer;
    const days = {
      pickUp: { day: localDayOf(pickUp.at) },
      dropOff: { day: localDayOf(dropOff.at) },
    };
    const isOneWay = dropOff.airport !== pickUp.airport;
    return [
      say("shop.cars", { count, airport: pickUp.airport, ...days, price }),
      isOneWay ? say("shop.carReturnedAt", { airport: dropOff.airport }) : undefined,
    ];
  }
  const route = part.kind === "flight" ? routePhrase(part) : undefined;
  return [
    route && say("shop.flights", { count, route, party: partyPhrase(turn.state.plan), price }),
    turn.state.plan.bags && say("extras.compared", { bags: bagWishPhrase(turn.state.plan.bags) }),
  ];
}

function routePhrase(flight: FlightPart): Statement | undefined {
  const { from, to, date } = flight.legs[0] ?? {};
  if (!from || !to || !date) return undefined;
  const cabin = say(`word.${flight.cabin ?? "economy"}`);
  const facts = { from, to, date: { day: date }, cabin };
  const back = returnLegOf(flight)?.date;
  if (back) return say("shop.roundTrip", { ...facts, returnDate: { day: back } });
  if (flight.legs.length === 1) return say("shop.oneWay", facts);
  const all = flight.legs.flatMap(({ from, to, date }) =>
    from && to && date ? say("shop.leg", { from, to, date: { day: date } }) : [],
  );
  return say("shop.multiCity", { legs: { all }, cabin });
}

function hotelSummary(
  turn: Turn,
  hotel: HotelPart,
  cheapest: HotelListing,
  { results, namedHotelResults }: Refreshed,
): (Statement | undefined)[] {
  const { plan, unknownHotel } = turn.state;
  const price = nightlyOf(cheapest);
  const facts = {
    count: results.cards.filter(({ offer }) => !isGroupRate(offer)).length || 1,
    checkIn: { day: cheapest.checkIn },
    checkOut: { day: cheapest.checkOut },
    price,
  };
  if (hotel.property && !namedHotelResults) {
    const limit = limitIn(turn.scope, hotel.maxNightly);
    return [
      say("shop.namedHotelRooms", { ...facts, name: hotel.property.name }),
      limit && exceeds(price, limit) ? say("shop.namedHotelOverLimit", { limit }) : undefined,
    ];
  }
  const landmark = hotel.property?.name ?? hotel.near;
  const { place } = stayOf(plan, hotel);
  const area = landmark
    ? say("shop.nearLandmark", { landmark })
    : say("shop.inPlace", { place: place ? placeOnTrip(plan, place) : "" });
  turn.update({ unknownHotel: undefined });
  return [
    say("shop.hotels", { ...facts, area }),
    unknownHotel ? say("shop.otherHotels", { name: unknownHotel }) : undefined,
  ];
}

/** A town in a country that no flight goes to could be a namesake, so its region is named. */
function placeOnTrip(plan: Plan, place: Place): Value {
  const countries = visitsOf(plan).flatMap(({ arrival, departure }) => [
    arrival.to,
    departure?.from,
  ]);
  const isAbroad =
    countries.length > 0 && countries.every((it) => it?.countryCode !== place.countryCode);
  return isAbroad && place.region
    ? say("shop.placeIn", { place, area: place.region })
    : placePhrase(place);
}

/** Unknown, full and out of policy are three different answers; this gives the last two. */
function namedHotelMiss(
  turn: Turn,
  hotel: HotelPart,
  { withheld: [withheld], emptiness, failedSuppliers }: SearchResults,
): Statement {
  const { plan, ruledOut } = turn.state;
  const { name = "", id = "" } = hotel.property ?? {};
  if (withheld) {
    suggestWaysRound(turn, "hotel", hotel.id);
    const reason = reasonFor(withheld.rule, turn.policy, plan, hotel.id);
    return say("shop.namedHotelOutOfPolicy", { name, reason });
  }
  if (emptiness?.why === "unverified" || failedSuppliers.length > 0) {
    return say("shop.namedHotelUnverified", { name });
  }
  if (ruledOut.includes(id)) return say("shop.willOfferOthers");
  const { checkIn = "", checkOut = "" } = stayOf(plan, hotel);
  return say("shop.namedHotelFull", {
    name,
    checkIn: { day: checkIn },
    checkOut: { day: checkOut },
  });
}

export function tellOfStaysWithNoNight(turn: Turn): void {
  const { state, scope } = turn;
  const empty = staysOf(state.plan).filter(({ part }) => !hotelSearch(state, part, scope));
  turn.say(...empty.map(({ place = "" }) => say("shop.noNightToStay", { place })));
}

function assumedAges({ state }: Turn): Statement | undefined {
  const count = state.plan.party?.childAges?.filter((age) => age === null).length;
  return count ? say("notice.assumedAges", { count, age: ASSUMED_CHILD_AGE }) : undefined;
}

function budgetOutOfReach(turn: Turn): Statement | undefined {
  const { searches, bundles } = turn.state;
  const lowest = Object.values(searches).flatMap(({ results }) => results.lowestTotal ?? []);
  // A bundle is offered only within the budget.
  const over = bundles?.length ? undefined : overBudget(turn, lowest);
  return over && say("shop.overBudgetAtBest", over);
}

export function overBudget(
  { scope, state }: Turn,
  amounts: Money[],
): { total: Money; excess: Money; budget: Money } | undefined {
  const budget = limitIn(scope, state.plan.budget);
  if (!budget || amounts.some(({ currency }) => currency !== budget.currency)) return undefined;
  const total = sum(amounts, budget.currency);
  return exceeds(total, budget) ? { total, budget, excess: subtract(total, budget) } : undefined;
}
