import type { ChipId } from "@/lib/commands/action";
import { digestOf } from "@/lib/platform/digest";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { legsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import type { Part, Plan } from "@/lib/travel/plan";
import { findPart, partsOfKind } from "@/lib/travel/plan";
import type { ChipFact } from "../state/chips";
import { chipFacts, chipKey, chipLabel, isShownByLeg } from "../state/chips";
import { qualified, qualifierOf, routeOfLeg } from "../state/part-names";
import { limitIn } from "../state/searches";
import type { Turn } from "../turn/turn";

type ChipChanges = { changed: ChipFact[]; removed: ChipFact[] };

function chipChanges({ formatter: { write } }: Turn, before: Plan, plan: Plan): ChipChanges {
  const [was, now] = [chipFacts(before), chipFacts(plan)];
  const textsOf = (facts: ChipFact[]): Map<string, string> =>
    new Map(facts.map((fact) => [chipKey(fact), write(fact.value)]));
  const [old, current] = [textsOf(was), textsOf(now)];
  const changed = now.filter((fact) => old.get(chipKey(fact)) !== current.get(chipKey(fact)));
  const removed = was.filter((fact) => !current.has(chipKey(fact)));
  return { changed, removed };
}

/** Says how the plan differs from `before`, and what of it cannot be met. */
export function describeChanges(turn: Turn, before: Plan): void {
  const { plan } = turn.state;
  const { write } = turn.formatter;
  const { changed, removed } = chipChanges(turn, before, plan);
  const isFirst = chipFacts(before).length === 0;
  // The talk has moved on from the card in focus to the list that this change brings.
  if (changed.length + removed.length > 0) turn.update({ focusIds: [] });
  turn.update({ changedChips: isFirst ? [] : changed.map(chipKey) });
  const changes = isFirst ? [] : changesBetween(turn, before, plan);
  if (changes.length > 0) turn.say(say("notice.changed", { changes: { each: changes } }));
  const known = caveats(turn, before).map(write);
  turn.say(...caveats(turn, plan).filter((caveat) => !known.includes(write(caveat))));
}

/** Marks in the trip panel what the turn has changed since it said so. */
export function markChangedChips(turn: Turn, before: Plan): void {
  const { plan, changedChips } = turn.state;
  const { changed } = chipChanges(turn, before, plan);
  turn.update({ changedChips: [...changedChips, ...changed.map(chipKey)] });
}

/** Each difference between two plans: "Depart → Friday". */
export function changesBetween(turn: Turn, before: Plan, plan: Plan): Statement[] {
  const { changed, removed } = chipChanges(turn, before, plan);
  const isDetail = ({ id, group, partId }: ChipFact): boolean =>
    id !== group &&
    id !== "leg" &&
    (!partId ||
      (!isRerouted(partId, id) && !!findPart(before, partId) && !!findPart(plan, partId)));
  const isRerouted = (partId: string, id: ChipId): boolean =>
    ROUTE_CHIPS.includes(id) && hasNewShape(findPart(before, partId), findPart(plan, partId));
  // A part that is told from its fellows by its town is named by the town that it leaves.
  const labelOf = (fact: ChipFact): Value => {
    const part = findPart(before, fact.partId);
    const isMoved = part && PLACE_CHIPS.includes(fact.id) && qualifierOf(plan, part);
    return isMoved ? nameIn(before, part) : chipLabel(plan, fact);
  };
  return [
    ...partChanges(before, plan),
    ...changed.filter(isDetail).map((fact) =>
      say("notice.change", {
        label: fact.filter ? say("chip.filter") : labelOf(fact),
        value: fact.value,
      }),
    ),
    ...removed
      .filter(isDetail)
      .map((fact) => say("notice.changeRemoved", { label: chipLabel(before, fact) })),
  ];
}

const PLACE_CHIPS: ChipId[] = ["hotelPlace", "carPlace"];
const ROUTE_CHIPS: ChipId[] = ["from", "to", "departDate", "returnDate", "times", "flightNumbers"];

/** Its legs cannot be compared one by one, so the whole route is told instead. */
function hasNewShape(was: Part | undefined, now: Part | undefined): boolean {
  if (was?.kind !== "flight" || now?.kind !== "flight") return false;
  const [wasByLeg, isByLeg] = [isShownByLeg(was), isShownByLeg(now)];
  return wasByLeg !== isByLeg || (isByLeg && was.legs.length !== now.legs.length);
}

function nameIn(plan: Plan, part: Part): Value {
  return qualified(say(`chip.${part.kind}`), plan, part);
}

function partChanges(before: Plan, plan: Plan): Statement[] {
  const added = plan.parts.filter(({ id }) => !findPart(before, id));
  const dropped = before.parts.filter(({ id }) => !findPart(plan, id));
  const rerouted = partsOfKind(plan, "flight").filter((part) =>
    hasNewShape(findPart(before, part.id), part),
  );
  return [
    ...added.map((part) => say("notice.changeAdded", { label: nameIn(plan, part) })),
    ...dropped.map((part) => say("notice.changeRemoved", { label: nameIn(before, part) })),
    ...rerouted.map((part) => {
      const all = part.legs.flatMap((leg) => routeOfLeg(leg) ?? []);
      return say("notice.change", { label: nameIn(plan, part), value: { all } });
    }),
  ];
}

/** What a traveler should know about how a plan will be treated. Each is said once. */
function caveats({ scope }: Turn, plan: Plan): Statement[] {
  const { currency } = scope;
  const flown = legsOf(plan).flatMap(({ from, to }) => [from, to]);
  const stays = partsOfKind(plan, "hotel");
  const places = [...flown, ...stays.map(({ place }) => place)].filter(
    (place) => place !== undefined,
  );
  const distinct = places.filter(
    (place, i) => places.findIndex((p) => p.name === place.name) === i,
  );
  const limits = [
    plan.budget,
    ...partsOfKind(plan, "flight").map(({ maxTotal }) => maxTotal),
    ...stays.map(({ maxNightly }) => maxNightly),
  ].filter((limit) => !!limit);
  const foreign = new Map(
    limits.filter((it) => it.currency !== currency).map((it) => [digestOf(it), it]),
  );
  return [
    ...distinct.flatMap((place) => placeCaveats(place, flown.includes(place))),
    ...[...foreign.values()].map((limit) => {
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
