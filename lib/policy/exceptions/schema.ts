import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";
import { listingSchema } from "@/lib/travel/offer";
import { instantSchema } from "@/lib/travel/time";
import { noteSchema } from "../schema/note";
import { type Rule, ruleSchema } from "../schema/rule";
import { aboutSchema, statusSchema } from "./summary";

const MAX_GRANT_HOURS = 14 * 24;

/** An offer as the admin sees it, with every rule that it breaks. */
const askedOptionSchema = z.object({
  key: z.string(),
  listing: listingSchema,
  rules: z.array(ruleSchema),
  /** By how much it is over its cap: a night for a hotel, a traveler for a fare. */
  excess: moneySchema.optional(),
});
export type AskedOption = z.infer<typeof askedOptionSchema>;

/** What was asked for, as it stood at the time. */
export const askedSchema = z.object({
  /** The withheld options, or for a trip over its budget the chosen ones. */
  options: z.array(askedOptionSchema),
  /** How many were withheld in all. */
  count: z.number().int(),
  /** The least that the traveler could pay within the policy. */
  compliant: listingSchema.optional(),
  overBudget: z.object({ total: moneySchema, budget: moneySchema }).optional(),
  journeys: z.array(z.string()),
});
export type Asked = z.infer<typeof askedSchema>;

/** Lifts `rules`, in one conversation, for offers on these journeys that cost at most `maxTotal`. */
export const waiverSchema = z.object({
  rules: z.array(ruleSchema),
  journeys: z.array(z.string()),
  /** Set when only these very offers are let through. */
  offerKeys: z.array(z.string()).optional(),
  maxTotal: moneySchema,
  expiresAt: instantSchema,
});
export type Waiver = z.infer<typeof waiverSchema>;

export const decisionSchema = z.discriminatedUnion("decision", [
  z
    .strictObject({
      decision: z.literal("grant"),
      rules: z.array(ruleSchema).min(1, "Choose at least one rule").optional(),
      optionKeys: z.array(z.string()).min(1, "Choose at least one option").optional(),
      /** All-in, for the whole party: 1200 or "$1,200". */
      maxTotal: z.union([z.number(), z.string()], "Expected an amount, such as 1200"),
      hours: z.number().positive().max(MAX_GRANT_HOURS).default(24),
      note: noteSchema.optional(),
    })
    .refine(({ rules, optionKeys }) => !rules !== !optionKeys, "Give either rules or optionKeys"),
  z.strictObject({
    decision: z.enum(["decline", "revoke"]),
    note: noteSchema.pipe(z.string().min(1, "Tell the traveler why")),
  }),
]);
export type Decision = z.infer<typeof decisionSchema>;

/** A request as an admin sees it. */
export const exceptionSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  traveler: z.string(),
  /** The admin who is looking asked for it, and so cannot decide it. */
  isOwn: z.boolean(),
  about: aboutSchema,
  reason: z.string(),
  status: statusSchema,
  requestedAt: instantSchema,
  decideBy: instantSchema,
  asked: askedSchema,
  decided: z.object({ by: z.string(), at: instantSchema, note: z.string().nullable() }).nullable(),
  waiver: waiverSchema.nullable(),
});
export type Exception = z.infer<typeof exceptionSchema>;

export const exceptionListSchema = z.object({
  now: instantSchema,
  exceptions: z.array(exceptionSchema),
});

export const exceptionAnswerSchema = z.object({ exception: exceptionSchema });

/** What a grant may lift. With no exchange rate there is no amount to hold it to. */
export function rulesAskedFor({ options, overBudget }: Asked): Rule[] {
  const rules: Rule[] = overBudget ? ["trip_budget"] : options.flatMap(({ rules }) => rules);
  return [...new Set(rules)].filter((rule) => rule !== "unknown_exchange_rate");
}
