import { returnSliceOf, stayOf } from "@/lib/travel/itinerary";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import type { FlightWish, SliceWish, TripRequest } from "@/lib/travel/request";
import type { Day } from "@/lib/travel/time";
import type { Field, Note, Question, ReadingContext } from "../reading";

/** A private copy of the request that one message's intent is worked into. */
export type Draft = {
  context: ReadingContext;
  request: TripRequest;
  /** The questions that cannot be worked out from the request alone. */
  doubts: Question[];
  notes: Note[];
};

export type Slot = { field: Field; slice?: number };

export const PLACE_FIELDS = { flight: "flight.to", hotel: "hotel.city", car: "car.city" } as const;

export const DATE_FIELDS = {
  flight: { start: "flight.departDate", end: "flight.returnDate" },
  hotel: { start: "hotel.checkIn", end: "hotel.checkOut" },
  car: { start: "car.pickUpDate", end: "car.dropOffDate" },
} as const;

export function isAbout(question: Slot, slot: Slot): boolean {
  return question.field === slot.field && question.slice === slot.slice;
}

/** Closes what was in doubt about a field, and opens a new doubt if one is given. */
export function settle(draft: Draft, slot: Slot, doubt?: Question): void {
  draft.doubts = draft.doubts.filter((it) => !isAbout(it, slot));
  if (doubt) draft.doubts.push(doubt);
}

/** The product whose place and dates the others follow. */
export function leadProductOf(request: TripRequest): Kind {
  return kindSchema.options.find((kind) => request[kind]) ?? "flight";
}

/** The last flight, if it goes back to where the first began. */
export function homewardSliceOf(flight: FlightWish): SliceWish | undefined {
  const { slices } = flight;
  const last = slices.at(-1);
  const goesHome = slices.length > 1 && last?.to?.code === slices[0]?.from?.code;
  return returnSliceOf(flight) ?? (goesHome ? last : undefined);
}

/** When a product starts and ends, whether stated or following another. */
export function datesOf(request: TripRequest, kind: Kind): { start?: Day; end?: Day } {
  const { flight, car } = request;
  if (kind === "flight") {
    return { start: flight?.slices[0]?.date, end: flight && homewardSliceOf(flight)?.date };
  }
  const { checkIn, checkOut } = stayOf(request);
  if (kind === "hotel") return { start: checkIn, end: checkOut };
  return { start: car?.pickUpDate ?? checkIn, end: car?.dropOffDate ?? checkOut };
}

/** Makes sure of a flight home, and gives it. */
export function ensureHomeward(flight: FlightWish): SliceWish {
  const existing = homewardSliceOf(flight);
  if (existing) return existing;
  const added = { from: flight.slices.at(-1)?.to, to: flight.slices[0]?.from };
  flight.slices.push(added);
  return added;
}
