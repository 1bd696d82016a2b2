import { placeOfPart, rentalOf, spanOf, staysOf } from "@/lib/travel/itinerary";
import type { CarPart, FlightPart, HotelPart, Part, Plan } from "@/lib/travel/plan";
import {
  findPart,
  firstPart,
  nextPartId,
  PLAN_LIMITS,
  partsOfKind,
  withPart,
} from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addLeg } from "./edit-legs";
import { legSlot } from "./leg-slot";
import type { LegChange, PlanCommandOf } from "./plan-commands";
import type { EditContext, Planning } from "./planning";
import { unknownPart } from "./planning";
import type { Field, Slot } from "./question";
import type { Refusal } from "./refusal";
import { isRefusal, refuse } from "./refusal";
import { updatePart } from "./update-part";

export function addPart(
  planning: Planning,
  { kind, legs, wishes = {}, before }: PlanCommandOf<"add_part">,
  context: EditContext,
): Planning | Refusal {
  const { plan } = planning;
  if (partsOfKind(plan, kind).length >= PLAN_LIMITS[kind]) {
    return refuse("too_many_parts", `A trip can have at most ${PLAN_LIMITS[kind]} ${kind} parts.`);
  }
  if (legs && kind !== "flight") return refuse("invalid_command", "legs: Only a flight has legs.");
  if (before && !findPart(plan, before)) return unknownPart(before);

  const partId = nextPartId(plan, kind);
  const added =
    kind === "flight"
      ? addFlight(planning, partId, legs, context)
      : addGround(planning, { id: partId, kind }, before);
  if (isRefusal(added)) return added;
  const wished = updatePart(added, { type: "update_part", partId, wishes }, context);
  if (isRefusal(wished) || kind !== "hotel" || before) return wished;
  return { ...wished, plan: withStayInOrder(wished.plan, partId) };
}

function addFlight(
  { plan, questions }: Planning,
  partId: string,
  changes: LegChange[] | undefined,
  context: EditContext,
): Planning | Refusal {
  const isFirst = !firstPart(plan, "flight");
  if (!changes && isFirst) return flyToGround({ plan, questions }, partId);
  const flight: FlightPart = { id: partId, kind: "flight", legs: [] };
  let planning: Planning | Refusal = {
    questions,
    plan: { ...plan, parts: [...plan.parts, flight] },
  };
  for (const wishes of changes ?? [{}]) {
    if (!isRefusal(planning))
      planning = addLeg(planning, { type: "add_leg", partId, wishes }, context);
  }
  return planning;
}

/** With no legs given, the flight goes to the stays or the car, which then follow it. */
function flyToGround({ plan, questions }: Planning, id: string): Planning {
  const stays = partsOfKind(plan, "hotel");
  const [first, last = first] = stays.length > 0 ? [stays[0], stays.at(-1)] : plan.parts;
  const to = first && placeOfPart(plan, first);
  const date = first && spanOf(plan, first).start;
  const end = last && spanOf(plan, last).end;
  const from =
    last?.kind === "car" ? rentalOf(plan, last).dropOffPlace : last && placeOfPart(plan, last);
  const flight: FlightPart = {
    id,
    kind: "flight",
    legs: [{ to, date }, ...(end ? [{ from, date: end }] : [])],
  };
  const parts = plan.parts.map((part) =>
    part === first && first === last ? following(part, end) : part,
  );
  const heirs: Partial<Record<Field, Slot>> = {
    "hotel.city": legSlot(flight, 0, "to"),
    "car.city": legSlot(flight, 0, "to"),
    "hotel.checkIn": legSlot(flight, 0, "date"),
    "car.pickUpDate": legSlot(flight, 0, "date"),
  };
  return {
    plan: { ...plan, parts: [flight, ...parts] },
    questions: questions.map((it) =>
      it.partId === first?.id ? { ...it, ...heirs[it.field] } : it,
    ),
  };
}

function following(part: Part, end: Day | undefined): Part {
  if (part.kind === "car") return { id: part.id, kind: "car", carClass: part.carClass };
  if (part.kind === "flight") return part;
  const nights = end ? undefined : part.nights;
  return { ...part, place: undefined, checkIn: undefined, checkOut: undefined, nights };
}

/** A first stay beside a lone car takes the car's place and days. */
function addGround(
  { plan, questions }: Planning,
  blank: HotelPart | CarPart,
  before: string | undefined,
): Planning {
  const [car] = plan.parts.every(({ kind }) => kind === "car") ? partsOfKind(plan, "car") : [];
  if (car && blank.kind === "hotel") {
    const stay = { ...blank, place: car.place, checkIn: car.pickUpDate, checkOut: car.dropOffDate };
    const follower = { ...car, place: undefined, pickUpDate: undefined, dropOffDate: undefined };
    const heirs: Partial<Record<Field, Field>> = {
      "car.city": "hotel.city",
      "car.pickUpDate": "hotel.checkIn",
    };
    return {
      plan: { ...plan, parts: [stay, ...withPart(plan, follower).parts] },
      questions: questions.map((it) => {
        const field = it.partId === car.id && heirs[it.field];
        return field ? { ...it, field, partId: stay.id } : it;
      }),
    };
  }
  const at = before ? plan.parts.findIndex(({ id }) => id === before) : plan.parts.length;
  return { questions, plan: { ...plan, parts: plan.parts.toSpliced(at, 0, blank) } };
}

/** Moves a new stay ahead of the first that begins after it. */
function withStayInOrder(plan: Plan, partId: string): Plan {
  const stays = staysOf(plan);
  const added = stays.find(({ part }) => part.id === partId);
  const start = added?.checkIn;
  const later = start && stays.find(({ checkIn }) => checkIn && checkIn > start);
  if (!later) return plan;
  const others = plan.parts.filter(({ id }) => id !== partId);
  return { ...plan, parts: others.toSpliced(others.indexOf(later.part), 0, added.part) };
}
