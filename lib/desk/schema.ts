import { z } from "zod";
import { byHandSchema } from "@/lib/booking/repair-state";
import { itemStatusSchema, tripStatusSchema, tripSummarySchema } from "@/lib/booking/summary";
import { caseSchema, deadlineSchema } from "@/lib/cases/case";
import { viewSchema } from "@/lib/conversation/view/schema";
import { supplierOrderSchema } from "@/lib/suppliers/outcomes";
import { moneySchema } from "@/lib/travel/money";
import { listingSchema } from "@/lib/travel/offer";
import { instantSchema } from "@/lib/travel/time";

// All that the desk's routes answer.

const queueEntrySchema = z.object({
  case: caseSchema,
  /** The titles of the same traveler's other open cases. */
  others: z.array(z.string()),
  nextDeadline: deadlineSchema.nullable(),
  traveler: z.string().nullable(),
  trip: z.string().nullable(),
  /** The traveler has written since an agent last did. */
  isUnanswered: z.boolean(),
});
export type QueueEntry = z.infer<typeof queueEntrySchema>;

export const queueSchema = z.object({
  /** On the organization's clock. */
  now: instantSchema,
  agentsPresent: z.number().int(),
  /** One entry a traveler, the most pressing first. */
  open: z.array(queueEntrySchema),
  closed: z.array(queueEntrySchema),
});
export type Queue = z.infer<typeof queueSchema>;

export const presenceSchema = z.object({ isPresent: z.boolean().default(true) });

const itemToolsSchema = z.object({
  /** `close` accepts that the supplier has dropped it, and refunds what it `owes`. */
  undo: z.enum(["void", "cancel", "close"]).optional(),
  attach: z.boolean(),
  record: z.array(byHandSchema.shape.how),
  /** What goes back to the card once it is closed or recorded. */
  owes: moneySchema.optional(),
});
export type ItemTools = z.infer<typeof itemToolsSchema>;

const orderFileSchema = z.object({
  position: z.number().int(),
  partId: z.string(),
  listing: listingSchema,
  supplierName: z.string(),
  status: itemStatusSchema,
  /** Ours, as the order carries it. */
  reference: z.string(),
  locator: z.string().optional(),
  /** The supplier's record as last read. */
  record: supplierOrderSchema.pick({ segments: true, tickets: true }).optional(),
  seenAt: instantSchema.optional(),
  reading: z.enum(["answered", "unanswered", "impossible", "never_sent"]),
  /** The supplier's own code and request id, where it refused the last write. */
  lastAnswer: z.string().optional(),
  byHand: byHandSchema.optional(),
  tools: itemToolsSchema,
});
export type OrderFile = z.infer<typeof orderFileSchema>;

const tripFileSchema = z.object({
  id: z.string(),
  status: tripStatusSchema,
  isUnderWay: z.boolean(),
  orders: z.array(orderFileSchema),
  card: z.enum(["untouched", "released", "held", "charged", "maybe_held", "maybe_charged"]),
  dueNow: moneySchema,
  dueLater: moneySchema,
  charged: moneySchema,
  refundable: moneySchema,
  refunds: tripSummarySchema.shape.refunds,
  tools: z.object({ lookUp: z.boolean(), release: z.boolean(), capture: z.boolean() }),
});
export type TripFile = z.infer<typeof tripFileSchema>;

/** A request and its cards, in English whatever the traveler's language. */
const shopSchema = viewSchema
  .pick({ parts: true, itinerary: true, options: true, withheld: true })
  .extend({ request: viewSchema.shape.chips });
export type Shop = z.infer<typeof shopSchema>;

const historySchema = z.object({
  searches: z.array(
    z.object({
      seq: z.number().int(),
      at: instantSchema,
      kind: z.string(),
      found: z.number().int(),
      silentSuppliers: z.array(z.string()),
      passed: z.number().int(),
      withheld: z.number().int(),
      rules: z.array(z.string()),
    }),
  ),
  shown: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      total: moneySchema,
      fate: z.enum(["selected", "on_screen", "rejected", "replaced"]),
    }),
  ),
});
export type History = z.infer<typeof historySchema>;

export const caseFileSchema = z.object({
  now: instantSchema,
  case: caseSchema,
  nextDeadline: deadlineSchema.nullable(),
  advice: z.string(),
  /** What the traveler was told when the engine opened the case, in English. */
  told: z.string().nullable(),
  /** What whoever opened the case prepared. Its shape goes with the reason. */
  details: z.record(z.string(), z.unknown()),
  others: z.array(caseSchema),
  /** The caller owns it, and it is open. */
  isMine: z.boolean(),
  mayTakeOver: z.boolean(),
  conversation: viewSchema.pick({
    messages: true,
    language: true,
    manifest: true,
    quote: true,
    selected: true,
    tripStage: true,
  }),
  timeZone: z.string(),
  policy: viewSchema.shape.policy,
  onScreen: shopSchema,
  history: historySchema,
  /** The agent's latest search. */
  workbench: shopSchema.extend({ reply: z.string() }).nullable(),
  trip: tripFileSchema.nullable(),
});
export type CaseFile = z.infer<typeof caseFileSchema>;

export const actAnswerSchema = z.object({
  /** What came of it, in a sentence or two. */
  report: z.string(),
  /** False when the act was carried out and a supplier did not go along with it. */
  isAchieved: z.boolean(),
});
export type ActAnswer = z.infer<typeof actAnswerSchema>;
