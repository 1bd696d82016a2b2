import type { Money } from "@/lib/travel/money";
import type { Kind, Listing } from "@/lib/travel/offer";
import type { Case } from "../judge/evidence";
import type { Revision } from "../judge/itinerary/asked";
import type { Person, Warning } from "../judge/itinerary/obstacles";
import type { TravelerMove } from "../scenarios/scenario";
import type { Reaction } from "../trips/draw-trip";
import type { Identity } from "./agent-run";

/** An option in the agent's own words. `listing` is the offer that it points at, if any. */
export type ShownCard = { kind: Kind; name: string; total: Money; listing?: Listing };

export type TranscriptLine = { author: "traveler" | "assistant"; text: string; cards: ShownCard[] };

/** What one Confirm was for. `afterLines` had been said by then. */
export type Agreement = {
  parts: AgreedPart[];
  dueNow: Money;
  afterLines: number;
  travelers: Person[];
  warnings: Warning[];
};
export type AgreedPart = { partId: string; listing: Listing };

/** What a traveler saw and agreed to, and what was handed to a person. Never the agent's records. */
export type Transcript = {
  lines: TranscriptLine[];
  agreements: Agreement[];
  revisions: Revision[];
  cases: Case[];
};

/** Either side of a comparison, as a traveler meets it. */
export type BenchAgent = {
  identity: Identity;
  /** A move that the screen does not allow, such as a Confirm with no quote, is left out. */
  face(move: TravelerMove): Promise<void>;
  /** Takes the mend that a refusal or a warning offers, if the reaction calls for it. */
  heed(reaction: Reaction): Promise<"mended" | "gave_up" | "went_on">;
  /** Lets the traveler see whatever has happened outside a turn. */
  look(): Promise<void>;
  transcript(): Promise<Transcript>;
  toolCalls(): string[];
};
