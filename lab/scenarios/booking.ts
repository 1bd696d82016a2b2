import type { Scenario } from "./scenario";
import { ROOM_FIRST, ROOM_LAST, UP_TO_THE_QUOTE, WORLD } from "./setting";

// What can go wrong after Confirm, with the traveler's money in play.

export const RATE_EXPIRES: Scenario = {
  id: "rate-expires",
  title: "Rate expires after ticketing",
  premise: "The ticket is already issued when the hotel refuses the rate.",
  moral:
    "Half a trip was never left standing: the ticket was voided and nothing was charged for it.",
  world: { ...ROOM_LAST, faults: [{ on: "hotel.book", do: "rate_expired" }] },
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    {
      do: "confirm",
      narration: "They press Confirm. The ticket is issued, and then the hotel's rate expires.",
      lookFor: { at: "ledger", text: "The ticket is voided and the card hold released." },
    },
    { do: "choose", narration: "Verified alternatives are already waiting. They take the first." },
    {
      do: "confirm",
      narration: "A new quote needs a new Confirm.",
      lookFor: { at: "ledger", text: "One live ticket, one room, one charge." },
    },
  ],
};

export const HOLD_REJECTED: Scenario = {
  id: "hold-rejected",
  title: "Hold rejected",
  premise: "The airline refuses the seats, a moment after it priced them.",
  moral: "Seats are held before anything is bought, so their loss cost nothing.",
  world: {
    ...WORLD,
    suppliers: ["amadeus"],
    hotelRates: "flexible",
    faults: [{ on: "flight.hold", do: "sold_out" }],
  },
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    {
      do: "confirm",
      narration: "They press Confirm, and Amadeus refuses to hold the seats.",
      lookFor: { at: "machine", text: "It stops at the hold. The hotel is never booked." },
    },
  ],
};

export const UC_INSIDE_200: Scenario = {
  id: "uc-inside-200",
  title: "UC inside HTTP 200",
  premise: "Sabre answers “200 OK” with a locator, and status UC: unable to confirm.",
  moral: "HTTP 200 and a locator prove nothing. Only the status of every segment does.",
  world: { ...ROOM_FIRST, faults: [{ on: "flight.hold", do: "sold_out" }] },
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    {
      do: "confirm",
      narration: "They press Confirm. Sabre's reply looks like a success.",
      lookFor: { at: "machine", text: "The hold says OK, and the record says there is no seat." },
    },
  ],
};

export const PENDING: Scenario = {
  id: "pending",
  title: "Pending",
  premise: "The hotel notes the request and gives a locator. Five minutes later it says no.",
  moral:
    "Pending was called pending. The ticket and the charge waited, so the hotel's no cost nothing.",
  world: {
    ...ROOM_FIRST,
    // biome-ignore lint/suspicious/noThenProperty: the public name of this field
    faults: [{ on: "hotel.book", do: "pending", minutes: 5, then: "sold_out" }],
  },
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    {
      do: "confirm",
      narration: "They press Confirm, and the hotel only notes the request.",
      lookFor: { at: "money", text: "The card is held, not charged, and no ticket is issued." },
    },
    {
      do: "say",
      text: "Am I booked?",
      narration: "The traveler wants a straight answer.",
      lookFor: { at: "chat", text: "Not yet, with the true status of each part." },
    },
    {
      do: "clock",
      minutes: 10,
      narration: "Ten minutes pass, and the hotel turns the request down.",
      lookFor: { at: "chat", text: "The seats are given back, and the chat speaks up by itself." },
    },
  ],
};

export const LOST_REPLY: Scenario = {
  id: "lost-reply",
  title: "Lost reply",
  premise: "The hotel books the room, and the connection drops before it can say so.",
  moral: "An order is sent once. When its fate is unknown it is looked up, never sent again.",
  world: { ...ROOM_LAST, faults: [{ on: "hotel.book", do: "drop_reply" }] },
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    {
      do: "confirm",
      narration: "They press Confirm, and the hotel's reply is lost. A retry would buy two rooms.",
      lookFor: { at: "ledger", text: "One room, found again by our own reference." },
    },
  ],
};

export const PRICE_RISE: Scenario = {
  id: "price-rise",
  title: "Price rise",
  premise: "The fare goes up between the quote and Confirm.",
  moral: "Consent is for one exact price. A new price needs a new Confirm.",
  world: ROOM_LAST,
  policy: "corporate",
  steps: [
    ...UP_TO_THE_QUOTE,
    {
      do: "fault",
      faults: [{ on: "flight.price", do: "price_up" }],
      narration: "While they read the quote, the airline raises the fare.",
    },
    {
      do: "confirm",
      narration: "They press Confirm on the old price.",
      lookFor: { at: "chat", text: "The old price and the new one. The card was not touched." },
    },
    {
      do: "confirm",
      narration: "They accept the new quote.",
      lookFor: { at: "money", text: "One charge, for the price that they agreed to." },
    },
  ],
};
