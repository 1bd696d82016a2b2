import type { ShownCard } from "../bench/bench-agent";

/** A card, with the id under which its agent would book it. */
export type Option = ShownCard & { id: string };

export type AgentReply = { text: string; cards: Option[] };

/** What the traveler says. A choice and a Confirm also name the cards that they are about. */
export type TravelerMessage = { text: string } & (
  | { type: "words" }
  | { type: "choice" | "confirmation"; options: Option[] }
);

/** Whatever decides which tool is called next: the script, or a model. */
export type Agent = (message: TravelerMessage) => Promise<AgentReply>;

/** The engine's own words for each outcome, so that one reading serves for both sides. */
export const OUTCOMES = {
  confirmed: "Your trip is confirmed.",
  not_booked: "Your trip is not booked.",
  pending: "Your trip is pending.",
} as const;
