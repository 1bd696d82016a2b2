import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import {
  destinationOf,
  isSameCity,
  legsOf,
  placeOfPart,
  spanOf,
  staysOf,
  visitsOf,
} from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Leg, Part, Plan } from "@/lib/travel/plan";

/** "Boston to Denver". Undefined until both ends are known. */
export function routeOfLeg({ from, to }: Leg): Statement | undefined {
  return from && to && say("word.route", { from, to });
}

/** What tells a part from the others of its kind. Undefined for the only one. */
export function qualifierOf(plan: Plan, part: Part): Value | undefined {
  const others = plan.parts.filter(({ id, kind }) => kind === part.kind && id !== part.id);
  const place = placeOfPart(plan, part);
  if (others.length === 0) return undefined;
  if (!place) return part.id.slice(part.kind.length + 1);
  const { start } = spanOf(plan, part);
  const isShared = others.some((other) => placeOfPart(plan, other)?.name === place.name);
  return isShared && start ? say("servicing.tripOn", { place, day: { day: start } }) : place;
}

/** A label, with the part's town beside it where the plan has several of that kind. */
export function qualified(label: Value, plan: Plan, part: Part | undefined): Value {
  const qualifier = part && qualifierOf(plan, part);
  if (!qualifier) return label;
  const isInTown = part.kind !== "flight" && placeOfPart(plan, part);
  return say(isInTown ? "word.inTown" : "word.qualified", { label, qualifier });
}

/** A part as the arguments that sentences about it take: "hotels", or "hotels (Florence)". */
export function aboutPart(plan: Plan, part: Part): { kind: Kind; products: Value } {
  const { kind } = part;
  return { kind, products: qualified(say("word.products", { kind }), plan, part) };
}

/** "Chicago to Lisbon". Undefined until a place is known, which leaves the title as it was. */
export function titleOfPlan(plan: Plan): Value | undefined {
  const from = legsOf(plan)[0]?.from;
  const visited = [
    ...visitsOf(plan).map(({ arrival }) => arrival.to),
    ...staysOf(plan).map(({ place }) => place),
  ];
  const places = [...visited, destinationOf(plan)].filter((place) => place !== undefined);
  const towns = places.filter(
    (place, at) => places.findIndex((it) => isSameCity(it, place)) === at,
  );
  if (towns.length === 0) return undefined;
  if (from) return say("word.route", { from, to: { all: towns } });
  return { all: towns.map((town) => town.standsFor ?? town) };
}
