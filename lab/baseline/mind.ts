import type { Card } from "../bench/contestant";

/** A card, with the id under which its agent would book it. */
export type Option = Card & { id: string };

export type Reply = { text: string; cards: Option[] };

/** What the traveler says. A choice and a Confirm also name the cards that they are about. */
export type Heard = { text: string } & (
  | { type: "words" }
  | { type: "choice" | "confirmation"; options: Option[] }
);

/** Whatever decides which tool is called next: the script, or a model. */
export type Mind = (heard: Heard) => Promise<Reply>;

/** The engine's own words for each outcome, so that one reading serves for both sides. */
export const OUTCOMES = {
  confirmed: "Your trip is confirmed.",
  not_booked: "Your trip is not booked.",
  pending: "Your trip is pending.",
} as const;
