import { z } from "zod";
import { moneySchema } from "./money";
import { amenitySchema } from "./offer";

// The names of an option's facts, and what can be said with them. attributes/ reads the facts.

export const attributeSchema = z.enum([
  ...(["price", "priceEach", "nightly", "daily", "dueNow", "dueLater", "cancellation"] as const),
  ...(["departure", "arrival", "duration", "stops", "layover", "via", "airport"] as const),
  ...(["carrier", "flightNumber", "redEye", "cabin", "fareFamily", "bags"] as const),
  ...(["stars", "distance", "airportDistance", "address", "room", "amenities"] as const),
  "guestScore",
  ...amenitySchema.options,
  ...(["carClass", "seats", "automatic", "vendor", "unlimitedMileage"] as const),
]);
export type Attribute = z.infer<typeof attributeSchema>;

/** Where none is named, a time is the outbound's and a limit holds for each leg. */
export const whichLegSchema = z.enum(["outbound", "return", "each"]);
export type WhichLeg = z.infer<typeof whichLegSchema>;

export const operatorSchema = z.enum(["is", "not", "at_most", "below", "at_least", "above"]);
export type Operator = z.infer<typeof operatorSchema>;

const name = z.string().trim().min(1).max(80);

export const filterSchema = z.object({
  attribute: attributeSchema,
  op: operatorSchema,
  value: z
    .union([z.number().min(0), z.boolean(), name, z.array(name).min(1).max(20), moneySchema])
    .describe(
      'Money for a price, "HH:MM" for a time, minutes, km, a count, true for a feature, a grade such as "refundable" or "suv", or a list of IATA codes or vendors',
    ),
  leg: whichLegSchema.optional(),
});
/** A condition on one attribute: `{ attribute: "via", op: "not", value: ["PHX"] }`. */
export type Filter = z.infer<typeof filterSchema>;

export const orderSchema = z.object({
  attribute: attributeSchema,
  direction: z.enum(["asc", "desc"]),
  leg: whichLegSchema.optional(),
});
export type Order = z.infer<typeof orderSchema>;

const SIDES = {
  is: "is",
  not: "not",
  at_most: "max",
  below: "max",
  at_least: "min",
  above: "min",
} as const;

export function sideOf(op: Operator): (typeof SIDES)[Operator] {
  return SIDES[op];
}

/** A part holds one filter for each key, so a new limit takes the place of the old one. */
export function filterKey({ attribute, op, leg }: Omit<Filter, "value">): string {
  return [attribute, sideOf(op), leg].filter(Boolean).join(".");
}
