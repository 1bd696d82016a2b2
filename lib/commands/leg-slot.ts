import { homewardLegOf } from "@/lib/travel/itinerary";
import type { FlightPart } from "@/lib/travel/plan";
import type { Slot } from "./question";

// Apart from question.ts, which browsers load and which needs no time zone library.

export function legSlot(flight: FlightPart, leg: number, what: "from" | "to" | "date"): Slot {
  const isHomeward = flight.legs[leg] === homewardLegOf(flight);
  const dateField = isHomeward ? "flight.returnDate" : "flight.departDate";
  return { field: what === "date" ? dateField : `flight.${what}`, partId: flight.id, leg };
}
