import { partsByKind, rentalOf, stayOf, staysOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { findPart, partsOfKind, withPart } from "@/lib/travel/plan";
import type { PlanCommandOf } from "./plan-commands";
import type { Planning } from "./planning";
import { unknownPart } from "./planning";
import type { Field, Question } from "./question";
import type { Refusal } from "./refusal";

export function removePart(
  { plan, questions }: Planning,
  { partId }: PlanCommandOf<"remove_part">,
): Planning | Refusal {
  if (!findPart(plan, partId)) return unknownPart(partId);
  const rest = withoutParts(plan, [partId]);
  const [lead] = partsByKind(plan);
  const [heir] = partsByKind(rest);
  const passOn = (question: Question): Question[] => {
    const field = lead?.id === partId && !question.leg && heir && HEIRS[heir.kind][question.field];
    return field ? [{ ...question, field, partId: heir.id, leg: undefined }] : [];
  };
  return {
    plan: rest,
    questions: questions.flatMap((it) => (it.partId === partId ? passOn(it) : it)),
  };
}

/** A doubt about where or when the trip starts outlives the part that it was said of. */
const HEIRS: Record<Kind, Partial<Record<Field, Field>>> = {
  flight: {},
  hotel: { "flight.to": "hotel.city", "flight.departDate": "hotel.checkIn" },
  car: {
    "flight.to": "car.city",
    "hotel.city": "car.city",
    "flight.departDate": "car.pickUpDate",
    "hotel.checkIn": "car.pickUpDate",
  },
};

export function withoutParts(plan: Plan, partIds: string[]): Plan {
  const parts = plan.parts.filter(({ id }) => !partIds.includes(id));
  return keepingGround(plan, { ...plan, parts });
}

/** Stays and cars keep the places and days that they had from something that is now gone. */
export function keepingGround(before: Plan, after: Plan): Plan {
  let plan = after;
  for (const was of staysOf(before)) {
    const part = findPart(plan, was.part.id);
    if (part?.kind !== "hotel") continue;
    const now = stayOf(plan, part);
    const placed = { ...part, ...lost(was, now, ["place", "checkIn"]) };
    const end = lost(was, stayOf(withPart(plan, placed), placed), ["checkOut"]);
    plan = withPart(plan, { ...placed, ...end });
  }
  for (const car of partsOfKind(plan, "car")) {
    const was = rentalOf(before, car);
    const placed = { ...car, ...lost(was, rentalOf(plan, car), ["place", "pickUpDate"]) };
    const end = lost(was, rentalOf(plan, placed), ["dropOffPlace", "dropOffDate"]);
    plan = withPart(plan, { ...placed, ...end });
  }
  return plan;
}

function lost<T, K extends keyof T>(was: T, now: T, names: K[]): Partial<Pick<T, K>> {
  const kept: Partial<Pick<T, K>> = {};
  for (const name of names) if (was[name] && was[name] !== now[name]) kept[name] = was[name];
  return kept;
}
