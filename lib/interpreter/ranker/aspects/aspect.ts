import type { Command } from "@/lib/commands/command";
import type { Plan } from "@/lib/travel/plan";
import type { Draft } from "../../apply/draft";
import type { ConversationContext } from "../../topics/conversation-context";
import type { Evidence, Features } from "./evidence";

/** What some commands do: to the plan, and besides. */
export type Effect = {
  context: ConversationContext;
  before: Plan;
  after: Plan;
  commands: Command[];
};

/** One answer to an aspect, such as "the trip ends two days later". */
export type Claim = {
  key: string;
  /** Whether another key is so like this one that the traveler would accept either. */
  covers?(key: string): boolean;
  edit?(draft: Draft): void;
  commands?: Command[];
};

/**
 * A fact has one weight. A label has one for each feature, so candidates that share a label share
 * what it has learned. Many candidates share a reason, which keeps its `score` once it is summed.
 */
export type Reason = {
  facts: string[];
  /** With these, each fact is a label too. */
  features?: Features;
  parts: Reason[];
  score?: number;
};

/** What a candidate's score is made of. */
export type Grounds = { why: Reason };
export type Candidate = Claim & Grounds;

export const FAMILIES = ["choice", "trip", "limit", "browsing", "question", "act"] as const;
export type Family = (typeof FAMILIES)[number];

/** One thing that a message may be about. It makes at most one claim of each. */
export type Aspect = {
  name: string;
  family: Family;
  candidates(evidence: Evidence): Candidate[];
  claimOf(effect: Effect): Claim | undefined;
};

export function grounds(...all: Partial<Grounds>[]): Grounds {
  const parts = all.map(({ why }) => why).filter((it) => it !== undefined);
  return { why: { facts: [], features: undefined, parts, score: undefined } };
}

/** The grounds that some features give for each of these labels. */
export function by(features: Features | undefined, ...labels: string[]): Grounds {
  return { why: { facts: labels, features, parts: [], score: undefined } };
}

export function given(...facts: string[]): Grounds {
  return by(undefined, ...facts);
}

/** Aspects of which a message speaks of one at most, such as a price in all or by the night. */
export function oneOf(first: Aspect, ...others: Aspect[]): Aspect {
  const all = [first, ...others];
  return {
    ...first,
    candidates: (evidence) => all.flatMap((it) => it.candidates(evidence)),
    claimOf: (effect) => all.map((it) => it.claimOf(effect)).find(Boolean),
  };
}
