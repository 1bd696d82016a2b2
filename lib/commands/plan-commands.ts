import { z } from "zod";
import { filterSchema } from "@/lib/travel/attribute";
import { moneySchema } from "@/lib/travel/money";
import { amenitySchema, cabinSchema, carClassSchema, kindSchema } from "@/lib/travel/offer";
import { ADULT_AGE } from "@/lib/travel/party";
import type { Place } from "@/lib/travel/place";
import { THEMES } from "@/lib/travel/places/tables/themes";
import { partIdSchema } from "@/lib/travel/plan";
import { daySchema } from "@/lib/travel/time";
import { dateDoubtSchema, readerQuestionSchema } from "./question";
import { storable } from "./text";

// The commands that edit the plan. A field that is left out stays as it is, and null clears it.

const count = z.number().int().min(0).max(9999);
const name = z.string().trim().min(1).max(200).transform(storable);
const legIndex = z.number().int().min(0).max(99);

const placeRefSchema = z.union([
  /** A name or an IATA code, with any region after a comma: "Portland, Maine". */
  name,
  /** The town at a point, and through `code` an airport within a drive of it. */
  z.strictObject({
    latitude: z.number().min(-90).max(90),
    longitude: z.number().min(-180).max(180),
    code: z.string().length(3).optional(),
  }),
  /** One of the places that the open question offers, from 1. */
  z.strictObject({ choice: z.number().int() }),
  /** "Somewhere warm": asks the traveler to choose among a few. */
  z.strictObject({ theme: z.enum(THEMES) }),
]);
export type PlaceRef = z.infer<typeof placeRefSchema>;

/** Anything but a plain day becomes a question. */
const dayRefSchema = z.union([
  daySchema,
  z.strictObject({ doubt: dateDoubtSchema, choices: z.array(daySchema).min(1).max(8) }),
  z.strictObject({
    impossible: z.enum(["no_such_day", "past"]),
    said: name,
    /** The same day next year, for one that has only just gone by. */
    day: daySchema.optional(),
  }),
]);
export type DayRef = z.infer<typeof dayRefSchema>;

const clockTime = z.iso.time({ precision: -1 });
const limit = moneySchema.refine(({ minor }) => minor > 0, "A limit is more than nothing");

export const legChangeSchema = z.strictObject({
  from: placeRefSchema.nullish(),
  to: placeRefSchema.nullish(),
  date: dayRefSchema.nullish(),
  departAfter: clockTime.nullish(),
  departBefore: clockTime.nullish(),
  arriveBy: clockTime.nullish(),
  /** Keeps this leg on certain flights: "UA 1542 + UA 88". */
  flightNumbers: name.nullish(),
});
export type LegChange = z.infer<typeof legChangeSchema>;

/** What can be wished of each kind of part. */
export const WISH_SCHEMAS = {
  flight: z.strictObject({
    cabin: cabinSchema.nullish(),
    airline: z
      .string()
      .regex(/^[A-Z0-9]{2}$/, "Expected an airline code, such as UA")
      .nullish(),
    nonstop: z.boolean().nullish(),
    maxStops: count.min(1).nullish(),
    noBasicFares: z.boolean().nullish(),
    maxTotal: limit.nullish(),
    meal: z
      .string()
      .regex(/^[A-Z]{2}ML$/, "Expected a meal code, such as VGML")
      .nullish(),
    seat: z.enum(["aisle", "window"]).nullish(),
  }),
  hotel: z.strictObject({
    place: placeRefSchema.nullish(),
    checkIn: dayRefSchema.nullish(),
    checkOut: dayRefSchema.nullish(),
    nights: count.nullish(),
    rooms: count.nullish(),
    stars: count.max(5).nullish(),
    maxNightly: limit.nullish(),
    /** A landmark, a district or "airport". */
    near: name.nullish(),
    name: name.nullish(),
    nameInFull: name.nullish(),
    amenities: z.array(amenitySchema).max(20).nullish(),
    freeCancellation: z.boolean().nullish(),
  }),
  car: z.strictObject({
    place: placeRefSchema.nullish(),
    dropOffPlace: placeRefSchema.nullish(),
    pickUpDate: dayRefSchema.nullish(),
    dropOffDate: dayRefSchema.nullish(),
    carClass: carClassSchema.nullish(),
  }),
};

export const wishesSchema = z.strictObject({
  ...WISH_SCHEMAS.flight.shape,
  ...WISH_SCHEMAS.hotel.shape,
  ...WISH_SCHEMAS.car.shape,
});
export type Wishes = z.infer<typeof wishesSchema>;

export const planCommandSchema = z.discriminatedUnion("type", [
  /** The part gets the next id of its kind. A stay goes `before` another, or by its date, or last. */
  z.strictObject({
    type: z.literal("add_part"),
    kind: kindSchema,
    legs: z.array(legChangeSchema).min(1).max(99).optional(),
    wishes: wishesSchema.optional(),
    before: partIdSchema.optional(),
  }),
  z.strictObject({ type: z.literal("update_part"), partId: partIdSchema, wishes: wishesSchema }),
  z.strictObject({ type: z.literal("remove_part"), partId: partIdSchema }),
  /** Shows only the options that meet a condition. It costs no new search. */
  z.strictObject({ type: z.literal("filter"), partId: partIdSchema, ...filterSchema.shape }),
  /** Lifts one filter, every limit on an attribute, or with neither all of the part's filters. */
  z.strictObject({
    type: z.literal("unfilter"),
    partId: partIdSchema,
    ...filterSchema.omit({ value: true }).partial().shape,
  }),
  /** Legs count from 0. The new one takes the place of `leg`, or goes last. */
  z.strictObject({
    type: z.literal("add_leg"),
    partId: partIdSchema,
    leg: legIndex.optional(),
    wishes: legChangeSchema,
  }),
  z.strictObject({
    type: z.literal("update_leg"),
    partId: partIdSchema,
    leg: legIndex,
    wishes: legChangeSchema,
  }),
  z.strictObject({ type: z.literal("remove_leg"), partId: partIdSchema, leg: legIndex }),
  /** Moves the whole trip or one part by some days. With `end`, only its first or last day. */
  z.strictObject({
    type: z.literal("shift"),
    days: z.number().int().min(-730).max(730),
    partId: partIdSchema.optional(),
    end: z.enum(["start", "end"]).optional(),
  }),
  z.strictObject({
    type: z.literal("set_party"),
    adults: count.optional(),
    /** One entry a child; null for an age that is not known yet. */
    childAges: z
      .array(count.max(ADULT_AGE - 1).nullable())
      .max(50)
      .optional(),
    lapInfants: count.nullish(),
  }),
  z.strictObject({ type: z.literal("set_budget"), amount: limit.nullable() }),
  /** Leaves a question open for the next message to answer. */
  z.strictObject({ type: z.literal("clarify"), question: readerQuestionSchema }),
]);
export type PlanCommand = z.infer<typeof planCommandSchema>;
export type PlanCommandOf<T extends PlanCommand["type"]> = Extract<PlanCommand, { type: T }>;

export function isPlanCommand(command: { type: string }): command is PlanCommand {
  return planCommandSchema.options.some(({ shape }) => shape.type.value === command.type);
}

/** Names a known place in a command. */
export function refTo({ center, code }: Place): PlaceRef {
  return { ...center, code };
}
