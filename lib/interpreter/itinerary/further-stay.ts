import { stayOf } from "@/lib/travel/itinerary";
import type { Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import { addDays, daysBetween } from "@/lib/travel/time";
import type { ReadingContext } from "../intent/context";
import { bestDayOf } from "../intent/intent";
import { isTimed, type Portion, type Step } from "../intent/step";
import { isVisited, partIn, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import type { Message } from "../roles/message";
import { says } from "../roles/message";
import { isAddition } from "./flown-or-stayed";
import type { SaidStep } from "./read-step";

// A trip that has its stay gains a town: after it, or for the nights that it gives up.

/** On a trip with no flights, "leave Milan on the 13th for Venice" ends one stay and begins another. */
function asMove(step: SaidStep, context: ReadingContext): SaidStep[] {
  const { from, place, start, isNamed, clause } = step;
  const leavesStay = start && partIn(context.plan, "hotel", townOf(from, context));
  if (step.kind !== "flight" || isNamed || !leavesStay) return [step];
  const checkOut: SaidStep = { kind: "hotel", place: from, end: start, clause, isUnsure: false };
  const { end, nights } = step;
  return place
    ? [checkOut, { kind: "hotel", place, end, nights, clause, isOnward: true, isUnsure: true }]
    : [checkOut];
}

function shortensStay({ kind, place, nights, end }: Step, context: ReadingContext): boolean {
  const part = partIn(context.plan, "hotel", townOf(place, context));
  const { checkIn, checkOut } = part ? stayOf(context.plan, part) : {};
  if (kind !== "hotel" || !checkIn || !checkOut) return false;
  const last = bestDayOf(end) ?? (nights ? addDays(checkIn, nights) : checkOut);
  return last > checkIn && last < checkOut;
}

/** A new town's nights may be counted from the stay in hand: "the night before", "just as long". */
function withNightsCounted(step: SaidStep, plan: Plan): SaidStep {
  const { shiftDays, clause } = step;
  if (shiftDays && step.kind === "hotel") {
    const order = shiftDays < 0 ? { isPrior: true } : { isOnward: true };
    return { ...step, ...order, shiftDays: undefined, nights: Math.abs(shiftDays) };
  }
  const { start, end } = datesOf(plan, "hotel");
  const isAsLong = says(clause, "same") && says(clause, "unit:night") && !step.nights;
  return isAsLong && isAddition(step) && start && end
    ? { ...step, nights: daysBetween(start, end) }
    : step;
}

export function withFurtherStay(said: SaidStep[], message: Message): SaidStep[] {
  const { context } = message;
  if (!firstPart(context.plan, "hotel")) return said;
  const isFlown = firstPart(context.plan, "flight") !== undefined;
  const steps = isFlown ? said : said.flatMap((it) => asMove(it, context));
  const isNewTown = ({ place, direction, from }: Step): boolean =>
    !!place && !direction && !from && !isVisited(context.plan, townOf(place, context));

  return steps.map((given, at) => {
    if (!isNewTown(given) || given.action === "remove" || given.replaces) return given;
    const step = withNightsCounted(given, context.plan);
    const previous = steps[at - 1];
    if (previous && shortensStay(previous, context) && !isTimed(step) && step.isUnsure) {
      const portion: Portion = { end: "rest", nights: 0 };
      return { ...step, kind: "hotel", isUnsure: false, portion };
    }
    // The "too" of "we'd need a room there too" may stand in a clause of its own.
    const isAlso = steps.length === 1 && says(message, "too") && !says(message, "change", "or");
    return isAlso && step.kind === "hotel" && isTimed(step) ? { ...step, action: "add" } : step;
  });
}
