import { z } from "zod";
import { moneySchema } from "./money";

// Seats and checked bags, which are sold with a fare.

export const seatPositionSchema = z.enum(["window", "middle", "aisle"]);
export type SeatPosition = z.infer<typeof seatPositionSchema>;

/** No airline's list goes further, and more is freight. */
export const MAX_BAGS_EACH = 5;

export const saleSchema = z.object({
  total: moneySchema,
  /** Set when the supplier priced it in another currency. */
  original: moneySchema.optional(),
});

const sold = saleSchema.extend({
  /** A place in the party, from 0: the adults, then the children, youngest first. */
  traveler: z.number().int(),
});

export const seatExtraSchema = sold.extend({
  type: z.literal("seat"),
  /** From 0, over all the flights of the ticket. */
  segment: z.number().int(),
  seat: z.string(),
  position: seatPositionSchema,
});

/** One bag beyond the fare's allowance, on every flight of the ticket. */
export const bagExtraSchema = sold.extend({
  type: z.literal("bag"),
  /** Which of the traveler's paid bags it is, from 1. */
  number: z.number().int(),
  weightKg: z.number().optional(),
});

export const extraSchema = z.discriminatedUnion("type", [seatExtraSchema, bagExtraSchema]);

/** What the adapter needs to buy it. Like an offer's, it is never sent out. */
const bookable = { handle: z.array(z.string()).optional() };

export const bookableExtraSchema = z.discriminatedUnion("type", [
  seatExtraSchema.extend(bookable),
  bagExtraSchema.extend(bookable),
]);
export type Extra = z.infer<typeof bookableExtraSchema>;
export type SeatExtra = Extract<Extra, { type: "seat" }>;
export type BagExtra = Extract<Extra, { type: "bag" }>;

/** Names an extra within one ticket, whatever its price. */
export function extraKey(extra: Extra): string {
  return extra.type === "seat"
    ? `seat-${extra.traveler}-${extra.segment}-${extra.seat}`
    : `bag-${extra.traveler}-${extra.number}`;
}

export function seatsAmong(extras: readonly Extra[] = []): SeatExtra[] {
  return extras.filter((extra) => extra.type === "seat");
}

export function bagsAmong(extras: readonly Extra[] = []): BagExtra[] {
  return extras.filter((extra) => extra.type === "bag");
}

/** Those of `extras` that `others` lacks. */
export function extrasBeyond(
  extras: readonly Extra[] = [],
  others: readonly Extra[] = [],
): Extra[] {
  const keys = new Set(others.map(extraKey));
  return extras.filter((extra) => !keys.has(extraKey(extra)));
}

/** The checked bags that a party brings, those that its fare includes among them. */
export const bagWishSchema = z.object({
  count: z.number().int().min(1),
  /** So many for each traveler with a seat, and not in all. */
  isEach: z.boolean().optional(),
});
export type BagWish = z.infer<typeof bagWishSchema>;
