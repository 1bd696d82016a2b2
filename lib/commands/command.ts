import { z } from "zod";
import { loyaltyNumberSchema } from "@/lib/accounts/profile/schema";
import { aboutSchema } from "@/lib/policy/exceptions/summary";
import { policyNameSchema } from "@/lib/policy/name";
import { noteSchema } from "@/lib/policy/schema/note";
import { attributeSchema, filterSchema, orderSchema, whichLegSchema } from "@/lib/travel/attribute";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { MAX_BAGS_EACH } from "@/lib/travel/extra";
import { travelDaysSchema } from "@/lib/travel/flexible-days";
import { moneySchema } from "@/lib/travel/money";
import { kindSchema } from "@/lib/travel/offer";
import { MAX_SEATS, manifestSchema, travelerDraftSchema } from "@/lib/travel/party";
import { PLAN_LIMITS, partIdSchema } from "@/lib/travel/plan";
import { extremeSchema, sortingSchema } from "@/lib/travel/preference";
import { requestTypeSchema, specialRequestSchema } from "@/lib/travel/special-request";
import { daySchema } from "@/lib/travel/time";
import { flexDatesSchema } from "./flex-command";
import { planCommandSchema } from "./plan-commands";
import { idSchema, textSchema } from "./text";

// Everything that can be asked of the assistant. Typed words are read into these, and taps, the
// desk and the API send them as they are. Confirm is not among them, so none can buy anything.

const MAX_PARTS = PLAN_LIMITS.flight + PLAN_LIMITS.hotel + PLAN_LIMITS.car;
const partIds = z.array(partIdSchema).min(1).max(MAX_PARTS);

const position = z.number().int();

/** Points at options. Whatever is set must all hold, and nothing set is "that one". */
export const optionRefSchema = z
  .object({
    kind: kindSchema,
    partId: partIdSchema,
    /** From 1; -1 is the last. */
    position,
    /** Only among these positions: "the cheaper of 1 and 3". Empty for those last talked about. */
    among: z.array(position).max(40),
    /** A description: "the 7:25", "the one with breakfast". */
    where: z.array(filterSchema).max(12),
    /** A superlative, by its name or by any attribute. */
    extreme: z.union([extremeSchema, orderSchema]),
    /** The one that we recommend. With no kind or part, that of every part. */
    isPick: z.boolean(),
    /** A carrier code, or words from a hotel's name. */
    name: textSchema,
  })
  .partial();
export type OptionRef = z.infer<typeof optionRefSchema>;
const refs = z.array(optionRefSchema).max(40);

/** One part, every part of a kind, or whichever is being chosen. */
const target = { kind: kindSchema.optional(), partId: partIdSchema.optional() };

const choosing = [
  /** At most one option a part. `isCorrection` is "no, the first one". */
  z.object({
    type: z.literal("select"),
    optionIds: z.array(idSchema).min(1).max(MAX_PARTS).optional(),
    refs: refs.optional(),
    isCorrection: z.boolean().optional(),
  }),
  /** Takes back the choice for those parts, or for all. */
  z.object({ type: z.literal("unselect"), partIds: partIds.optional() }),
  /** Never shows these options again. */
  z.object({ type: z.literal("reject"), refs }),
  /** A filter whose value is another option's: "shorter than that one". */
  filterSchema
    .omit({ value: true })
    .extend({ type: z.literal("filter_against"), ref: optionRefSchema }),
  z.object({ type: z.literal("sort"), preference: sortingSchema, ...target }),
  /** Goes back to the usual ranking. */
  z.object({ type: z.literal("unsort"), partId: partIdSchema }),
  z.object({ type: z.literal("show_more"), ...target }),
  /**
   * Shows, in place of a part's list, each outbound flight, or one option's returns, fares or
   * rooms. `none` brings the list back. It chooses nothing.
   */
  z.object({
    type: z.literal("show_variants"),
    of: z.enum(["outbound", "return", "fare", "room", "none"]),
    optionIds: z.array(idSchema).length(1).optional(),
    ref: optionRefSchema.optional(),
  }),
  /** Goes back to one of the view's `earlier` searches. The one in hand joins them. */
  z.object({ type: z.literal("revisit"), seq: z.number().int() }),
  /** Chooses every part of a package, at its price. */
  z.object({ type: z.literal("select_bundle"), bundleId: idSchema }),
  z.object({ type: z.literal("ask_group_rate") }),
  /** Searches for cars again, at the airports and hours of the chosen flights. */
  z.object({ type: z.literal("fit_car") }),
  z.object({ type: z.literal("retry_search") }),
  /** Swaps where a one-way or a return flight starts and ends. */
  z.object({ type: z.literal("reverse_route") }),
  /** Prices a flight on several days, and moves the trip to the cheapest. */
  flexDatesSchema,
  /** Moves the flight, and what follows it, to one entry of the fare calendar. */
  travelDaysSchema.extend({ type: z.literal("pick_days") }),
  /** Goes back to the plan and choices as they were before the last turn that changed them. */
  z.object({ type: z.literal("undo") }),
  z.object({ type: z.literal("start_over") }),
] as const;

const extras = [
  /** Replaces the chosen seats and bags. The ids are those of the view's `extras`. */
  z.object({ type: z.literal("extras"), extraIds: z.array(idSchema).max(500) }),
  /**
   * The checked bags that the party brings, which fares are then compared with. 0 is none. With
   * `isExtra`, so many are added to what the chosen fare has.
   */
  z.object({
    type: z.literal("set_bags"),
    count: z
      .number()
      .int()
      .min(0)
      .max(MAX_SEATS * MAX_BAGS_EACH),
    isEach: z.boolean().optional(),
    isExtra: z.boolean().optional(),
  }),
  /**
   * Picks seats side by side on the chosen flights, or once they are chosen. `seats` names them
   * instead, for the first flight of `leg`. `isNone` gives all seats up.
   */
  z.object({
    type: z.literal("choose_seats"),
    hasLegroom: z.boolean().optional(),
    seats: z
      .array(z.string().regex(/^\d{1,3}[A-Z]$/, "Expected a seat, such as 14C"))
      .min(1)
      .max(MAX_SEATS)
      .optional(),
    leg: whichLegSchema.optional(),
    isNone: z.boolean().optional(),
  }),
  /** Opens the seat map, and says what seats and bags cost. */
  z.object({ type: z.literal("show_extras") }),
  /** Assistance and other requests. A request that is added again replaces the earlier one. */
  z.object({
    type: z.literal("special_requests"),
    add: z.array(specialRequestSchema).max(20).optional(),
    remove: z.array(requestTypeSchema).max(20).optional(),
  }),
] as const;

const tripTopicSchema = z.enum(["money", "reference", "schedule", "hold"]);
export type TripTopic = z.infer<typeof tripTopicSchema>;

const asking = [
  /** About the trip at the review, or else the booked one. `hold` is how long a quote stands. */
  z.object({
    type: z.literal("ask_trip"),
    topics: z.array(tripTopicSchema).max(4),
    attributes: z.array(attributeSchema).max(12).optional(),
    kinds: z.array(kindSchema).min(1).max(3).optional(),
  }),
  /**
   * Describes or compares options, or gives some `attributes` of them. An empty list is a question
   * that no attribute answers. Comparing one option sets it against the cheapest.
   */
  z.object({
    type: z.literal("ask_options"),
    refs,
    attributes: z.array(attributeSchema).max(12).optional(),
    leg: whichLegSchema.optional(),
    /** Measures `distance` from this landmark. */
    landmark: textSchema.optional(),
    isComparison: z.boolean().optional(),
  }),
  /** What the trip comes to, in all and for each traveler. `atLowest` leaves the choices aside. */
  z.object({ type: z.literal("ask_total"), atLowest: z.boolean().optional() }),
  /** Names our pick for a part, or for each, with the reasons. It chooses nothing. */
  z.object({ type: z.literal("recommend"), ...target }),
  z.object({ type: z.literal("ask_lowest") }),
  z.object({ type: z.literal("ask_bundles"), bundleId: idSchema.optional() }),
  /** Reads the booked trips from their suppliers. `isReport` is "my flight was cancelled". */
  z.object({ type: z.literal("ask_booking"), isReport: z.boolean().optional() }),
  z.object({ type: z.literal("ask_documents") }),
  z.object({ type: z.literal("ask_policy") }),
  z.object({
    type: z.literal("ask_assistant"),
    topic: z.enum(["identity", "card", "waysToPay", "data", "protection"]),
  }),
  /** Quotes the agency's pages. `otherwise` is what the words were, if no page answers them. */
  z.object({
    type: z.literal("ask_pages"),
    question: textSchema,
    otherwise: z.enum(["off_topic", "unclear", "declined"]).optional(),
  }),
] as const;

const checkout = [
  manifestSchema.extend({ type: z.literal("travelers") }),
  /** Adds to the travelers' form, or corrects it. */
  travelerDraftSchema.extend({ type: z.literal("fill_travelers") }),
  /** Prices the selection afresh, as after a quote has expired. */
  z.object({ type: z.literal("review") }),
  /** "Yes", or with `toBook` "book it". It leads to the review and no further. */
  z.object({ type: z.literal("agree"), toBook: z.boolean().optional() }),
  z.object({ type: z.literal("decline") }),
  /** Sent when the browser has been through 3-D Secure. The server asks Stripe how it ended. */
  z.object({ type: z.literal("check_payment") }),
  /** Asks for a quote for just what a failed trip left bought. */
  z.object({ type: z.literal("keep") }),
] as const;

const servicing = [
  /** A quote for those parts of that trip: by default, all of the latest that stands. */
  z.object({
    type: z.literal("cancel_trip"),
    tripId: idSchema.optional(),
    kinds: z.array(kindSchema).min(1).max(3).optional(),
    partIds: partIds.optional(),
  }),
  /** Asks to give up one direction of a ticket, which only an agent can do. */
  z.object({ type: z.literal("cancel_leg"), tripId: idSchema }),
  /** Takes up a booked trip. It shops for those parts anew, or leaves them to the edits after it. */
  z.object({
    type: z.literal("change_trip"),
    tripId: idSchema.optional(),
    kind: kindSchema.optional(),
    partIds: partIds.optional(),
  }),
  /** Asks which of these booked trips a cancellation or a change is for. */
  z.object({
    type: z.literal("which_trip"),
    tripIds: z.array(idSchema).min(1).max(100),
    to: z.enum(["cancel", "change"]),
    kinds: z.array(kindSchema).min(1).max(3).optional(),
  }),
  /** Drops a change or a cancellation that has not been confirmed. */
  z.object({ type: z.literal("keep_trip") }),
  /** Makes the change in hand a trip of its own, beside the booked one. */
  z.object({ type: z.literal("book_separately") }),
  /** Hands the change in hand to an agent, to be priced as a ticket exchange. */
  z.object({ type: z.literal("ask_exchange") }),
  /** Answers a disruption. `rebook` and `refund` only give quotes. */
  z.object({
    type: z.literal("disruption"),
    disruptionId: idSchema,
    choice: z.enum(["rebook", "search", "refund", "keep"]),
    /** For `rebook`: the option's number in the latest list. The first if none is given. */
    rank: z.number().int().min(1).max(9).optional(),
    /** For `search`: another day to fly on. */
    day: daySchema.optional(),
  }),
] as const;

const policy = [
  z.object({ type: z.literal("set_policy"), policy: policyNameSchema }),
  /** Whatever is left out is asked for. `amount` is the price that the traveler has in mind. */
  z.object({
    type: z.literal("request_exception"),
    about: aboutSchema.optional(),
    partId: partIdSchema.optional(),
    reason: noteSchema.transform(maskCardNumbers).optional(),
    amount: moneySchema.optional(),
  }),
  z.object({
    type: z.literal("withdraw_exception"),
    about: aboutSchema.optional(),
    partId: partIdSchema.optional(),
  }),
  z.object({ type: z.literal("ask_exception_status") }),
  /** "My boss said it's fine". It lifts no rule, and is answered with the way to ask. */
  z.object({
    type: z.literal("claim_approval"),
    kind: kindSchema.optional(),
    amount: moneySchema.optional(),
  }),
] as const;

const people = [
  /** `said` is the traveler's words, for the agent. */
  z.object({
    type: z.literal("handoff"),
    cause: z.enum(["frustration", "child_alone"]).optional(),
    said: textSchema.optional(),
  }),
  /** Leaves the queue, or the chat with an agent. */
  z.object({ type: z.literal("end_handoff") }),
  /** Without a number, asks for one. `isOtherTrade` is a hotel's or a rental firm's program. */
  z.object({
    type: z.literal("save_loyalty"),
    number: loyaltyNumberSchema.optional(),
    airline: z
      .string()
      .regex(/^[A-Z0-9]{2}$/, "Expected an airline code, such as UA")
      .optional(),
    isOtherTrade: z.boolean().optional(),
  }),
  z.object({ type: z.literal("save_home"), place: textSchema }),
  /**
   * "Same as last time". The plan commands beside it restate that trip's `kinds`; this names it,
   * so that its travelers are taken over and the new options are compared with it.
   */
  z.object({
    type: z.literal("repeat_trip"),
    tripId: idSchema.optional(),
    kinds: z.array(kindSchema).max(3),
    withTravelers: z.boolean(),
  }),
] as const;

const talk = [
  z.object({ type: z.literal("chat"), topic: z.enum(["greeting", "thanks", "help", "pause"]) }),
  /** Words that were neither acted on nor answered. */
  z.object({
    type: z.literal("unheard"),
    words: textSchema,
    why: z.enum(["not_understood", "cannot_arrange", "unknown_landmark"]),
  }),
  /** Something read between the lines, which the traveler should be told. */
  z.object({
    type: z.literal("note"),
    about: z.enum([
      /** A traveler was named. Names are taken only by the form, which checks them. */
      "name_given",
      /** All that was understood was a remark, such as where somebody lives. */
      "remark",
      /** An hour was taken off a time of arrival, for the way from the airport. */
      "ride_allowed",
      /** Holiday words, or children. */
      "sounds_personal",
      /** The trip depends on a visa. */
      "visa",
      "card_removed",
      "passport_removed",
      /** The flight leaves from the profile's home airport. */
      "from_home",
    ]),
  }),
  /** "Next Saturday" has two readings. This is the one that was not taken. */
  z.object({ type: z.literal("offer_other_week"), start: daySchema, end: daySchema.optional() }),
  /** Edits that the words may have meant. They are offered as a tap, and not made. */
  z.object({ type: z.literal("offer_edit"), edits: z.array(planCommandSchema).min(1).max(8) }),
  /** Prices other airports near either end of the first flight. With no field, it stops. */
  z.object({
    type: z.literal("offer_airports"),
    codes: z
      .array(z.string().regex(/^[A-Z]{3}$/, "Expected an airport code, such as FLL"))
      .max(PLAN_LIMITS.otherAirports)
      .optional(),
    /** Whichever airports lie around that end. */
    around: z.enum(["from", "to", "both"]).optional(),
  }),
  /** Someone starts from another city, which takes a trip of their own. */
  z.object({ type: z.literal("offer_separate_trip"), from: textSchema }),
] as const;

export const commandSchema = z.discriminatedUnion("type", [
  ...planCommandSchema.options,
  ...choosing,
  ...extras,
  ...asking,
  ...checkout,
  ...servicing,
  ...policy,
  ...people,
  ...talk,
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;
