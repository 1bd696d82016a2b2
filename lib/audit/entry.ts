import type { Money } from "@/lib/travel/money";

/** As the model's server counted them. */
type Tokens = { input: number; output: number };

type Entry<Type extends string, Data, Personal = never> = {
  type: Type;
  /** Hashed into the chain for good, so it holds only ids, codes, counts and amounts. */
  data: Data;
  /** Kept beside the chain behind a salted digest, so that it can be erased. */
  personal?: Personal;
};

/** Only on the organization's chain: a traveler may not learn what the policy withheld. */
export type AboutTraveler = { traveler?: string; options?: string[] };

export type Verdict = "passed" | "partial" | "blocked" | "failed";

/** A stage of the engine that reaches a verdict. */
export type EngineNode =
  | "search"
  | "hotel_lookup"
  | "policy_gate"
  | "verification_gate"
  | "trip_check"
  | "quote"
  | "consent"
  | "wording";

/** What happened, before it has a place in a chain. The type fixes the payload. */
export type AuditEntry =
  | Entry<"disclosure_shown", { basis: string; text: string }>
  | Entry<"policy_applied", { policy: string; version: string }>
  | Entry<
      "policy_saved",
      {
        by: string;
        revision: number;
        version: string;
        changes: { rule: string; was: string | null; now: string | null }[];
        restoredFrom?: number;
      },
      { name: string; note?: string }
    >
  | Entry<
      "exception_requested",
      {
        exceptionId: string;
        conversationId: string;
        about: string;
        partId?: string;
        rules: string[];
        until: string;
      },
      { reason: string } & AboutTraveler
    >
  | Entry<
      "exception_settled",
      {
        exceptionId: string;
        conversationId: string;
        status: string;
        by?: string;
        rules?: string[];
        maxTotal?: Money;
        until?: string;
      },
      { name?: string; note?: string; offerKeys?: string[] } & AboutTraveler
    >
  | Entry<"profile_saved" | "profile_used", { fields: string[] }>
  | Entry<"trip_copied", { tripId: string }>
  | Entry<"personal_data_erased", { by: "traveler" }>
  | Entry<
      "role_changed",
      /** `to` is "none" for someone who is no longer a member. */
      { by: string; userId: string; from?: string; to: string; isInvited?: boolean },
      { name?: string; member: string }
    >
  | Entry<"message_received", { seq: number }, { text: string }>
  | Entry<"action_received", { action: string }, { action: unknown }>
  | Entry<
      "request_understood",
      {
        parser: string;
        version: string;
        act: string;
        asks: string[];
        fellBackBecause?: string;
        tokens?: Tokens;
      },
      { request: unknown; parts: unknown[] }
    >
  | Entry<"commands_run", { types: string[] }, { commands: unknown[] }>
  | Entry<
      "node_verdict",
      {
        node: EngineNode;
        verdict: Verdict;
        kind?: string;
        partId?: string;
        policyVersion?: string;
        counts?: Record<string, number>;
        reasons?: string[];
        tokens?: Tokens;
      },
      { subjects: unknown }
    >
  | Entry<
      "supplier_call",
      { supplier: string; op: string; outcome: string; durationMs: number; cost: Money },
      { locator?: string; detail?: string }
    >
  | Entry<"options_shown", { optionIds: string[] }, { options: unknown }>
  | Entry<
      "bundles_shown",
      {
        bundles: {
          id: string;
          labels: string[];
          optionIds: string[];
          total: Money;
          saving?: Money;
        }[];
      }
    >
  | Entry<
      "organiser_notice_shown",
      { quoteId: string; basis: string; because: string; text: string }
    >
  | Entry<
      "group_talks",
      Record<"publicTotal" | "target" | "walkAway", Money> & {
        reference: string;
        rounds: { bid?: Money; answer: string; quoted?: Money }[];
        ending: string;
      },
      { hotel: string }
    >
  | Entry<
      "group_answer_entered",
      { reference: string; answer: string; quoted?: Money; by: string },
      { name: string; hotel: string }
    >
  // These two go on the organization's chain, which no traveler can read.
  | Entry<"pricing_saved", { revision: number; rules: object; by: string }, { name: string }>
  | Entry<
      "bundle_margin",
      Record<"revision" | "targetPercent" | "floorPercent", number> & {
        conversationId: string;
        quoteId: string;
        parts: (Record<"kind" | "supplier", string> &
          Record<"price" | "commission" | "net" | "discount" | "margin", Money>)[];
      },
      AboutTraveler
    >
  | Entry<
      "quote_issued",
      { quoteId: string; dueNow: Money; dueLater: Money; refund?: Money; termsDigest: string }
    >
  | Entry<
      "consent_given",
      {
        quoteId: string;
        tripId: string;
        dueNow: Money;
        refund?: Money;
        purpose?: string;
        termsDigest: string;
      }
    >
  | Entry<
      "refund_state",
      { tripId: string; key: string; amount: Money; status: string; charged: Money; by?: string }
    >
  | Entry<
      "step",
      { tripId: string; op: string; partId?: string; outcome: string },
      { locator?: string }
    >
  | Entry<
      "undo",
      { tripId: string; op: string; partId?: string; outcome: string },
      { locator?: string }
    >
  | Entry<"trip_state", { tripId: string; status: string; charged: Money; cause?: string }>
  | Entry<"case_opened", { caseId: string; reason: string; cause?: string; atRisk?: Money }>
  | Entry<"case_closed", { caseId: string; reason: string; outcome: string }>
  | Entry<
      "desk_act",
      { caseId: string; act: string; by: string; amount?: Money; requestDigest?: string },
      { name: string; locator?: string; query?: string; note?: string }
    >
  | Entry<
      "message_shown",
      { seq: number; wordedBy: string; statements: string[] },
      { text: string }
    >;
