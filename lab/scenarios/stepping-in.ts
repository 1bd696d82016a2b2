import type { Scenario } from "./scenario";
import { ROOM_FIRST, ROOM_LAST, UP_TO_THE_QUOTE, WORK_TRIP, WORLD } from "./setting";

// What goes wrong when the traveler is not looking, or beyond what code should settle alone.

export const VOID_FAILS: Scenario = {
  id: "void-fails",
  title: "Void fails",
  premise: "The hotel fails after ticketing, and then the undo fails too.",
  moral:
    "What code cannot undo goes to a person, with a true account and no charge to the traveler.",
  world: {
    ...ROOM_LAST,
    faults: [
      { on: "hotel.book", do: "rate_expired" },
      { on: "flight.void", do: "error_in_200", times: 99 },
    ],
  },
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    {
      do: "confirm",
      narration: "They press Confirm. The hotel fails, and Sabre refuses to void the ticket.",
      lookFor: { at: "ledger", text: "The ticket is still live, and the chat does not deny it." },
    },
    {
      do: "clock",
      minutes: 60,
      narration: "An hour of retries passes.",
      lookFor: {
        at: "machine",
        text: "An urgent case, with the amount at risk. It is on the desk.",
      },
    },
  ],
};

export const FLIGHT_CANCELLED: Scenario = {
  id: "flight-cancelled",
  title: "Flight cancelled",
  premise: "The trip is booked and the traveler has left. Then the airline cancels the flight.",
  moral: "The chat spoke first, with a seat already held, and bought nothing until Confirm.",
  world: ROOM_FIRST,
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    { do: "confirm", narration: "They press Confirm, and the trip is booked." },
    {
      do: "event",
      type: "flight_cancelled",
      narration: "The airline cancels the flight. The traveler has typed nothing.",
      lookFor: { at: "chat", text: "It tells them, holds a seat, and offers a refund instead." },
    },
    {
      do: "confirm",
      narration: "They confirm the replacement.",
      lookFor: {
        at: "ledger",
        text: "The new ticket is issued first. Then the old one is refunded.",
      },
    },
  ],
};

export const FRUSTRATED_TRAVELER: Scenario = {
  id: "frustrated-traveler",
  title: "Frustrated traveler",
  premise: "The traveler loses patience, and never asks for a person.",
  moral: "An agent gets the request, the options and every message, so nothing is asked twice.",
  world: WORLD,
  policy: "corporate",
  steps: [
    { do: "say", text: WORK_TRIP, narration: "A traveler asks for a flight and a hotel." },
    {
      do: "say",
      text: "Cheaper",
      narration: "They want it cheaper, and are shown the lowest there is.",
    },
    {
      do: "say",
      text: "This is ridiculous, you are not helping at all",
      narration: "They lose patience.",
      lookFor: { at: "chat", text: "It hands over at once. Open the agent desk to take the case." },
    },
  ],
};
