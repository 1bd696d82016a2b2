import { z } from "zod";
import { quoteSummarySchema, tripSummarySchema } from "@/lib/booking/summary";
import { deskStatusSchema } from "@/lib/cases/desk-status";
import { exceptionSummarySchema as exceptionSchema } from "@/lib/policy/exceptions/summary";
import { policyNameSchema } from "@/lib/policy/name";
import { bundleSchema } from "@/lib/shopping/bundles/bundle";
import { languageSchema } from "@/lib/travel/language";
import { moneySchema } from "@/lib/travel/money";
import { cabinSchema, kindSchema, listingSchema, supplierNameSchema } from "@/lib/travel/offer";
import { manifestSchema, partySchema } from "@/lib/travel/party";
import { landmarkSchema } from "@/lib/travel/place";
import { requestSummarySchema } from "@/lib/travel/request-summary";
import { instantSchema } from "@/lib/travel/time";
import { undoSchema } from "@/lib/travel/undo";
import { chipIdSchema } from "../action";
import { progressLineSchema } from "../progress-line";
import { suggestionSchema } from "../suggestion";

// Everything that a browser is ever given. Fields may be added, never renamed or removed.

export const messageViewSchema = z.object({
  seq: z.number().int(),
  author: z.enum(["traveler", "assistant", "agent"]),
  agentName: z.string().optional(),
  /** Plain text. A blank line parts paragraphs. */
  text: z.string(),
  at: instantSchema,
  tone: z.enum(["plain", "success", "warning"]),
  /** Worded by a model, and then checked. */
  generated: z.boolean(),
  /** The work that led to this message. */
  progress: z.array(progressLineSchema),
  /** Pages and files of this app, shown as buttons beneath the text. */
  links: z.array(z.object({ label: z.string(), href: z.string() })).optional(),
  /** A trip that ended with this message, as it then stood. */
  trip: tripSummarySchema.optional(),
});
export type MessageView = z.infer<typeof messageViewSchema>;

export const optionViewSchema = z.object({
  id: z.string(),
  kind: kindSchema,
  supplier: supplierNameSchema,
  name: z.string(),
  total: moneySchema,
  undo: undoSchema,
  cabin: cabinSchema.optional(),
  stops: z.number().int().optional(),
  departsAt: instantSchema.optional(),
  arrivesAt: instantSchema.optional(),
  propertyId: z.string().optional(),
  nightly: moneySchema.optional(),
  /** Outside the policy, and shown because an admin granted an exception. */
  byException: z.boolean().optional(),
  /** From the view's `anchor`. */
  distanceKm: z.number().optional(),
  verifiedAt: instantSchema,
  listing: listingSchema,
});
export type OptionView = z.infer<typeof optionViewSchema>;

const chipSchema = z.object({
  id: chipIdSchema,
  group: z.enum(["flight", "hotel", "car", "trip"]),
  label: z.string(),
  value: z.string(),
  /** A default of ours, not something the traveler said. */
  assumed: z.boolean(),
  /** Changed by the latest turn. */
  changed: z.boolean(),
  editable: z.boolean(),
  removable: z.boolean(),
});
export type Chip = z.infer<typeof chipSchema>;

const policyViewSchema = z.object({
  name: policyNameSchema,
  version: z.string(),
  rules: z.array(z.string()),
  /** False where the organization has switched Personal off. */
  personalTrips: z.boolean(),
  exceptions: z.array(exceptionSchema),
});
export type PolicyView = z.infer<typeof policyViewSchema>;

const stageSchema = z.enum(["asking", "choosing", "reviewing", "booking", "settled", "with_agent"]);

export const viewSchema = z.object({
  id: z.string(),
  /** Rises with every change, so that of two views the later can be told. */
  revision: z.number().int(),
  stage: stageSchema,
  /** The stage of the trip itself, which goes on while the conversation is with an agent. */
  tripStage: stageSchema,
  /** Set while the traveler waits for a person, or has one. */
  handoff: deskStatusSchema.nullable(),
  language: languageSchema,
  /** Real time plus this is the conversation's own time, against which every deadline runs. */
  clockOffsetMs: z.number(),
  messages: z.array(messageViewSchema),
  reply: z.string(),
  progress: z.array(z.string()),
  /** Set while a turn is being worked on, as seen from a reload or a second tab. */
  working: z.array(progressLineSchema).nullable(),
  suggestions: z.array(suggestionSchema),
  policy: policyViewSchema,
  request: requestSummarySchema,
  chips: z.array(chipSchema),
  asks: z.array(z.string()),
  /** One of each of these must be selected before a quote. */
  wanted: z.array(kindSchema),
  options: z.array(optionViewSchema),
  /** The kinds of which `show_more` would bring more. */
  more: z.array(kindSchema),
  /** What hotel distances are measured from. */
  anchor: landmarkSchema.extend({ isLandmark: z.boolean() }).nullable(),
  selected: z.array(z.string()),
  /** Options of every kind wanted, at one price. */
  bundles: z.array(bundleSchema),
  /** Set while the selection is one made by `select_bundle`. */
  selectedBundle: bundleSchema.nullable(),
  /** What the law requires a traveler to read before confirming `quote`. */
  organiserNotice: z.string().nullable(),
  /** `reason` is a sentence fragment in the traveler's language; `rule` is its stable code. */
  withheld: z.array(
    z.object({ kind: kindSchema, reason: z.string(), rule: z.string(), count: z.number().int() }),
  ),
  /** Whose details are needed. */
  party: partySchema.nullable(),
  manifest: manifestSchema.nullable(),
  quote: quoteSummarySchema.nullable(),
  trip: tripSummarySchema.nullable(),
  /** Every trip of which a booked part is left. After a change, one journey spans several. */
  standing: z.array(tripSummarySchema),
  /** Null in live mode. */
  sandbox: z.object({ world: z.string(), sampleManifest: manifestSchema.nullable() }).nullable(),
  /** For Stripe's own card element, in live mode. */
  stripePublishableKey: z.string().optional(),
});
export type View = z.infer<typeof viewSchema>;
export type Suggestion = View["suggestions"][number];

/** The cards verified so far, while a turn still waits for other kinds. None can be chosen yet. */
export const previewSchema = viewSchema.pick({
  options: true,
  anchor: true,
  withheld: true,
  party: true,
});
export type Preview = z.infer<typeof previewSchema>;

export const conversationListSchema = z.object({
  conversations: z.array(
    z.object({
      id: z.string(),
      title: z.string().nullable(),
      tripStatus: tripSummarySchema.shape.status.nullable(),
      updatedAt: instantSchema,
    }),
  ),
});
export type ConversationList = z.infer<typeof conversationListSchema>;
