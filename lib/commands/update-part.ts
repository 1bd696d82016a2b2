import type { z } from "zod";
import { isSameTown } from "@/lib/travel/geo";
import { stayOf } from "@/lib/travel/itinerary";
import type { Landmark, Place } from "@/lib/travel/place";
import { airportLandmark, findLandmark, isWithinReach } from "@/lib/travel/places/landmarks";
import type { CarPart, HotelPart, Plan } from "@/lib/travel/plan";
import { findPart, firstPart, withPart } from "@/lib/travel/plan";
import { withoutFiltersOn } from "./filter-part";
import type { PlanCommandOf } from "./plan-commands";
import { WISH_SCHEMAS } from "./plan-commands";
import type { EditContext, Planning } from "./planning";
import { settle, stated, unknownPart } from "./planning";
import type { Field, Slot } from "./question";
import { isSameSlot } from "./question";
import type { Refusal } from "./refusal";
import { refuse } from "./refusal";
import { resolveDay, resolvePlace } from "./resolve";

export function updatePart(
  planning: Planning,
  { partId, wishes }: PlanCommandOf<"update_part">,
  context: EditContext,
): Planning | Refusal {
  const found = findPart(planning.plan, partId);
  if (!found) return unknownPart(partId);
  const part = withoutFiltersOn(found, wishes);
  const stray = Object.keys(stated(wishes)).find(
    (name) => !(name in WISH_SCHEMAS[part.kind].shape),
  );
  if (stray) return refuse("invalid_command", `wishes.${stray}: A ${part.kind} has no such wish.`);
  switch (part.kind) {
    case "flight": {
      const change = stated<z.infer<typeof WISH_SCHEMAS.flight>>(wishes);
      return { ...planning, plan: withPart(planning.plan, { ...part, ...change }) };
    }
    case "hotel":
      return updateStay(planning, part, wishes, context);
    case "car":
      return updateCar(planning, part, wishes, context);
  }
}

function updateStay(
  { plan, questions }: Planning,
  part: HotelPart,
  { place, checkIn, checkOut, near, ...plain }: z.infer<typeof WISH_SCHEMAS.hotel>,
  context: EditContext,
): Planning {
  const slot = (field: Field): Slot => ({ field, partId: part.id });
  let stay = { ...part };
  if (place !== undefined) {
    const found = resolvePlace({ plan, questions }, slot("hotel.city"), place, context);
    // The answer to "which Springfield?" moves nothing that was said with the first mention.
    const isAnswer = questions.some(
      (it) => it.type === "which_place" && isSameSlot(it, slot("hotel.city")),
    );
    stay = { ...stay, place: found.value };
    if (!isAnswer) stay = movedFrom(stayOf(plan, part).place, withPart(plan, stay), stay);
    questions = found.questions;
  }
  if (checkIn !== undefined) {
    ({ value: stay.checkIn, questions } = resolveDay(questions, slot("hotel.checkIn"), checkIn));
  }
  if (checkOut !== undefined) {
    ({ value: stay.checkOut, questions } = resolveDay(questions, slot("hotel.checkOut"), checkOut));
    if (checkOut !== null) stay.nights = undefined;
  }
  if (typeof plain.nights === "number") {
    // Nights are counted back from a check-out only where nothing gives the check-in.
    if (stay.checkIn || firstPart(plan, "flight")) stay.checkOut = undefined;
    questions = settle(questions, slot("hotel.checkOut"));
  }
  if (plain.name !== undefined) stay = { ...stay, nameInFull: undefined, property: undefined };
  stay = { ...stay, ...stated(plain) };
  if (near !== undefined) {
    const town = stayOf(withPart(plan, stay), stay).place;
    stay.near = near === null ? undefined : landmarkIn(town, near);
  }
  return { plan: withPart(plan, stay), questions };
}

/** A hotel's name and a landmark belong to one town, and go when the stay moves to another. */
export function movedFrom(was: Place | undefined, plan: Plan, stay: HotelPart): HotelPart {
  const now = stayOf(plan, stay).place;
  if (!was || isSameTown(was, now)) return stay;
  const near = stay.near && now && isWithinReach(stay.near, now) ? stay.near : undefined;
  return { ...stay, near, name: undefined, nameInFull: undefined, property: undefined };
}

function landmarkIn(town: Place | undefined, name: string): Landmark | undefined {
  if (name === "airport") return town && airportLandmark(town);
  const landmark = findLandmark(name, town)?.landmark;
  return landmark && town && !isWithinReach(landmark, town) ? undefined : landmark;
}

function updateCar(
  { plan, questions }: Planning,
  part: CarPart,
  wishes: z.infer<typeof WISH_SCHEMAS.car>,
  context: EditContext,
): Planning {
  const car = { ...part, ...stated({ carClass: wishes.carClass }) };
  for (const [name, field] of [
    ["place", "car.city"],
    ["dropOffPlace", "car.dropOffCity"],
  ] as const) {
    const ref = wishes[name];
    if (ref === undefined) continue;
    const slot = { field, partId: part.id };
    ({ value: car[name], questions } = resolvePlace({ plan, questions }, slot, ref, context));
  }
  for (const name of ["pickUpDate", "dropOffDate"] as const) {
    const ref = wishes[name];
    if (ref === undefined) continue;
    const slot = { field: `car.${name}`, partId: part.id } as const;
    ({ value: car[name], questions } = resolveDay(questions, slot, ref));
  }
  return { plan: withPart(plan, car), questions };
}
