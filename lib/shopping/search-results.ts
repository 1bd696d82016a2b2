import { z } from "zod";
import { ruleSchema } from "@/lib/policy/rules";
import { filterSchema } from "@/lib/travel/attribute";
import { moneySchema } from "@/lib/travel/money";
import { supplierNameSchema } from "@/lib/travel/offer";
import { undoSchema } from "@/lib/travel/undo";
import { reasonSchema } from "./reason";
import { variantsSchema } from "./variants";
import { verifiedOfferSchema } from "./verification-gate";

/** A traveler's own filter, as opposed to a rule of policy. */
export const wishSchema = z.enum([
  "airline",
  "nonstop",
  "noBasicFares",
  "times",
  "flightNumbers",
  "maxFare",
  "bags",
  "hotelName",
  "stars",
  "maxNightly",
  "amenities",
  "freeCancellation",
  "carClass",
  "budget",
  "filter",
]);
export type Wish = z.infer<typeof wishSchema>;

export const cardSchema = z.object({
  id: z.string(),
  offer: verifiedOfferSchema,
  undo: undoSchema,
  distanceKm: z.number().optional(),
  /** Its place in the ranking, from 0. Cards are shown in another order. */
  rank: z.number().int().optional(),
  /** How it stands out from the others. */
  reasons: z.array(reasonSchema).optional(),
});
export type Card = z.infer<typeof cardSchema>;

const emptinessSchema = z.discriminatedUnion("why", [
  z.object({
    why: z.enum([
      "suppliers_failed",
      "none_on_sale",
      "unverified",
      "all_ruled_out",
      "searches_spent",
    ]),
  }),
  z.object({ why: z.literal("policy"), rule: ruleSchema }),
  /** `lowest` is the least that would be shown without that wish: a night's price for a hotel. */
  z.object({
    why: z.literal("wish"),
    wish: wishSchema,
    lowest: moneySchema,
    /** The limit that was missed, and the nearest one that some offer meets. */
    filter: filterSchema.optional(),
    nearest: filterSchema.optional(),
  }),
]);
export type Emptiness = z.infer<typeof emptinessSchema>;

/** What a worker brings back: the cards, and an account of everything that is not on one. */
export const searchResultsSchema = z.object({
  queryKey: z.string(),
  cards: z.array(cardSchema),
  hasMore: z.boolean(),
  /** Set while the cards are the variants of one option. A choice made before follows them. */
  variants: variantsSchema.optional(),
  /** The filters in force, and those that would narrow what was found. */
  filters: z.object({ applied: z.array(filterSchema), offered: z.array(filterSchema) }).optional(),
  /** The least total among all that could be shown. */
  lowestTotal: moneySchema.optional(),
  withheld: z.array(z.object({ rule: ruleSchema, count: z.number().int() })),
  failedSuppliers: z.array(supplierNameSchema),
  /** Some supplier went unasked, because the conversation had spent its budget. */
  isOutOfSearches: z.boolean(),
  /** Set when there are no cards. */
  emptiness: emptinessSchema.optional(),
});
export type SearchResults = z.infer<typeof searchResultsSchema>;
