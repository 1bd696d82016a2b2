import { z } from "zod";
import { handoffCauseSchema } from "@/lib/cases/reasons";
import { suggestionSchema } from "@/lib/commands/action";
import { questionSchema, slotSchema } from "@/lib/commands/question";
import { aboutSchema } from "@/lib/policy/exceptions/summary";
import type { PolicyName } from "@/lib/policy/name";
import { policyNameSchema } from "@/lib/policy/name";
import { bundleSchema } from "@/lib/shopping/bundles/bundle";
import { airportFareSchema, answerRefSchema, dayFareSchema } from "@/lib/shopping/other-fares";
import { cardSchema, searchResultsSchema } from "@/lib/shopping/search-results";
import { menuSchema } from "@/lib/travel/extras/menu";
import type { Language } from "@/lib/travel/language";
import { languageSchema } from "@/lib/travel/language";
import { moneySchema } from "@/lib/travel/money";
import { kindSchema } from "@/lib/travel/offer";
import { manifestSchema, travelerDraftSchema } from "@/lib/travel/party";
import { EMPTY_PLAN, partIdSchema, planSchema } from "@/lib/travel/plan";
import { sortingSchema } from "@/lib/travel/preference";
import { groupStateSchema } from "./group";

const partCardSchema = cardSchema.extend({ partId: partIdSchema });
/** An option on show for one part. */
export type PartCard = z.infer<typeof partCardSchema>;

/** How the traveler is browsing one part, what is on show for it and what was chosen. */
const partSearchSchema = z.object({
  count: z.number().int(),
  preference: sortingSchema.optional(),
  pinned: z.string().optional(),
  /** A digest of all that the results rest on. While it holds, they need no refresh. */
  searchedFor: z.string(),
  results: searchResultsSchema.extend({ cards: z.array(partCardSchema) }),
  selectedId: z.string().optional(),
});
export type PartSearch = z.infer<typeof partSearchSchema>;

/** The seats and bags on sale with a chosen fare, as far as the policy allows them. */
const partMenuSchema = menuSchema.extend({
  offerKey: z.string(),
  policyVersion: z.string(),
  /** A supplier did not answer, so what is missing may yet be on sale. */
  isPartial: z.boolean().optional(),
});
export type PartMenu = z.infer<typeof partMenuSchema>;
/** `comparedFor` is a digest of all that its prices rest on. */
const comparisonSchema = z.object({ partId: partIdSchema, comparedFor: z.string() });

const fareCalendarSchema = comparisonSchema.extend({
  /** While it holds, `answers` can be filtered afresh with no search. */
  queryKey: z.string(),
  answers: z.array(answerRefSchema),
  /** How many choices of days there are, priced or not. */
  choiceCount: z.number().int(),
  fares: z.array(dayFareSchema),
});
export type FareCalendar = z.infer<typeof fareCalendarSchema>;

const airportFaresSchema = comparisonSchema.extend({
  /** The lowest total from the flight's own airports. */
  own: moneySchema.optional(),
  fares: z.array(airportFareSchema),
});
export type AirportFares = z.infer<typeof airportFaresSchema>;

/** What the plan in hand is. While a booking is under way, its trip's row says so instead. */
const phaseSchema = z.discriminatedUnion("name", [
  z.object({ name: z.literal("planning") }),
  /** It has been bought, so its cards are there to be asked about and not to be chosen. */
  z.object({ name: z.literal("booked"), journeyId: z.string() }),
  z.object({
    name: z.literal("changing"),
    journeyId: z.string(),
    /** The parts to be replaced even if their search stays the same: "another hotel". */
    partIds: z.array(partIdSchema),
    /** What is booked now, which is not offered in its own place. */
    ruledOut: z.array(z.string()),
  }),
]);

/** The trip in hand. Starting over resets all of this. */
const inHandSchema = z.object({
  phase: phaseSchema,
  plan: planSchema,
  questions: z.array(questionSchema),
  /** What the last reply asked for. */
  asked: z.array(slotSchema),
  /** Ages are asked for once, and then assumed aloud. */
  agesAsked: z.boolean(),
  /** A name that no supplier knows, kept until its alternatives have been shown. */
  unknownHotel: z.string().optional(),
  /** By part id. A part has one once it can be searched for, unless it is already bought. */
  searches: z.record(z.string(), partSearchSchema),
  /** By part id. */
  menus: z.record(z.string(), partMenuSchema).optional(),
  fareCalendar: fareCalendarSchema.optional(),
  airportFares: airportFaresSchema.optional(),
  bundles: z.array(bundleSchema).optional(),
  /** As it was priced when chosen. It counts only while its parts are the selection. */
  chosenBundle: bundleSchema.optional(),
  /** By part id. */
  groups: z.record(z.string(), groupStateSchema),
  organiserNotice: z.object({ quoteId: z.string(), text: z.string() }).optional(),
  /** The options last talked about, which "it" and "that one" mean. */
  focusIds: z.array(z.string()),
  /** The part whose variants or list were last asked for, until something is chosen. */
  reopenedPartId: partIdSchema.optional(),
  /** The options that the latest turn compared. */
  comparedIds: z.array(z.string()).optional(),
  /** A digest of the choices, travelers and policy for which the open quote was made. */
  quotedFor: z.string().optional(),
  /** The past trip that this one copies, until the two have been compared. */
  copiedTripId: z.string().optional(),
});

const bookedPlanSchema = inHandSchema
  .pick({ plan: true, searches: true })
  .extend({ journeyId: z.string() });
export type BookedPlan = z.infer<typeof bookedPlanSchema>;

/** What Undo goes back to. The cards are not kept: the suppliers' stored answers give them again. */
const checkpointSchema = inHandSchema
  .pick({ phase: true, plan: true, questions: true, agesAsked: true })
  .extend({
    /** The message that told of the change which followed. */
    seq: z.number().int(),
    ruledOut: z.array(z.string()),
    /** What was searched for, and each part's lowest total on show. */
    found: z
      .array(z.object({ queryKey: z.string(), kind: kindSchema, lowest: moneySchema }))
      .optional(),
    browsing: z.record(
      z.string(),
      partSearchSchema
        .pick({ count: true, preference: true, pinned: true })
        .extend({ chosenKey: z.string().nullable() }),
    ),
  });
export type Checkpoint = z.infer<typeof checkpointSchema>;

const purchaseSchema = z.object({
  partId: partIdSchema,
  queryKey: z.string(),
  isConfirmed: z.boolean(),
  journeyId: z.string().optional(),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export const stateSchema = inHandSchema.extend({
  format: z.literal(2),
  language: languageSchema,
  policy: policyNameSchema,
  manifest: manifestSchema.optional(),
  travelerDraft: travelerDraftSchema.optional(),
  /** The fields of the travelers' form that kept the last quote from being made. */
  travelerFaults: z.array(z.string()).optional(),
  /** The keys of flights that turned out to need passports only when they were priced. */
  passportsAskedFor: z.array(z.string()).optional(),
  /** The keys of offers that failed, and the subjects that were turned down. */
  ruledOut: z.array(z.string()),
  /** The cards that were turned down, for an agent to see. */
  rejectedIds: z.array(z.string()).optional(),
  /** The searches whose product has been bought, or may have been, and is never sold again. */
  purchases: z.array(purchaseSchema),
  bookedPlans: z.array(bookedPlanSchema),
  /** The latest last. */
  checkpoints: z.array(checkpointSchema),
  /** Billed searches, counted against the budget. */
  searchesMade: z.number().int(),
  /** The keys of the chips that the latest turn changed. */
  changedChips: z.array(z.string()),
  /** The words of the latest message that were neither acted on nor answered. */
  unheard: z.array(z.string()),
  suggestions: z.array(suggestionSchema),
  /** The end of a trip is the last thing to have happened. */
  isSettled: z.boolean(),
  /** What is chosen is over the policy's budget, or cannot be traveled, so there is no quote. */
  isUnquotable: z.boolean().optional(),
  /** The next words answer why an exception is needed, or which thing it is for. */
  awaitsReasonFor: aboutSchema.or(z.literal("which")).optional(),
  /** The reply that the seat map was asked to open with. */
  seatMapSeq: z.number().int().optional(),
  /** The last reply asked for a loyalty number. */
  isLoyaltyAsked: z.boolean().optional(),
  /** A failed trip whose bought parts the next quote takes over. */
  survivors: z.object({ tripId: z.string(), partIds: z.array(partIdSchema) }).optional(),
  /** Typed turns in a row that left the plan as `mark` describes it. */
  stall: z.object({ mark: z.string(), turns: z.number().int() }).optional(),
  /** Why a person was offered, and the message that made the offer. */
  personOffer: z.object({ cause: handoffCauseSchema, seq: z.number().int() }).optional(),
});
export type State = z.infer<typeof stateSchema>;

export function nothingInHand(): z.infer<typeof inHandSchema> {
  return {
    phase: { name: "planning" },
    plan: EMPTY_PLAN,
    questions: [],
    asked: [],
    agesAsked: false,
    unknownHotel: undefined,
    searches: {},
    menus: undefined,
    fareCalendar: undefined,
    airportFares: undefined,
    bundles: undefined,
    chosenBundle: undefined,
    groups: {},
    focusIds: [],
    reopenedPartId: undefined,
    quotedFor: undefined,
    copiedTripId: undefined,
  };
}

export function initialState(language: Language, policy: PolicyName): State {
  return {
    ...nothingInHand(),
    format: 2,
    language,
    policy,
    ruledOut: [],
    purchases: [],
    bookedPlans: [],
    checkpoints: [],
    searchesMade: 0,
    changedChips: [],
    unheard: [],
    suggestions: [],
    isSettled: false,
  };
}
