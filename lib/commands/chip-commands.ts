import { filterKey } from "@/lib/travel/attribute";
import type { Kind } from "@/lib/travel/offer";
import type { Part, Plan } from "@/lib/travel/plan";
import { requestTypeSchema } from "@/lib/travel/special-request";
import type { ChipId, ChipRef } from "./action";
import type { Command } from "./command";
import type { LegChange, PlanCommand, Wishes } from "./plan-commands";
import type { Field, Slot } from "./question";

// What editing or removing a chip of the trip panel stands for.

type ChipRow = {
  kind?: Kind;
  /** Words typed into the chip are read as the answer to a question about these. */
  asks?: Field[];
  /** What removing the chip clears: some wishes, some wishes of a leg, or the thing itself. */
  clears?: Wishes | { leg: LegChange } | "leg" | "part" | "filter";
  /** What removing a chip of the whole trip does. */
  removal?: Command;
};

const CHIPS: Record<ChipId, ChipRow> = {
  party: { asks: ["flight.travelers", "hotel.adults"] },
  budget: { removal: { type: "set_budget", amount: null } },
  bags: { removal: { type: "set_bags", count: 0 } },
  seating: { removal: { type: "choose_seats", isNone: true } },
  requests: { removal: { type: "special_requests", remove: requestTypeSchema.options } },
  filter: { clears: "filter" },
  flight: { kind: "flight", clears: "part" },
  leg: { kind: "flight", clears: "leg" },
  from: { kind: "flight", asks: ["flight.from"] },
  to: { kind: "flight", asks: ["flight.to"] },
  departDate: { kind: "flight", asks: ["flight.departDate"] },
  returnDate: { kind: "flight", asks: ["flight.returnDate"], clears: "leg" },
  flexibleDays: { removal: { type: "flex_dates", giveOrTake: 0 } },
  otherAirports: { removal: { type: "offer_airports" } },
  cabin: { kind: "flight", asks: ["flight.cabin"], clears: { cabin: null } },
  airline: { kind: "flight", asks: ["flight.airline"], clears: { airline: null } },
  nonstop: { kind: "flight", clears: { nonstop: null, maxStops: null } },
  noBasicFares: { kind: "flight", clears: { noBasicFares: null } },
  times: {
    kind: "flight",
    clears: { leg: { departAfter: null, departBefore: null, arriveBy: null } },
  },
  flightNumbers: { kind: "flight", clears: { leg: { flightNumbers: null } } },
  maxFare: { kind: "flight", clears: { maxTotal: null } },
  meal: { kind: "flight", clears: { meal: null } },
  seat: { kind: "flight", clears: { seat: null } },
  hotel: { kind: "hotel", clears: "part" },
  hotelPlace: { kind: "hotel", asks: ["hotel.city"] },
  checkIn: { kind: "hotel", asks: ["hotel.checkIn"] },
  checkOut: { kind: "hotel", asks: ["hotel.checkOut"] },
  rooms: { kind: "hotel", asks: ["hotel.rooms"] },
  stars: { kind: "hotel", asks: ["hotel.stars"], clears: { stars: null } },
  maxNightly: { kind: "hotel", asks: ["hotel.maxNightly"], clears: { maxNightly: null } },
  near: { kind: "hotel", clears: { near: null } },
  hotelName: { kind: "hotel", asks: [], clears: { name: null } },
  amenities: { kind: "hotel", clears: { amenities: null } },
  freeCancellation: { kind: "hotel", clears: { freeCancellation: null } },
  car: { kind: "car", clears: "part" },
  carPlace: { kind: "car", asks: ["car.city"] },
  dropOffPlace: { kind: "car", asks: ["car.dropOffCity"], clears: { dropOffPlace: null } },
  pickUpDate: { kind: "car", asks: ["car.pickUpDate"] },
  dropOffDate: { kind: "car", asks: ["car.dropOffDate"] },
  carClass: { kind: "car", clears: { carClass: null } },
};

export function isEditable(chip: ChipId): boolean {
  return CHIPS[chip].asks !== undefined;
}

export function isRemovable(chip: ChipId): boolean {
  return (CHIPS[chip].clears ?? CHIPS[chip].removal) !== undefined;
}

/** The parts that a chip belongs to. None for the party and the budget. */
export function partsWithChip(plan: Plan, { chip, partId }: ChipRef): Part[] {
  const hasChip = ({ kind }: Part): boolean => chip === "filter" || kind === CHIPS[chip].kind;
  return plan.parts.filter((part) => hasChip(part) && part.id === (partId ?? part.id));
}

/** What words typed into a chip answer. */
export function slotsOfChip(plan: Plan, ref: ChipRef): Slot[] {
  const [part] = partsWithChip(plan, ref);
  const isOfLeg = ["from", "to", "departDate", "returnDate"].includes(ref.chip);
  const usual =
    ref.chip === "returnDate" && part?.kind === "flight" ? Math.max(1, part.legs.length - 1) : 0;
  const leg = isOfLeg ? (ref.leg ?? usual) : undefined;
  return (CHIPS[ref.chip].asks ?? []).map((field) => ({ field, partId: part?.id, leg }));
}

export function removalOfChip(plan: Plan, ref: ChipRef): Command[] {
  const { clears, removal } = CHIPS[ref.chip];
  if (removal) return [removal];
  return partsWithChip(plan, ref).flatMap((part): PlanCommand[] => {
    const { id: partId } = part;
    const legs = part.kind === "flight" ? [...part.legs.keys()] : [];
    if (!clears) return [];
    if (clears === "part") return [{ type: "remove_part", partId }];
    if (clears === "filter") {
      return (part.filters ?? [])
        .filter((filter) => !ref.filter || filterKey(filter) === ref.filter)
        .map(({ value, ...named }) => ({ type: "unfilter", partId, ...named }));
    }
    if (clears === "leg") {
      const leg = ref.leg ?? legs.slice(1).at(-1);
      return leg === undefined ? [] : [{ type: "remove_leg", partId, leg }];
    }
    if (!("leg" in clears)) return [{ type: "update_part", partId, wishes: clears }];
    return legs
      .filter((leg) => leg === (ref.leg ?? leg))
      .map((leg) => ({ type: "update_leg", partId, leg, wishes: clears.leg }));
  });
}
