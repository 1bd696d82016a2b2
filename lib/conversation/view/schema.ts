import { z } from "zod";
import { quoteSummarySchema, tripSummarySchema } from "@/lib/booking/summary";
import { deskStatusSchema } from "@/lib/cases/desk-status";
import { actionSchema, chipIdSchema, suggestionSchema } from "@/lib/commands/action";
import { exceptionSummarySchema as exceptionSchema } from "@/lib/policy/exceptions/summary";
import { policyNameSchema } from "@/lib/policy/name";
import { bundleSchema } from "@/lib/shopping/bundles/bundle";
import { airportFareSchema, dayFareSchema } from "@/lib/shopping/other-fares";
import { reasonSchema } from "@/lib/shopping/reason";
import { variantsSchema } from "@/lib/shopping/variants";
import { bagExtraSchema, seatExtraSchema } from "@/lib/travel/extra";
import { seatMapSchemaOf, seatSchema } from "@/lib/travel/extras/menu";
import { languageSchema } from "@/lib/travel/language";
import { moneySchema } from "@/lib/travel/money";
import { cabinSchema, kindSchema, listingSchema, supplierNameSchema } from "@/lib/travel/offer";
import { manifestSchema, partySchema, travelerDraftSchema } from "@/lib/travel/party";
import { travelersFormSchema } from "@/lib/travel/passport";
import { landmarkSchema } from "@/lib/travel/place";
import { requestSummarySchema } from "@/lib/travel/request-summary";
import { specialRequestSchema } from "@/lib/travel/special-request";
import { daySchema, instantSchema } from "@/lib/travel/time";
import { undoSchema } from "@/lib/travel/undo";
import { messageExtrasSchema } from "../state/message";
import { progressLineSchema } from "../state/progress-line";

// Everything that a browser is ever given. Fields may be added, never renamed or removed.

export const messageViewSchema = messageExtrasSchema.extend({
  seq: z.number().int(),
  author: z.enum(["traveler", "assistant", "agent"]),
  /** Plain text. A blank line parts paragraphs. */
  text: z.string(),
  at: instantSchema,
});
export type MessageView = z.infer<typeof messageViewSchema>;

export const optionViewSchema = z.object({
  id: z.string(),
  partId: z.string(),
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
  /** From its part's `anchor`. */
  distanceKm: z.number().optional(),
  /** How it stands out in its list, and `why` in a sentence. */
  reasons: z.array(z.object({ code: reasonSchema, label: z.string() })).optional(),
  why: z.string().optional(),
  /** Set on a variant: its total less that of the option it was opened from, or of the lowest. */
  difference: moneySchema.optional(),
  verifiedAt: instantSchema,
  listing: listingSchema,
});
export type OptionView = z.infer<typeof optionViewSchema>;

const ofPart = { id: z.string(), partId: z.string() };
const extraViewSchema = z.discriminatedUnion("type", [
  seatExtraSchema.extend(ofPart),
  bagExtraSchema.extend(ofPart),
]);
export type ExtraView = z.infer<typeof extraViewSchema>;

const chipSchema = z.object({
  id: chipIdSchema,
  group: z.enum(["flight", "hotel", "car", "trip"]),
  /** Send these three back with `edit` or `remove`. */
  partId: z.string().optional(),
  leg: z.number().int().optional(),
  filter: z.string().optional(),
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

const anchorSchema = landmarkSchema.extend({ isLandmark: z.boolean() });

const controlChoiceSchema = z.object({
  label: z.string(),
  isOn: z.boolean(),
  /** Turns it on, or a filter that is on off. */
  action: actionSchema,
});
export type ControlChoice = z.infer<typeof controlChoiceSchema>;

const partViewSchema = z.object({
  id: z.string(),
  kind: kindSchema,
  /** What tells it from the others of its kind, such as its town. Absent for the only one. */
  qualifier: z.string().optional(),
  /** `show_more` would bring more. */
  hasMore: z.boolean(),
  /** What a stay's distances are measured from. */
  anchor: anchorSchema.nullable(),
  /** Set while its options are the variants of one. `leg` counts from 0. */
  variants: z.object({ of: variantsSchema.shape.of, leg: z.number().int().optional() }).optional(),
  sorts: z.array(controlChoiceSchema),
  filters: z.array(
    z.object({ id: z.string(), label: z.string(), choices: z.array(controlChoiceSchema) }),
  ),
});
export type PartView = z.infer<typeof partViewSchema>;

/** A stop on the itinerary: a ticket or one of its legs, a stay, a car, or a way made overland. */
const itineraryEntrySchema = z.object({
  kind: z.enum([...kindSchema.options, "overland"]),
  partId: z.string().optional(),
  /** Set where a ticket is shown leg by leg. */
  leg: z.number().int().optional(),
  /** What tells it from the others of its kind: "Florence", "flight 2". Absent for the only one. */
  qualifier: z.string().optional(),
  /** "Boston to Rome", "Florence". Absent until the places are known. */
  title: z.string().optional(),
  start: daySchema.optional(),
  end: daySchema.optional(),
});
export type ItineraryEntry = z.infer<typeof itineraryEntrySchema>;

export const quoteViewSchema = quoteSummarySchema.extend({
  /** From the trip check. Confirm accepts them with the quote. */
  warnings: z.array(
    z.object({
      code: z.string(),
      text: z.string(),
      partIds: z.array(z.string()),
      mend: suggestionSchema,
    }),
  ),
});
export type QuoteView = z.infer<typeof quoteViewSchema>;

const policyViewSchema = z.object({
  name: policyNameSchema,
  version: z.string(),
  rules: z.array(z.string()),
  /** False where the organization has switched Personal off. */
  personalTrips: z.boolean(),
  /** False for the public, whose trips are all personal. */
  isMember: z.boolean(),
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
  /** In travel order. A quote needs one option for each, so a change lists only what it buys. */
  parts: z.array(partViewSchema),
  /** The whole plan, in travel order. */
  itinerary: z.array(itineraryEntrySchema),
  /** The words of the latest message that were neither acted on nor answered. */
  unheard: z.array(z.string()),
  /** The message that told of the change which `undo` would take back. */
  undoSeq: z.number().int().nullable(),
  /** The kinds of the parts that are being shopped for. */
  wanted: z.array(kindSchema),
  options: z.array(optionViewSchema),
  /** The kinds of which `show_more` would bring more. */
  more: z.array(kindSchema),
  /** The first stay's. */
  anchor: anchorSchema.nullable(),
  selected: z.array(z.string()),
  /** The part whose options were asked for again. Unset once something is chosen. */
  reopened: z.string().optional(),
  /** The options that the latest turn compared. */
  compared: z.array(z.string()),
  /** Searches that later ones replaced, newest first. `revisit` brings one back. */
  earlier: z.array(
    z.object({
      seq: z.number().int(),
      title: z.string(),
      details: z.string(),
      /** Each part's lowest total, as it was then. */
      lowest: z.array(z.object({ kind: kindSchema, total: moneySchema })),
    }),
  ),
  /** The seats and bags on sale with the chosen flights, one entry for each traveler who may have it. */
  extras: z.array(extraViewSchema),
  selectedExtras: z.array(z.string()),
  /** Where those seats are. A seat that is not among `extras` cannot be had. */
  seatMaps: z.array(seatMapSchemaOf(seatSchema).extend({ partId: z.string() })),
  /** The message that answered a wish to see the seat map. */
  seatMapSeq: z.number().int().optional(),
  specialRequests: z.array(specialRequestSchema),
  /** Empty unless the days are flexible. The lowest total seen that policy allows, not yet verified. */
  fareCalendar: z.array(dayFareSchema),
  /** Some of the flexible days have no price in `fareCalendar`. */
  isCalendarSampled: z.boolean(),
  /** The other airports that were asked for, the cheapest first. */
  nearbyAirports: z.array(
    airportFareSchema.extend({
      name: z.string(),
      town: z.string(),
      /** Against the lowest total from the flight's own airports. Below zero, it costs more. */
      saving: moneySchema.optional(),
      /** Moves the flight there. */
      action: actionSchema,
    }),
  ),
  /** An option for every part, at one price. */
  bundles: z.array(bundleSchema),
  /** Set while the selection is a package's parts, however they were chosen. */
  selectedBundle: bundleSchema.nullable(),
  /** What the law requires a traveler to read before confirming `quote`. */
  organiserNotice: z.string().nullable(),
  /** `reason` is a sentence fragment in the traveler's language; `rule` is its stable code. */
  withheld: z.array(
    z.object({
      kind: kindSchema,
      partId: z.string(),
      reason: z.string(),
      rule: z.string(),
      count: z.number().int(),
    }),
  ),
  /** Whose details are needed. */
  party: partySchema.nullable(),
  manifest: manifestSchema.nullable(),
  /** Details typed in the chat, while some are still missing. */
  travelerDraft: travelerDraftSchema.optional(),
  /** The fields to correct before there can be a quote, such as `contact.phone`. */
  travelerFaults: z.array(z.string()),
  /** A chosen flight is sold only with each traveler's `passport`, which no view gives back. */
  needsPassports: z.boolean(),
  quote: quoteViewSchema.nullable(),
  trip: tripSummarySchema.nullable(),
  /** Every trip of which a booked part is left. After a change, one journey spans several. */
  standing: z.array(tripSummarySchema),
  /** Null in live mode. */
  sandbox: z
    .object({ world: z.string(), sampleManifest: travelersFormSchema.nullable() })
    .nullable(),
  /** For Stripe's own card element, in live mode. */
  stripePublishableKey: z.string().optional(),
});
export type View = z.infer<typeof viewSchema>;

/** The cards verified so far, while a turn still waits for other parts. None can be chosen yet. */
export const previewSchema = viewSchema.pick({
  parts: true,
  itinerary: true,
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
