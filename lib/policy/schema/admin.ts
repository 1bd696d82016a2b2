import { z } from "zod";
import { cabinSchema, carClassSchema, fareFamilySchema, kindSchema } from "@/lib/travel/offer";
import { instantSchema } from "@/lib/travel/time";
import { noteSchema } from "./note";
import { ruleSchema } from "./rule";

// The bodies and answers of the routes that edit a policy.

const cabins = z.array(cabinSchema).optional();
const amount = z.number().optional();

/** A policy as it is exported. What is sent in may be written far more loosely. */
const policyDocumentSchema = z.object({
  currency: z.string(),
  flights: z.object({
    cabins,
    fareFamilies: z.array(fareFamilySchema).optional(),
    maxPerSegment: amount,
    longFlights: z
      .array(z.object({ fromHours: z.number(), cabins, maxPerSegment: amount }))
      .optional(),
    preferredCarriers: z.array(z.string()).optional(),
    blockedCarriers: z.array(z.string()).optional(),
    advanceDays: z.number().optional(),
    maxSeatFee: amount,
    maxPaidBags: z.number().optional(),
  }),
  hotels: z.object({ maxNightly: amount, cities: z.record(z.string(), z.number()).optional() }),
  cars: z.object({ classes: z.array(carClassSchema).optional() }),
  tripBudget: amount,
  personalTrips: z.boolean(),
});
export type PolicyDocument = z.infer<typeof policyDocumentSchema>;

/** Null is no rule. */
const changeSchema = z.object({
  rule: z.string(),
  was: z.string().nullable(),
  now: z.string().nullable(),
});
export type Change = z.infer<typeof changeSchema>;

const revisionSchema = z.object({
  /** Revision 0 is the default policy, which nobody saved. */
  number: z.number().int(),
  version: z.string(),
  saved: z.object({ by: z.string(), at: instantSchema }).nullable(),
  note: z.string().nullable(),
  restoredFrom: z.number().int().nullable(),
  /** Against the revision before it. */
  changes: z.array(changeSchema),
  document: policyDocumentSchema,
});
export type Revision = z.infer<typeof revisionSchema>;

/** Newest first, so the first is in force. */
export const policyHistorySchema = z.object({
  revisions: z.tuple([revisionSchema], revisionSchema),
});
export type PolicyHistory = z.infer<typeof policyHistorySchema>;

const looseDocument = z.record(z.string(), z.unknown(), "Expected the policy, as an object");
const revisionNumber = z.int32().min(0);
/** `basedOn` is the revision that the admin was looking at. */
const saving = { basedOn: revisionNumber, note: noteSchema.optional() };

export const savePolicySchema = z.object({ ...saving, document: looseDocument });
export const restorePolicySchema = z.object({ ...saving, number: revisionNumber });
export const previewPolicySchema = z.object({ document: looseDocument });
export const importedPolicySchema = z.object({ document: policyDocumentSchema });

export const exportQuerySchema = z.object({
  format: z.enum(["yaml", "json"]).default("yaml"),
  revision: z.coerce.number().pipe(revisionNumber).optional(),
});

const searchEffectSchema = z.object({
  kind: kindSchema,
  title: z.string(),
  searchedAt: instantSchema,
  found: z.number().int(),
  allowedBefore: z.number().int(),
  allowedAfter: z.number().int(),
  newlyWithheld: z.array(z.object({ rule: ruleSchema, count: z.number().int() })),
});
export type SearchEffect = z.infer<typeof searchEffectSchema>;

export const policyPreviewSchema = z.object({
  changes: z.array(changeSchema),
  searches: z.array(searchEffectSchema),
  quotes: z.object({ open: z.number().int(), stopped: z.number().int() }),
});
export type PolicyPreview = z.infer<typeof policyPreviewSchema>;
