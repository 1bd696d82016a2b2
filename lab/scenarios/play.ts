import type { TurnInput } from "@/lib/commands/action";
import type { View } from "@/lib/conversation/view/schema";
import type { Kind } from "@/lib/travel/offer";
import type { Fault, WorldEvent } from "@/sandbox/control/schema";
import { firstOptions, sampleTravelers } from "../trips/taps";
import type { Move, SupplierEvent, TravelerMove } from "./scenario";

/** One request to the app: a turn of the chat, or a call to one of a world's control routes. */
export type ScenarioRequest =
  | { kind: "turn"; input: TurnInput }
  | { kind: "control"; control: Control }
  | { kind: "impossible"; reason: string };

export type Control =
  | { route: "faults"; body: { faults: Fault[] } }
  | { route: "clock"; body: { advanceMinutes: number } }
  | { route: "events"; body: WorldEvent };

const ACCEPTED_CARD = "pm_card_visa";

export const KIND_STRUCK: Record<SupplierEvent["type"], Kind> = {
  flight_cancelled: "flight",
  flight_delayed: "flight",
  hotel_lost_booking: "hotel",
};

/** What a move comes to, given what is on the traveler's screen. */
export function requestFor(move: Move, view: View): ScenarioRequest {
  switch (move.do) {
    case "fault":
      return control({ route: "faults", body: { faults: move.faults } });
    case "clock":
      return control({ route: "clock", body: { advanceMinutes: move.minutes } });
    case "event": {
      const { type, minutes } = move;
      const locator = view.trip?.items.find(({ kind }) => kind === KIND_STRUCK[type])?.locator;
      if (!locator) return impossible(`No ${KIND_STRUCK[type]} is booked.`);
      return control({ route: "events", body: { type, locator, minutes } });
    }
    default:
      return travelerCue(move, view);
  }
}

function travelerCue(move: TravelerMove, view: View): ScenarioRequest {
  const { quote } = view;
  switch (move.do) {
    case "say": {
      const { text, commands } = move;
      return turn(commands ? { action: { type: "commands", commands } } : { text });
    }
    case "choose": {
      const optionIds = firstOptions(view);
      if (optionIds.length === 0) return impossible("There is no option to choose.");
      return turn({ action: { type: "select", optionIds } });
    }
    case "travelers": {
      const action = sampleTravelers(view, move.driverAge);
      return action ? turn({ action }) : impossible("Nobody's details are asked for yet.");
    }
    case "confirm":
      if (!quote) return impossible("There is no quote to confirm.");
      return turn({ action: { type: "confirm", quoteId: quote.id, paymentMethod: ACCEPTED_CARD } });
  }
}

const turn = (input: TurnInput): ScenarioRequest => ({ kind: "turn", input });
const control = (call: Control): ScenarioRequest => ({ kind: "control", control: call });
const impossible = (reason: string): ScenarioRequest => ({ kind: "impossible", reason });
