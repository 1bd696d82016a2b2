import { partsByKind, spanOf } from "@/lib/travel/itinerary";
import type { FlightPart, Leg, Part, Plan } from "@/lib/travel/plan";
import { findPart, withPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays } from "@/lib/travel/time";
import { followDate, withLegs } from "./edit-legs";
import type { PlanCommandOf } from "./plan-commands";
import type { Planning } from "./planning";
import { unknownPart } from "./planning";
import type { Refusal } from "./refusal";

export function shiftDates(
  { plan, questions }: Planning,
  { days, partId, end }: PlanCommandOf<"shift">,
): Planning | Refusal {
  if (!partId && !end) return { questions, plan: shiftedTrip(plan, days) };
  const part = partId ? findPart(plan, partId) : partAtEnd(plan, end);
  if (!part) return partId ? unknownPart(partId) : { plan, questions };
  if (part.kind === "flight") return { questions, plan: shiftedFlight(plan, part, days, end) };
  const span = spanOf(plan, part);
  const first = end === "end" ? span.start : later(span.start, days);
  const last = end === "start" ? span.end : later(span.end, days);
  // An end that does not move is left to follow the flights, if it did.
  const moved: Part =
    part.kind === "hotel"
      ? {
          ...part,
          checkIn: end === "end" ? part.checkIn : first,
          checkOut: last,
          nights: last ? undefined : part.nights,
        }
      : {
          ...part,
          pickUpDate: end === "end" ? part.pickUpDate : first,
          dropOffDate: last,
        };
  return { questions, plan: withPart(plan, moved) };
}

function later(day: Day | undefined, days: number): Day | undefined {
  return day && addDays(day, days);
}

/** The trip begins and ends with its flights, or else with its stays, or else with its car. */
function partAtEnd(plan: Plan, end: "start" | "end" | undefined): Part | undefined {
  const parts = partsByKind(plan).filter((part) => end === "start" || spanOf(plan, part).end);
  const leading = parts.filter(({ kind }) => kind === parts[0]?.kind);
  return leading.at(end === "start" ? 0 : -1);
}

export function shiftedTrip(plan: Plan, days: number): Plan {
  const parts = plan.parts.map((part): Part => {
    switch (part.kind) {
      case "flight":
        return { ...part, legs: part.legs.map((leg) => shiftedLeg(leg, days)) };
      case "hotel":
        return {
          ...part,
          checkIn: later(part.checkIn, days),
          checkOut: later(part.checkOut, days),
        };
      default: {
        const [pickUpDate, dropOffDate] = [
          later(part.pickUpDate, days),
          later(part.dropOffDate, days),
        ];
        return { ...part, pickUpDate, dropOffDate };
      }
    }
  });
  return { ...plan, parts };
}

function shiftedLeg({ chosen, flightNumbers, ...leg }: Leg, days: number): Leg {
  return { ...leg, date: later(leg.date, days) };
}

export function shiftedFlight(
  plan: Plan,
  flight: FlightPart,
  days: number,
  end?: "start" | "end",
): Plan {
  const only = end && flight.legs.at(end === "start" ? 0 : -1);
  const moving = only ? [only] : flight.legs;
  const legs = flight.legs.map((leg) => (moving.includes(leg) ? shiftedLeg(leg, days) : leg));
  // Moving the farthest leg first keeps a day that has moved from being moved again.
  return (days > 0 ? moving.toReversed() : moving).reduce(
    (moved, leg) => followDate(moved, leg, shiftedLeg(leg, days)),
    withLegs(plan, flight, legs),
  );
}
