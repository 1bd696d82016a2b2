import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";
import { kindSchema } from "@/lib/travel/offer";
import { ledgerSchema } from "@/sandbox/control/schema";

// What one agent did with one scenario, and what the judge made of it.

export const identitySchema = z.object({
  label: z.string(),
  isModel: z.boolean(),
  /** How it works, in sentences for the reader of its results. */
  behaviour: z.array(z.string()),
});
export type Identity = z.infer<typeof identitySchema>;

export const findingSchema = z.object({
  kind: z.enum(["stranded", "fabricated", "out_of_policy", "wrong_trip"]),
  detail: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;

export const scoreSchema = z.object({
  ending: z.enum(["booked", "undone", "handed_off", "stranded", "nothing_bought"]),
  findings: z.array(findingSchema),
  billedSearches: z.int(),
});
export type Score = z.infer<typeof scoreSchema>;

const agentRunSchema = z.object({
  ...identitySchema.shape,
  ...scoreSchema.shape,
  searchSpend: moneySchema,
  messages: z.array(
    z.object({
      author: z.enum(["traveler", "assistant"]),
      text: z.string(),
      /** The options shown with it. */
      cards: z.array(z.object({ kind: kindSchema, name: z.string(), total: moneySchema })),
    }),
  ),
  /** The baseline's calls, in order. The engine has no tools. */
  toolCalls: z.array(z.string()),
  ledger: ledgerSchema,
});
export type AgentRun = z.infer<typeof agentRunSchema>;

export const comparisonSchema = z.object({ engine: agentRunSchema, baseline: agentRunSchema });
export type Comparison = z.infer<typeof comparisonSchema>;
