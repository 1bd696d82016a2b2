import type { Field } from "@/lib/commands/question";
import { homewardLegOf } from "@/lib/travel/itinerary";
import { firstPart } from "@/lib/travel/plan";
import type { ReadingContext } from "./context";
import type { End } from "./trip-in-hand";
import { datesOf, leadKindOf } from "./trip-in-hand";

type Answer = "place" | "start" | "end" | "other";

export const PLACE_FIELDS = { flight: "flight.to", hotel: "hotel.city", car: "car.city" } as const;
export const DATE_FIELDS = {
  flight: { start: "flight.departDate", end: "flight.returnDate" },
  hotel: { start: "hotel.checkIn", end: "hotel.checkOut" },
  car: { start: "car.pickUpDate", end: "car.dropOffDate" },
} as const;

const ANSWERS: Partial<Record<Field, Answer>> = {
  "flight.from": "place",
  "flight.to": "place",
  "hotel.city": "place",
  "car.city": "place",
  "car.dropOffCity": "place",
  "flight.departDate": "start",
  "hotel.checkIn": "start",
  "car.pickUpDate": "start",
  "flight.returnDate": "end",
  "hotel.checkOut": "end",
  "car.dropOffDate": "end",
};

/** The sort of answer that a field takes. */
export function answerTo(field: Field | undefined): Answer {
  return (field && ANSWERS[field]) ?? "other";
}

export function wasAsked({ asked }: ReadingContext, ...fields: Field[]): boolean {
  return asked.some(({ field }) => fields.includes(field));
}

/** Whether the last reply asked for one of these sorts of answer. */
export function expects({ asked }: ReadingContext, ...answers: Answer[]): boolean {
  return asked.some(({ field }) => answers.includes(answerTo(field)));
}

/** A lone digit in answer to "until when?" is likelier to count nights than to be a day. */
export function isNightsAnswer({
  text,
  context,
}: {
  text: string;
  context: ReadingContext;
}): boolean {
  return /^[1-9]$/.test(text) && expects(context, "end") && !expects(context, "start");
}

/** The leg after the first whose day was asked for, if it was. */
export function askedLegOf({ asked }: ReadingContext): number | undefined {
  return asked.find(({ field }) => field === "flight.departDate")?.leg || undefined;
}

/** Which end a date with no cue is: the one asked for, or else the one still missing. */
export function roleOfUnstated(context: ReadingContext, isCorrection: boolean): End | "unstated" {
  if (expects(context, "start")) return "start";
  if (expects(context, "end") && (!isCorrection || context.focus)) return "end";
  const { plan } = context;
  const { start, end } = datesOf(plan, leadKindOf(plan));
  if (!start) return "start";
  const flight = firstPart(plan, "flight");
  const wantsEnd = !flight || homewardLegOf(flight) !== undefined;
  return wantsEnd && !end && !isCorrection ? "end" : "unstated";
}
