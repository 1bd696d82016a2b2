import type { Field, ReadingContext } from "../reading";
import type { Scene } from "./rules";

type Answer = "place" | "start" | "end" | "other";

const ANSWERS: Partial<Record<Field, Answer>> = {
  "flight.from": "place",
  "flight.to": "place",
  "hotel.city": "place",
  "car.city": "place",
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

/** Whether the last reply asked for one of these sorts of answer. */
export function expects({ asked }: ReadingContext, ...answers: Answer[]): boolean {
  return asked.some((field) => answers.includes(answerTo(field)));
}

/** A lone digit in answer to "until when?" is likelier to count nights than to be a day. */
export function isNightsAnswer({ text, context }: Scene): boolean {
  return /^[1-9]$/.test(text) && expects(context, "end") && !expects(context, "start");
}
