import { type Statement, say } from "@/lib/replies/statement";
import {
  aboutKind,
  differencePhrase,
  partyPhrase,
  placePhrase,
  suppliersPhrase,
} from "@/lib/replies/vocabulary";
import { isGroupRate } from "@/lib/shopping/group-rate";
import { exceeds } from "@/lib/shopping/limit";
import { sortBy } from "@/lib/shopping/ranking";
import type { Card, SearchResults } from "@/lib/shopping/search-results";
import { returnSliceOf, stayOf } from "@/lib/travel/itinerary";
import { type Money, sameMoney, subtract, sum } from "@/lib/travel/money";
import { type HotelListing, nameOf, nightlyOf } from "@/lib/travel/offer";
import type { FlightWish } from "@/lib/travel/request";
import { localDayOf } from "@/lib/travel/time";
import { reasonFor } from "../policy/barred";
import { suggestWaysRound } from "../policy/ways-round";
import { openKinds } from "../state";
import type { Turn } from "../turn/turn";
import { explainNoResults } from "./explain-empty";
import { ASSUMED_CHILD_AGE, limitIn } from "./orders";
import type { Refreshed } from "./refresh-results";

/** Says what each worker brought back, or why it brought nothing. */
export function report(turn: Turn, refreshed: Refreshed[]): void {
  for (const result of refreshed) {
    const { shelf, namedHotelResults } = result;
    if (namedHotelResults) turn.say(namedHotelMiss(turn, namedHotelResults));
    const [cheapest] = sortBy(shelf.cards, ({ offer }) => offer.price.total.minor);
    if (cheapest) turn.say(...summary(turn, result, cheapest), priceMove(result));
    reportTrouble(turn, result);
  }
  if (refreshed.some(({ shelf }) => shelf.cards.length > 0)) {
    turn.say(assumedAges(turn), budgetOutOfReach(turn));
  }
}

/** What must be said of any restocking: an empty shelf, a silent supplier, a choice affected. */
export function reportTrouble(turn: Turn, { kind, shelf, choice }: Refreshed): void {
  if (shelf.isOutOfSearches) {
    const minutes = Math.ceil((turn.searchAllowance?.renewsInSeconds ?? 0) / 60);
    if (turn.isOverSearchLimit) {
      turn.say(say("shop.searchLimit", { ...aboutKind(kind), minutes }));
      turn.suggest(say("tap.retry"), { type: "retry_search" });
    } else {
      turn.say(say("shop.searchBudgetSpent", aboutKind(kind)));
    }
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  }
  if (shelf.emptiness) explainNoResults(turn, kind, shelf);
  else if (shelf.failedSuppliers.length > 0) {
    turn.say(
      say("shop.supplierFailed", {
        ...aboutKind(kind),
        suppliers: suppliersPhrase(shelf.failedSuppliers),
      }),
    );
    turn.suggest(say("tap.retry"), { type: "retry_search" });
  }
  if (!choice || choice.now?.id === choice.was.id) return;
  const { was, now } = choice;
  const name = nameOf(was.offer);
  turn.say(
    now
      ? say("shop.choiceCarried", {
          name,
          price: now.offer.price.total,
          was: was.offer.price.total,
        })
      : shelf.cards.length > 0 && say("shop.choiceDropped", { name }),
  );
}

/** What a change of date or party did to the price, unless a choice carried over shows it. */
function priceMove({ shelf: { lowestTotal }, lowestBefore, choice }: Refreshed): Statement | false {
  if (!lowestTotal || !lowestBefore || choice?.now || sameMoney(lowestTotal, lowestBefore))
    return false;
  if (lowestTotal.currency !== lowestBefore.currency) return false;
  return say("shop.lowestMoved", { difference: differencePhrase(lowestBefore, lowestTotal) });
}

function summary(turn: Turn, result: Refreshed, { offer }: Card): (Statement | undefined)[] {
  const { request } = turn.state;
  const count = result.shelf.cards.length;
  if (offer.kind === "hotel") return hotelSummary(turn, offer, result);
  if (offer.kind === "car") {
    const { pickUp, dropOff, price } = offer;
    const days = {
      pickUp: { day: localDayOf(pickUp.at) },
      dropOff: { day: localDayOf(dropOff.at) },
    };
    return [say("shop.cars", { count, airport: pickUp.airport, ...days, price: price.total })];
  }
  const route = request.flight && routePhrase(request.flight);
  const party = partyPhrase(request);
  return [route && say("shop.flights", { count, route, party, price: offer.price.total })];
}

function routePhrase(flight: FlightWish): Statement | undefined {
  const { from, to, date } = flight.slices[0] ?? {};
  if (!from || !to || !date) return undefined;
  const facts = { from, to, date: { day: date }, cabin: say(`word.${flight.cabin ?? "economy"}`) };
  const back = returnSliceOf(flight)?.date;
  if (back) return say("shop.roundTrip", { ...facts, returnDate: { day: back } });
  if (flight.slices.length === 1) return say("shop.oneWay", facts);
  return say("shop.multiCity", {
    ...facts,
    places: { all: flight.slices.flatMap((s) => s.to ?? []) },
  });
}

function hotelSummary(
  { state, scope }: Turn,
  cheapest: HotelListing,
  { shelf, namedHotelResults }: Refreshed,
): (Statement | undefined)[] {
  const { request, namedHotel, unknownHotel } = state;
  const price = nightlyOf(cheapest);
  const facts = {
    count: shelf.cards.filter(({ offer }) => !isGroupRate(offer)).length || 1,
    checkIn: { day: cheapest.checkIn },
    checkOut: { day: cheapest.checkOut },
    price,
  };
  if (namedHotel && !namedHotelResults) {
    const limit = limitIn(scope, request.hotel?.maxNightly);
    return [
      say("shop.namedHotelRooms", { ...facts, name: namedHotel.property.name }),
      limit && exceeds(price, limit) ? say("shop.namedHotelOverLimit", { limit }) : undefined,
    ];
  }
  const landmark = namedHotel?.property.name ?? request.hotel?.near;
  const place = stayOf(request).place;
  const area = landmark
    ? say("shop.nearLandmark", { landmark })
    : say("shop.inPlace", { place: place ? placePhrase(place) : "" });
  state.unknownHotel = undefined;
  return [
    say("shop.hotels", { ...facts, area }),
    unknownHotel ? say("shop.otherHotels", { name: unknownHotel }) : undefined,
  ];
}

/** Unknown, full and out of policy are three different answers; this gives the last two. */
function namedHotelMiss(
  turn: Turn,
  { withheld: [withheld], emptiness, failedSuppliers }: SearchResults,
): Statement {
  const { request, landsOn, namedHotel, ruledOut } = turn.state;
  const name = namedHotel?.property.name ?? "";
  if (withheld) {
    suggestWaysRound(turn, "hotel");
    const reason = reasonFor(withheld.rule, turn.policy, turn.state);
    return say("shop.namedHotelOutOfPolicy", { name, reason });
  }
  if (emptiness?.why === "unverified" || failedSuppliers.length > 0) {
    return say("shop.namedHotelUnverified", { name });
  }
  if (ruledOut.includes(namedHotel?.property.id ?? "")) return say("shop.willOfferOthers");
  const { checkIn = "", checkOut = "" } = stayOf(request, landsOn);
  return say("shop.namedHotelFull", {
    name,
    checkIn: { day: checkIn },
    checkOut: { day: checkOut },
  });
}

function assumedAges({ state }: Turn): Statement | undefined {
  const count = state.request.party?.childAges?.filter((age) => age === null).length;
  return count ? say("notice.assumedAges", { count, age: ASSUMED_CHILD_AGE }) : undefined;
}

function budgetOutOfReach(turn: Turn): Statement | undefined {
  const { state } = turn;
  const lowest = openKinds(state).flatMap((kind) => state.aisles[kind]?.shelf.lowestTotal ?? []);
  // A bundle is offered only within the budget.
  const over = state.bundles?.length ? undefined : overBudget(turn, lowest);
  return over && say("shop.overBudgetAtBest", over);
}

export function overBudget(
  { scope, state }: Turn,
  amounts: Money[],
): { total: Money; excess: Money; budget: Money } | undefined {
  const budget = limitIn(scope, state.request.budget);
  if (!budget || amounts.some(({ currency }) => currency !== budget.currency)) return undefined;
  const total = sum(amounts, budget.currency);
  return exceeds(total, budget) ? { total, budget, excess: subtract(total, budget) } : undefined;
}
