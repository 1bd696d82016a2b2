import { type Statement, say } from "@/lib/replies/statement";
import type { Place } from "@/lib/travel/place";
import type { TripRequest } from "@/lib/travel/request";
import type { Question } from "@/lib/understanding/reading";
import { cardsOf } from "../state";
import type { Turn } from "../turn/turn";
import { type ChipFact, chipFacts } from "./chips";
import { limitIn } from "./orders";

// Beyond this many, it is another trip rather than a change to this one.
const MAX_CHANGES_LISTED = 4;

/** Takes on a new request, and says what changed and what of it cannot be met. */
export function changeRequest(turn: Turn, request: TripRequest, questions: Question[]): void {
  const { state, formatter } = turn;
  const before = state.request;
  const was = chipFacts(before, state.landsOn);
  if (!sameFlights(before, request)) state.landsOn = undefined;
  const now = chipFacts(request, state.landsOn);
  const textOf = (facts: ChipFact[], id: ChipFact["id"]): string | undefined => {
    const fact = facts.find((candidate) => candidate.id === id);
    return fact && formatter.write(fact.value);
  };
  const changed = now.filter(({ id }) => textOf(was, id) !== textOf(now, id));
  const removed = was.filter(({ id }) => textOf(now, id) === undefined);

  state.request = request;
  state.questions = questions;
  // The talk has moved on from the card in focus to the list that this change brings.
  if (changed.length + removed.length > 0) state.focusIds = [];
  state.changedChips = was.length > 0 ? changed.map(({ id }) => id) : [];

  const changes = [
    ...changed.map(({ id, value }) => say("notice.change", { label: say(`chip.${id}`), value })),
    ...removed.map(({ id }) => say("notice.changeRemoved", { label: say(`chip.${id}`) })),
  ];
  const isFollowUp = cardsOf(state).length > 0 && changes.length <= MAX_CHANGES_LISTED;
  if (isFollowUp && changes.length > 0) {
    turn.say(say("notice.changed", { changes: { each: changes } }));
  }
  const known = caveats(turn, before).map(formatter.write);
  turn.say(...caveats(turn, request).filter((caveat) => !known.includes(formatter.write(caveat))));
}

function sameFlights(a: TripRequest, b: TripRequest): boolean {
  const outline = ({ flight }: TripRequest): string | undefined =>
    flight?.slices.map(({ from, to, date }) => [from?.code, to?.code, date]).join();
  return outline(a) === outline(b);
}

/** What a traveler should know about how a request will be treated. Each is said once. */
function caveats({ scope }: Turn, { flight, hotel, budget }: TripRequest): Statement[] {
  const { currency } = scope;
  const flown = flight?.slices.flatMap(({ from, to }) => [from, to]) ?? [];
  const places = [...flown, hotel?.place].filter((place) => place !== undefined);
  const distinct = places.filter(
    (place, i) => places.findIndex((p) => p.name === place.name) === i,
  );
  const limits = [budget, flight?.maxTotal, hotel?.maxNightly].filter((limit) => !!limit);
  return [
    ...distinct.flatMap((place) => placeCaveats(place, flown.includes(place))),
    ...limits
      .filter((limit) => limit.currency !== currency)
      .map((limit) => {
        const converted = limitIn(scope, limit);
        return converted
          ? say("notice.limitConverted", { limit, converted })
          : say("notice.noExchangeRate", { currency, limit });
      }),
  ];
}

function placeCaveats(place: Place, isFlown: boolean): Statement[] {
  const { standsFor, airport, code } = place;
  if (standsFor) return [say("notice.gateway", { area: standsFor, place })];
  if (!airport || !isFlown) return [];
  const km = Math.round(airport.distanceKm);
  return [say("notice.nearestAirport", { place, airport: airport.name, code, km })];
}
