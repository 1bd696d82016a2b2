import { z } from "zod";
import { aboutSchema } from "@/lib/policy/exceptions/summary";
import { type PolicyName, policyNameSchema } from "@/lib/policy/name";
import { bundleSchema } from "@/lib/shopping/bundles/bundle";
import { type Card, searchResultsSchema } from "@/lib/shopping/search-results";
import { type Language, languageSchema } from "@/lib/travel/language";
import { type Kind, kindSchema, propertySchema } from "@/lib/travel/offer";
import { manifestSchema } from "@/lib/travel/party";
import { preferenceSchema } from "@/lib/travel/preference";
import { tripRequestSchema } from "@/lib/travel/request";
import { daySchema } from "@/lib/travel/time";
import { fieldSchema, questionSchema } from "@/lib/understanding/reading";
import { chipIdSchema } from "./action";
import { groupStateSchema } from "./group/state";
import { copilotMemorySchema } from "./handoff/memory";
import { changingSchema } from "./servicing/memory";
import { suggestionSchema } from "./suggestion";

/** One kind of product: how the traveler is browsing it, what is on show and what was chosen. */
const partSearchSchema = z.object({
  count: z.number().int(),
  preference: preferenceSchema.optional(),
  pinned: z.string().optional(),
  /** All that the shelf was stocked by. While this holds, it need not be stocked again. */
  stockedFor: z.string(),
  shelf: searchResultsSchema,
  selectedId: z.string().optional(),
});
export type PartSearch = z.infer<typeof partSearchSchema>;

/** The trip being planned. Starting over resets all of this. */
const planSchema = z.object({
  request: tripRequestSchema,
  questions: z.array(questionSchema),
  asked: z.array(fieldSchema),
  /** Ages are asked for once, and then assumed aloud. */
  agesAsked: z.boolean(),
  /** The hotel that the request names, as a supplier lists it. */
  namedHotel: z.object({ asTyped: z.string(), property: propertySchema }).optional(),
  /** A name that no supplier knows, kept until its alternatives have been shown. */
  unknownHotel: z.string().optional(),
  /** The day on which the chosen flight lands. */
  landsOn: daySchema.optional(),
  aisles: z.partialRecord(kindSchema, partSearchSchema),
  bundles: z.array(bundleSchema).optional(),
  /** As it was priced when chosen. It counts only while its parts are the selection. */
  chosenBundle: bundleSchema.optional(),
  group: groupStateSchema.optional(),
  organiserNotice: z.object({ quoteId: z.string(), text: z.string() }).optional(),
  /** The options last talked about, which "it" and "that one" mean. */
  focusIds: z.array(z.string()),
  /** The choices, travelers and policy for which the open quote was made. */
  quotedFor: z.string().optional(),
  /** The booked journey that this is the plan of. */
  journeyId: z.string().optional(),
  changing: changingSchema.optional(),
  /** The past trip that this one copies, until the two have been compared. */
  copiedTripId: z.string().optional(),
  /** The last reply asked for a loyalty number. */
  isLoyaltyAsked: z.boolean().optional(),
});

const bookedPlanSchema = planSchema
  .pick({ request: true, landsOn: true, namedHotel: true, aisles: true })
  .extend({ journeyId: z.string() });
export type BookedPlan = z.infer<typeof bookedPlanSchema>;

export const stateSchema = planSchema.extend({
  format: z.literal(1),
  language: languageSchema,
  policy: policyNameSchema,
  manifest: manifestSchema.optional(),
  /** The keys of offers that failed, and the subjects that were turned down. */
  ruledOut: z.array(z.string()),
  /** The cards that were turned down, for an agent to see. */
  rejectedIds: z.array(z.string()).optional(),
  /** The searches whose product has been bought, or may have been, and is never sold again. */
  purchases: z.array(
    z.object({
      kind: kindSchema,
      queryKey: z.string(),
      isConfirmed: z.boolean(),
      journeyId: z.string().optional(),
    }),
  ),
  bookedPlans: z.array(bookedPlanSchema),
  /** Billed searches, counted against the budget. */
  searchesMade: z.number().int(),
  changedChips: z.array(chipIdSchema),
  suggestions: z.array(suggestionSchema),
  /** The end of a trip is the last thing to have happened. */
  isSettled: z.boolean(),
  /** What is chosen costs more than the policy allows for a trip, so there is no quote. */
  isOverBudget: z.boolean().optional(),
  /** The next words answer why an exception is needed, or which thing it is for. */
  awaitsReasonFor: aboutSchema.or(z.literal("which")).optional(),
  /** A failed trip whose bought parts the next quote takes over. */
  survivors: z.object({ tripId: z.string(), kinds: z.array(kindSchema) }).optional(),
  copilot: copilotMemorySchema.optional(),
});
export type State = z.infer<typeof stateSchema>;

export function emptyPlan(): z.infer<typeof planSchema> {
  return {
    request: {},
    questions: [],
    asked: [],
    agesAsked: false,
    namedHotel: undefined,
    unknownHotel: undefined,
    landsOn: undefined,
    aisles: {},
    bundles: undefined,
    chosenBundle: undefined,
    group: undefined,
    focusIds: [],
    quotedFor: undefined,
    journeyId: undefined,
    changing: undefined,
    copiedTripId: undefined,
  };
}

export function initialState(language: Language, policy: PolicyName): State {
  return {
    ...emptyPlan(),
    format: 1,
    language,
    policy,
    ruledOut: [],
    purchases: [],
    bookedPlans: [],
    searchesMade: 0,
    changedChips: [],
    suggestions: [],
    isSettled: false,
  };
}

/** The kinds being shopped for, in the order shown. */
export function openKinds({ aisles }: State): Kind[] {
  return kindSchema.options.filter((kind) => aisles[kind]);
}

export function cardsOf(state: State, kind?: Kind): Card[] {
  return (kind ? [kind] : openKinds(state)).flatMap((k) => state.aisles[k]?.shelf.cards ?? []);
}

export function selectedCard(state: State, kind: Kind): Card | undefined {
  return cardsOf(state, kind).find(({ id }) => id === state.aisles[kind]?.selectedId);
}

export function selectedCards(state: State): Card[] {
  return openKinds(state).flatMap((kind) => selectedCard(state, kind) ?? []);
}

export function unchosenKinds(state: State): Kind[] {
  return openKinds(state).filter((kind) => !selectedCard(state, kind));
}

/** What is on show has been bought, so it is there to be asked about and not to be chosen. */
export function isBooked({ aisles, purchases, changing }: State): boolean {
  if (changing) return false;
  return purchases.some(({ kind, queryKey }) => aisles[kind]?.shelf.queryKey === queryKey);
}
