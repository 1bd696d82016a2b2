import type { Scenario, Step } from "./scenario";

// What the scenarios share, so that an audience meets one trip and sees only what differs.

/** A Wednesday morning in Chicago, so "next Tuesday" is 16 March. */
export const WORLD = { seed: 1, now: "2027-03-10T15:00:00Z" } satisfies Scenario["world"];

/** A room that cannot be cancelled is bought after the ticket, which can still be voided. */
export const ROOM_LAST = {
  ...WORLD,
  suppliers: ["sabre"],
  hotelRates: "nonrefundable",
} satisfies Scenario["world"];

/** A room that cancels free is bought while the seats are only held. */
export const ROOM_FIRST = { ...ROOM_LAST, hotelRates: "flexible" } satisfies Scenario["world"];

export const TRAVELER = { locale: "en-US", timeZone: "America/Chicago" };

export const WORK_TRIP = "Chicago to San Francisco next Tuesday, back Friday, with a hotel";

/** From the request to a quote that waits for Confirm. */
export const UP_TO_THE_QUOTE: Step[] = [
  { do: "say", text: WORK_TRIP, narration: "A traveler asks for a flight and a hotel." },
  { do: "choose", narration: "They take the first flight and the first hotel." },
  {
    do: "travelers",
    narration: "They give their name, and get one exact quote.",
    lookFor: { at: "money", text: "Nothing is held or charged before Confirm." },
  },
];
