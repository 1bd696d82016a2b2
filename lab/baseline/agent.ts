import type { PlanCommand } from "@/lib/commands/plan-commands";
import type { ShownCard } from "../bench/bench-agent";

/** A card, with the id under which its agent would book it. */
export type Option = ShownCard & { id: string; partId: string };

/** A doubt about a part of the trip, and whether mending it drops that part. */
export type Doubt = { code: string; partId: string; dropsPart: boolean };

export type AgentReply = {
  text: string;
  cards: Option[];
  /** The parts for which it has nothing to offer, so that the traveler cannot go on. */
  emptyParts?: string[];
  doubts?: Doubt[];
};

/** What the traveler says. A choice and a Confirm also name the cards that they are about. */
export type TravelerMessage = { text: string } & (
  | { type: "words"; commands?: PlanCommand[] }
  | { type: "travelers" }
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
