import { z } from "zod";
import type { Language } from "@/lib/travel/language";
import { amenitySchema, type Kind, kindSchema } from "@/lib/travel/offer";
import { type Place, placeSchema } from "@/lib/travel/place";
import { preferenceSchema } from "@/lib/travel/preference";
import type { TripRequest } from "@/lib/travel/request";
import { type Day, daySchema } from "@/lib/travel/time";

// What the conversation gives to, and gets from, the understanding of one message.

export const fieldSchema = z.enum([
  "flight.from",
  "flight.to",
  "flight.departDate",
  "flight.returnDate",
  "flight.travelers",
  "flight.cabin",
  "flight.airline",
  "hotel.city",
  "hotel.checkIn",
  "hotel.checkOut",
  "hotel.nights",
  "hotel.rooms",
  "hotel.adults",
  "hotel.children",
  "hotel.stars",
  "hotel.maxNightly",
  "car.city",
  "car.pickUpDate",
  "car.dropOffDate",
  "party.childAges",
  "party.lapInfants",
]);
export type Field = z.infer<typeof fieldSchema>;

const about = { field: fieldSchema, slice: z.number().int().optional() };

/** Something to settle before searching. `slice` is set beyond the first of a multi-city trip. */
export const questionSchema = z.discriminatedUnion("type", [
  /** `nights` and `isOneWay` keep what was said of a trip's end before its start was known. */
  z.object({
    type: z.literal("missing"),
    ...about,
    nights: z.number().int().optional(),
    isOneWay: z.boolean().optional(),
  }),
  z.object({ type: z.literal("which_place"), ...about, choices: z.array(placeSchema) }),
  z.object({ type: z.literal("unknown_place"), ...about, said: z.string() }),
  z.object({ type: z.literal("same_place"), ...about }),
  /** "Somewhere warm". */
  z.object({ type: z.literal("place_ideas"), ...about, choices: z.array(placeSchema) }),
  z.object({
    type: z.literal("which_date"),
    ...about,
    why: z.enum(["weekday_mismatch", "day_month_order", "vague"]),
    choices: z.array(daySchema),
  }),
  /** "Make it Friday" on a return trip. */
  z.object({ type: z.literal("which_leg"), ...about, day: daySchema }),
  z.object({
    type: z.literal("impossible_date"),
    ...about,
    why: z.enum(["no_such_day", "past", "reversed", "too_far_ahead"]),
    said: z.string().optional(),
  }),
  z.object({
    type: z.literal("impossible_party"),
    ...about,
    why: z.enum(["nobody", "no_adult", "too_many", "too_many_laps", "too_many_rooms"]),
  }),
]);
export type Question = z.infer<typeof questionSchema>;

/** Something read between the lines or left out, which the traveler must be told. */
export const noteSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("unknown_landmark"), said: z.string() }),
  z.object({ type: z.literal("not_understood"), said: z.string() }),
  z.object({ type: z.literal("cannot_arrange"), said: z.string() }),
  /** A traveler was named. Names are taken only by the form, which checks them. */
  z.object({ type: z.literal("name_given") }),
  /** All that was understood was a remark, such as where somebody lives. */
  z.object({ type: z.literal("remark") }),
  /** An hour was taken off a time of arrival, for the way from the airport. */
  z.object({ type: z.literal("ride_allowed") }),
  /** "Next Saturday" has two readings; `instead` is the one not taken. */
  z.object({
    type: z.literal("other_week"),
    instead: z.object({ start: daySchema, end: daySchema.optional() }),
  }),
]);
export type Note = z.infer<typeof noteSchema>;

export const extremeSchema = z.enum([
  "cheapest",
  "dearest",
  "earliest",
  "latest",
  "fastest",
  "closest",
  "best_rated",
]);

/** Points at options on show. Whatever is set must all hold. */
const optionRefSchema = z
  .object({
    kind: kindSchema,
    /** From 1; -1 is the last. */
    position: z.number().int(),
    extreme: extremeSchema,
    /** A carrier code, or words from a hotel's name. */
    name: z.string(),
  })
  .partial();
export type OptionRef = z.infer<typeof optionRefSchema>;

const optionTopicSchema = z.discriminatedUnion("about", [
  z.object({ about: z.literal("amenity"), amenity: amenitySchema }),
  z.object({
    about: z.enum(["bags", "cancellation", "price", "stops", "location", "payment", "other"]),
  }),
]);
export type OptionTopic = z.infer<typeof optionTopicSchema>;

/** What a message asks for, beside any change to the request. None of these is consent. */
export const actSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["plan", "greeting", "thanks", "help", "off_topic", "unclear"]) }),
  /** The words were all about the travelers or the assistant, and have been answered. */
  z.object({ type: z.literal("noted") }),
  z.object({ type: z.enum(["yes", "no", "book", "dont_book", "start_over", "retry", "handoff"]) }),
  z.object({ type: z.enum(["trip_status", "cancel_trip", "policy_question", "is_cheapest"]) }),
  z.object({ type: z.enum(["documents", "disrupted"]) }),
  z.object({ type: z.literal("set_policy"), policy: z.enum(["corporate", "leisure"]) }),
  z.object({ type: z.literal("more"), kind: kindSchema.optional() }),
  z.object({
    type: z.literal("prefer"),
    preference: preferenceSchema,
    kind: kindSchema.optional(),
  }),
  z.object({
    type: z.enum(["select", "show", "reject", "compare"]),
    refs: z.array(optionRefSchema),
    /** "No, the first one": still about the kind of option last talked about. */
    isCorrection: z.literal(true).optional(),
  }),
  z.object({
    type: z.literal("option_question"),
    topic: optionTopicSchema,
    ref: optionRefSchema.optional(),
  }),
  /** A travel question that no offer answers: visas, bereavement fares. */
  z.object({ type: z.literal("general_question") }),
]);
export type Act = z.infer<typeof actSchema>;

export type ReadingContext = {
  today: Day;
  /** Settles 3/4 where it has a region. */
  locale: string;
  language: Language;
  request: TripRequest;
  /** Still open from earlier turns. A doubt stays until its field is answered. */
  questions: Question[];
  /** What the last reply asked for, which is what a bare "Friday" or "2" answers. */
  asked: Field[];
  /** The names of the options on show, in order. */
  shown: { kind: Kind; name: string }[];
  /** Breaks ties between namesakes, and is never taken for the origin. */
  home?: Place;
};

export type Tokens = { input: number; output: number };

export type Reading = {
  act: Act;
  /** The language of this message, or the context's when the words do not show one. */
  language: Language;
  /** The context's request with this message applied. */
  request: TripRequest;
  /** Everything to settle before searching, most pressing first. */
  questions: Question[];
  notes: Note[];
  /** Holiday words were used. */
  soundsPersonal: boolean;
  parser: { name: string; version: string; fellBackBecause?: string };
  /** What a model was paid for reading it. */
  tokens?: Tokens;
};
