import type { Span } from "@/lib/travel/itinerary";
import { spanOf } from "@/lib/travel/itinerary";
import type { CarPart } from "@/lib/travel/plan";
import { findPart, partsOfKind } from "@/lib/travel/plan";
import { addDays } from "@/lib/travel/time";
import type { Intent } from "../intent/intent";
import type { Step } from "../intent/step";
import { hasSeveralParts, partIn } from "../intent/towns";
import type { Draft } from "./draft";
import { addPart, dayRefOf, edit, wish } from "./draft";
import { townIn } from "./legs";
import { nightsIn, portionOf } from "./nights";
import { unlessFollowed } from "./places";

function carMeant(draft: Draft, step: Step, touched: string[]): CarPart | undefined {
  const { plan } = draft;
  const cars = partsOfKind(plan, "car").filter(({ id }) => !touched.includes(id));
  if (step.ordinal) return cars.at(step.ordinal > 0 ? step.ordinal - 1 : -1);
  if (!step.place) return cars.at(-1);
  const same = partIn(plan, "car", townIn(draft, step.replaces ?? step.place));
  const isMoved =
    step.action === "change" || step.isOnly || (!hasSeveralParts(plan) && !step.action);
  return cars.find((car) => car === same) ?? (isMoved ? cars[0] : undefined);
}

function applyCarDays(draft: Draft, id: string, step: Step): void {
  const spanNow = (): Span => {
    const car = findPart(draft.plan, id);
    return car ? spanOf(draft.plan, car) : {};
  };
  if (step.portion) {
    const isLed = draft.plan.parts.some(({ kind }) => kind !== "car");
    const town = townIn(draft, step.place);
    const whole = isLed && !town ? nightsIn(draft.plan) : spanNow();
    const { start, end } = portionOf(whole, step.portion);
    const isFirst = step.portion.end === "first";
    wish(
      draft,
      { id },
      isFirst
        ? { pickUpDate: isLed ? null : start, dropOffDate: end }
        : { pickUpDate: start, dropOffDate: isLed ? null : end },
    );
  }
  wish(
    draft,
    { id },
    { pickUpDate: step.start && dayRefOf(step.start), dropOffDate: step.end && dayRefOf(step.end) },
  );
  if (step.shiftDays) edit(draft, { type: "shift", days: step.shiftDays, partId: id });
  const { start, end } = spanNow();
  if (step.nights && start && !step.end)
    wish(draft, { id }, { dropOffDate: addDays(start, step.nights) });
  if (step.extraNights && end) wish(draft, { id }, { dropOffDate: addDays(end, step.extraNights) });
}

/** "No car for the first two days" keeps it for the others. */
function giveUp(draft: Draft, car: CarPart, { portion }: Step): void {
  const { start, end } = portion ? portionOf(spanOf(draft.plan, car), portion) : {};
  if (!start || !end) edit(draft, { type: "remove_part", partId: car.id });
  else wish(draft, car, portion?.end === "first" ? { pickUpDate: end } : { dropOffDate: start });
}

/** Finds the car that each step is about and changes it, or adds one. */
export function applyCars(draft: Draft, { steps }: Intent): void {
  const touched: string[] = [];
  for (const step of steps.filter(({ kind }) => kind === "car")) {
    const meant = carMeant(draft, step, touched);
    if (step.action === "remove") {
      if (meant) giveUp(draft, meant, step);
      continue;
    }
    const id = meant?.id ?? addPart(draft, { kind: "car" });
    const car = findPart(draft.plan, id);
    if (!car) continue;
    touched.push(car.id);
    const place = step.place && unlessFollowed(draft, car, step.place);
    wish(draft, car, { place, carClass: step.carClass });
    wish(draft, car, { dropOffPlace: step.dropOff });
    applyCarDays(draft, car.id, step);
  }
}
