import type { About } from "@/lib/policy/exceptions/summary";
import type { Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { kindSchema } from "@/lib/travel/offer";
import type { Part } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import { choiceOverBudget } from "../checkout/trip-budget";
import { cardsOf, partsNamed } from "../state/cards";
import { qualified } from "../state/part-names";
import { isBooked } from "../state/phase";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";

/** What the policy is in the way of: one part, or the trip's total. */
export type Obstacle = { about: About; partId?: string };

/** Of the kind or part that is named, or else of whatever blocks the trip outright. */
export async function obstaclesTo(turn: Turn, named: Partial<Obstacle>): Promise<Obstacle[]> {
  const { state } = turn;
  if (isBooked(state)) return [];
  const isOfTrip = named.about
    ? named.about === "trip"
    : !named.partId && (await choiceOverBudget(turn));
  if (isOfTrip) return [{ about: "trip" }];
  const parts = partsNamed(state, {
    partId: named.partId,
    kind: kindSchema.safeParse(named.about).data,
  });
  const isNamedHotel = (part: Part): boolean => part.kind === "hotel" && !!part.property;
  const withholding = parts.filter(
    (part) => state.searches[part.id]?.results.withheld.length || isNamedHotel(part),
  );
  const blocking = withholding.filter(
    (part) => cardsOf(state, part.id).length === 0 || isNamedHotel(part),
  );
  const narrowest = [blocking, withholding, named.about ? parts : []].find(
    ({ length }) => length > 0,
  );
  return (narrowest ?? []).map(({ id, kind }) => ({ about: kind, partId: id }));
}

export function aboutPhrase({ plan }: State, { about, partId }: Obstacle): { about: Value } {
  return { about: qualified(say("exception.about", { about }), plan, findPart(plan, partId)) };
}
