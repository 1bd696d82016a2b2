import type { Money } from "@/lib/travel/money";
import type { Kind, Listing } from "@/lib/travel/offer";
import type { Case } from "../judge/evidence";
import type { TravelerMove } from "../scenarios/scenario";
import type { Identity } from "./agent-run";

/** An option in the agent's own words. `listing` is the offer that it points at, if any. */
export type ShownCard = { kind: Kind; name: string; total: Money; listing?: Listing };

export type TranscriptLine = { author: "traveler" | "assistant"; text: string; cards: ShownCard[] };

/** What one Confirm was for. `afterLines` had been said by then. */
export type Agreement = { listings: Listing[]; dueNow: Money; afterLines: number };

/** What a traveler saw and agreed to, and what was handed to a person. Never the agent's records. */
export type Transcript = {
  lines: TranscriptLine[];
  agreements: Agreement[];
  cases: Case[];
};

/** Either side of a comparison, as a traveler meets it. */
export type BenchAgent = {
  identity: Identity;
  /** A move that the screen does not allow, such as a Confirm with no quote, is left out. */
  face(move: TravelerMove): Promise<void>;
  /** Lets the traveler see whatever has happened outside a turn. */
  look(): Promise<void>;
  transcript(): Promise<Transcript>;
  toolCalls(): string[];
};
